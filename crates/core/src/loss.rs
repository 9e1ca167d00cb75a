//! The error E of one sample, and its derivative δ = ∂E/∂net at the output units.
//!
//! ```text
//! half-squared    E = ½Σ(d − o)²                       δ = (o − d)·f′(net)
//! squared         E = Σ(d − o)²                        δ = 2(o − d)·f′(net)
//! cross-entropy   E = −Σ[d ln o + (1 − d) ln(1 − o)]   δ = o − d       after logistic
//!                 E = −Σd ln o                         δ = o·Σd − d    after softmax
//! ```

use serde::{Deserialize, Serialize};

use crate::{Activation, Number, activation::shifted_exponential_sum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    #[default]
    HalfSquared,
    Squared,
    CrossEntropy,
}

/// The output layer after a forward pass, with the targets that it is held to.
pub struct Answer<'a, N> {
    pub activation: Activation,
    pub nets: &'a [N],
    pub outputs: &'a [N],
    pub targets: &'a [N],
}

impl<'a, N> Answer<'a, N> {
    /// Each unit's net, output and target.
    #[inline(always)]
    pub fn units(&self) -> impl Iterator<Item = (&'a N, &'a N, &'a N)> {
        self.nets.iter().zip(self.outputs).zip(self.targets).map(|((net, o), d)| (net, o, d))
    }
}

#[inline(always)]
fn sum<N: Number>(terms: impl Iterator<Item = N>) -> N {
    terms.fold(N::integer(0), |sum, term| sum.plus(&term))
}

/// Works from the nets, because an output that rounds to 0 or 1 has no logarithm.
#[inline(never)]
fn cross_entropy<N: Number>(answer: &Answer<N>) -> N {
    let minus_ln_share = |net: &N, (largest, sum): &(N, N)| largest.minus(net).plus(&sum.ln());
    if answer.activation == Activation::Softmax {
        let all = shifted_exponential_sum(answer.nets);
        return sum(answer.units().map(|(net, _, d)| d.times(&minus_ln_share(net, &all))));
    }
    // A logistic unit is a softmax over its net and 0.
    sum(answer.units().map(|(net, _, d)| {
        let pair = [net.clone(), N::integer(0)];
        let both = shifted_exponential_sum(&pair);
        let (on, off) = (minus_ln_share(&pair[0], &both), minus_ln_share(&pair[1], &both));
        d.times(&on).plus(&N::integer(1).minus(d).times(&off))
    }))
}

impl Loss {
    #[inline(always)]
    pub fn error<N: Number>(self, answer: &Answer<N>) -> N {
        if self == Self::CrossEntropy {
            return cross_entropy(answer);
        }
        let squares = sum(answer.units().map(|(_, o, d)| {
            let miss = d.minus(o);
            miss.times(&miss)
        }));
        if self == Self::HalfSquared { squares.times(&N::half()) } else { squares }
    }

    #[inline(always)]
    pub fn deltas<N: Number>(self, answer: &Answer<N>, deltas: &mut [N]) {
        let activation = answer.activation;
        let target_sum =
            (activation == Activation::Softmax).then(|| sum(answer.targets.iter().cloned()));
        for (delta, (net, o, d)) in deltas.iter_mut().zip(answer.units()) {
            let miss = match (self, &target_sum) {
                (Self::CrossEntropy, Some(target_sum)) => o.times(target_sum).minus(d),
                (Self::Squared, _) => N::integer(2).times(&o.minus(d)),
                _ => o.minus(d),
            };
            *delta = match self {
                Self::CrossEntropy => miss,
                _ => miss.times(&activation.slope(net, o)),
            };
        }
    }
}
