//! After one setting has changed, changes those that depend on it.

use std::rc::Rc;

use perceptron_core::{Activation, AtZero, Exact, Loss, Rule};

use super::{data::recode_targets, remove_layer, source::redraw_rows};
use crate::{
    Experiment, Message,
    check::{suits, target_objection},
    experiment::{Count, Num, OptimizerKind, SampleOrder, binary_low, name_of},
    limits, message,
};

/// What the user chose, and so what must not be changed back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Rule,
    Activations,
    /// The number of layers.
    Depth,
    Loss,
    /// A setting on which neither rule nor layers depend.
    Other,
}

/// Gives a message for each thing that it changes.
pub fn reconcile(experiment: &mut Experiment, keep: Keep) -> Vec<Message> {
    let before = experiment.clone();
    match keep {
        Keep::Depth => follow_depth(experiment),
        Keep::Loss => follow_loss(experiment),
        Keep::Rule | Keep::Activations | Keep::Other => {}
    }
    if keep == Keep::Rule || keep == Keep::Depth {
        fit_layers_to_rule(experiment);
    } else {
        fit_rule_to_layers(experiment);
    }
    fit_settings(experiment);
    redraw_rows(experiment);
    fit_targets(experiment, keep);
    fit_length(experiment);
    differences(&before, experiment)
}

fn output_activation(experiment: &mut Experiment) -> &mut Activation {
    let last = experiment.network.layers.len() - 1;
    &mut experiment.network.layers[last].activation
}

/// Hidden layers need backpropagation, and that needs longer than a perceptron to get anywhere.
fn follow_depth(experiment: &mut Experiment) {
    let small_table = experiment.data.inputs.len() <= 16;
    let training = &mut experiment.training;
    if experiment.network.layers.len() > 1 && !training.rule.allows_hidden_layers() {
        if training.rule.is_perceptron() && small_table {
            training.rate = Some(Exact::ratio(1, 2).into());
            training.max_epochs = Some(Count(10_000));
            training.target_error = Some(Exact::ratio(1, 100).into());
        }
        training.rule = Rule::Backprop;
    }
}

fn follow_loss(experiment: &mut Experiment) {
    let cross_entropy = experiment.training.loss() == Loss::CrossEntropy;
    let activation = output_activation(experiment);
    if cross_entropy != (*activation == Activation::Softmax) {
        *activation = Activation::Logistic;
    }
}

fn fit_layers_to_rule(experiment: &mut Experiment) {
    let rule = experiment.training.rule;
    while experiment.network.layers.len() > 1 && !rule.allows_hidden_layers() {
        remove_layer(experiment, 0);
    }
    let bipolar = experiment.data.all_targets().any(|target| target.sign().is_lt());
    for layer in experiment.network.layers.iter_mut().filter(|layer| !suits(rule, layer.activation))
    {
        layer.activation = match rule {
            Rule::Backprop if layer.activation == Activation::Step => Activation::Logistic,
            Rule::Backprop => Activation::BipolarSigmoid,
            Rule::Perceptron if bipolar => Activation::Sign,
            _ => {
                Activation::ALL.into_iter().find(|&it| suits(rule, it)).unwrap_or(layer.activation)
            }
        };
    }
}

fn fit_rule_to_layers(experiment: &mut Experiment) {
    let layers = &experiment.network.layers;
    let fits = |&rule: &Rule| {
        (layers.len() == 1 || rule.allows_hidden_layers())
            && layers.iter().all(|layer| suits(rule, layer.activation))
    };
    let candidates = [experiment.training.rule, Rule::Perceptron, Rule::Backprop];
    experiment.training.rule = candidates.into_iter().find(fits).unwrap_or(Rule::None);
}

fn fit_settings(experiment: &mut Experiment) {
    let activation = *output_activation(experiment);
    let training = &mut experiment.training;
    match activation {
        Activation::Softmax => training.loss = Some(Loss::CrossEntropy),
        Activation::Logistic => {}
        _ => training.loss = training.loss.filter(|&loss| loss != Loss::CrossEntropy),
    }
    if training.rule != Rule::Backprop {
        (training.momentum, training.target_error) = (None, None);
        (training.optimizer, training.l1, training.l2) = (None, None, None);
    }
    if !training.momentum().is_zero() {
        training.optimizer.take_if(|optimizer| *optimizer == OptimizerKind::Adam);
    }
    if matches!(training.order, Some(SampleOrder::Picked(_))) && experiment.data.split.is_some() {
        Rc::make_mut(&mut experiment.data).split = None;
    }
    if training.rule == Rule::LeastSquares {
        training.train_bias = None;
        experiment.network.layers.iter_mut().for_each(|layer| layer.frozen = None);
    }
    if experiment.network.at_zero() != AtZero::Zero {
        experiment.network.band = None;
    }
}

fn fit_targets(experiment: &mut Experiment, keep: Keep) {
    let low = output_activation(experiment).low().unwrap_or(0);
    if experiment.data.targets.is_none() && experiment.training.rule.needs_targets() {
        let outputs = experiment.network.layers.last().map_or(1, |layer| layer.unit_count());
        let data = Rc::make_mut(&mut experiment.data);
        data.targets = Some(vec![vec![Num::from(i64::from(low)); outputs]; data.inputs.len()]);
    }
    let objection = target_objection(experiment);
    let refused = experiment.data.all_targets().any(|target| objection(target).is_some());
    // Valid, but hopeless: a new unit that cannot reach the low target.
    let activation = *output_activation(experiment);
    let unreachable = keep == Keep::Activations
        && binary_low(experiment.data.all_targets()).is_some_and(|coded| match activation.low() {
            Some(low) => {
                coded < i64::from(low) || (activation.is_threshold() && coded != i64::from(low))
            }
            None => false,
        });
    if refused || unreachable {
        recode_targets(experiment, low.into());
    }
}

/// A run that was as long as the limits allow must get shorter when its epochs get more costly.
fn fit_length(experiment: &mut Experiment) {
    let most = experiment.most_epochs();
    let epochs = experiment.training.max_epochs();
    let unbounded =
        experiment.training.rule.takes_steps() && experiment.training.max_steps.is_none();
    if unbounded && (most + 1..=limits::EPOCHS).contains(&epochs) {
        experiment.training.max_epochs = Some(Count(most));
    }
}

fn differences(before: &Experiment, after: &Experiment) -> Vec<Message> {
    let (old, new) = (&before.training, &after.training);
    let (old_layers, new_layers) = (&before.network.layers, &after.network.layers);
    let mut pairs = old_layers.iter().rev().zip(new_layers.iter().rev());
    let activation = pairs.find(|(old, new)| old.activation != new.activation);
    let coding = || if binary_low(after.data.all_targets()) == Some(0) { "0/1" } else { "±1" };
    let freezes = |it: &Experiment| it.network.layers.iter().any(|layer| layer.frozen.is_some());
    let stop = new.target_error.as_ref().filter(|_| old.target_error.is_none());
    [
        (old.rule != new.rule).then(|| message!("changed-rule", rule = name_of(new.rule))),
        (old_layers.len() != new_layers.len()).then(|| message!("changed-depth")),
        activation
            .map(|(_, new)| message!("changed-activation", activation = name_of(new.activation))),
        (old.loss() != new.loss()).then(|| message!("changed-loss", loss = name_of(new.loss()))),
        (!Rc::ptr_eq(&before.data, &after.data) && before.data.targets != after.data.targets)
            .then(|| message!("changed-targets", coding = coding())),
        (old.rate() != new.rate()).then(|| message!("changed-rate", rate = new.rate())),
        (old.max_epochs() != new.max_epochs())
            .then(|| message!("changed-epochs", epochs = new.max_epochs())),
        stop.map(|error| message!("changed-target-error", error = error.0)),
        (old.momentum() != new.momentum()).then(|| message!("changed-momentum")),
        (old.target_error.is_some() && new.target_error.is_none())
            .then(|| message!("changed-no-target-error")),
        (old.trains_bias() != new.trains_bias()).then(|| message!("changed-train-bias")),
        (old.optimizer() != new.optimizer()).then(|| message!("changed-no-adam")),
        ((old.l1(), old.l2()) != (new.l1(), new.l2())).then(|| message!("changed-no-penalty")),
        (freezes(before) && !freezes(after)).then(|| message!("changed-no-frozen")),
        (before.data.split != after.data.split).then(|| message!("changed-no-split")),
        (before.data.generator != after.data.generator).then(|| message!("changed-no-generator")),
        (before.network.band() != after.network.band()).then(|| message!("changed-band")),
    ]
    .into_iter()
    .flatten()
    .collect()
}
