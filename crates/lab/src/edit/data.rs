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

fn data(experiment: &mut Experiment) -> &mut Data {
    Rc::make_mut(&mut experiment.data)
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
    if binary_low(experiment.data.inputs.iter().flatten().map(|input| &input.0)).is_some() {
        let inputs = data(experiment).inputs.iter_mut().flatten();
        inputs.filter(|input| input.0 != Exact::ONE).for_each(|input| *input = low.into());
    }
    recode_targets(experiment, low);
    for layer in &mut experiment.network.layers {
        layer.activation = match (layer.activation, low) {
            (Activation::Step, -1) => Activation::Sign,
            (Activation::Logistic | Activation::Softmax, -1) => Activation::BipolarSigmoid,
            (Activation::Sign, 0) => Activation::Step,
            (Activation::BipolarSigmoid | Activation::Tanh, 0) => Activation::Logistic,
            (same, _) => same,
        };
    }
}
