//! Optimizers, frozen weights, random starts, and rate changes with runs that carry on.

mod common;

use common::*;
use perceptron_core::{Carried, Exact, Job};
use perceptron_lab::{Checked, Outcome, Run, Step, Value, edit, experiment::Count};
use serde_json::json;

fn steps(checked: &Checked, count: u64) -> Vec<Step> {
    Job::finish(async |pace| Run::new(checked).replay.steps(1..=count, pace).await)
}

/// E = ½(w·2 − 1)², so g = 4w − 2. From w = 1 with η = 0.1:
///
/// ```text
/// t   g     m     v          m̂ = m/(1 − 0.9ᵗ)   v̂ = v/(1 − 0.999ᵗ)   w
/// 1   2     0.2   0.004      2                  4                    0.9
/// 2   1.6   0.34  0.006556   1.7894737          3.2796398            0.8011874
/// ```
#[test]
fn adam_matches_a_calculation_by_hand() {
    let checked = checked(&json!({
        "data": { "inputs": [[2]], "targets": [[1]] },
        "network": { "bias": "none", "layers": [{ "activation": "linear", "weights": [[1]] }] },
        "training": { "rule": "backprop", "optimizer": "adam", "rate": 0.1 },
    }));
    let by_hand =
        [[2.0, 0.2, 0.004, 2.0, 4.0, 0.9], [1.6, 0.34, 0.006556, 1.7894737, 3.2796398, 0.8011874]];
    for (step, expected) in steps(&checked, 2).iter().zip(by_hand) {
        let update = step.update(0);
        let Carried::Adam { after: [m, v], corrected: [m_hat, v_hat], .. } = update.carried else {
            panic!("not an Adam step")
        };
        let found = [update.gradient, m, v, m_hat, v_hat, step.after.weight(0)];
        for (found, expected) in found.iter().zip(expected) {
            assert!((found.to_f64() - expected).abs() < 1e-7, "{found} is not {expected}");
        }
    }
}

#[test]
fn the_recorded_arithmetic_of_an_update_gives_the_new_weight_bit_for_bit() {
    let common = [
        ("/training/l1", json!(0.01)),
        ("/training/l2", json!(0.1)),
        ("/training/reduce", json!("mean")),
        ("/training/order", json!("shuffled")),
        ("/training/rateChanges", json!([{ "fromStep": 4, "rate": 0.2 }])),
        ("/network/layers/0/frozen", json!([[1, 2]])),
    ];
    for (optimizer, momentum) in [("adam", 0.0), ("sgd", 0.9), ("sgd", 0.0)] {
        let method =
            [("/training/optimizer", json!(optimizer)), ("/training/momentum", json!(momentum))];
        let checked = checked(&with(with(playground("moons"), &common), &method));
        for step in steps(&checked, 9) {
            let rate = step.rate.to_f64();
            assert_eq!(rate, if step.number < 4 { 0.03 } else { 0.2 });
            let samples = step.samples.iter().map(|&row| step.before.sample(row as usize));
            let samples: Vec<_> = samples.collect();
            for place in 0..checked.initial.len() {
                let (update, at) = (step.update(place), checked.network.position(place));
                let layers = samples.iter().map(|sample| &sample.layers[at.layer]);
                let terms =
                    layers.map(|it| it.deltas[at.unit].to_f64() * it.inputs[at.index].to_f64());
                assert!((update.sum.to_f64() - terms.sum::<f64>()).abs() < 1e-13);
                assert_eq!((update.frozen, update.penalty.is_some()), (place == 5, at.index > 0));
                let change = match update.carried {
                    Carried::Nothing => -rate * update.gradient.to_f64(),
                    Carried::Momentum { previous_change } => {
                        momentum * previous_change.to_f64() - rate * update.gradient.to_f64()
                    }
                    Carried::Adam { direction, .. } => -rate * direction.to_f64(),
                };
                assert_eq!(
                    step.after.weight(place).to_f64(),
                    step.before.weight(place).to_f64() + change
                );
                assert_eq!(step.change(place).is_zero(), place == 5);
            }
        }
    }
}

#[test]
fn xavier_and_he_starts_have_their_variance_in_short_decimals() {
    for (init, variance) in [("xavier", 2.0 / 400.0), ("he", 2.0 / 100.0)] {
        let layers = [100, 300, 1].map(|units| json!({ "activation": "tanh", "units": units }));
        let changes = [("/network/init", json!(init)), ("/network/layers", json!(layers))];
        let checked = checked(&with(playground("xor"), &changes));
        let rows = &checked.network.nest(|place| checked.initial[place].clone())[1];
        assert!(rows.iter().all(|row| row[0].is_zero()));
        assert!(rows.iter().flatten().all(|w| (w * Exact::integer(1000)).to_integer().is_some()));
        let squares: f64 = rows.iter().flatten().map(|w| w.to_f64().powi(2)).sum();
        assert!((squares / 30_000.0 / variance - 1.0).abs() < 0.02);
    }
}

fn weights_at(run: &Run, checked: &Checked, step: u64) -> Vec<Value> {
    let model = Job::finish(async |pace| run.replay.model(step, pace).await);
    (0..checked.initial.len()).map(|place| model.weight(place)).collect()
}

#[test]
fn a_run_that_carries_on_is_the_run_of_its_link() {
    let changes = [("/training/maxEpochs", json!(3000)), ("/training/order", json!("shuffled"))];
    let first = checked(&with(playground("circle"), &changes));
    let (mut run, mut experiment) = (finished(Run::new(&first)), first.experiment);
    for (steps, epochs) in [(21_000, 3500), (24_003, 5000), (10_000, 2100), (3, 40)] {
        edit::change_rate(&mut experiment, steps, Exact::ratio(1, epochs as i64));
        experiment.training.max_epochs = Some(Count(epochs));
        let linked = Checked::from_json(&experiment.to_json()).unwrap();
        run = run.carry_on(&linked);
        assert!(run.history().steps + 14 > steps, "it starts within two epochs of the change");
        let afresh = finished(Run::new(&linked));
        run = finished(run);
        assert_eq!(run.history().latest, afresh.history().latest);
        let (curve, whole) = (run.history().curve(), afresh.history().curve());
        assert!(curve.is_sorted_by(|a, b| a.epoch < b.epoch) && curve.len() > whole.len() / 4);
        assert!(curve.iter().all(|a| whole.iter().all(|b| a.epoch != b.epoch || a == b)));
        for step in [0, steps / 2, steps, steps + 1, epochs * 7] {
            assert_eq!(weights_at(&run, &linked, step), weights_at(&afresh, &linked, step));
        }
    }
    edit::randomise(&mut experiment, 9);
    assert_eq!(run.carry_on(&Checked::new(experiment).unwrap()).history().steps, 0);
}

#[test]
fn endless_play_goes_on_past_the_target_error() {
    let first = checked(&with(playground("circle"), &[("/training/targetError", json!(20))]));
    let (stopped, mut experiment) = (finished(Run::new(&first)), first.experiment);
    assert_eq!(stopped.history().outcome, Some(Outcome::Converged));
    edit::make_endless(&mut experiment);
    experiment.training.target_error = None;
    let mut run = stopped.carry_on(&Checked::new(experiment).unwrap());
    while run.history().epochs < 5000 {
        assert!(run.advance());
    }
    assert!(run.history().curve().len() <= 1025);
}

#[test]
fn weights_that_return_are_no_cycle_while_the_rate_is_still_to_change() {
    let steady = perceptron(XOR, json!([0.1, 0.2, 0.3]));
    let changes = json!([{ "fromStep": 201, "rate": 0.07 }]);
    let changed = with(steady.clone(), &[("/training/rateChanges", changes)]);
    assert!(run(&steady)["epochs"].as_u64() < Some(50));
    let result = run(&changed);
    assert!(result["outcome"] == "cycle" && result["epochs"].as_u64() > Some(50));
}
