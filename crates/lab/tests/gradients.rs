//! Backpropagation against finite differences, and activations against the standard library.

mod common;

use common::*;
use serde_json::{Value, json};

const SMOOTH: [&str; 7] =
    ["linear", "relu", "hard-tanh", "piecewise", "logistic", "bipolar-sigmoid", "tanh"];

fn experiment(hidden: &str, last: &str, loss: &str, bias: &str, weights: &[f64]) -> Value {
    let (slots, mut weights) = (usize::from(bias != "none"), weights.iter());
    let mut layer = |activation: &str, units: usize, below: usize| {
        let rows: Vec<Vec<_>> =
            (0..units).map(|_| weights.by_ref().take(below + slots).collect()).collect();
        json!({ "activation": activation, "weights": rows })
    };
    let inputs: Vec<_> = (0..7)
        .map(|i| [f64::from(i * 5 % 7) / 2.1 - 1.3, f64::from(i * 3 % 7) / 2.9 - 1.1])
        .collect();
    let targets: Vec<_> = (0..7).map(|i| [f64::from(i % 2), f64::from(i % 3) / 2.0]).collect();
    json!({
        "data": { "inputs": inputs, "targets": targets },
        "network": { "bias": bias, "layers": [layer(hidden, 3, 2), layer(hidden, 2, 3), layer(last, 2, 2)] },
        "training": { "rule": "backprop", "rate": 1, "batch": "all", "loss": loss, "maxSteps": 1 },
    })
}

#[test]
fn gradients_match_finite_differences_for_every_activation_and_loss() {
    let squares = SMOOTH.into_iter().flat_map(|last| [(last, "half-squared"), (last, "squared")]);
    let endings: Vec<_> =
        squares.chain([("logistic", "cross-entropy"), ("softmax", "cross-entropy")]).collect();
    let start: Vec<f64> = (1..=23).map(|i| f64::from(i * i).sin() * 0.3).collect();
    for (case, hidden) in SMOOTH.into_iter().enumerate() {
        for (other, &(last, loss)) in endings.iter().enumerate() {
            let bias = ["threshold", "bias", "none"][(case + other) % 3];
            let result = |weights: &[f64]| run(&experiment(hidden, last, loss, bias, weights));
            let after = floats(&result(&start)["weights"]);
            assert!(
                after.iter().zip(&start).any(|(a, b)| a != b),
                "{hidden} {last}: no gradient to check"
            );
            for (place, after) in after.into_iter().enumerate() {
                let error = |nudge: f64| {
                    let mut weights = start.clone();
                    weights[place] += nudge;
                    floats(&result(&weights)["errors"])[0]
                };
                let (numeric, analytic) =
                    ((error(1e-6) - error(-1e-6)) / 2e-6, start[place] - after);
                assert!(
                    (numeric - analytic).abs() < 1e-7,
                    "{hidden} {last} {loss} w{place}: {numeric} {analytic}"
                );
            }
        }
    }
}

#[test]
fn penalised_gradients_match_finite_differences_of_the_penalised_error() {
    let start: Vec<f64> = (1..=23).map(|i| f64::from(i * i).sin() * 0.3).collect();
    let is_w0 = |place: usize| [0, 3, 6, 9, 13, 17, 20].contains(&place);
    for (l1, l2, reduce, count) in
        [(0.3, 0.0, "sum", 1.0), (0.0, 0.7, "mean", 7.0), (0.2, 0.5, "mean", 7.0)]
    {
        let settings = [
            ("/training/l1", json!(l1)),
            ("/training/l2", json!(l2)),
            ("/training/reduce", json!(reduce)),
        ];
        let result = |weights: &[f64]| {
            run(&with(experiment("tanh", "linear", "squared", "bias", weights), &settings))
        };
        for (place, after) in floats(&result(&start)["weights"]).into_iter().enumerate() {
            let objective = |nudge: f64| {
                let mut weights = start.clone();
                weights[place] += nudge;
                let links = weights.iter().enumerate().filter(|&(place, _)| !is_w0(place));
                let penalty: f64 = links.map(|(_, w)| l1 * w.abs() + l2 / 2.0 * w * w).sum();
                floats(&result(&weights)["errors"])[0] / count + penalty
            };
            let numeric = (objective(1e-6) - objective(-1e-6)) / 2e-6;
            assert!((numeric - (start[place] - after)).abs() < 1e-7, "{l1} {l2} w{place}");
        }
    }
}

#[test]
fn activations_are_accurate_to_the_last_digits() {
    let near = (-4000..4000).map(|i| f64::from(i) / 128.0);
    let far = [1e-30, -1e-9, 3e-5, 60.5, -60.5, 700.0, -700.0, 1e30, -1e30];
    let nets: Vec<f64> = near.chain(far).collect();
    type Reference = fn(f64) -> f64;
    let references: [(&str, Reference); 3] = [
        ("tanh", f64::tanh),
        ("logistic", |u| 1.0 / (1.0 + (-u).exp())),
        ("bipolar-sigmoid", |u| (u / 2.0).tanh()),
    ];
    for (activation, reference) in references {
        for (numbers, tolerance, floor) in [("f64", 2e-15, 1e-300), ("f32", 5e-7, 1e-37)] {
            let result = run(&json!({
                "data": { "inputs": nets.iter().map(|&u| [u]).collect::<Vec<_>>() },
                "network": { "bias": "none", "layers": [{ "activation": activation, "weights": [[1]] }] },
                "training": { "rule": "none" },
                "numbers": numbers,
            }));
            for (&u, found) in nets.iter().zip(floats(&result["outputs"])) {
                let expected = reference(u);
                assert!(
                    (found - expected).abs() <= tolerance * expected.abs() + floor,
                    "{activation}({u}) in {numbers}"
                );
            }
        }
    }
}

#[test]
fn cross_entropy_stays_finite_when_an_output_saturates() {
    let result = run(&json!({
        "data": { "inputs": [[1000]], "targets": [[0]] },
        "network": { "bias": "none", "layers": [{ "activation": "logistic", "weights": [[1]] }] },
        "training": { "rule": "none", "loss": "cross-entropy" },
    }));
    assert_eq!(floats(&result["errors"]), [1000.0]);
}
