//! A field for every initial weight and threshold.

use std::ops::Range;

use maud::{Markup, html};
use perceptron_core::Exact;
use perceptron_lab::{
    edit::{self, Keep},
    experiment::{Count, Num, SampleOrder},
    message,
};

use crate::{
    text::{math, plain},
    ui::{Link, Pages, Ui, spelling},
};

/// Larger networks show one unit at a time, and no more of its weights than this.
const WEIGHTS_AT_ONCE: usize = 40;

fn field(ui: &Ui, place: usize, column: usize) -> Markup {
    let (symbol, id, link) =
        (ui.symbols.weight(place), format!("weight-{place}"), Link::Weight(place));
    let kind = match (column < ui.checked.network.bias.slots(), ui.checked.network.bias.x0()) {
        (false, _) => "initial-weight",
        (true, Some(-1)) => "initial-threshold",
        (true, _) => "initial-bias",
    };
    // The name says it in ASCII, as a screen reader or a script would.
    let name =
        ui.say(&message!(kind, name = symbol.replace(['_', '[', ']'], "").replace('^', " ")));
    let gesture = id.clone();
    html! {
        label.weight.lit[ui.is_lit(link)] data-link=(ui.link(link)) title=(plain(&symbol)) {
            span.math { (math(&ui.symbols.column(column))) }
            (ui.field(&id, &name, &spelling(&ui.checked.initial[place]), move |bench, text| {
                let (value, checked) = (Num::parse(text)?.0, bench.checked().clone());
                bench.try_edit(&gesture, |experiment| edit::set_weight(experiment, &checked, place, &value))
            }))
        }
    }
}

fn unit_row(ui: &Ui, layer: usize, unit: usize, columns: Range<usize>) -> Markup {
    let network = &ui.checked.network;
    let first = network.layers()[layer].row(unit).start;
    html! {
        div.unit-row {
            @if network.unit_count() > 1 { span.math.unit-name { (math(&ui.symbols.output(layer, unit))) } }
            div.weights { @for column in columns { (field(ui, first + column, column)) } }
        }
    }
}

fn seed(ui: &Ui) -> Markup {
    let network = &ui.experiment.network;
    let drawn = network.layers.iter().any(|layer| layer.weights.is_none());
    let shuffled = ui.experiment.training.order == Some(SampleOrder::Shuffled);
    html! {
        @if drawn || shuffled || network.seed.is_some() {
            label.pair.seed {
                (ui.t("seed"))
                (ui.field("weight-seed", &ui.t("seed"), &network.seed().to_string(), move |bench, text| {
                    let seed = Count::parse(text)?;
                    // Where the seed only shuffles, typed weights stay.
                    bench.try_edit("seed", |experiment| match shuffled {
                        true => experiment.network.seed = Some(seed),
                        false => edit::randomise(experiment, seed.0),
                    })
                }))
            }
        }
    }
}

pub fn editor(ui: &Ui) -> Markup {
    let network = &ui.checked.network;
    let (layer, unit) = ui.unit();
    let pages = Pages { count: network.layers()[layer].fan_in, size: WEIGHTS_AT_ONCE };
    let (columns, pager) = ui.pager("weights", pages);
    html! {
        fieldset disabled[ui.is_locked("weights")] {
            div.line.small.weights-head {
                span.lead { (ui.t(if ui.checked.rule().takes_steps() { "initial-weights" } else { "weights" })) }
                span #seed-place { (seed(ui)) }
                (ui.button(ui.t("random"), |bench| {
                    let seed = (bench.host.new_seed)();
                    bench.edit(Keep::Other, |experiment| edit::randomise(experiment, seed));
                }))
                (ui.button(ui.t("all-zero"), |bench| {
                    let checked = bench.checked().clone();
                    bench.edit(Keep::Other, |experiment| edit::set_weights(experiment, &checked, |_| Exact::ZERO));
                }))
            }
            @if network.weight_count() <= WEIGHTS_AT_ONCE {
                @for (index, layer) in network.layers().iter().enumerate() {
                    @for unit in 0..layer.units { (unit_row(ui, index, unit, 0..layer.fan_in)) }
                }
            } @else {
                (ui.unit_picker("weight"))
                div.long { (unit_row(ui, layer, unit, columns)) }
            }
            (ui.field_error(&["weight-"]))
        }
        // Locked weights can still be read.
        (pager)
    }
}
