//! Changes to the table of samples.

use std::rc::Rc;

use perceptron_core::{Activation, Exact, expression::Expression};

use super::network::{reshape, resize_layer};
use crate::{
    Experiment,
    experiment::{Count, Data, Num, SampleOrder, binary_low},
};

/// Truth tables stay complete up to this many inputs.
const TRUTH_TABLE_INPUTS: usize = 10;

/// The rows, for a change by hand. They are no longer their generator's, so it is dropped.
fn data(experiment: &mut Experiment) -> &mut Data {
    let data = Rc::make_mut(&mut experiment.data);
    let classes = 0..data.target_count().max(2);
    if data.generator.is_some()
        && let Some(names) = classes.map(|class| data.class_name(class)).collect()
    {
        data.names.get_or_insert_default().classes = Some(names);
    }
    (data.generator, data.drawn) = (None, None);
    data
}

/// Gives the names of the columns the columns' number again.
pub(super) fn fit_names(data: &mut Data) {
    let (inputs, targets) = (data.input_count(), data.target_count());
    let Some(names) = &mut data.names else { return };
    for (names, count, letter) in
        [(&mut names.inputs, inputs, 'x'), (&mut names.targets, targets, 'd')]
    {
        if let Some(names) = names {
            names.truncate(count);
            names.extend((names.len()..count).map(|column| format!("{letter}{}", column + 1)));
        }
    }
    names.classes.take_if(|classes| classes.len() != targets.max(2));
}

/// The two targets that stand for the classes, the lower first. `None` if there are more.
pub fn class_targets(experiment: &Experiment) -> Option<[Exact; 2]> {
    let targets = experiment.data.all_targets();
    let unit_low = experiment.network.layers.last()?.activation.low();
    let low = match targets.clone().all(|target| *target == Exact::ONE) {
        true => Some(unit_low.unwrap_or(0).into()),
        false => binary_low(targets),
    };
    Some([low?.into(), Exact::ONE])
}

pub fn set_input(experiment: &mut Experiment, row: usize, column: usize, value: Num) {
    data(experiment).inputs[row][column] = value;
}

pub fn set_target(experiment: &mut Experiment, row: usize, column: usize, value: Num) {
    if let Some(targets) = &mut data(experiment).targets {
        targets[row][column] = value;
    }
}

pub fn flip_target(experiment: &mut Experiment, row: usize, column: usize) {
    if let (Some([low, high]), Some(targets)) =
        (class_targets(experiment), &experiment.data.targets)
    {
        let flipped = if targets[row][column].0 == high { low } else { high };
        set_target(experiment, row, column, flipped.into());
    }
}

/// Adds a sample. Without `targets` it gets the last sample's.
pub fn add_row(experiment: &mut Experiment, inputs: Vec<Num>, targets: Option<Vec<Num>>) {
    let added = experiment.data.inputs.len();
    let data = data(experiment);
    data.inputs.push(inputs);
    if let Some(rows) = &mut data.targets {
        rows.push(targets.unwrap_or_else(|| rows[added - 1].clone()));
    }
    if let Some(SampleOrder::Picked(order)) = &mut experiment.training.order {
        order.push(Count(added as u64));
    }
}

fn retain_rows(experiment: &mut Experiment, keep: &[bool]) {
    let data = data(experiment);
    for rows in [Some(&mut data.inputs), data.targets.as_mut()].into_iter().flatten() {
        let mut keep = keep.iter();
        rows.retain(|_| keep.next() == Some(&true));
    }
    if let Some(SampleOrder::Picked(order)) = &mut experiment.training.order {
        let kept: Vec<usize> = (0..keep.len()).filter(|&row| keep[row]).collect();
        let renumbered = order.iter().filter_map(|row| kept.binary_search(&row.to_usize()).ok());
        *order = renumbered.map(|row| Count(row as u64)).collect();
        if order.is_empty() {
            experiment.training.order = None;
        }
    }
}

pub fn remove_row(experiment: &mut Experiment, row: usize) {
    let keep: Vec<bool> = (0..experiment.data.inputs.len()).map(|other| other != row).collect();
    retain_rows(experiment, &keep);
}

/// A truth table doubles its rows, and keeps its function. Other data gets a column of zeros.
pub fn add_input(experiment: &mut Experiment) {
    let count = experiment.data.input_count();
    let values = match experiment.data.truth_table_low().filter(|_| count < TRUTH_TABLE_INPUTS) {
        Some(low) => vec![Num::from(low), Num::from(1)],
        None => vec![Num::default()],
    };
    let data = data(experiment);
    let extended = |row: &Vec<Num>, value: &Num| row.iter().chain([value]).cloned().collect();
    let inputs = data.inputs.iter().flat_map(|row| values.iter().map(|value| extended(row, value)));
    data.inputs = inputs.collect();
    if let Some(targets) = &mut data.targets {
        *targets = targets.iter().flat_map(|row| vec![row.clone(); values.len()]).collect();
    }
    fit_names(data);
    if let Some(SampleOrder::Picked(order)) = &mut experiment.training.order {
        let copies = values.len() as u64;
        let rows = order.iter().flat_map(|row| row.0 * copies..(row.0 + 1) * copies);
        *order = rows.map(Count).collect();
    }
    if let Some(features) = &mut experiment.features {
        features.push(format!("x{}", count + 1));
    }
    reshape(experiment);
}

/// Removes the last input. A truth table keeps the rows in which that input was 1.
pub fn remove_input(experiment: &mut Experiment) {
    let last = experiment.data.input_count() - 1;
    if experiment.data.truth_table_low().is_some() {
        let keep: Vec<bool> =
            experiment.data.inputs.iter().map(|row| row[last].0 == Exact::ONE).collect();
        retain_rows(experiment, &keep);
    }
    data(experiment).inputs.iter_mut().for_each(|row| row.truncate(last));
    fit_names(data(experiment));
    let features = experiment.features.clone().unwrap_or_default();
    for (index, feature) in features.iter().enumerate().rev() {
        if Expression::parse(feature, last).is_err() {
            super::remove_feature(experiment, index);
        }
    }
    reshape(experiment);
}

/// Sets the number of output units, and of target columns with it.
pub fn set_outputs(experiment: &mut Experiment, count: usize) {
    let low = class_targets(experiment).map_or(Exact::ZERO, |[low, _]| low);
    for row in data(experiment).targets.iter_mut().flatten() {
        row.resize(count, low.clone().into());
    }
    fit_names(data(experiment));
    resize_layer(experiment, experiment.network.layers.len() - 1, count);
}

/// Makes every target 1 or `low`, by the side of the targets' midpoint that it lies on.
pub(super) fn recode_targets(experiment: &mut Experiment, low: i64) {
    let targets = experiment.data.all_targets();
    let (Some(least), Some(most)) = (targets.clone().min(), targets.max()) else { return };
    let middle = if least == most { Exact::ZERO } else { (least + most) * Exact::ratio(1, 2) };
    for target in data(experiment).targets.iter_mut().flatten().flatten() {
        *target = if target.0 > middle { 1 } else { low }.into();
    }
}

/// Switches between 0/1 (`low` = 0) and ±1 (`low` = −1): the targets, the units, and the inputs
/// too if they are two-valued.
pub fn set_coding(experiment: &mut Experiment, low: i64) {
    let coded = binary_low(experiment.data.inputs.iter().flatten().map(|input| &input.0));
    if coded.is_some_and(|coded| coded != low) {
        let inputs = data(experiment).inputs.iter_mut().flatten();
        inputs.filter(|input| input.0 != Exact::ONE).for_each(|input| *input = low.into());
    }
    for layer in &mut experiment.network.layers {
        layer.activation = match (layer.activation, low) {
            (Activation::Step, -1) => Activation::Sign,
            (Activation::Logistic | Activation::Softmax, -1) => Activation::BipolarSigmoid,
            (Activation::Sign, 0) => Activation::Step,
            (Activation::BipolarSigmoid | Activation::Tanh, 0) => Activation::Logistic,
            (same, _) => same,
        };
    }
    super::source::redraw_rows(experiment);
    if experiment.data.generator.is_none() || binary_low(experiment.data.all_targets()) != Some(low)
    {
        recode_targets(experiment, low);
    }
}
