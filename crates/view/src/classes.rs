//! How an experiment's targets and outputs divide into classes.

use perceptron_core::{Activation, Exact, Rule};
use perceptron_lab::{Checked, Value, edit::class_targets, experiment::Data};

use crate::plot::Class;

pub struct Classes {
    /// The low and high target, if all are one or the other of 0/1 or ±1.
    pub coding: Option<[Exact; 2]>,
    /// Whether some output has more than two different targets.
    pub regression: bool,
    /// For each output, the value that divides its classes: midway between its targets.
    pub levels: Vec<f64>,
    /// For each output, how far its targets lie from that level.
    reach: Vec<f64>,
    activation: Activation,
    margin_rule: bool,
}

impl Classes {
    pub fn new(checked: &Checked) -> Self {
        let (experiment, last) = (&checked.experiment, checked.network.last());
        let rows = experiment.data.targets.as_deref().unwrap_or_default();
        let coding = class_targets(experiment).filter(|_| !rows.is_empty());
        let mut regression = false;
        let mut range = |unit: usize| {
            let targets = rows.iter().map(|row| &row[unit].0);
            if let Some(coding) = &coding {
                return coding.each_ref().map(Exact::to_f64);
            }
            match (targets.clone().min(), targets.clone().max()) {
                (Some(low), Some(high)) => {
                    regression |= targets.clone().any(|target| target != low && target != high);
                    [low.to_f64(), high.to_f64()]
                }
                _ => [last.activation.low().map_or(-1.0, f64::from), 1.0],
            }
        };
        let ranges: Vec<[f64; 2]> = (0..last.units).map(&mut range).collect();
        let level = |[low, high]: &[f64; 2]| match (
            last.activation.is_threshold(),
            last.activation.low(),
        ) {
            (true, Some(low)) => f64::from(low + 1) / 2.0,
            _ => low.midpoint(*high),
        };
        Self {
            coding,
            regression,
            levels: ranges.iter().map(level).collect(),
            reach: ranges
                .iter()
                .map(|[low, high]| if high > low { high / 2.0 - low / 2.0 } else { 1.0 })
                .collect(),
            activation: last.activation,
            margin_rule: checked.rule() == Rule::PerceptronMargin,
        }
    }

    fn by_level(&self, values: &[f64], unit: Option<usize>) -> Class {
        if let Some(unit) = unit {
            return match values[unit].partial_cmp(&self.levels[unit]) {
                Some(side) if side.is_ne() => Class::of_side(side.is_gt()),
                _ => Class::Unclaimed,
            };
        }
        let mut claiming = (0..values.len()).filter(|&unit| values[unit] > self.levels[unit]);
        match (claiming.next(), claiming.next()) {
            (None, _) => Class::Unclaimed,
            (Some(unit), None) => Class::Of(unit),
            _ => Class::Contested,
        }
    }

    /// The one output to colour by, or `None` for the regions of several.
    pub fn sole_output(&self) -> Option<usize> {
        (self.levels.len() == 1 || self.regression).then_some(0)
    }

    /// A sample's class by its targets, as a plot of [`Self::sole_output`] shows it.
    pub fn of_row(&self, data: &Data, row: usize) -> Class {
        let targets = data.targets.iter().flat_map(|rows| &rows[row]);
        let targets: Vec<f64> = targets.map(|target| target.0.to_f64()).collect();
        self.of_targets(&targets, self.sole_output())
    }

    /// The class by one unit's target, or with `None` by which unit's target is high.
    pub fn of_targets(&self, targets: &[f64], unit: Option<usize>) -> Class {
        if targets.is_empty() { Class::Unclaimed } else { self.by_level(targets, unit) }
    }

    /// The same for outputs, except that under `softmax` the greatest wins.
    pub fn of_outputs(&self, outputs: &[f64], unit: Option<usize>) -> Class {
        if self.activation != Activation::Softmax {
            return self.by_level(outputs, unit);
        }
        let winner = (0..outputs.len())
            .rev()
            .max_by(|&a, &b| outputs[a].total_cmp(&outputs[b]))
            .unwrap_or(0);
        unit.map_or(Class::Of(winner), |unit| Class::of_side(unit == winner))
    }

    /// From 0 at the dividing level to 1 at a target.
    pub fn confidence(&self, values: &[f64], unit: Option<usize>) -> f64 {
        let above = |unit: usize| (values[unit] - self.levels[unit]) / self.reach[unit];
        let confidence =
            unit.map_or_else(|| (0..values.len()).map(above).fold(0.0, f64::max), above).abs();
        if confidence.is_nan() { 0.0 } else { confidence.min(1.0) }
    }

    /// Whether a sample comes out right. `None` without targets, or when they are not classes.
    pub fn is_right(&self, outputs: &[Value], targets: &[Value], corrected: bool) -> Option<bool> {
        let floats = |values: &[Value]| values.iter().map(Value::to_f64).collect::<Vec<_>>();
        let (outputs, targets) = (floats(outputs), floats(targets));
        let agrees =
            |unit| self.of_outputs(&outputs, Some(unit)) == self.of_targets(&targets, Some(unit));
        if targets.is_empty() {
            None
        } else if self.margin_rule {
            Some(!corrected)
        } else if self.activation.is_threshold() {
            Some(outputs == targets)
        } else {
            (!self.regression).then(|| (0..targets.len()).all(agrees))
        }
    }
}
