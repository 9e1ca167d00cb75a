//! The network's diagram, and the controls for its layers.

pub mod diagram;
mod stage;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{
    edit::{self, Keep},
    experiment::name_of,
    limits, message,
};

use crate::ui::{Icon, Ui};
pub use stage::Stage;

fn layer_controls(ui: &Ui, index: usize) -> Markup {
    let layers = ui.checked.network.layers();
    let (layer, hidden) = (layers[index], index + 1 < layers.len());
    let named = |id| ui.say(&message!(id, layer = ui.layer_name(index)));
    let choices = Activation::ALL
        .into_iter()
        .filter(|&activation| !hidden || activation != Activation::Softmax);
    let choices = choices
        .map(|activation| (activation, ui.t(&format!("activation-{}", name_of(activation)))));
    html! {
        span.pair.layer {
            @if layers.len() > 1 { span { (ui.layer_name(index)) } }
            (ui.select(&named("activation-of"), layer.activation, choices, move |bench, activation| {
                bench.edit(Keep::Activations, |experiment| experiment.network.layers[index].activation = activation);
            }))
            @if hidden {
                (ui.stepper([named("remove-unit"), named("add-unit")], layer.units, 1..=limits::UNITS, move |bench, units| {
                    bench.edit(Keep::Other, |experiment| edit::resize_layer(experiment, index, units));
                }))
                (ui.icon_button(Icon::Remove, &named("remove-layer"), true, move |bench| {
                    bench.edit(Keep::Depth, |experiment| edit::remove_layer(experiment, index));
                }))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (depth, editable) = (ui.checked.network.layers().len(), !ui.is_locked("network"));
    let tools = html! {
        @if editable {
            span #only-layer { @if depth == 1 { (layer_controls(ui, 0)) } }
            @if depth < limits::LAYERS { (ui.button(ui.t("add-layer"), |bench| bench.edit(Keep::Depth, edit::add_layer))) }
        }
    };
    let body = html! {
        (diagram::draw(ui))
        @if editable && depth > 1 { div.line.small { @for index in 0..depth { (layer_controls(ui, index)) } } }
    };
    ui.panel("network", &ui.t("network"), tools, body)
}
