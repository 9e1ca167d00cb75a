//! The float activations against `libm`, and their lanes against single numbers.

use perceptron_core::{Activation, Number, Scalar, Tie};

type Formula = fn(f64) -> f64;

const SMOOTH: [(Activation, Formula); 3] = [
    (Activation::Tanh, libm::tanh),
    (Activation::BipolarSigmoid, |u| libm::tanh(u / 2.0)),
    (Activation::Logistic, |u| 1.0 / (1.0 + libm::exp(-u))),
];

fn apply<N: Number>(activation: Activation, net: N) -> N {
    let tie = Tie { at_zero: Default::default(), band: N::Scalar::integer(0) };
    let mut output = [N::integer(0)];
    activation.apply(&tie, &[net], &mut output);
    output[0].clone()
}

fn holds<S: Scalar + std::fmt::Debug>(tolerance: f64) {
    let sizes = (-20_000..1900).map(|power| libm::pow(10.0, f64::from(power) / 1000.0));
    let nets: Vec<S> = sizes.flat_map(|u| [u, -u]).filter_map(S::from_f64).collect();
    for (activation, formula) in SMOOTH {
        for nets in nets.chunks_exact(S::Wide::LANES) {
            let lanes = apply(activation, S::Wide::load(nets));
            for (lane, net) in nets.iter().enumerate() {
                let output = apply(activation, net.clone());
                assert_eq!(output, lanes.lane(lane));
                let miss = output.to_f64() / formula(net.to_f64()) - 1.0;
                assert!(miss.abs() < tolerance, "{activation:?}({net:?}) is off by {miss}");
            }
        }
    }
}

#[test]
fn f64_activations_are_right_to_14_digits_in_every_lane() {
    holds::<f64>(1e-14);
}

#[test]
fn f32_activations_are_right_to_6_digits_in_every_lane() {
    holds::<f32>(1e-6);
}
