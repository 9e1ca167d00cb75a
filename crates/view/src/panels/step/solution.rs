//! A step's whole working for paper: every sample of a small batch, and every unit.

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::SampleRecord;

use super::{Worked, backwards, forward, update::Batch};
use crate::ui::Ui;

/// Past these, only the chosen unit and a batch's first sample are worked out.
const UNITS: usize = 16;
const SAMPLES: usize = 8;

fn units<'a>(ui: &'a Ui<'a>, record: &'a SampleRecord) -> Vec<Worked<'a>> {
    let network = &ui.checked.network;
    let all = network.rows().map(|row| network.position(row.start)).map(|at| (at.layer, at.unit));
    let shown: Vec<_> = if network.unit_count() > UNITS { vec![ui.unit()] } else { all.collect() };
    shown.into_iter().map(|(layer, unit)| Worked { ui, record, layer, unit }).collect()
}

/// The samples of a step that are worked out.
fn sample_count(ui: &Ui) -> usize {
    let batch = ui.experiment.batch_size();
    if batch <= SAMPLES && ui.checked.rule().takes_steps() { batch } else { 1 }
}

pub fn is_abridged(ui: &Ui) -> bool {
    let long_batch = ui.checked.rule().takes_steps() && ui.experiment.batch_size() > SAMPLES;
    long_batch || ui.checked.network.unit_count() > UNITS
}

/// About how many lines a step takes.
pub fn lines(ui: &Ui) -> usize {
    let units = Some(ui.checked.network.unit_count()).filter(|&count| count <= UNITS);
    units.unwrap_or(1) * (1 + 3 * sample_count(ui))
}

pub fn of_sample(ui: &Ui, row: usize) -> Markup {
    let record = ui.frame.before.sample(row);
    let (units, values) = (units(ui, &record), &record.layers[0].inputs);
    let given = ui.formula().sym("X").equals_vector(values);
    let given = match &record.targets[..] {
        [] => given,
        [only] => given.sym(format!(", {}", ui.symbols.target(0))).equals(only),
        all => given.sym(format!(", {}", &ui.symbols.target(0)[..1])).equals_vector(all),
    };
    html! {
        p.formula.given { span.words { (ui.numbered("row-number", row)) } " " (given) }
        @for unit in &units { (unit.net()) (unit.judgement()) }
        @if ui.checked.rule() == Rule::Backprop {
            (forward::error(ui, &record))
            @for unit in backwards(&units) { (unit.delta()) }
        }
    }
}

pub fn of_step(ui: &Ui) -> Markup {
    let Some(step) = &ui.frame.step else { return html! {} };
    let (first, batch) = (step.before.sample(step.samples[0] as usize), Batch::of(step));
    html! {
        @for &row in step.samples.iter().take(sample_count(ui)) { (of_sample(ui, row as usize)) }
        @for unit in backwards(&units(ui, &first)) { (unit.update(step, &batch)) }
    }
}
