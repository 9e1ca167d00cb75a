//! Each activation and its derivative, written out.

use perceptron_core::Activation;

/// Values, each with the condition under which it holds.
pub type Cases = &'static [(&'static str, &'static str)];

pub struct Formulas {
    pub value: Cases,
    pub slope: Cases,
    /// The net inputs at which there is no derivative.
    pub corners: &'static [f64],
}

pub fn of(activation: Activation) -> Formulas {
    let (value, slope, corners): (Cases, Cases, &[f64]) = match activation {
        Activation::Step => (&[("1", "net ≥ 0"), ("0", "net < 0")], &[("0", "net ≠ 0")], &[0.0]),
        Activation::Sign => (&[("+1", "net ≥ 0"), ("−1", "net < 0")], &[("0", "net ≠ 0")], &[0.0]),
        Activation::Linear => (&[("net", "")], &[("1", "")], &[]),
        Activation::Relu => (&[("max(0, net)", "")], &[("1", "net > 0"), ("0", "net < 0")], &[0.0]),
        Activation::HardTanh => (
            &[("+1", "net ≥ 1"), ("net", "−1 < net < 1"), ("−1", "net ≤ −1")],
            &[("1", "|net| < 1"), ("0", "|net| > 1")],
            &[-1.0, 1.0],
        ),
        Activation::Piecewise => (
            &[("+1", "net ≥ ½"), ("net", "−½ < net < ½"), ("−1", "net ≤ −½")],
            &[("1", "|net| < ½"), ("0", "|net| > ½")],
            &[-0.5, 0.5],
        ),
        Activation::Logistic | Activation::Softmax => {
            (&[("1 / (1 + e^[−net])", "")], &[("o(1 − o)", "")], &[])
        }
        Activation::BipolarSigmoid => {
            (&[("2 / (1 + e^[−net]) − 1", "")], &[("½(1 − o^2)", "")], &[])
        }
        Activation::Tanh => {
            (&[("(e^[net] − e^[−net]) / (e^[net] + e^[−net])", "")], &[("1 − o^2", "")], &[])
        }
    };
    Formulas { value, slope, corners }
}
