//! Each point of a sweep tells the truth about its experiment.

mod common;

use common::*;
use perceptron_core::Exact;
use perceptron_lab::sweep::{Goal, Point, Sweep, Varied};
use serde_json::{Value, json};

fn xor() -> Value {
    let layers = [2, 1].map(|units| json!({ "activation": "logistic", "units": units }));
    gate(XOR, json!(layers), json!({ "rule": "backprop", "rate": 2, "maxEpochs": 9000 }))
}

/// Each point with its experiment.
fn swept(experiment: &Value, varied: Varied, goal: Goal) -> Vec<(Point, Value)> {
    let mut sweep = Sweep::new(&checked(experiment), varied, 1000).unwrap();
    while sweep.advance() {}
    assert_eq!(sweep.goal(), goal);
    let pair =
        |(index, point): (usize, &Option<Point>)| (point.unwrap(), json!(sweep.experiment(index)));
    sweep.points().iter().enumerate().map(pair).collect()
}

fn solves_xor(experiment: &Value) -> bool {
    let outputs = floats(&run_sliced(experiment, 0, u64::MAX)["outputs"]);
    outputs.into_iter().map(|output| i32::from(output > 0.5)).eq(XOR)
}

#[test]
fn a_start_solves_the_task_when_its_own_run_gets_every_sample_right() {
    let points = swept(&xor(), Varied::Seed(60), Goal::Accuracy);
    assert!(points.iter().all(|(point, experiment)| point.solved == solves_xor(experiment)));
    assert!((1..60).contains(&points.iter().filter(|(point, _)| point.solved).count()));
}

#[test]
fn a_rate_is_timed_by_the_epoch_that_reaches_the_goal() {
    let points = swept(&xor(), Varied::usual_rates(), Goal::Accuracy);
    assert_eq!(
        [&points[0].1["training"]["rate"], &points[40].1["training"]["rate"]],
        [0.001, 10.0]
    );
    assert!(!points[0].0.solved && points.iter().any(|(point, _)| point.solved));
    for (point, experiment) in points.into_iter().filter(|(point, _)| point.solved) {
        let after = |epochs| {
            solves_xor(&with(experiment.clone(), &[("/training/maxEpochs", json!(epochs))]))
        };
        assert!(after(point.epochs) && !after(point.epochs - 1));
    }
}

#[test]
fn a_map_varies_its_first_weight_across_and_its_second_down() {
    let square = Varied::square([2, 0], &Exact::ONE, 2);
    let points = swept(&perceptron(AND, json!([0.1, 0.3, 0.5])), square, Goal::Converge);
    assert_eq!(points[5 + 3].1["network"]["layers"][0]["weights"], json!([[-0.5, 0.3, 0.5]]));
    for (point, experiment) in points {
        let result = run(&experiment);
        assert_eq!(
            json!([point.outcome.name(), point.epochs]),
            json!([result["outcome"], result["epochs"]])
        );
    }
}

#[test]
fn points_can_be_read_while_the_sweep_runs() {
    let mut sweep = Sweep::new(&checked(&xor()), Varied::Seed(1000), 100).unwrap();
    (0..50).for_each(|_| assert!(sweep.advance()));
    assert!((1..1000).contains(&sweep.tally().1));
}

#[test]
fn a_sweep_that_cannot_be_run_is_refused() {
    let cases = [
        (Varied::square([1, 1], &Exact::ONE, 1), "problem-sweep-weights"),
        (Varied::square([1, 9], &Exact::ONE, 1), "problem-sweep-weights"),
        (Varied::Rate(vec![Exact::ZERO]), "problem-rate"),
        (Varied::Seed(usize::MAX), "problem-too-many"),
    ];
    for (varied, cause) in cases {
        assert_eq!(Sweep::new(&checked(&xor()), varied, 10).err().unwrap().message.id, cause);
    }
}
