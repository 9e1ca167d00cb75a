//! Each stated limit, tried at its value and just above; and results that are pinned to the bit.

mod common;

use common::*;
use perceptron_lab::Checked;
use serde_json::{Value, json};

/// An evaluation of `samples` rows of `inputs` through tanh layers of the given sizes.
fn shaped(samples: usize, inputs: usize, layers: &[usize]) -> Value {
    let layers: Vec<_> =
        layers.iter().map(|units| json!({ "activation": "tanh", "units": units })).collect();
    json!({
        "data": { "inputs": vec![vec![0; inputs]; samples] },
        "network": { "bias": "none", "layers": layers },
        "training": { "rule": "none" },
    })
}

fn and(pointer: &str, value: Value) -> Value {
    with(perceptron(AND, json!([0, 0, 0])), &[(pointer, value)])
}

#[track_caller]
fn assert_limit(limit: usize, path: &str, experiment: impl Fn(usize) -> Value) {
    checked(&experiment(limit));
    assert_eq!(refusal(&experiment(limit + 1)).path, path);
}

#[test]
fn the_data_may_be_as_large_as_stated() {
    assert_limit(200_000, "data.inputs", |samples| shaped(samples, 1, &[1]));
    assert_limit(1024, "data.inputs[0]", |inputs| shaped(1, inputs, &[1]));
    assert_limit(1024, "features", |count| {
        with(shaped(1, 1, &[1]), &[("/features", json!(vec!["x1"; count]))])
    });
    assert_limit(5000, "data", |samples| shaped(samples, 1000, &[1]));
    assert_limit(50_000, "data.generator.count", |count| {
        and("/data", json!({ "generator": { "kind": "circle", "count": count } }))
    });
}

#[test]
fn the_network_may_be_as_large_as_stated() {
    assert_limit(16, "network.layers", |hidden| shaped(1, 1, &vec![1; hidden + 1]));
    assert_limit(512, "network.layers[0].units", |units| shaped(1, 1, &[units]));
    assert_limit(200, "network.layers", |last| shaped(1, 1000, &[500, 500, 500, last]));
    assert_limit(200, "numbers", |units| {
        with(shaped(1, 100, &[units]), &[("/network/layers/0/activation", json!("relu"))])
    });
}

#[test]
fn the_training_may_be_as_long_as_stated() {
    assert_limit(10_000_000, "training.maxEpochs", |epochs| {
        and("/training/maxEpochs", json!(epochs))
    });
    assert_limit(1_000_000, "training.maxEpochs", |epochs| {
        with(
            shaped(1000, 10, &[100]),
            &[("/training", json!({ "rule": "hebb", "maxEpochs": epochs }))],
        )
    });
    assert_limit(1_000_000, "training.order", |length| {
        and("/training/order", json!(vec![0; length]))
    });
    assert_limit(10_000, "training.rateChanges", |count| {
        let changes = (1..=count).map(|step| json!({ "fromStep": step, "rate": 1 }));
        and("/training/rateChanges", changes.collect())
    });
}

#[test]
fn numbers_and_the_json_may_be_as_long_as_stated() {
    assert_limit(1000, "training.rate", |length| {
        and("/training/rate", json!(format!("1.{}", "0".repeat(length - 2))))
    });
    assert_limit(308, "training.rate", |power| and("/training/rate", json!(format!("1e{power}"))));
    let json = and("/version", json!(1)).to_string();
    let padded =
        |length: usize| Checked::from_json(&(" ".repeat(length - json.len()) + &json)).err();
    assert_eq!(padded(64 << 20), None);
    assert_eq!(padded((64 << 20) + 1).unwrap().message.id, "problem-too-long");
}

#[test]
fn runs_give_the_same_bits_as_in_the_browsers() {
    let runs: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/v1/runs.json")).unwrap();
    for pinned in runs {
        let (result, expected) = (run(&pinned["experiment"]), &pinned["result"]);
        let last = |field: &str| result[field].as_array().unwrap().last().unwrap();
        // JavaScript writes 1.0 as 1, so floats are compared as floats.
        let spelled = |value: &Value| {
            format!(
                "{:?}",
                serde_json::from_value::<Vec<Vec<f64>>>(value.clone()).map_err(|_| value)
            )
        };
        assert_eq!(result["steps"], expected["steps"], "{}", pinned["name"]);
        assert_eq!(spelled(last("weights")), spelled(&expected["weights"]), "{}", pinned["name"]);
        assert_eq!(spelled(&json!([[last("errors")]])), spelled(&json!([[expected["error"]]])));
    }
}
