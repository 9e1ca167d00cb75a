//! Changes to where the samples come from, and to which of them are held out.

use std::rc::Rc;

use perceptron_core::{Activation, Exact, Rule};

use super::network::{redraw, resize_layer};
use crate::{
    Experiment,
    experiment::{Count, Data, Generator, SampleOrder, Split},
    score::Task,
};

/// Brings generated rows up to date, and gives the output layer a unit for each target.
pub(super) fn redraw_rows(experiment: &mut Experiment) {
    if experiment.data.generator.is_some() {
        experiment.draw_rows();
        fit_outputs(experiment);
        if experiment.data.names.is_some() {
            super::data::fit_names(Rc::make_mut(&mut experiment.data));
        }
    }
}

fn fit_outputs(experiment: &mut Experiment) {
    let (last, targets) = (experiment.network.layers.len() - 1, experiment.data.target_count());
    if targets > 0 && targets != experiment.network.layers[last].unit_count() {
        resize_layer(experiment, last, targets);
    }
}

fn drop_picked_order(experiment: &mut Experiment) {
    experiment.training.order.take_if(|order| matches!(order, SampleOrder::Picked(_)));
}

/// The output unit for another kind of task, where the present one does not suit it.
fn output_for(task: &Task, experiment: &Experiment) -> Option<Activation> {
    let present = experiment.network.layers.last()?.activation;
    let backprop = experiment.training.rule == Rule::Backprop;
    match (task, present) {
        (Task::Values, _) => Some(Activation::Linear),
        (Task::OneHot { .. }, _) if backprop => Some(Activation::Softmax),
        (_, Activation::Softmax | Activation::Linear) if backprop => Some(Activation::Tanh),
        _ => None,
    }
}

/// Replaces the samples, as with an imported table, and fits the features, the first layer and the
/// output layer to them. Reconcile with [`super::Keep::Activations`] afterwards.
pub fn set_data(experiment: &mut Experiment, data: impl Into<Rc<Data>>) {
    let old = std::mem::replace(&mut experiment.data, data.into());
    experiment.draw_rows();
    drop_picked_order(experiment);
    let inputs = experiment.data.input_count();
    if inputs != old.input_count() {
        experiment.features = None;
        redraw(&mut experiment.network.layers[0]);
    }
    // Two classes are one kind of task, however many columns they are written in.
    let kind = |task: &Task| (*task == Task::Values, task.classes() > Some(2));
    if let Some(task) = Task::of(&experiment.data)
        && Task::of(&old).is_none_or(|old| kind(&old) != kind(&task))
    {
        let task = match task {
            Task::OneHot { classes: 2 } if experiment.data.generator.is_some() => {
                Task::TwoClasses { middle: Exact::ZERO }
            }
            task => task,
        };
        if let (Some(output), Some(last)) =
            (output_for(&task, experiment), experiment.network.layers.last_mut())
        {
            last.activation = output;
        }
    }
    experiment.draw_rows();
    fit_outputs(experiment);
}

/// Draws the samples from a generator, and keeps the split. Otherwise as [`set_data`].
pub fn set_generator(experiment: &mut Experiment, mut generator: Generator) {
    let choice = generator.kind.class_choice();
    generator.classes = generator.classes.zip(choice).map(|(classes, choice)| {
        Count(classes.to_usize().clamp(*choice.start(), *choice.end()) as u64)
    });
    let (split, standardise) = (experiment.data.split.clone(), experiment.data.standardise);
    let standardise = standardise.filter(|_| experiment.data.generator.is_some());
    // Until a generator is valid, the old rows stand in, and the check names its fault.
    let (inputs, targets) = match crate::check::generator(&generator) {
        Ok(()) => Default::default(),
        Err(_) => (experiment.data.inputs.clone(), experiment.data.targets.clone()),
    };
    set_data(
        experiment,
        Data { generator: Some(generator), split, standardise, ..Data::listed(inputs, targets) },
    );
}

/// Draws new samples from the generator, and a new split, as far as the experiment has them.
pub fn reseed_data(experiment: &mut Experiment, seed: u64) {
    let Data { generator, split, .. } = Rc::make_mut(&mut experiment.data);
    generator.iter_mut().for_each(|generator| generator.seed = Some(Count(seed)));
    split.iter_mut().for_each(|split| split.seed = Some(Count(seed)));
    experiment.draw_rows();
}

/// Holds a share of the rows out of training. 0 ends the split.
pub fn set_test_share(experiment: &mut Experiment, share: Exact) {
    let split = &mut Rc::make_mut(&mut experiment.data).split;
    let seed = split.take().and_then(|split| split.seed);
    if !share.is_zero() {
        *split = Some(Split { test: share.into(), seed });
        drop_picked_order(experiment);
    }
}

pub fn set_standardise(experiment: &mut Experiment, standardise: bool) {
    Rc::make_mut(&mut experiment.data).standardise = standardise.then_some(true);
}
