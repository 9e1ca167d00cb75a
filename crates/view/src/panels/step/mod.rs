//! "This step": the formulas of the step, with its numbers put in.

mod backward;
mod forward;
pub mod solution;
mod update;
pub mod walk;

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{Model, SampleRecord, Value, experiment::Count, message};

use crate::{
    text::{Digits, Formula},
    ui::{Link, Ui},
};

/// Larger networks are worked out one unit at a time.
const UNITS_AT_ONCE: usize = 6;

/// One unit at work on one sample.
#[derive(Clone, Copy)]
struct Worked<'a> {
    ui: &'a Ui<'a>,
    record: &'a SampleRecord,
    layer: usize,
    unit: usize,
}

impl Worked<'_> {
    fn places(&self) -> std::ops::Range<usize> {
        self.ui.checked.network.layers()[self.layer].row(self.unit)
    }

    fn is_output(&self) -> bool {
        self.layer + 1 == self.record.layers.len()
    }

    fn output(&self) -> &Value {
        &self.record.layers[self.layer].outputs[self.unit]
    }

    /// A weight from before the step, which lights up with its edge and its field.
    fn weight(&self, line: Formula, place: usize, after_operator: bool) -> Formula {
        let (ui, weight) = (self.ui, self.ui.frame.before.weight(place));
        let shown =
            if after_operator { ui.formula().factor(&weight) } else { ui.formula().num(&weight) };
        line.markup(ui.linked(Link::Weight(place), shown))
    }

    fn line(&self, content: impl maud::Render) -> Markup {
        let link = Link::Unit { layer: self.layer, unit: self.unit };
        html! { p.formula.lit[self.ui.is_lit(link)] data-link=(self.ui.link(link)) { (content) } }
    }
}

/// Units that are listed layer by layer, from the last layer to the first.
fn backwards<'a>(units: &[Worked<'a>]) -> Vec<Worked<'a>> {
    units.chunk_by(|a, b| a.layer == b.layer).rev().flatten().copied().collect()
}

fn weights_of(model: &dyn Model, places: std::ops::Range<usize>) -> Vec<Value> {
    places.map(|place| model.weight(place)).collect()
}

/// Chooses among the samples of a batch, or among all of them before the first step.
fn sample_picker(ui: &Ui) -> Markup {
    let all: Vec<u32>;
    let samples = match &ui.frame.step {
        Some(step) => &step.samples,
        None => {
            all = (0..ui.experiment.data.inputs.len() as u32).collect();
            &all
        }
    };
    let (current, count) = (ui.sample_index(), ui.experiment.data.inputs.len());
    let choose = crate::Workbench::select_sample;
    html! {
        @match samples.len() {
            1 => span.caption { (ui.numbered("row-number", current)) },
            ..=100 => (ui.select(&ui.t("sample"), current, samples.iter().map(|&row| (row as usize, ui.numbered("row-number", row as usize))), choose)),
            _ => label.pair {
                (ui.t("sample"))
                (ui.field("step-sample", &ui.t("sample"), &(current + 1).to_string(), move |bench, text| {
                    let row = Count::parse(text)?.to_usize().checked_sub(1).filter(|&row| row < count);
                    let row = row.ok_or(message!("problem-between", low = 1, high = count))?;
                    let taken = bench.frame.step.as_ref().is_none_or(|step| step.samples.contains(&(row as u32)));
                    taken.then(|| choose(bench, row)).ok_or(message!("problem-not-in-step"))
                }))
            },
        }
    }
}

pub fn digits_picker(ui: &Ui) -> Markup {
    let places = [2, 4, 6, 9]
        .map(|places| (Digits::Places(places), ui.say(&message!("digits-places", count = places))));
    let options = places.into_iter().chain([(Digits::All, ui.t("digits-all"))]);
    ui.select(&ui.t("digits"), ui.bench.digits, options, |bench, digits| bench.digits = digits)
}

pub fn panel(ui: &Ui) -> Markup {
    let (record, network, rule) = (ui.sample(), &ui.checked.network, ui.checked.rule());
    let one_at_a_time = network.unit_count() > UNITS_AT_ONCE;
    let all = network
        .layers()
        .iter()
        .enumerate()
        .flat_map(|(index, layer)| (0..layer.units).map(move |unit| (index, unit)));
    let units: Vec<Worked> = all
        .filter(|&unit| !one_at_a_time || unit == ui.unit())
        .map(|(layer, unit)| Worked { ui, record: &record, layer, unit })
        .collect();
    let backwards = backwards(&units);
    let step = ui.frame.step.as_ref();
    let batch = step.map(update::Batch::of).unwrap_or_default();
    let body = html! {
        div #step-unit-picker { @if one_at_a_time { (ui.unit_picker("step")) } (ui.field_error(&["step-"])) }
        div.working tabindex="0" role="group" aria-label=(ui.t("working")) {
            @if let Some(step) = step.filter(|_| rule == Rule::Backprop) {
                div.part { h3 { (ui.t("forward")) } @for unit in &units { (unit.net()) (unit.activation()) } (forward::error(ui, &record)) }
                div.part { h3 { (ui.t("backward")) } @for unit in &backwards { (unit.delta()) } }
                div.part { h3 { (ui.t("update")) } @for unit in &backwards { (unit.update(step, &batch)) } }
            } @else {
                div.part {
                    @for unit in &units {
                        (unit.net())
                        @match step {
                            Some(step) => { (unit.judgement()) (unit.update(step, &batch)) },
                            None => (unit.activation()),
                        }
                    }
                    @if step.is_none() && rule.takes_steps() { p.hint { (ui.prose(&message!("before-first-step"))) } }
                }
            }
        }
    };
    let title = ui.t(if rule.takes_steps() { "this-step" } else { "working" });
    ui.panel("step", &title, html! { (sample_picker(ui)) (digits_picker(ui)) }, body)
}
