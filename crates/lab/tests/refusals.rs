//! Bad experiments are refused with their cause and place, and good ones are read as meant.

mod common;

use common::*;
use perceptron_lab::{
    Checked, Experiment,
    experiment::{Count, Num},
};
use serde_json::{Value, json};

fn and() -> Value {
    perceptron(AND, json!([0.1, 0.3, 0.5]))
}

#[test]
fn each_refusal_names_its_cause_and_path() {
    let layer = |activation: &str, units: u64| json!({ "activation": activation, "units": units });
    let cases = [
        ("/training/speed", json!(1), "training.speed", "unknown-field"),
        ("/extra", json!(1), "extra", "unknown-field"),
        ("/training", json!({}), "training.rule", "missing"),
        ("/training/rule", json!("adam"), "training.rule", "unknown-choice"),
        ("/training/rule", json!(3), "training.rule", "syntax"),
        ("/features", json!([3]), "features[0]", "expected-text"),
        ("/training/rate", json!(0), "training.rate", "rate"),
        ("/training/rate", json!("fast"), "training.rate", "not-a-number"),
        ("/training/rate", json!("1/0"), "training.rate", "zero-denominator"),
        ("/training/rate", json!("1,250"), "training.rate", "ambiguous-comma"),
        ("/training/rate", json!("1e999999999"), "training.rate", "out-of-range"),
        ("/training/rate", json!([1]), "training.rate", "expected-number"),
        ("/training/batch", json!(0), "training.batch", "batch"),
        ("/training/trainBias", json!("no"), "training.trainBias", "expected-boolean"),
        ("/training/maxEpochs", json!(1.5), "training.maxEpochs", "expected-count"),
        ("/training/maxEpochs", json!(10_000_001), "training.maxEpochs", "too-large"),
        ("/training/momentum", json!(0), "training.momentum", "backprop-only"),
        ("/training/order", json!([0, 4]), "training.order[1]", "no-such-sample"),
        ("/training/order", json!([0, -1]), "training.order[1]", "expected-count"),
        ("/training/order", json!("random"), "training.order", "unknown-choice"),
        ("/training/loss", json!("cross-entropy"), "training.loss", "cross-entropy"),
        ("/training/rule", json!("backprop"), "network.layers[0].activation", "rule-activation"),
        ("/data", json!(7), "data", "expected-object"),
        ("/data/inputs", json!([]), "data.inputs", "none"),
        ("/data/inputs/2", json!([1]), "data.inputs[2]", "row-length"),
        ("/data/inputs/2", json!(1), "data.inputs[2]", "expected-list"),
        ("/data/inputs/2/1", json!(null), "data.inputs[2][1]", "expected-number"),
        ("/data/targets", json!(null), "data.targets", "needs-targets"),
        ("/network/band", json!(1), "network.band", "band"),
        ("/network/layers/0/activation", json!("sign"), "data.targets[0][0]", "target"),
        ("/network/layers/0/units", json!(1), "network.layers[0]", "weights-or-units"),
        (
            "/network/layers/0/weights",
            json!([[1, 2]]),
            "network.layers[0].weights[0]",
            "weight-count",
        ),
        (
            "/network/layers",
            json!([layer("step", 2), layer("step", 1)]),
            "network.layers",
            "one-layer",
        ),
        ("/network/layers", json!([layer("step", 1 << 40)]), "network.layers[0].units", "too-many"),
        ("/features", json!(["x1", "x3"]), "features[1]", "formula-input"),
        ("/features", json!(["x1", "1/x2"]), "features[1]", "formula-undefined"),
        ("/version", json!(2), "version", "newer-version"),
    ];
    for (pointer, value, path, cause) in cases {
        let problem = refusal(&with(and(), &[(pointer, value)]));
        assert_eq!((&*problem.path, problem.message.id), (path, &*format!("problem-{cause}")));
    }
}

#[test]
fn each_refusal_of_a_playground_field_names_its_cause_and_path() {
    let change = |from: u64, rate: i32| json!({ "fromStep": from, "rate": rate });
    let cases = [
        ("/data/inputs", json!([[1, 2]]), "data", "rows-or-generator"),
        ("/data/generator", json!(null), "data.inputs", "missing"),
        ("/data/generator/kind", json!("ring"), "data.generator.kind", "unknown-choice"),
        ("/data/generator/size", json!(1), "data.generator.size", "unknown-field"),
        ("/data/generator/count", json!(0), "data.generator.count", "none"),
        ("/data/generator/count", json!(1_u64 << 40), "data.generator.count", "too-many"),
        ("/data/generator/noise", json!(-0.1), "data.generator.noise", "between"),
        ("/data/generator/classes", json!(3), "data.generator.classes", "no-class-choice"),
        (
            "/data/generator",
            json!({ "kind": "letters", "classes": 27 }),
            "data.generator.classes",
            "between",
        ),
        ("/data/generator/kind", json!("blobs"), "network.layers[1]", "generator-outputs"),
        ("/data/split/test", json!(1), "data.split.test", "test-share"),
        ("/data/names", json!({ "inputs": ["a"] }), "data.names.inputs", "name-count"),
        ("/training/order", json!([0]), "training.order", "order-split"),
        ("/training/momentum", json!(0.5), "training.momentum", "adam-momentum"),
        ("/training/rule", json!("none"), "training.optimizer", "backprop-only"),
        ("/training/l1", json!(-1), "training.l1", "at-least"),
        (
            "/training/rateChanges",
            json!([change(0, 1)]),
            "training.rateChanges[0].fromStep",
            "at-least",
        ),
        (
            "/training/rateChanges",
            json!([change(5, 1), change(5, 2)]),
            "training.rateChanges[1].fromStep",
            "at-least",
        ),
        ("/training/rateChanges", json!([change(5, 0)]), "training.rateChanges[0].rate", "rate"),
        (
            "/network/layers/1/frozen",
            json!([[0, 4], [0, 5]]),
            "network.layers[1].frozen[1]",
            "no-such-weight",
        ),
        ("/network/layers/1/frozen", json!([[0]]), "network.layers[1].frozen[0]", "no-such-weight"),
    ];
    for (pointer, value, path, cause) in cases {
        let problem = refusal(&with(playground("circle"), &[(pointer, value)]));
        assert_eq!((&*problem.path, problem.message.id), (path, &*format!("problem-{cause}")));
    }
}

#[test]
fn broken_json_says_how_it_is_broken() {
    let json = and().to_string();
    let cause = |json: &str| Checked::from_json(json).err().unwrap().message.id;
    assert_eq!(cause(&json[..json.len() / 2]), "problem-cut-off");
    assert_eq!(cause(&json.replace(':', "=")), "problem-syntax");
    assert_eq!(cause(&format!("{json}}}")), "problem-syntax");
    assert_eq!(cause(&json.replace("0.3", "1e999999999")), "problem-number-out-of-range");
    assert_eq!(cause(r#"{"hologram": true, "version": 7}"#), "problem-newer-version");
}

#[test]
fn each_size_is_allowed_and_their_product_is_capped() {
    let network = |hidden: usize, units: usize, epochs: u64| {
        let mut layers = vec![json!({ "activation": "tanh", "units": units }); hidden];
        layers.push(json!({ "activation": "tanh", "units": 1 }));
        gate(XOR, json!(layers), json!({ "rule": "backprop", "maxEpochs": epochs }))
    };
    assert_eq!(checked(&network(12, 256, 1000)).network.weight_count(), 724_737);
    assert_eq!(checked(&network(1, 2, 10_000_000)).experiment.last_step(), 40_000_000);
    let data = json!({ "inputs": vec![[0, 1]; 100_000], "targets": vec![[0]; 100_000] });
    assert_eq!(checked(&with(and(), &[("/data", data)])).experiment.epoch_length(), 100_000);
    assert_eq!(refusal(&network(12, 256, 10_000_000)).message.id, "problem-too-much-work");
}

#[test]
fn a_number_too_long_to_open_again_is_refused_when_typed() {
    let tiny = |zeros: usize| Num::parse(&format!("0.{}1e-400", "0".repeat(zeros)));
    let longest = tiny(597).unwrap();
    assert_eq!(Num::parse(&longest.0.to_string()), Ok(longest));
    assert_eq!(tiny(598).unwrap_err().id, "problem-out-of-range");
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let cases = [
        ("0,5", "0.5"),
        ("0,125", "0.125"),
        ("−0.5", "-0.5"),
        ("－０．２５", "-0.25"),
        ("０。１", "0.1"),
        ("１／３", "1/3"),
        (" -2 / 6 ", "-1/3"),
        ("+.5", "0.5"),
        ("1.", "1"),
        ("2E-3", "0.002"),
        ("1.5e3", "1500"),
        ("0.1234567890123456789012", "0.1234567890123456789012"),
    ];
    for (typed, meant) in cases {
        assert_eq!(Num::parse(typed).unwrap().0.to_string(), meant);
    }
    for typed in
        ["", "-", ".", "1e", "1/", "1.2.3", "1 2", "NaN", "Infinity", "0x10", "--1", "1e309"]
    {
        assert!(Num::parse(typed).is_err(), "{typed}");
    }
    for typed in ["10,000", "10 000", "１００００", "1e4"] {
        assert_eq!(Count::parse(typed), Ok(Count(10_000)));
    }
}

#[test]
fn an_experiment_is_written_back_as_it_was_read() {
    let written = with(
        and(),
        &[
            ("/training/rate", json!("1/3")),
            ("/training/order", json!([3, 0])),
            ("/training/batch", json!("all")),
            ("/data/inputs/0/0", json!("0.1234567890123456789012")),
            ("/data/inputs/0/1", json!(1e-300)),
        ],
    );
    let read = Experiment::from_json(&written.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&read.to_json()).unwrap(), written);
}
