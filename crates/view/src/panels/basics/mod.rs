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

use crate::{parts::panel_in, ui::Ui};

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "activation" => panel_in!(basics, activation::panel),
        "activation-plane" => panel_in!(basics, activation::plane::panel),
        "five-steps" => panel_in!(basics, five_steps::panel),
        "gates" => panel_in!(basics, gates::panel),
        "neuron" => panel_in!(basics, neuron::panel),
        "neuron-kept" => panel_in!(basics, neuron::kept),
        "runs" => panel_in!(basics, super::runs::panel),
        "schools" => panel_in!(basics, history::schools),
        "sliders" => panel_in!(basics, sliders::panel),
        "timeline" => panel_in!(basics, history::timeline),
        "wiring" => panel_in!(basics, wiring::panel),
        "wiring-ticks" => panel_in!(basics, wiring::tables::ticks),
        "wiring-weights" => panel_in!(basics, wiring::tables::weights),
        _ => return None,
    })
}

/// Whether the network is one unit on the inputs themselves, with the course's conventions. A link
/// can bring any experiment to any lesson, and the pictures of one unit then give way to others.
fn is_plain_unit(ui: &Ui) -> bool {
    let (checked, network) = (ui.checked, &ui.checked.network);
    network.unit_count() == 1
        && network.last().activation != Activation::Softmax
        && (network.bias, network.tie.at_zero) == (Bias::Threshold, AtZero::High)
        && checked.takes_raw_inputs()
}
