//! The panels of the lessons on learning from error.

mod gradient_check;
mod lms;
mod matrix;
mod normal_equations;
mod rate_limit;
mod rules;
mod surface;

use std::{hash::Hash, rc::Rc};

use maud::Markup;
use perceptron_core::{Activation, Exact, Loss};
use perceptron_lab::{
    Checked, Model,
    experiment::{OptimizerKind, SampleOrder, Training},
};

use super::{features, step::walk};
use crate::{parts::panel_in, ui::Ui};
pub use rules::batch_switch;

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "features" => features::panel,
        "features-if-any" => features::if_any,
        "normal-equations" => panel_in!(descent, normal_equations::panel),
        "linear-rules" => panel_in!(descent, rules::panel),
        "lms" => panel_in!(descent, lms::panel),
        "rate-limit" => panel_in!(descent, rate_limit::panel),
        "surface" => panel_in!(descent, surface::panel),
        "slope" => panel_in!(descent, surface::slope::panel),
        "walk" => panel_in!(descent, walk::panel),
        "gradient-check" => panel_in!(descent, gradient_check::panel),
        _ => return None,
    })
}

/// Whether the network is one layer of linear units, so that E is a quadratic bowl.
fn is_linear(checked: &Checked) -> bool {
    matches!(checked.network.layers(), [only] if only.activation == Activation::Linear)
        && checked.experiment.training.loss() != Loss::CrossEntropy
}

/// Whether each step is −η times the summed or averaged slope, with nothing added to it.
fn is_plain(training: &Training) -> bool {
    training.optimizer() == OptimizerKind::Sgd
        && [training.momentum(), training.l1(), training.l2()].iter().all(Exact::is_zero)
        && !matches!(training.order, Some(SampleOrder::Picked(_)))
}

fn takes_whole_set(ui: &Ui) -> bool {
    ui.experiment.batch_size() == ui.checked.rows.training.len()
}

fn floats(checked: &Checked, model: &dyn Model) -> Vec<f64> {
    (0..checked.network.weight_count()).map(|place| model.weight(place).to_f64()).collect()
}

/// The numbers without the noise that solving or differencing leaves in their last digits.
fn settled(numbers: &[f64]) -> Vec<f64> {
    let noise = 1e-10 * numbers.iter().fold(0.0, |largest: f64, number| largest.max(number.abs()));
    let settle = |&number: &f64| match number.abs() <= noise {
        true => 0.0,
        false => format!("{number:.8e}").parse().unwrap_or(number),
    };
    numbers.iter().map(settle).collect()
}

/// A cache key for all that E depends on besides the weights. The data counts by its address, so
/// the cached result must keep the experiment alive.
fn error_identity(ui: &Ui) -> impl Hash + use<> {
    let (experiment, network) = (ui.experiment, &ui.checked.network);
    let shape = format!("{network:?} {:?}", experiment.training.loss());
    (Rc::as_ptr(&experiment.data), experiment.features.clone(), shape)
}
