//! The convergence theorem for this run: the margin, the bound, and the corrections really made.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{
    Activation, AtZero, Exact, Pace, Reduce, Rule,
    separability::{Problem, Steps, convergence},
};
use perceptron_lab::{Checked, Message, Outcome, Step, Value, message};

use super::{
    case::{Case, Verdict},
    unit::initial_weights,
};
use crate::{
    bench::Later,
    text::{Digits, grouped},
    ui::Ui,
};

pub struct Guarantee {
    margin: f64,
    radius: f64,
    /// The most corrections that the run can make.
    pub bound: Option<Exact>,
    /// With a frozen threshold, the η below which there is a bound.
    safe_rate: Option<f64>,
}

/// The multiples of X that the run's corrections add, and its largest η.
fn steps(checked: &Checked, band: Exact) -> (Steps, Exact) {
    let (experiment, network) = (&checked.experiment, &checked.network);
    let changes = experiment.training.rate_changes().iter().map(|change| &change.rate.0);
    let first = experiment.training.rate();
    let (lowest, rate) = (changes.clone().fold(&first, Ord::min), changes.fold(&first, Ord::max));
    // Under η(d − o)X, a ±1 unit misses by 2, or by 1 where it gives 0.
    let (least, most) = match (checked.rule(), network.last().activation, network.tie.at_zero) {
        (Rule::Perceptron, Activation::Sign, AtZero::Zero) => (1, 2),
        (Rule::Perceptron, Activation::Sign, _) => (2, 2),
        _ => (1, 1),
    };
    let batch = experiment.batch_size() as i64;
    let (least, most) = match experiment.training.reduce.unwrap_or_default() {
        Reduce::Sum => (Exact::integer(least), Exact::integer(most * batch)),
        Reduce::Mean => (Exact::ratio(least, batch), Exact::integer(most)),
    };
    (Steps { least: least * lowest, most: most * rate, band }, rate.clone())
}

async fn work_out(checked: &Checked, case: &Case, pace: &Pace) -> Option<Guarantee> {
    let unit = &case.unit;
    if unit.has_frozen_weights() || !case.has_two_classes() {
        return None;
    }
    let high: Vec<bool> = case.sides.iter().map(|side| side.is_gt()).collect();
    let (points, threshold) = (&case.points.values, unit.threshold.clone());
    let problem = Problem { points, positive: &high, threshold, tie: unit.tie };
    let (steps, rate) = steps(checked, unit.edges[1].clone());
    let found = convergence(&problem, &initial_weights(checked, unit.output), &steps, pace).await?;
    let safe_rate = found.safe_step.and_then(|step| (step * rate).checked_div(&steps.most));
    let (margin, radius) = (found.margin, found.radius);
    Some(Guarantee { margin, radius, bound: found.bound, safe_rate: safe_rate.map(|r| r.to_f64()) })
}

/// For the current experiment's separable case, under a perceptron rule. It holds `None` where the
/// theorem does not apply.
pub fn guarantee(ui: &Ui, verdict: &Rc<Verdict>, output: usize) -> Later<Option<Guarantee>> {
    let (checked, verdict) = (ui.checked.clone(), verdict.clone());
    ui.bench.cache.later(&format!("guarantee-{output}"), ui.bench.revision(), async move |pace| {
        work_out(&checked, Result::as_ref(&verdict).ok()?, pace).await
    })
}

impl Guarantee {
    /// Why a frozen threshold leaves no bound.
    pub fn warning(&self) -> Message {
        let Some(rate) = self.safe_rate else { return message!("proof-frozen-no-bound") };
        // Rounded down to two digits, so that the advice stays true.
        let unit = libm::pow(10.0, libm::log10(rate).floor() - 1.0);
        let rate = Digits::default().label((rate / unit + 1e-9).floor() * unit);
        message!("proof-frozen-safe-rate", rate = rate)
    }
}

/// How often a finished run corrected one output unit.
fn corrections(ui: &Ui, output: usize) -> Option<u64> {
    let (replay, steps) = (ui.bench.run.replay.clone(), ui.bench.run.history().steps);
    let alone = ui.checked.network.last().units == 1;
    let count = async move |pace: &Pace| {
        let mut count = 0;
        let mut visit = |step: Step| {
            let corrects =
                |row: &&u32| !step.before.sample(**row as usize).last().deltas[output].is_zero();
            count += match alone || step.corrections == 0 {
                true => step.corrections,
                false => step.samples.iter().filter(corrects).count() as u64,
            };
            true
        };
        replay.walk(1..=steps, pace, &mut visit).await;
        count
    };
    let key = (ui.bench.revision(), output);
    Some(*ui.bench.cache.later("proof-corrections", key, count).ready()?)
}

fn figures(ui: &Ui, guarantee: &Guarantee, output: usize) -> Markup {
    let converged = ui.bench.run.history().outcome == Some(Outcome::Converged);
    let made = ui.bench.is_over().then(|| corrections(ui, output)).flatten();
    let measure = |symbol, value| ui.formula().sym(symbol).equals(&Value::Float(value));
    let bound = guarantee.bound.clone().map(|bound| ui.num(&bound.into()));
    html! {
        dl.bounds {
            div { dt { (ui.t("proof-margin")) } dd { (measure("γ", guarantee.margin)) } }
            div { dt { (ui.t("proof-radius")) } dd { (measure("R", guarantee.radius)) } }
            div #proof-bound {
                dt { (ui.t("proof-bound")) }
                dd { @if let Some(bound) = bound { (bound) } @else { (ui.t("proof-no-bound")) } }
            }
            div #proof-made {
                dt { (ui.t(if converged { "proof-made" } else { "proof-made-so-far" })) }
                dd { @if let Some(made) = made { (grouped(made)) } @else { "…" } }
            }
        }
        p.note {
            @match guarantee.bound {
                Some(_) => (ui.prose(&message!("proof-bound-note"))),
                None => (ui.prose(&guarantee.warning())),
            }
        }
    }
}

pub fn section(ui: &Ui, verdict: &Rc<Verdict>, output: usize) -> Markup {
    let Later { latest, pending } = guarantee(ui, verdict, output);
    html! {
        div.theorem aria-busy=(pending) {
            @match latest.as_deref() {
                Some(Some(guarantee)) => (figures(ui, guarantee, output)),
                Some(None) => p.note { (ui.prose(&message!("proof-no-theorem"))) },
                None => {}
            }
        }
    }
}
