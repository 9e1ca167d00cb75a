//! The panels of the lessons on one neuron, on other wirings and on history.

mod activation;
mod five_steps;
mod gates;
mod history;
mod neuron;
mod sliders;
mod wiring;

use maud::Markup;
use perceptron_core::{Activation, AtZero, Bias};

use crate::ui::Ui;

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "activation" => activation::panel,
        "activation-plane" => activation::plane::panel,
        "five-steps" => five_steps::panel,
        "gates" => gates::panel,
        "neuron" => neuron::panel,
        "neuron-kept" => neuron::kept,
        "runs" => super::runs::panel,
        "schools" => history::schools,
        "sliders" => sliders::panel,
        "timeline" => history::timeline,
        "wiring" => wiring::panel,
        "wiring-ticks" => wiring::tables::ticks,
        "wiring-weights" => wiring::tables::weights,
        _ => return None,
    })
}

/// Whether the network is one unit on the inputs themselves, with the course's conventions. A link
/// can bring any experiment to any lesson, and the pictures of one unit then give way to others.
fn is_plain_unit(ui: &Ui) -> bool {
    let (checked, network) = (ui.checked, &ui.checked.network);
    network.rows().count() == 1
        && network.last().activation != Activation::Softmax
        && (network.bias, network.tie.at_zero) == (Bias::Threshold, AtZero::High)
        && checked.features.is_none()
        && checked.scales.is_none()
}
