//! Runs against numbers that are printed in books, and against the slips that others make.

mod common;

use common::*;
use perceptron_core::Exact;
use perceptron_lab::{Run, Trend};
use serde_json::{Value, json};

fn examples() -> Vec<Value> {
    serde_json::from_str(include_str!("../../../tests/fixtures/v1/worked-examples.json")).unwrap()
}

fn example(id: &str) -> Value {
    examples().into_iter().find(|example| example["id"] == id).unwrap()["experiment"].clone()
}

fn trend(experiment: &Value) -> Option<Trend> {
    let mut run = Run::new(&checked(experiment));
    while run.advance() {}
    run.history().trend()
}

#[test]
fn every_worked_example_gives_its_printed_values() {
    for example in examples() {
        let result = run(&example["experiment"]);
        for (pointer, printed) in example["printed"].as_object().unwrap() {
            let (printed, place) =
                (printed.as_str().unwrap(), format!("{} {pointer}", example["id"]));
            match result.pointer(pointer).expect(&place) {
                Value::String(exact) => {
                    assert_eq!(exact.parse::<Exact>(), printed.parse(), "{place}")
                }
                float => {
                    let places = printed.split_once('.').map_or(0, |(_, digits)| digits.len());
                    assert_eq!(format!("{:.places$}", float.as_f64().unwrap()), printed, "{place}");
                }
            }
        }
    }
}

#[test]
fn example_3_settles_at_step_12_and_epoch_5_is_clean() {
    let result = run(&example("three-inputs"));
    assert_eq!(result["trace"][11]["weights"], json!([[["0.3", "-0.2", "0.3", "0.5"]]]));
    assert_ne!(result["trace"][10]["weights"], result["weights"]);
    assert_eq!(
        (&result["outcome"], &result["epochs"], &result["steps"]),
        (&json!("converged"), &json!(5), &json!(15))
    );
}

#[test]
fn a_net_of_exactly_zero_fires_where_floats_miss_it() {
    let exact = example("negnevitsky-and");
    let step_8 = |experiment: &Value| run(experiment)["trace"][7]["samples"][0].clone();
    assert_eq!(step_8(&exact), json!({ "index": 3, "net": [["0"]], "output": [["1"]] }));
    let float = step_8(&with(exact, &[("/numbers", json!("f64"))]));
    assert_eq!(format!("{:.1e}", floats(&float["net"])[0]), "-2.8e-17");
    assert_eq!(floats(&float["output"]), [0.0]);
}

/// The rule in whole tenths, as on paper: the outputs of every step until an epoch is clean.
fn and_by_hand(mut w: [i32; 3]) -> Vec<f64> {
    let mut outputs = Vec::new();
    loop {
        let mut clean = true;
        for (x, d) in [[-1, 0, 0], [-1, 0, 1], [-1, 1, 0], [-1, 1, 1]].into_iter().zip(AND) {
            let o = i32::from((0..3).map(|i| w[i] * x[i]).sum::<i32>() >= 0);
            (0..3).for_each(|i| w[i] += (d - o) * x[i]);
            clean &= o == d;
            outputs.push(o.into());
        }
        if clean {
            return outputs;
        }
    }
}

#[test]
fn all_1331_and_starts_follow_the_hand_calculation_and_floats_leave_it_in_681() {
    let outputs = |experiment: &Value| -> Vec<f64> {
        let trace = run(experiment)["trace"].take();
        trace
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|step| floats(&step["samples"][0]["output"]))
            .collect()
    };
    let mut strayed = 0;
    for code in 0..1331 {
        let tenths = [code / 121 - 5, code / 11 % 11 - 5, code % 11 - 5];
        let experiment = perceptron(AND, json!(tenths.map(|w| f64::from(w) / 10.0)));
        assert_eq!(outputs(&experiment), and_by_hand(tenths));
        strayed += u32::from(
            outputs(&with(experiment, &[("/numbers", json!("f64"))])) != and_by_hand(tenths),
        );
    }
    assert_eq!(strayed, 681);
}

#[test]
fn a_diverging_run_ends_on_its_last_finite_step() {
    for batch in [json!("all"), json!(1), json!(2)] {
        let experiment = json!({
            "data": { "inputs": [[1], [2], [3], [4], [35]], "targets": [[0], [-1], [-2], [-3], [-34]] },
            "network": { "layers": [{ "activation": "linear", "units": 1 }] },
            "training": { "rule": "backprop", "rate": 0.01, "batch": batch, "loss": "squared" },
        });
        let result = run(&experiment);
        assert_eq!(result["outcome"], "diverged");
        assert!(!result.to_string().contains("null"), "a value is not finite");
        assert_eq!(floats(&result["errors"]).len() as u64, result["epochs"].as_u64().unwrap() + 1);

        let steps = result["steps"].as_u64().unwrap();
        let stopped =
            |steps| run(&with(experiment.clone(), &[("/training/maxSteps", json!(steps))]));
        assert_eq!(stopped(steps)["outcome"], "limit");
        assert_eq!(stopped(steps)["weights"], result["weights"]);
        assert_eq!(stopped(steps + 1)["outcome"], "diverged");
    }
}

#[test]
fn at_the_limit_the_error_is_growing_stuck_or_falling() {
    let lms = |rate: f64| {
        let training = json!({ "rule": "backprop", "rate": rate, "batch": "all" });
        with(example("adaline-or"), &[("/training", training)])
    };
    let result = run(&lms(0.6));
    assert_eq!(result["outcome"], "limit");
    // Each weight starts 0.4 from the solution, and that distance is multiplied by 1 − 4η a step.
    let expected = 2.0 * 3.0 * 0.16 * 1.4_f64.powi(2000);
    assert!((floats(&result["errors"][1000])[0] / expected - 1.0).abs() < 1e-9);
    assert_eq!(trend(&lms(0.6)), Some(Trend::Growing));
    assert_eq!(trend(&lms(0.1)), Some(Trend::Stuck));
    assert_eq!(trend(&lms(0.0002)), Some(Trend::Falling));
}

#[test]
fn hidden_deltas_use_the_weights_from_before_the_step() {
    let sample = run(&example("mazur"))["trace"][0]["samples"][0].take();
    let (upper, y) = (floats(&sample["delta"][1]), floats(&sample["output"][0])[0]);
    let expected = y * (1.0 - y) * (upper[0] * 0.4 + upper[1] * 0.5);
    assert!((floats(&sample["delta"][0])[0] - expected).abs() < 1e-17);
}

#[test]
fn the_rule_variants_differ_at_a_tie() {
    let after_one_step = |rule: &str, at_zero: &str| {
        let result = run(&json!({
            "data": { "inputs": [[2]], "targets": [[1]] },
            "network": { "bias": "bias", "atZero": at_zero, "layers": [{ "activation": "sign", "weights": [[0, 0]] }] },
            "training": { "rule": rule, "rate": "1/3", "maxSteps": 1 },
        }));
        result["weights"][0][0].clone()
    };
    assert_eq!(after_one_step("perceptron", "high"), json!(["0", "0"]));
    assert_eq!(after_one_step("perceptron", "low"), json!(["2/3", "4/3"]));
    assert_eq!(after_one_step("perceptron", "zero"), json!(["1/3", "2/3"]));
    assert_eq!(after_one_step("perceptron-target", "high"), json!(["0", "0"]));
    assert_eq!(after_one_step("perceptron-target", "low"), json!(["1/3", "2/3"]));
    assert_eq!(after_one_step("perceptron-margin", "high"), json!(["1/3", "2/3"]));
}

#[test]
fn a_band_gives_zero_up_to_and_including_its_edges() {
    let result = run(&json!({
        "data": { "inputs": [[-0.21], [-0.2], [0], [0.2], [0.21]] },
        "network": { "bias": "none", "atZero": "zero", "band": 0.2, "layers": [{ "activation": "sign", "weights": [[1]] }] },
        "training": { "rule": "none" },
    }));
    assert_eq!(floats(&result["outputs"]), [-1.0, 0.0, 0.0, 0.0, 1.0]);
    assert_eq!((&result["outcome"], &result["errors"]), (&json!("evaluated"), &json!([])));
}

#[test]
fn momentum_and_mean_follow_their_definitions() {
    let result = run(&json!({
        "data": { "inputs": [[1], [1], [2]], "targets": [[1], [3], [0]] },
        "network": { "bias": "none", "layers": [{ "activation": "linear", "weights": [[0]] }] },
        "training": { "rule": "backprop", "rate": 0.25, "batch": 2, "reduce": "mean", "momentum": 0.5, "maxEpochs": 1 },
    }));
    // ¼·(1 + 3)/2 = ½, and then the short batch: ¼·(0 − 1)·2 + ½·½ = −¼.
    assert_eq!(floats(&result["trace"][0]["weights"]), [0.5]);
    assert_eq!(floats(&result["weights"]), [0.25]);
}
