//! The shape of a feed-forward network. Its weights live apart, in one flat list: layer by layer,
//! unit by unit, w0 first.

use alloc::vec::Vec;
use core::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Activation, Exact, Scalar, Tie};

/// What w0 is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bias {
    /// x0 = −1, so w0 is the threshold T.
    #[default]
    Threshold,
    /// x0 = +1, so w0 is the bias b.
    Bias,
    None,
}

impl Bias {
    pub fn x0(self) -> Option<i32> {
        match self {
            Self::Threshold => Some(-1),
            Self::Bias => Some(1),
            Self::None => None,
        }
    }

    /// How many of a unit's weights come before w1.
    pub fn slots(self) -> usize {
        usize::from(self != Self::None)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub activation: Activation,
    pub units: usize,
    /// Weights per unit, w0 included.
    pub fan_in: usize,
    start: usize,
}

impl Layer {
    /// Where this layer's weights are in the flat list.
    #[inline(always)]
    pub fn weights(&self) -> Range<usize> {
        self.start..self.start + self.units * self.fan_in
    }

    /// Where one unit's weights are in the flat list.
    pub fn row(&self, unit: usize) -> Range<usize> {
        let start = self.start + unit * self.fan_in;
        start..start + self.fan_in
    }
}

/// Which weight a place in the flat list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub layer: usize,
    pub unit: usize,
    /// Within the unit's row, where w0 comes first.
    pub index: usize,
}

#[derive(Clone, Debug)]
pub struct Network<S> {
    pub bias: Bias,
    pub tie: Tie<S>,
    layers: Vec<Layer>,
}

impl<S> Network<S> {
    /// # Panics
    /// If there is no layer.
    pub fn new(
        inputs: usize,
        layers: impl IntoIterator<Item = (Activation, usize)>,
        bias: Bias,
        tie: Tie<S>,
    ) -> Self {
        let (mut start, mut below) = (0, inputs);
        let place = |(activation, units)| {
            let layer = Layer { activation, units, fan_in: below + bias.slots(), start };
            (start, below) = (layer.weights().end, units);
            layer
        };
        let layers: Vec<_> = layers.into_iter().map(place).collect();
        assert!(!layers.is_empty(), "a network has at least one layer");
        Self { bias, tie, layers }
    }

    #[inline(always)]
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    #[inline(always)]
    pub fn last(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// How many values feed the first layer, without x0.
    pub fn inputs(&self) -> usize {
        self.layers[0].fan_in - self.bias.slots()
    }

    pub fn weight_count(&self) -> usize {
        self.last().weights().end
    }

    /// In all the layers together.
    pub fn unit_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.units).sum()
    }

    /// Every unit's place in the flat list.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        self.layers.iter().flat_map(|layer| (0..layer.units).map(|unit| layer.row(unit)))
    }

    pub fn position(&self, place: usize) -> Position {
        let layer = self.layers.partition_point(|layer| layer.start <= place) - 1;
        let Layer { start, fan_in, .. } = self.layers[layer];
        Position { layer, unit: (place - start) / fan_in, index: (place - start) % fan_in }
    }

    /// A flat list as `[layer][unit][w0, w1, …]`.
    pub fn nest<T>(&self, weight: impl Fn(usize) -> T) -> Vec<Vec<Vec<T>>> {
        let rows = |layer: &Layer| {
            (0..layer.units).map(|unit| layer.row(unit).map(&weight).collect()).collect()
        };
        self.layers.iter().map(rows).collect()
    }
}

impl Network<Exact> {
    /// The same network on another number type.
    pub fn convert<S: Scalar>(&self) -> Network<S> {
        let tie = Tie { at_zero: self.tie.at_zero, band: S::from_exact(&self.tie.band) };
        Network { bias: self.bias, tie, layers: self.layers.clone() }
    }
}
