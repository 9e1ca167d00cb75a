//! Outcomes, and that a run is a pure function of its experiment.

mod common;

use std::collections::HashMap;

use common::*;
use perceptron_core::Job;
use perceptron_lab::Run;
use serde_json::{Value, json};

/// The first epoch that ends on weights seen before, and the period, found by storing them all.
fn first_repeat(mut w: [i64; 3]) -> (u64, u64) {
    let mut seen = HashMap::new();
    for epoch in 0.. {
        if let Some(earlier) = seen.insert(w, epoch) {
            return (epoch, epoch - earlier);
        }
        for (x, d) in [[-1, 0, 0], [-1, 0, 1], [-1, 1, 0], [-1, 1, 1]].into_iter().zip(XOR) {
            let o = i64::from((0..3).map(|i| w[i] * x[i]).sum::<i64>() >= 0);
            (0..3).for_each(|i| w[i] += (i64::from(d) - o) * x[i]);
        }
    }
    unreachable!()
}

#[test]
fn a_cycle_is_reported_at_its_first_repeat_however_late() {
    for weights in [[1, 3, 5], [-2, 0, 7], [40, -55, 13], [11, 150_001, 70_002], [-3, -250_007, 9]]
    {
        let (epochs, period) = first_repeat(weights);
        let limited = |max_epochs: u64| {
            let changes =
                [("/training/rate", json!(1)), ("/training/maxEpochs", json!(max_epochs))];
            let result = run_sliced(&with(perceptron(XOR, json!(weights)), &changes), 0, u64::MAX);
            assert_eq!(
                result["errors"].as_array().unwrap().len() as u64,
                result["epochs"].as_u64().unwrap() + 1
            );
            json!([result["outcome"], result["epochs"], result["period"]])
        };
        assert_eq!(limited(10_000_000), json!(["cycle", epochs, period]));
        assert_eq!(limited(epochs), json!(["cycle", epochs, period]));
        assert_eq!(limited(epochs - 1), json!(["limit", epochs - 1, null]));
    }
}

#[test]
fn floats_and_shuffled_runs_never_report_a_cycle() {
    for change in [("/numbers", json!("f64")), ("/training/order", json!("shuffled"))] {
        assert_eq!(
            run(&with(perceptron(XOR, json!([0.1, 0.2, 0.3])), &[change]))["outcome"],
            "limit"
        );
    }
}

#[test]
fn a_picked_order_converges_only_if_the_samples_left_out_are_right_too() {
    let outcome = |weights| {
        run(&with(perceptron(AND, weights), &[("/training/order", json!([0, 3]))]))["outcome"]
            .take()
    };
    assert_eq!(outcome(json!([0.75, 0.5, 0.5])), "converged");
    assert_eq!(outcome(json!([0.25, 0.5, 0.5])), "cycle");
}

#[test]
fn a_correction_that_moves_no_weight_is_still_a_correction() {
    let experiment = with(
        perceptron(AND, json!([-1, -1])),
        &[("/network/bias", json!("none")), ("/data/targets/3", json!([0]))],
    );
    let result = run(&experiment);
    assert_eq!(
        json!([result["outcome"], result["epochs"], result["errors"]]),
        json!(["cycle", 1, ["0.5", "0.5"]])
    );
}

fn noisy(numbers: &str, batch: u64, order: &str) -> Value {
    let inputs: Vec<_> = (0..37).map(|i| [f64::from(i).sin(), f64::from(i * i).cos()]).collect();
    let targets: Vec<_> = inputs.iter().map(|[a, b]| [a * b]).collect();
    json!({
        "data": { "inputs": inputs, "targets": targets },
        "network": { "layers": [{ "activation": "tanh", "units": 5 }, { "activation": "linear", "units": 1 }] },
        "training": { "rule": "backprop", "rate": 0.01, "batch": batch, "order": order, "momentum": 0.5, "maxEpochs": 90 },
        "numbers": numbers,
    })
}

#[test]
fn trace_length_slicing_and_seeking_change_no_bit() {
    for experiment in
        [noisy("f64", 1, "shuffled"), noisy("f64", 10, "listed"), noisy("f32", 14, "shuffled")]
    {
        let whole = run_sliced(&experiment, 10_000, u64::MAX);
        let sliced = run_sliced(&experiment, 0, 1);
        for field in ["weights", "outputs", "errors", "steps"] {
            assert_eq!(whole[field], sliced[field]);
        }
        let trace = whole["trace"].as_array().unwrap();
        assert_eq!(trace.last().unwrap()["weights"], whole["weights"]);

        let checked = checked(&experiment);
        let mut run = Run::new(&checked);
        while run.advance() {}
        for step in (0..40).map(|i| i * 7919 % trace.len()) {
            let model = Job::finish(async |pace| run.replay.model(step as u64 + 1, pace).await);
            assert_eq!(
                json!(checked.network.nest(|place| model.weight(place))),
                trace[step]["weights"]
            );
        }
    }
}

#[test]
fn lanes_and_single_samples_give_the_same_bits() {
    for numbers in ["f64", "f32"] {
        let experiment = with(noisy(numbers, 37, "listed"), &[("/training/maxEpochs", json!(1))]);
        let traced = run(&experiment)["trace"][0]["samples"].take();
        let singly: Vec<_> =
            traced.as_array().unwrap().iter().map(|sample| &sample["output"][1]).collect();
        assert_eq!(
            json!(singly),
            run(&with(experiment, &[("/training/maxEpochs", json!(0))]))["outputs"]
        );
    }
}

#[test]
fn each_shuffled_epoch_has_every_sample_once_in_a_new_order() {
    let trace = run(&noisy("f64", 37, "shuffled"))["trace"].take();
    let order = |epoch: usize| -> Vec<_> {
        trace[epoch]["samples"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sample| sample["index"].as_u64().unwrap())
            .collect()
    };
    assert_ne!(order(0), order(1));
    let mut sorted = order(1);
    sorted.sort_unstable();
    assert_eq!(sorted, (0..37).collect::<Vec<_>>());
}

#[test]
fn a_trace_stops_near_a_million_values_and_says_so() {
    let experiment = with(noisy("f64", 37, "listed"), &[("/training/maxEpochs", json!(2000))]);
    let result = run_sliced(&experiment, 2000, u64::MAX);
    // 21 weights, and a net, an output and a delta for 6 units of 37 samples.
    assert_eq!(result["trace"].as_array().unwrap().len(), 1_000_000 / (21 + 37 * 18));
    assert_eq!(result["traceTruncated"], true);
    assert_eq!(run_sliced(&experiment, 5, u64::MAX)["traceTruncated"], false);
}
