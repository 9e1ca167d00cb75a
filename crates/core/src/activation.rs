//! Activation functions, each beside its derivative.

use serde::{Deserialize, Serialize};

use crate::{Number, number::inline_for_floats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activation {
    Step,
    Sign,
    Linear,
    Relu,
    HardTanh,
    Piecewise,
    Logistic,
    BipolarSigmoid,
    Tanh,
    Softmax,
}

/// What `step` and `sign` give when the net input is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AtZero {
    #[default]
    High,
    Low,
    Zero,
}

/// How threshold units settle a tie.
#[derive(Clone, Debug, Default)]
pub struct Tie<S> {
    pub at_zero: AtZero,
    /// Under [`AtZero::Zero`], the output is 0 for all of −band ≤ net ≤ band.
    pub band: S,
}

impl<S> Tie<S> {
    #[inline(always)]
    fn threshold<N: Number<Scalar = S>>(&self, net: &N, low: i32) -> N {
        let (zero, low, high) = (N::integer(0), N::integer(low), N::integer(1));
        match self.at_zero {
            AtZero::High => net.if_less(&zero, low, high),
            AtZero::Low => zero.if_less(net, high, low),
            AtZero::Zero => {
                let band = N::splat(&self.band);
                band.if_less(net, high, net.if_less(&zero.minus(&band), low, zero.clone()))
            }
        }
    }
}

/// `inside` where −edge < u < edge, and `below` or `above` from the edges outwards.
#[inline(always)]
fn between<N: Number>(u: &N, edge: N, below: i32, inside: N, above: i32) -> N {
    let from_lower_edge = N::integer(0).minus(&edge).if_less(u, inside, N::integer(below));
    u.if_less(&edge, from_lower_edge, N::integer(above))
}

impl Activation {
    pub const ALL: [Self; 10] = [
        Self::Step,
        Self::Sign,
        Self::Linear,
        Self::Relu,
        Self::HardTanh,
        Self::Piecewise,
        Self::Logistic,
        Self::BipolarSigmoid,
        Self::Tanh,
        Self::Softmax,
    ];

    /// Writes f(net) for each unit of a layer.
    #[inline(always)]
    pub fn apply<N: Number>(self, tie: &Tie<N::Scalar>, nets: &[N], outputs: &mut [N]) {
        macro_rules! each {
            (|$u:ident| $value:expr) => {
                for (output, $u) in outputs.iter_mut().zip(nets) {
                    *output = $value;
                }
            };
        }
        let (zero, one) = (|| N::integer(0), || N::integer(1));
        match self {
            Self::Step => each!(|u| tie.threshold(u, 0)),
            Self::Sign => each!(|u| tie.threshold(u, -1)),
            Self::Linear => each!(|u| u.clone()),
            Self::Relu => each!(|u| zero().if_less(u, u.clone(), zero())),
            Self::HardTanh => each!(|u| between(u, one(), -1, u.clone(), 1)),
            Self::Piecewise => each!(|u| between(u, N::half(), -1, u.clone(), 1)),
            Self::Logistic => each!(|u| u.logistic()),
            // 2/(1 + e⁻ᵘ) − 1 = tanh(u/2), which keeps its digits near 0.
            Self::BipolarSigmoid => each!(|u| u.times(&N::half()).tanh()),
            Self::Tanh => N::tanh_of_each(nets, outputs),
            Self::Softmax => {
                let (largest, sum) = shifted_exponential_sum(nets);
                each!(|u| u.minus(&largest).exp().over(&sum));
            }
        }
    }

    /// f(net) of a unit that stands alone and fires at net = 0.
    pub fn at(self, net: f64) -> f64 {
        let mut output = [0.0];
        self.apply(&Tie::default(), &[net], &mut output);
        output[0]
    }

    /// f′(net), given `output` = f(net). For `softmax` this is a unit's slope in its own net.
    #[inline(always)]
    pub fn slope<N: Number>(self, net: &N, output: &N) -> N {
        inline_for_floats::<N, _>(
            #[inline(always)]
            || self.derivative(net, output),
        )
    }

    #[inline(always)]
    fn derivative<N: Number>(self, net: &N, output: &N) -> N {
        let (zero, one) = (N::integer(0), N::integer(1));
        match self {
            Self::Step | Self::Sign => zero,
            Self::Linear => one,
            Self::Relu => N::integer(0).if_less(net, one, zero),
            Self::HardTanh => between(net, N::integer(1), 0, one, 0),
            Self::Piecewise => between(net, N::half(), 0, one, 0),
            Self::Logistic | Self::Softmax => output.times(&one.minus(output)),
            Self::BipolarSigmoid => N::half().times(&one.minus(&output.times(output))),
            Self::Tanh => one.minus(&output.times(output)),
        }
    }

    pub fn is_threshold(self) -> bool {
        matches!(self, Self::Step | Self::Sign)
    }

    pub fn is_transcendental(self) -> bool {
        matches!(self, Self::Logistic | Self::BipolarSigmoid | Self::Tanh | Self::Softmax)
    }

    /// The lower end of an output range that ends at 1. `None` if the output is unbounded.
    pub fn low(self) -> Option<i32> {
        match self {
            Self::Step | Self::Logistic | Self::Softmax => Some(0),
            Self::Linear | Self::Relu => None,
            _ => Some(-1),
        }
    }
}

/// The largest net m and Σe^(net − m). Shifting by m keeps every exponential in range.
pub(crate) fn shifted_exponential_sum<N: Number>(nets: &[N]) -> (N, N) {
    let larger = |a: N, b: &N| a.if_less(b, b.clone(), a.clone());
    let largest = nets.iter().fold(nets[0].clone(), larger);
    let sum = nets.iter().fold(N::integer(0), |sum, net| sum.plus(&net.minus(&largest).exp()));
    (largest, sum)
}
