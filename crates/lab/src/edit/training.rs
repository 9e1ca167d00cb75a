//! Changes to how training goes on.

use perceptron_core::Exact;

use crate::{
    Experiment,
    experiment::{Count, OptimizerKind, RateChange},
};

/// Makes `rate` the η of every step after the first `steps`. Those stay as they were, so
/// [`crate::Run::carry_on`] need not repeat them. With 0 steps, it is the η of the whole run.
pub fn change_rate(experiment: &mut Experiment, steps: u64, rate: Exact) {
    let training = &mut experiment.training;
    let mut changes = training.rate_changes.take().unwrap_or_default();
    changes.retain(|change| change.from_step.0 <= steps);
    if steps == 0 {
        training.rate = Some(rate.into());
    } else if changes.last().map_or(training.rate(), |change| change.rate.0.clone()) != rate {
        changes.push(RateChange { from_step: Count(steps + 1), rate: rate.into() });
    }
    training.rate_changes = Some(changes).filter(|changes| !changes.is_empty());
}

/// Lets the run go on for as long as the limits allow.
pub fn make_endless(experiment: &mut Experiment) {
    experiment.training.max_epochs = Some(Count(experiment.most_epochs()));
    experiment.training.max_steps = None;
}

/// Adam has a momentum of its own, so it takes the place of `momentum`.
pub fn set_optimizer(experiment: &mut Experiment, optimizer: OptimizerKind) {
    let adam = optimizer == OptimizerKind::Adam;
    experiment.training.optimizer = adam.then_some(optimizer);
    experiment.training.momentum.take_if(|_| adam);
}
