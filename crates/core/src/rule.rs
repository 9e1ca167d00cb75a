//! Learning rules. Each changes a unit's weights by ΔW = −ηδX, and they differ only in δ.
//!
//! ```text
//! perceptron          ΔW = η(d − o)X
//! perceptron-target   ΔW = ηdX   when o ≠ d
//! perceptron-margin   ΔW = ηdX   when d·net ≤ 0
//! hebb                ΔW = ηoX
//! hebb-target         ΔW = ηdX
//! backprop            ΔW = −ηδX, with δ = ∂E/∂net
//! ```

use serde::{Deserialize, Serialize};

use crate::{Loss, Number, loss::Answer, number::inline_for_floats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Perceptron,
    PerceptronTarget,
    PerceptronMargin,
    Hebb,
    HebbTarget,
    /// Solves for the weights at once, in [`crate::least_squares`].
    LeastSquares,
    Backprop,
    /// Evaluates the network as given.
    None,
}

impl Rule {
    pub const ALL: [Self; 8] = [
        Self::Perceptron,
        Self::PerceptronTarget,
        Self::PerceptronMargin,
        Self::Hebb,
        Self::HebbTarget,
        Self::LeastSquares,
        Self::Backprop,
        Self::None,
    ];

    /// Writes δ for each output unit.
    #[inline(always)]
    pub fn deltas<N: Number>(self, loss: Loss, answer: &Answer<N>, deltas: &mut [N]) {
        if self == Self::Backprop {
            return inline_for_floats::<N, _>(
                #[inline(always)]
                || loss.deltas(answer, deltas),
            );
        }
        let zero = N::integer(0);
        for (delta, (net, o, d)) in deltas.iter_mut().zip(answer.units()) {
            *delta = match self {
                Self::Perceptron => o.minus(d),
                Self::PerceptronTarget => {
                    o.if_less(d, zero.minus(d), d.if_less(o, zero.minus(d), zero.clone()))
                }
                Self::PerceptronMargin => zero.if_less(&d.times(net), zero.clone(), zero.minus(d)),
                Self::Hebb => zero.minus(o),
                Self::HebbTarget => zero.minus(d),
                Self::LeastSquares | Self::Backprop | Self::None => zero.clone(),
            };
        }
    }

    /// Whether the rule corrects mistakes. A sample then calls for a correction when a δ is not 0.
    pub fn is_perceptron(self) -> bool {
        matches!(self, Self::Perceptron | Self::PerceptronTarget | Self::PerceptronMargin)
    }

    pub fn takes_steps(self) -> bool {
        !matches!(self, Self::LeastSquares | Self::None)
    }

    pub fn needs_targets(self) -> bool {
        !matches!(self, Self::Hebb | Self::None)
    }

    pub fn allows_hidden_layers(self) -> bool {
        matches!(self, Self::Backprop | Self::None)
    }
}
