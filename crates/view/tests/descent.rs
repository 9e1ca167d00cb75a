//! What the lessons on learning from error claim about their setups is true.

use perceptron_core::{Exact, Job};
use perceptron_lab::{
    Checked, Experiment, Outcome, Run, Trend, edit,
    landscape::{Landscape, Rows, inverse, largest_eigenvalue},
};
use perceptron_view::lesson::Lesson;
use proptest::prelude::*;
use serde_json::json;

const SEEDS: u64 = 100;

fn setup(lesson: &str, id: &str) -> Experiment {
    let lesson = Lesson::load(lesson).unwrap();
    lesson.experiment(lesson.setups.iter().position(|setup| setup.id == id).unwrap())
}

fn finished(experiment: Experiment) -> Run {
    let mut run = Run::new(&Checked::new(experiment).unwrap());
    while run.advance() {}
    run
}

fn final_error(run: &Run) -> f64 {
    run.history().latest.unwrap().error.unwrap()
}

fn final_weights(run: &Run, count: usize) -> Vec<f64> {
    let steps = run.history().steps;
    let model = Job::finish(async |pace| run.replay.model(steps, pace).await);
    (0..count).map(|place| model.weight(place).to_f64()).collect()
}

fn landscape(experiment: Experiment) -> Landscape {
    let checked = Checked::new(experiment).unwrap();
    Job::finish(async |pace| Landscape::new(&checked, &checked.rows.training, pace).await).unwrap()
}

/// How many of the seeds give a run that passes.
fn successes(experiment: &Experiment, passes: impl Fn(&Run) -> bool) -> usize {
    let run = |seed| {
        let mut experiment = experiment.clone();
        edit::randomise(&mut experiment, seed);
        finished(experiment)
    };
    (1..=SEEDS).map(run).filter(passes).count()
}

fn converges(run: &Run) -> bool {
    run.history().outcome == Some(Outcome::Converged)
}

#[test]
fn xor_is_learnt_from_at_least_four_seeds_in_five() {
    let batch = setup("backprop", "xor");
    let mut online = batch.clone();
    online.training.batch = None;
    for experiment in [batch, online] {
        let count = successes(&experiment, converges);
        println!("{:?}: {count} of {SEEDS}", experiment.training.batch);
        assert!(count >= 80, "{count} of {SEEDS}");
    }
}

#[test]
fn the_setups_with_typed_weights_differ_from_xor_in_nothing_else() {
    for id in ["walk", "twins"] {
        let mut experiment = setup("backprop", id);
        edit::randomise(&mut experiment, 1);
        assert_eq!(experiment, setup("backprop", "xor"));
    }
}

#[test]
fn equal_hidden_units_never_part_until_one_weight_differs() {
    let mut experiment = setup("backprop", "twins");
    let run = finished(experiment.clone());
    let weights = final_weights(&run, 9);
    assert_eq!(weights[0..3], weights[3..6]);
    assert!(!converges(&run));

    let checked = Checked::new(experiment.clone()).unwrap();
    edit::set_weight(&mut experiment, &checked, 1, &Exact::ONE);
    assert!(converges(&finished(experiment)));
}

/// By elimination, whose pivots are then all above 0.
fn is_positive_definite(mut rows: Rows) -> bool {
    while let Some(last) = rows.pop() {
        let pivot = last[rows.len()];
        if pivot < 1e-6 {
            return false;
        }
        for (row, share) in rows.iter_mut().zip(&last) {
            row.iter_mut().zip(&last).for_each(|(entry, below)| *entry -= share / pivot * below);
        }
    }
    true
}

/// Newton's method from the run's end finds a strict minimum that is close by and as high.
fn assert_ends_in_a_minimum(experiment: Experiment) -> f64 {
    let run = finished(experiment.clone());
    let end = final_weights(&run, experiment.weight_count());
    let (mut landscape, mut weights) = (landscape(experiment), end.clone());
    Job::finish(async |pace| {
        for _ in 0..8 {
            let mut hessian = Rows::new();
            for place in 0..weights.len() {
                hessian.push(landscape.curvature(&weights, place, pace).await);
            }
            let gradient = landscape.gradient(&weights, pace).await;
            for (weight, row) in weights.iter_mut().zip(inverse(&hessian, pace).await.unwrap()) {
                *weight -= row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
            }
            assert!(is_positive_definite(hessian));
        }
        assert!(landscape.gradient(&weights, pace).await.iter().all(|slope| slope.abs() < 1e-10));
        assert!((landscape.error(&weights, pace).await - final_error(&run)).abs() < 1e-4);
    });
    assert!(weights.iter().zip(end).all(|(minimum, end)| (minimum - end).abs() < 0.1));
    final_error(&run)
}

#[test]
fn the_local_minima_are_real_and_other_starts_end_lower() {
    for (lesson, id) in [("gradient-descent", "valleys"), ("backprop", "trapped")] {
        let error = assert_ends_in_a_minimum(setup(lesson, id));
        let lower = successes(&setup(lesson, id), |run| final_error(run) < 0.7 * error);
        println!("{id}: E = {error}, and {lower} of {SEEDS} seeds end lower");
        assert!(lower >= if id == "trapped" { 80 } else { 1 });
    }
}

fn linear(rows: &[[i8; 3]]) -> Experiment {
    let inputs: Vec<_> = rows.iter().map(|row| &row[..2]).collect();
    let targets: Vec<_> = rows.iter().map(|row| &row[2..]).collect();
    let experiment = json!({
        "data": { "inputs": inputs, "targets": targets },
        "network": { "layers": [{ "activation": "linear", "weights": [[0.317, -0.771, 0.529]] }] },
        "training": { "rule": "backprop", "batch": "all", "maxEpochs": 20_000 },
    });
    Experiment::from_json(&experiment.to_string()).unwrap()
}

fn with_rate(mut experiment: Experiment, rate: f64) -> Run {
    edit::change_rate(&mut experiment, 0, Exact::from_shortest(rate).unwrap());
    finished(experiment)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    /// Tables of one or two rows have many minima, and LMS must reach the one predicted.
    #[test]
    fn batch_lms_reaches_the_nearest_minimum_below_the_limit_and_diverges_above_it(
        rows in prop::collection::vec([-2..=2_i8, -2..=2, -2..=2], 1..6),
    ) {
        let (experiment, start) = (linear(&rows), [0.317, -0.771, 0.529]);
        let landscape = landscape(experiment.clone());
        let (eigenvalue, best) = Job::finish(async |pace| {
            let eigenvalue = largest_eigenvalue(&landscape.gram(pace).await, pace).await;
            (eigenvalue, landscape.nearest_minimum(&start, pace).await.unwrap())
        });
        let reached = final_weights(&with_rate(experiment.clone(), 1.998 / eigenvalue), 3);
        for (reached, best) in reached.iter().zip(best) {
            prop_assert!((reached - best).abs() < 1e-6, "{reached} is not {best}");
        }
        let above = with_rate(experiment, 2.002 / eigenvalue);
        prop_assert_eq!(above.history().trend(), Some(Trend::Growing));
    }
}
