//! The wiring in numbers: its states tick by tick, and its weights.

use maud::{Markup, html};
use perceptron_lab::{experiment::Num, message};

use super::{Choices, Ticked, diagram::link, go_to};
use crate::{
    text::math,
    ui::{Ui, spelling},
};

pub fn ticks(ui: &Ui) -> Markup {
    let ticked = Ticked::new(ui.bench);
    let (Ticked { circuit, orbit, tick, .. }, end) = (&ticked, ticked.end());
    let now = if *tick > end { orbit.index_at(*tick) } else { *tick };
    let body = html! {
        div.wide-table tabindex="0" role="group" aria-label=(ui.t("wiring-states")) {
            table {
                thead { tr {
                    th.math scope="col" { (math("t")) }
                    @for unit in 0..circuit.units() { th.math scope="col" { (math(&circuit.symbol(unit))) } }
                    @for unit in 0..circuit.units() { th.math scope="col" { (math(&format!("net_{}", unit + 1))) } }
                } }
                tbody {
                    @for row in 0..=end.min(*tick) {
                        @let repeats = *tick >= end && [orbit.cycle_start, end].contains(&row);
                        tr.now[row == now].repeats[repeats] data-click=(ui.click(move |bench| go_to(bench, row))) {
                            th scope="row" { (row) }
                            @for unit in 0..circuit.units() {
                                @let high = ticked.is_high(unit, row);
                                td { span.level.high[high] { (circuit.level(high)) } }
                            }
                            @for net in &orbit.nets[orbit.index_at(row)] { td { (ui.num(&net.clone().into())) } }
                        }
                    }
                }
            }
        }
        p.note { (ui.prose(&message!("wiring-states-note"))) }
    };
    ui.panel("wiring-ticks", &ui.t("wiring-states"), html! {}, body)
}

fn weight(ui: &Ui, ticked: &Ticked, from: Option<usize>, to: usize) -> Markup {
    let (circuit, column) = (&ticked.circuit, from.map_or(0, |from| from + 1));
    let (key, link) = (circuit.weight_name(from, to), link(to, column));
    let name = match from {
        Some(from) => message!("wiring-weight", from = circuit.name(from), to = circuit.name(to)),
        None => message!("wiring-threshold", unit = circuit.name(to)),
    };
    let (id, value) = (format!("wire-{key}"), spelling(&ticked.wiring.weights[to][column]));
    html! {
        td.lit[ui.is_lit(link)] data-link=(ui.link(link)) {
            (ui.field(&id, &ui.say(&name), &value, move |bench, text| {
                let weight = Num::parse(text)?;
                bench.remember(Some(&key));
                bench.update_local(|choices: &mut Choices| {
                    choices.weights.retain(|(other, _)| *other != key);
                    choices.weights.push((key.clone(), weight));
                });
                Ok(())
            }))
        }
    }
}

pub fn weights(ui: &Ui) -> Markup {
    let ticked = Ticked::new(ui.bench);
    let (circuit, units) = (&ticked.circuit, ticked.circuit.units());
    let sources: Vec<usize> = (units..circuit.places.len()).chain(0..units).collect();
    let is_wired = |from, to| circuit.wires.iter().any(|wire| (wire.from, wire.to) == (from, to));
    let body = html! {
        fieldset disabled[ui.is_locked("weights")] {
            table {
                thead { tr {
                    td {}
                    th.math scope="col" { (math("T")) }
                    @for &from in &sources { th.math scope="col" { (math(&circuit.symbol(from))) } }
                } }
                tbody {
                    @for to in 0..units {
                        tr {
                            th.math scope="row" { (math(&circuit.symbol(to))) }
                            (weight(ui, &ticked, None, to))
                            @for &from in &sources {
                                @if is_wired(from, to) { (weight(ui, &ticked, Some(from), to)) } @else { td {} }
                            }
                        }
                    }
                }
            }
        }
        (ui.field_error(&["wire-"]))
    };
    let hint = html! { span.caption { (ui.t("wiring-weights-note")) } };
    ui.panel("wiring-weights", &ui.t("weights"), hint, body)
}
