//! The learning rate and initial weights, with the rule and conventions folded away below them.

mod conventions;
pub mod summary;
mod weights;

use maud::{Markup, html};
use perceptron_core::{Exact, Rule};
use perceptron_lab::experiment::Num;

use crate::{
    text::math,
    ui::{Ui, spelling},
};

/// The slider's stops: 0.001 to 0.009, 0.01 to 0.09, 0.1 to 0.9, and 1 to 10.
fn rate_stop(stop: i64) -> Exact {
    Exact::ratio((stop % 9 + 1) * 10_i64.pow(stop as u32 / 9), 1000)
}

const LAST_STOP: i64 = 36;

pub fn rate(ui: &Ui) -> Markup {
    let rate = ui.bench.rate();
    let stop = (0..LAST_STOP).find(|&stop| rate_stop(stop) >= rate).unwrap_or(LAST_STOP);
    let slide = |bench: &mut crate::Workbench, stop: i64| {
        if let Err(why) = bench.set_rate("rate-slider", rate_stop(stop.clamp(0, LAST_STOP))) {
            bench.say_unchanged(why);
        }
    };
    html! {
        fieldset.line.rate disabled[ui.is_locked("rate")] {
            label for="rate" { (ui.t("learning-rate")) " " span.math { (math("η")) } }
            (ui.slider(&ui.t("rate-slider"), (stop, &rate.to_string()), 0..=LAST_STOP, slide))
            (ui.field("rate", &ui.t("learning-rate"), &spelling(&rate), |bench, text| bench.set_rate("rate", Num::parse(text)?.0)))
        }
        (ui.field_error(&["rate"]))
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let rule = ui.checked.rule();
    let body = html! {
        div #settings-rate { @if rule.takes_steps() && !ui.bench.shows("tuning") { (rate(ui)) } }
        div #settings-weights { @if rule != Rule::LeastSquares { (weights::editor(ui)) } }
        details #conventions {
            summary { (ui.t("conventions")) }
            (conventions::form(ui))
        }
        p.in-force { (summary::line(ui)) }
    };
    ui.panel(
        "settings",
        &ui.t(if rule.takes_steps() { "training" } else { "settings" }),
        html! {},
        body,
    )
}
