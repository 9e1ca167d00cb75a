//! The stages of backpropagation, and which parts of the network each one uses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A layer's net inputs and outputs.
    Forward(usize),
    /// A layer's δ.
    Backward(usize),
    Update,
}

impl Stage {
    pub(super) fn knows_outputs(self, layer: usize) -> bool {
        !matches!(self, Self::Forward(reached) if reached < layer)
    }

    pub(super) fn knows_deltas(self, layer: usize) -> bool {
        self == Self::Update || matches!(self, Self::Backward(reached) if reached <= layer)
    }

    pub(super) fn uses_units(self, layer: usize) -> bool {
        self == Self::Forward(layer) || self == Self::Backward(layer)
    }

    /// The edges into `layer`. δ comes back along those of the layer above its own.
    pub(super) fn uses_edges(self, layer: usize) -> bool {
        match self {
            Self::Forward(own) => layer == own,
            Self::Backward(own) => layer == own + 1,
            Self::Update => true,
        }
    }
}
