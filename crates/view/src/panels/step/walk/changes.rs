//! The update: one weight's change spelled out, and every weight's in a table.

use maud::{Markup, html};
use perceptron_core::{Carried, Position};
use perceptron_lab::{SampleRecord, Step, message};

use super::{choose_weight, chosen_weight, weights_on_offer};
use crate::{
    panels::step::{Worked, update::Batch},
    text::{Formula, math},
    ui::{Link, Ui},
};

/// A longer batch is written as its sum.
const TERMS: usize = 8;
const MOST_ROWS: usize = 24;

fn spelled_out<'a>(ui: &'a Ui<'a>, record: &'a SampleRecord, step: &Step, place: usize) -> Markup {
    let Position { layer, unit, index } = ui.checked.network.position(place);
    let (worked, update) = (Worked { ui, record, layer, unit }, step.update(place));
    if update.frozen || update.penalty.is_some() || !matches!(update.carried, Carried::Nothing) {
        return worked.update(step, &Batch::of(step));
    }
    let term = |line: Formula, at: usize| {
        let record = step.before.sample(step.samples[at] as usize);
        let line = line.factor(&worked.signed_delta(&record, layer, unit)).sym("·");
        line.factor(&record.layers[layer].inputs[index])
    };
    let (count, minus) =
        (step.samples.len(), if ui.symbols.notation.opposite_delta { "" } else { "−" });
    let product = format!("{}{}", ui.symbols.delta(layer, unit), ui.symbols.input(layer, index));
    let sigma = if count > 1 { "Σ" } else { "" };
    let mean = update.mean.filter(|_| count > 1).map_or(String::new(), |_| format!("/{count}"));
    let name = ui.symbols.weight(place);
    let line = ui.formula().sym(format!("Δ{name} = {minus}η{sigma}{product}{mean} = {minus}"));
    let line = line.factor(&step.rate).sym("·");
    let line = match count {
        1 => term(line, 0),
        ..=TERMS => line.sym("[").join(count, " + ", term).sym("]"),
        _ => line.factor(&ui.symbols.signed_delta(&update.sum)),
    };
    worked.line(line.sym(mean).equals(&step.change(place)))
}

pub fn working<'a>(ui: &'a Ui<'a>, record: &'a SampleRecord) -> Markup {
    let Some(step) = &ui.frame.step else {
        return html! { p.hint { (ui.prose(&message!("before-first-step"))) } };
    };
    let chosen = chosen_weight(ui);
    let row = |place: usize| {
        let (link, choose) =
            (Link::Weight(place), move |bench: &mut _| choose_weight(bench, place));
        let name = html! { span.math { (math(&ui.symbols.weight(place))) } };
        html! {
            tr.now[place == chosen].lit[ui.is_lit(link)] data-link=(ui.link(link)) data-click=(ui.click(choose)) {
                th scope="row" { (ui.toggle(name, place == chosen, choose)) }
                @for value in [step.before.weight(place), step.change(place), step.after.weight(place)] {
                    td { (ui.num(&value)) }
                }
            }
        }
    };
    html! {
        div #walk-unit-picker { @if ui.checked.initial.len() > MOST_ROWS { (ui.unit_picker("walk")) } }
        (spelled_out(ui, record, step, chosen))
        table.changes {
            thead { tr {
                th scope="col" { (ui.t("walk-weight")) }
                th scope="col" { (ui.t("before-this-step")) }
                th.math scope="col" { (math("Δw")) }
                th scope="col" { (ui.t("after-this-step")) }
            } }
            tbody { @for place in weights_on_offer(ui, MOST_ROWS).take(MOST_ROWS) { (row(place)) } }
        }
    }
}
