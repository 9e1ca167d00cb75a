//! The network with a picture in every unit, and the controls for its layers and features.
//!
//! Buttons give the layout, the focus and the names. What changes in play is on a few canvases,
//! one for each column of units and one for the edges between two columns.

mod inputs;
mod inspector;
mod maps;
mod wires;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{
    edit::{self, Keep},
    experiment::name_of,
    limits, message,
};

use super::picture;
use crate::{
    Workbench,
    plot::{Class, Plot},
    ui::{Link, Ui, class_mark},
};
use maps::Domain;
use wires::Source;

/// The side of a unit's tile and the distance between two, in pixels, as in the style sheet.
const TILE: usize = 32;
const PITCH: usize = 38;
/// Cells along the side of a tile.
const SMALL: usize = 16;
/// Taller columns show their first units and a count of the rest.
const MOST_UNITS: usize = 10;

/// The activations that backpropagation can train, and the present one.
pub fn activations<'a>(
    ui: &'a Ui,
    present: Activation,
    output: bool,
) -> impl Iterator<Item = (Activation, String)> + 'a {
    let suits = move |&it: &Activation| {
        it == present || (!it.is_threshold() && (output || it != Activation::Softmax))
    };
    let named = |activation| (activation, ui.t(&format!("activation-{}", name_of(activation))));
    Activation::ALL.into_iter().filter(suits).map(named)
}

fn unit_name(ui: &Ui, layer: usize, unit: usize) -> String {
    ui.say(&message!("playground-unit", layer = ui.layer_name(layer), number = unit + 1))
}

fn head(ui: &Ui, index: usize) -> Markup {
    let layers = ui.checked.network.layers();
    let (layer, output) = (layers[index], index + 1 == layers.len());
    let named = |id| ui.say(&message!(id, layer = ui.layer_name(index)));
    let resize = move |bench: &mut Workbench, units| {
        bench.edit(Keep::Other, |experiment| edit::resize_layer(experiment, index, units));
    };
    let activate = move |bench: &mut Workbench, activation| {
        bench.edit(Keep::Activations, |it| it.network.layers[index].activation = activation);
    };
    let choices = activations(ui, layer.activation, output);
    html! {
        fieldset.head.line.small disabled[ui.is_locked("network")] {
            @if output { span.caption { (ui.t("output-layer")) } } @else {
                (ui.stepper([named("remove-unit"), named("add-unit")], layer.units, 1..=limits::UNITS, resize))
            }
            (ui.select(&named("activation-of"), layer.activation, choices, activate))
        }
    }
}

fn column(ui: &Ui, layer: usize, strip: Option<&Plot>) -> Markup {
    let layers = ui.checked.network.layers();
    let (units, output) = (layers[layer].units, layer + 1 == layers.len());
    let tile = |unit: usize| {
        let link = Link::Unit { layer, unit };
        html! {
            button.tile.lit[ui.is_lit(link)] type="button" aria-label=(unit_name(ui, layer, unit))
                aria-pressed=(ui.unit() == (layer, unit)) data-link=(ui.link(link))
                data-click=(ui.click(move |bench| bench.select_unit(layer, unit))) {
                @if output && units > 1 {
                    span.tag {
                        @match ui.experiment.data.class_name(unit) {
                            Some(name) => (name),
                            None => (class_mark(Class::Of(unit))),
                        }
                    }
                }
            }
        }
    };
    html! {
        div.layer-column.last[output] id=(format!("layer-column-{layer}")) {
            (head(ui, layer))
            div.tiles {
                @for unit in 0..units.min(MOST_UNITS) { (tile(unit)) }
                @if let Some(strip) = strip { (picture(ui, strip.clone())) }
            }
            @if units > MOST_UNITS { span.caption { "+" (units - MOST_UNITS) } }
        }
    }
}

fn depth_stepper(ui: &Ui) -> Markup {
    let hidden = ui.checked.network.layers().len() - 1;
    let names = [ui.t("playground-remove-layer"), ui.t("playground-add-layer")];
    let set = move |bench: &mut Workbench, count| match count > hidden {
        true => bench.edit(Keep::Depth, edit::add_layer),
        false => bench.edit(Keep::Depth, |experiment| edit::remove_layer(experiment, count)),
    };
    html! {
        @if !ui.is_locked("network") {
            span.pair { (ui.t("playground-hidden-layers")) (ui.stepper(names, hidden, 0..=limits::LAYERS - 1, set)) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (domain, layers) = (Domain::of(ui), ui.checked.network.layers());
    let shown: Vec<_> = layers.iter().map(|layer| 0..layer.units.min(MOST_UNITS)).collect();
    let (checked, model) = (ui.checked.clone(), ui.frame.after().clone());
    let (over, wanted) = (domain.clone(), shown.clone());
    let key = (ui.moment(), domain.bits());
    let strips = ui.bench.cache.later("unit-maps", key, async move |pace| {
        let tiles = over.unit_tiles((&checked, &*model), &wanted, SMALL, pace).await;
        tiles.iter().map(|tiles| over.strip(tiles, SMALL)).collect::<Vec<_>>()
    });
    let strips = strips.latest.unwrap_or_default();

    let bitmap = matches!(domain, Domain::Bitmap(_));
    let switches = if bitmap { Vec::new() } else { inputs::switches(ui) };
    let sources = |layer: usize| -> Vec<Source> {
        let on = switches.iter().enumerate().filter(|(_, switch)| switch.column.is_some());
        match layer.checked_sub(1) {
            Some(below) => shown[below].clone().map(|unit| (unit, Some(unit))).collect(),
            None if bitmap => vec![(0, None)],
            None => on.map(|(row, switch)| (row, switch.column)).collect(),
        }
    };
    let edges = |layer: usize| {
        let sources = sources(layer);
        let rows = sources.last().map_or(1, |(row, _)| row + 1).max(shown[layer].end);
        wires::into(ui, layer, &sources, rows)
    };
    let body = html! {
        section.net #net {
            div.layer-column.first #layer-column-inputs {
                div.head { span.caption { (ui.t(if bitmap { "inputs" } else { "playground-features" })) } }
                (inputs::column(ui, &domain, &switches))
            }
            @for layer in 0..layers.len() { (edges(layer)) (column(ui, layer, strips.get(layer))) }
        }
        p.note #net-key { (ui.t("playground-network-key")) }
        (inspector::view(ui, &domain))
    };
    ui.panel("unit-maps", &ui.t("network"), depth_stepper(ui), body)
}
