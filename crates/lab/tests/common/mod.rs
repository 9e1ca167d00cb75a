#![allow(dead_code, reason = "each test file uses a part")]

use perceptron_core::Job;
use perceptron_lab::{Checked, Problem, Run, experiment::Count, report};
use serde_json::{Value, json};

pub fn checked(experiment: &Value) -> Checked {
    Checked::from_json(&experiment.to_string()).unwrap()
}

pub fn refusal(experiment: &Value) -> Problem {
    Checked::from_json(&experiment.to_string()).err().expect("the experiment was accepted")
}

pub fn run_sliced(experiment: &Value, trace: u64, slice: u64) -> Value {
    let (checked, options) = (checked(experiment), report::Options { trace: Some(Count(trace)) });
    let mut job = Job::new(async |pace| report::run(&checked, &options, pace).await);
    let report = std::iter::repeat_with(|| job.advance_by(slice)).flatten().next().unwrap();
    serde_json::to_value(report.unwrap()).unwrap()
}

pub fn run(experiment: &Value) -> Value {
    run_sliced(experiment, 1000, u64::MAX)
}

/// The experiment with the given JSON pointers set.
pub fn with(mut experiment: Value, changes: &[(&str, Value)]) -> Value {
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match experiment.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value.clone(),
            object => object[key] = value.clone(),
        }
    }
    experiment
}

pub fn gate(targets: [i32; 4], layers: Value, training: Value) -> Value {
    json!({
        "version": 1,
        "data": { "inputs": [[0, 0], [0, 1], [1, 0], [1, 1]], "targets": targets.map(|d| [d]) },
        "network": { "layers": layers },
        "training": training,
    })
}

pub const AND: [i32; 4] = [0, 0, 0, 1];
pub const XOR: [i32; 4] = [0, 1, 1, 0];

pub fn perceptron(targets: [i32; 4], weights: Value) -> Value {
    gate(
        targets,
        json!([{ "activation": "step", "weights": [weights] }]),
        json!({ "rule": "perceptron" }),
    )
}

/// A 2-4-1 network with Adam, on 100 generated samples of which 30 test.
pub fn playground(kind: &str) -> Value {
    json!({
        "version": 1,
        "data": { "generator": { "kind": kind, "count": 100 }, "split": { "test": 0.3 } },
        "network": { "layers": [{ "activation": "tanh", "units": 4 }, { "activation": "tanh", "units": 1 }] },
        "training": { "rule": "backprop", "optimizer": "adam", "rate": 0.03, "batch": 10, "maxEpochs": 20 },
    })
}

pub fn finished(mut run: Run) -> Run {
    while run.advance() {}
    run
}

/// Every number in a nested list.
pub fn floats(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(floats).collect(),
        Value::String(exact) => vec![exact.parse::<perceptron_core::Exact>().unwrap().to_f64()],
        number => vec![number.as_f64().expect("a finite number")],
    }
}
