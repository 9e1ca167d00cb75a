//! The playground's fields stay valid, and keep their meaning, through edits.

mod common;

use common::*;
use perceptron_core::{Activation, Bias, Exact, Loss, Rule, datasets::Dataset, random::Init};
use perceptron_lab::{
    Checked, Experiment,
    edit::{self, Keep},
    experiment::{Count, Generator, OptimizerKind, SampleOrder},
};
use proptest::prelude::*;
use serde_json::json;

/// Makes the edit numbered `kind`, with `pick` for its choice.
fn apply(it: &mut Experiment, checked: &Checked, kind: u8, pick: usize) -> Keep {
    let last = it.network.layers.len() - 1;
    match kind {
        0 | 1 => {
            let mut generator = Generator::new(Dataset::ALL[pick % 12]);
            (generator.count, generator.classes) = (Some(Count(30)), Some(Count(pick as u64 % 5)));
            edit::set_generator(it, generator);
            return Keep::Activations;
        }
        2 => {
            it.network.layers[last].activation = Activation::ALL[pick % 10];
            return Keep::Activations;
        }
        3 => {
            it.training.rule = Rule::ALL[pick % 8];
            return Keep::Rule;
        }
        4 => {
            edit::add_layer(it);
            return Keep::Depth;
        }
        5 => {
            it.training.loss = Some([Loss::Squared, Loss::CrossEntropy][pick % 2]);
            return Keep::Loss;
        }
        6 | 7 => edit::set_frozen(it, checked, pick % checked.initial.len(), pick < 800),
        8 => edit::set_bias(it, [Bias::None, Bias::Bias, Bias::Threshold][pick % 3]),
        9 if last > 0 => edit::resize_layer(it, 0, 1 + pick % 200),
        10 => edit::set_test_share(it, Exact::ratio(pick as i64 % 10, 10)),
        11 => it.training.order = Some(SampleOrder::Picked(vec![Count(0)])),
        12 => edit::set_optimizer(it, OptimizerKind::Adam),
        13 => it.training.momentum = Some(Exact::ratio(1, 2).into()),
        14 => edit::make_endless(it),
        15 => edit::add_input(it),
        16 if it.data.input_count() > 1 => edit::remove_input(it),
        17 => edit::set_outputs(it, 1 + pick % 3),
        18 => edit::set_coding(it, -(pick as i64 % 2)),
        19 => edit::remove_feature(it, pick % it.feature_count()),
        20 => edit::set_init(it, Init::He),
        21 => edit::set_standardise(it, true),
        22 => edit::reseed_data(it, pick as u64),
        _ => edit::change_rate(it, pick as u64 % 50, Exact::ratio(1, 4)),
    }
    Keep::Other
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
 rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_a_valid_experiment_that_its_link_reproduces(
        edits in proptest::collection::vec((0..24_u8, 0..1000_usize), 1..25),
    ) {
        let names = json!({ "inputs": ["a", "b"], "targets": ["c"], "classes": ["no", "yes"] });
        let mut checked = checked(&with(playground("xor"), &[("/data/names", names)]));
        for (kind, pick) in edits {
            let mut edited = checked.experiment.clone();
            let keep = apply(&mut edited, &checked, kind, pick);
            edit::reconcile(&mut edited, keep);
            checked = Checked::from_json(&edited.to_json()).unwrap();
            prop_assert!(checked.experiment == edited);
        }
    }
}

#[test]
fn a_frozen_weight_stays_the_same_weight_as_its_row_changes() {
    let start = checked(&perceptron(AND, json!([0.1, 0.3, 0.5])));
    let mut experiment = start.experiment.clone();
    edit::set_frozen(&mut experiment, &start, 2, true);
    edit::set_bias(&mut experiment, Bias::None);
    edit::add_feature(&mut experiment, "x1*x2");
    edit::remove_feature(&mut experiment, 0);
    let Checked { frozen, initial, .. } = Checked::new(experiment).unwrap();
    assert_eq!((frozen, &initial[0]), (vec![0], &Exact::ratio(1, 2)));
}
