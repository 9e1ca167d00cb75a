//! Generated samples, the split, standardising and scores.

mod common;

use std::collections::HashSet;

use common::*;
use perceptron_core::{Exact, Job, datasets::Dataset};
use perceptron_lab::{
    Checked, Experiment, Probe, Run, edit,
    experiment::{Data, Generator, Num},
    score::{Confusion, Scores, scores},
};
use serde_json::{Value, json};

fn generated(generator: Value, activation: &str) -> Data {
    let changes =
        [("/data/generator", generator), ("/network/layers/1/activation", json!(activation))];
    let json = with(playground("xor"), &changes).to_string();
    Data::clone(&Experiment::from_json(&json).unwrap().data)
}

/// Each row's inputs and then its targets.
fn table(data: &Data) -> Vec<Vec<f64>> {
    let rows = data.inputs.iter().zip(data.targets.iter().flatten());
    rows.map(|(x, d)| x.iter().chain(d).map(|value| value.0.to_f64()).collect()).collect()
}

#[test]
fn noiseless_samples_lie_where_their_definitions_say() {
    type Holds = fn(&[f64]) -> bool;
    let definitions: [(&str, Holds); 7] = [
        ("circle", |r| if r[2] > 0.0 { 0.0..2.51 } else { 3.49..5.01 }.contains(&r[0].hypot(r[1]))),
        ("xor", |r| {
            r[0] * r[1] * r[2] > 0.0 && r[..2].iter().all(|x| (0.3..=5.3).contains(&x.abs()))
        }),
        ("spiral", |r| {
            let radius = r[0].hypot(r[1]);
            let angle = radius / 5.0 * 1.75 * std::f64::consts::TAU;
            (r[2] * radius * angle.sin() - r[0]).hypot(r[2] * radius * angle.cos() - r[1]) < 0.1
        }),
        ("plane", |r| (r[0] + r[1] - 10.0 * r[2]).abs() < 1e-9),
        ("bumps", |r| {
            let cone = |x: f64, y: f64| (1.0 - (r[0] - x).hypot(r[1] - y) / 2.0).max(0.0);
            let peaks = cone(-4.0, 2.5) + cone(4.0, 2.5) + cone(0.0, -2.5);
            (peaks - cone(0.0, 2.5) - cone(-4.0, -2.5) - cone(4.0, -2.5) - r[2]).abs() < 6e-4
        }),
        ("sine", |r| (r[0].sin() - r[1]).abs() < 6e-4),
        ("parabola", |r| (2.0 * (r[0] / 5.0).powi(2) - 1.0 - r[1]).abs() < 6e-4),
    ];
    for (kind, holds) in definitions {
        let rows = table(&generated(json!({ "kind": kind }), "tanh"));
        assert_eq!((rows.len(), rows.iter().find(|row| !holds(row))), (500, None), "{kind}");
    }
}

#[test]
fn gaussian_clouds_have_the_variance_that_their_noise_sets() {
    for (noise, variance) in [(0.0, 0.5), (0.5, 4.0)] {
        let rows = table(&generated(
            json!({ "kind": "gaussian", "count": 20_000, "noise": noise }),
            "tanh",
        ));
        let found = rows.iter().map(|r| (r[0] - 2.0 * r[2]).powi(2)).sum::<f64>() / 20_000.0;
        assert!((found / variance - 1.0).abs() < 0.03);
    }
}

#[test]
fn letters_differ_and_noise_flips_its_share_of_their_pixels() {
    let letters = |noise: f64| {
        generated(
            json!({ "kind": "letters", "classes": 26, "count": 520, "noise": noise }),
            "softmax",
        )
    };
    let (clean, noisy) = (table(&letters(0.0)), table(&letters(0.1)));
    let shapes: HashSet<_> = clean.iter().map(|row| format!("{:?}", &row[..35])).collect();
    assert_eq!((shapes.len(), letters(0.0).class_name(19)), (26, Some("T".into())));
    let t = clean.iter().find(|row| row[35 + 19] == 1.0).unwrap();
    assert!((0..35).all(|pixel| (t[pixel] == 1.0) == (pixel < 5 || pixel % 5 == 2)));
    let flipped = clean.iter().flatten().zip(noisy.iter().flatten()).filter(|(a, b)| a != b);
    assert!((1700..1940).contains(&flipped.count()));
}

#[test]
fn generated_classes_are_coded_for_the_output_unit() {
    let cases = [
        ("moons", "tanh", vec![-1]),
        ("moons", "linear", vec![-1]),
        ("moons", "logistic", vec![0]),
        ("moons", "softmax", vec![0, 1]),
        ("blobs", "softmax", vec![0, 0, 1]),
        ("blobs", "sign", vec![-1, -1, 1]),
    ];
    for (kind, activation, least) in cases {
        let targets = generated(json!({ "kind": kind }), activation).targets.unwrap();
        let whole =
            |row: &Vec<Num>| row.iter().map(|d| d.0.to_integer().unwrap()).collect::<Vec<_>>();
        assert_eq!(targets.iter().map(whole).min(), Some(least));
    }
}

#[test]
fn a_link_holds_the_generator_until_a_row_is_edited() {
    let mut experiment = checked(&playground("spiral")).experiment;
    assert_eq!(serde_json::to_value(&experiment).unwrap(), playground("spiral"));
    let mut rows = table(&experiment.data);
    edit::set_input(&mut experiment, 3, 1, Num::from(9));
    rows[3][1] = 9.0;
    let read = Experiment::from_json(&experiment.to_json()).unwrap();
    assert_eq!((table(&read.data), &read.data.generator), (rows, &None));
}

#[test]
fn a_larger_test_share_only_adds_test_rows() {
    let mut earlier = Vec::new();
    for (share, count) in [(0.0, 0), (0.1, 10), (0.555, 56), (0.999, 99)] {
        let rows = checked(&with(playground("xor"), &[("/data/split/test", json!(share))])).rows;
        let mut all = [&rows.training[..], &rows.test].concat();
        all.sort_unstable();
        assert_eq!((rows.test.len(), all), (count, (0..100).collect()));
        assert!(earlier.iter().all(|row| rows.test.contains(row)));
        earlier.clone_from(&rows.test);
    }
}

#[test]
fn a_split_run_is_the_run_of_its_training_rows_and_measures_the_rest() {
    let (split, result) = (checked(&playground("circle")), run(&playground("circle")));
    let rows = table(&split.experiment.data);
    let training = || split.rows.training.iter().map(|&row| &rows[row as usize]);
    let (inputs, targets): (Vec<_>, Vec<_>) = training().map(|row| row.split_at(2)).unzip();
    let alone = run(&with(
        playground("circle"),
        &[("/data", json!({ "inputs": inputs, "targets": targets }))],
    ));
    assert_eq!((&result["weights"], &result["errors"]), (&alone["weights"], &alone["errors"]));
    assert_eq!(alone.get("testErrors"), None);
    assert_eq!(result["trace"][1]["samples"][2]["index"], split.rows.training[12]);

    let (outputs, errors) = (floats(&result["outputs"]), floats(&result["testErrors"]));
    let misses = split.rows.test.iter().map(|&row| rows[row as usize][2] - outputs[row as usize]);
    assert!((errors[20] - misses.map(|miss| miss * miss / 2.0).sum::<f64>()).abs() < 1e-12);
}

#[test]
fn inputs_are_standardised_by_the_training_rows_for_samples_and_plots_alike() {
    let column = [2, 4, 4, 4, 5, 5, 7, 9];
    let mut experiment = json!({
        "data": { "inputs": column.map(|x| json!([x, 0.1])), "standardise": true },
        "network": { "bias": "none", "layers": [{ "activation": "linear", "weights": [[1, 1]] }] },
        "training": { "rule": "none" },
    });
    assert_eq!(run(&experiment)["outputs"][0], json!(["-1.5"]));
    let whole = checked(&experiment);
    let scales: Vec<_> = whole.scales.iter().flatten().map(|it| (it.mean, it.deviation)).collect();
    assert_eq!(scales, [(5.0, 2.0), (0.1, 1.0)]);
    let model = Job::finish(async |pace| Run::new(&whole).replay.model(0, pace).await);
    let mut plotted = 0.0;
    let place = |_, point: &mut [f64]| point.copy_from_slice(&[11.0, 0.1]);
    Probe::new(&whole, &*model).sweep(1, &place, &mut |at| plotted = at.output(0, 0));
    assert_eq!(plotted, 3.0);

    experiment["data"]["split"] = json!({ "test": 0.5 });
    let split = checked(&experiment);
    let sum: i32 = split.rows.training.iter().map(|&row| column[row as usize]).sum();
    assert_eq!(split.scales.unwrap()[0].mean, f64::from(sum) / 4.0);
}

fn final_scores(checked: &Checked) -> Scores {
    let run = finished(Run::new(checked));
    let steps = run.history().steps;
    Job::finish(async |pace| scores(checked, &*run.replay.model(steps, pace).await, pace).await)
        .unwrap()
}

#[test]
fn scores_count_each_row_under_its_true_and_its_given_class() {
    let passed_through = |inputs: Value, targets: Value, weights: Value| {
        final_scores(&checked(&json!({
            "data": { "inputs": inputs, "targets": targets },
            "network": { "bias": "none", "layers": [{ "activation": "linear", "weights": weights }] },
            "training": { "rule": "none" },
        })))
        .training
    };
    let two = passed_through(
        json!([[0.4], [0.6], [0.5], [0.9]]),
        json!([[0], [0], [1], [1]]),
        json!([[1]]),
    );
    let expected = Confusion { counts: vec![vec![1, 1], vec![0, 1]], undecided: vec![0, 1] };
    assert_eq!((two.accuracy(), two.confusion), (Some(0.5), Some(expected)));

    let (inputs, identity) = (json!([[3, 1], [2, 2], [5, 4]]), json!([[1, 0], [0, 1]]));
    let one_hot = passed_through(inputs, json!([[1, 0], [1, 0], [0, 1]]), identity);
    let expected = Confusion { counts: vec![vec![1, 0], vec![1, 0]], undecided: vec![1, 0] };
    assert_eq!((one_hot.right, one_hot.confusion), (Some(1), Some(expected)));

    let values = passed_through(json!([[1], [2], [4]]), json!([[1], [2], [3]]), json!([[1]]));
    assert_eq!((values.right, values.explained), (None, Some(0.5)));
}

#[test]
fn every_data_set_can_be_chosen_and_then_learnt() {
    let layers = [12, 12, 1].map(|units| json!({ "activation": "tanh", "units": units }));
    let changes = [("/network/layers", json!(layers)), ("/training/maxEpochs", json!(400))];
    let mut experiment = checked(&with(playground("xor"), &changes)).experiment;
    edit::change_rate(&mut experiment, 0, Exact::ratio(1, 200));
    for kind in Dataset::ALL {
        edit::set_generator(&mut experiment, Generator::new(kind));
        edit::reconcile(&mut experiment, edit::Keep::Activations);
        let test = final_scores(&Checked::new(experiment.clone()).unwrap()).test.unwrap();
        assert!(test.accuracy().or(test.explained) > Some(0.8), "{kind:?}: {test:?}");
    }
}
