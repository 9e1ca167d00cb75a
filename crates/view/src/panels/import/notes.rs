//! What the data panel says of a table: how it is standardised, and that no link can hold it.

use maud::{Markup, html};
use perceptron_lab::{
    Scale, Value,
    edit::{self, Keep},
    experiment::Data,
};

use crate::{share::LONGEST_IN_ADDRESS, text::shortened, ui::Ui};

const INPUTS_LISTED: usize = 6;

/// `x₁ ← (length − mean) / deviation` for the first inputs.
pub fn standardising(ui: &Ui, data: &Data, scales: &[Scale]) -> Markup {
    let names = data.names.as_ref().and_then(|names| names.inputs.as_ref());
    let formula = |(input, scale): (usize, &Scale)| {
        let symbol = ui.symbols.raw_input(input);
        let line = ui.formula().sym(&symbol).sym(" ← (");
        let line = match names {
            Some(names) => line.markup(shortened(&names[input], 24)),
            None => line.sym(&symbol),
        };
        let line = line.sym(if scale.mean < 0.0 { " + " } else { " − " });
        line.num(&Value::Float(scale.mean.abs())).sym(") / ").num(&Value::Float(scale.deviation))
    };
    html! {
        p.hint { (ui.t("data-standardised")) }
        ul.scales {
            @for line in scales.iter().enumerate().take(INPUTS_LISTED).map(formula) { li { (line) } }
            @if scales.len() > INPUTS_LISTED { li { "…" } }
        }
    }
}

/// Whether the rows alone are longer than the site's address may be.
fn is_too_large(ui: &Ui) -> bool {
    let (checked, data) = (ui.checked.clone(), &ui.experiment.data);
    let cells = data.inputs.len() * (data.input_count() + data.target_count());
    if data.generator.is_some() || cells < 300 {
        return false;
    }
    // Even when the answer is plain, this has the rows written by the time the site stores them.
    let length = ui.bench.cache.later("too-large", ui.bench.revision(), async move |pace| {
        match checked.experiment.data.is_large() {
            true => checked.experiment.data.written(pace).await.len(),
            false => checked.experiment.to_json().len(),
        }
    });
    length.latest.map_or(0, |length| *length).max(2 * cells) > LONGEST_IN_ADDRESS
}

pub fn notes(ui: &Ui) -> Markup {
    let (data, scales) = (&ui.experiment.data, ui.checked.scales.as_deref());
    let is_own = data.generator.is_none() && (data.names.is_some() || data.split.is_some());
    html! {
        @if (is_own || scales.is_some()) && !ui.is_locked("data") {
            div.line.small #standardise {
                (ui.checkbox(ui.t("import-standardise"), scales.is_some(), |bench, on| {
                    bench.edit(Keep::Other, |experiment| edit::set_standardise(experiment, on));
                }))
            }
        }
        @if let Some(scales) = scales { div #standardising { (standardising(ui, data, scales)) } }
        @if is_too_large(ui) { p.note #too-large { (ui.t("data-too-large")) } }
    }
}
