//! The η above which gradient descent on linear units diverges, with rates to try on each side.

use std::cmp::Ordering::{Equal, Greater, Less};

use maud::{Markup, html};
use perceptron_core::{Exact, Loss, Reduce, Rule};
use perceptron_lab::{
    Value,
    edit::{self, Keep},
    landscape::{Landscape, largest_eigenvalue},
    message,
};

use super::{error_identity, is_linear, is_plain, settled, takes_whole_set};
use crate::{text::Formula, ui::Ui};

/// The rates to try, as shares of the limit.
const TRIALS: [(&str, f64); 4] =
    [("limit-small", 0.04), ("limit-right", 0.7), ("limit-below", 0.97), ("limit-above", 1.03)];

/// λ, the largest eigenvalue of UᵀU, and the largest ‖X‖².
fn curvatures(ui: &Ui) -> Option<[f64; 2]> {
    let checked = ui.checked.clone();
    let later = ui.bench.cache.later("curvatures", error_identity(ui), async move |pace| {
        let landscape = Landscape::new(&checked, &checked.rows.training, pace).await?;
        let eigenvalue = largest_eigenvalue(&landscape.gram(pace).await, pace).await;
        Some(([eigenvalue, landscape.longest_input_squared()], checked))
    });
    let found = later.ready()?.as_ref().as_ref()?.0;
    found.iter().all(|curvature| curvature.is_normal()).then_some(found)
}

/// The limit, and the line that works it out. `None` for batches of some samples but not all.
fn limit(ui: &Ui, [eigenvalue, longest]: [f64; 2]) -> Option<(f64, Formula)> {
    let (training, size) = (&ui.experiment.training, ui.experiment.batch_size());
    let (name, curvature) = match size {
        _ if takes_whole_set(ui) => ("λ_[max]", eigenvalue),
        1 => ("max‖X‖^2", longest),
        _ => return None,
    };
    // Σ(d − o)² curves twice as sharply as ½Σ(d − o)², and a mean less sharply than a sum.
    let above = if training.loss() == Loss::Squared { 1 } else { 2 };
    let above = above * if training.reduce == Some(Reduce::Mean) { size } else { 1 };
    let [curvature, limit] = [curvature, above as f64 / curvature].map(|it| settled(&[it])[0]);
    let line =
        ui.formula().sym(format!("{above}/{name} = {above}/")).factor(&Value::Float(curvature));
    Some((limit, line.equals(&Value::Float(limit))))
}

fn trials(ui: &Ui, limit: f64) -> Markup {
    let trial = |(name, share): (&str, f64)| {
        let digits = if share > 0.9 { 2 } else { 0 };
        let rate: Exact = format!("{:.digits$e}", limit * share).parse().ok()?;
        let pressed = rate == ui.experiment.training.rate();
        Some(ui.toggle(ui.t(name), pressed, move |bench| {
            bench.edit(Keep::Other, |experiment| edit::change_rate(experiment, 0, rate.clone()));
        }))
    };
    html! {
        fieldset.line.small aria-label=(ui.t("limit-trials")) disabled[ui.is_locked("rate")] {
            @for button in TRIALS.into_iter().filter_map(trial) { (button) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    let plain =
        is_plain(training) && ui.checked.frozen.is_empty() && training.rate_changes().is_empty();
    let applies = ui.checked.rule() == Rule::Backprop && is_linear(ui.checked) && plain;
    let found = applies.then(|| limit(ui, curvatures(ui)?)).flatten();
    let Some((limit, line)) = found else { return html! {} };
    let whole = takes_whole_set(ui);
    let rate = training.rate();
    let (tone, verdict) = match (rate.to_f64().total_cmp(&limit), whole) {
        (Less, true) => ("good", "limit-converges"),
        (Equal, true) => ("bad", "limit-swings"),
        (Greater, true) => ("bad", "limit-diverges"),
        (Less, false) => ("good", "limit-online-safe"),
        (_, false) => ("bad", "limit-online-unsafe"),
    };
    let body = html! {
        p.formula { (line) }
        p.(tone) { (ui.prose(&message!(verdict, rate = ui.num(&rate.into()).text))) }
        @if whole { (trials(ui, limit)) }
    };
    ui.panel("rate-limit", &ui.t("limit-title"), html! {}, body)
}
