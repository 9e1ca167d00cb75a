//! The unit that is pointed at or chosen: its picture enlarged, and its weights to freeze.

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{
    edit::{self, Keep},
    message,
};

use super::{MOST_UNITS, maps::Domain, unit_name};
use crate::{
    text::{Digits, math, plain},
    ui::{Link, Ui},
};

/// Cells along the side of the enlarged picture.
const LARGE: usize = 32;
/// A unit with more weights lists only the first.
const MOST_WEIGHTS: usize = 65;

fn shown_unit(ui: &Ui) -> (usize, usize) {
    let network = &ui.checked.network;
    let exists = |layer: usize, unit| network.layers().get(layer).is_some_and(|it| unit < it.units);
    match ui.bench.hover {
        Some(Link::Unit { layer, unit }) if exists(layer, unit) => (layer, unit),
        Some(Link::Weight(place)) if place < network.weight_count() => {
            (network.position(place).layer, network.position(place).unit)
        }
        _ => ui.unit(),
    }
}

fn weight(ui: &Ui, place: usize, column: usize) -> Markup {
    let (frozen, link) = (ui.checked.is_frozen(place), Link::Weight(place));
    let value = Digits::Places(2).label(ui.frame.after().weight(place).to_f64());
    let symbol = ui.symbols.column(column);
    let name = ui.say(&message!("playground-freeze", name = plain(&symbol), value = value));
    let flip = ui.click(move |bench| {
        let checked = bench.checked().clone();
        bench
            .edit(Keep::Other, |experiment| edit::set_frozen(experiment, &checked, place, !frozen));
    });
    html! {
        button.lit[ui.is_lit(link)] type="button" aria-label=(name) aria-pressed=(frozen)
            data-link=(ui.link(link)) data-click=(flip) {
            span.math { (math(&symbol)) }
            span { (value) }
        }
    }
}

pub fn view(ui: &Ui, domain: &Domain) -> Markup {
    let ((layer, unit), layers) = (shown_unit(ui), ui.checked.network.layers());
    let (checked, model, over) = (ui.checked.clone(), ui.frame.after().clone(), domain.clone());
    let wanted: Vec<_> =
        (0..layers.len()).map(|other| if other == layer { unit..unit + 1 } else { 0..0 }).collect();
    let key = (ui.moment(), domain.bits(), layer, unit);
    let large = ui.bench.cache.later("unit-map-large", key, async move |pace| {
        let tiles = over.unit_tiles((&checked, &*model), &wanted, LARGE, pace).await;
        over.strip(&tiles[layer], LARGE)
    });
    let shows = match domain {
        Domain::Bitmap(_) if layer == 0 => "playground-shows-weights",
        Domain::Bitmap(_) => "playground-shows-answer",
        Domain::Line(_) => "playground-shows-curve",
        Domain::Plane(_) => "playground-shows-output",
    };
    let (name, row) = (unit_name(ui, layer, unit), layers[layer].row(unit));
    let fixed = ui.is_locked("weights") || ui.checked.rule() == Rule::LeastSquares;
    html! {
        div.inspector #inspector {
            div.large {
                @if let Some(plot) = large.latest {
                    canvas role="img" aria-label=(format!("{name}. {}", ui.t(shows))) data-plot=(ui.plot((*plot).clone())) {}
                }
            }
            div.about {
                h3 { span.math { (math(&ui.symbols.output(layer, unit))) } " · " (name) }
                p.hint { (ui.t(shows)) @if !fixed { (ui.gap()) (ui.t("playground-freeze-hint")) } }
                fieldset disabled[fixed] {
                    div.unit-weights {
                        @for (column, place) in row.clone().take(MOST_WEIGHTS).enumerate() { (weight(ui, place, column)) }
                        @if row.len() > MOST_WEIGHTS { span.caption { "+" (row.len() - MOST_WEIGHTS) } }
                    }
                }
            }
        }
        @if layers.iter().any(|layer| layer.units > MOST_UNITS) {
            div #inspector-picker { (ui.unit_picker("inspector")) (ui.field_error(&["inspector-"])) }
        }
    }
}
