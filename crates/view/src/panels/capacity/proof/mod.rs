//! An exact proof that one unit can, or cannot, get every sample right.

mod case;
mod inequalities;
mod picture;
mod points;
pub(super) mod projection;
mod prospects;
mod theorem;
mod unit;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Exact, separability::Threshold};
use perceptron_lab::{
    Message,
    edit::{self, Keep},
    message,
};

use crate::{
    Workbench,
    bench::{Later, Local},
    text::plain,
    ui::Ui,
};
use case::{Case, Finding, Verdict, verdict};
pub use prospects::{Prospects, prospects};

#[derive(Clone, Default)]
struct Chosen {
    output: usize,
}

impl Local for Chosen {
    const NAME: &'static str = "proof";
}

fn choose(bench: &mut Workbench, output: usize) {
    bench.update_local(|chosen: &mut Chosen| chosen.output = output);
}

/// Shows one output's proof over the page.
pub fn open(bench: &mut Workbench, output: usize) {
    choose(bench, output);
    bench.dialog = Some("proof");
}

/// What keeps the unit from getting every sample right.
fn obstacle(ui: &Ui, case: &Case) -> Message {
    let has_features = case.points.source.features.is_some();
    match (&case.finding, &case.unit.threshold) {
        (Finding::Contradiction { overlap: Some(_), .. }, _) => match has_features {
            true => message!("obstacle-classes-with-features"),
            false => message!("obstacle-classes"),
        },
        _ if !case.has_two_classes() => message!("obstacle-three-values"),
        _ if case.unit.has_frozen_weights() => message!("obstacle-frozen-weights"),
        (_, Threshold::Frozen(_)) => message!("obstacle-frozen", name = ui.symbols.column(0)),
        _ => message!("obstacle-origin"),
    }
}

/// A button that makes `[T, w1, …]` the unit's initial weights.
fn offer(ui: &Ui, case: &Case, weights: &[Exact]) -> Markup {
    if !case.unit.is_own || ui.is_locked("weights") || ui.bench.session.lesson.no_run {
        return html! {};
    }
    let w0 = ui.checked.network.bias.x0().map(|x0| &weights[0] * Exact::integer((-x0).into()));
    let given: Vec<Exact> = w0.into_iter().chain(weights[1..].iter().cloned()).collect();
    let row = ui.checked.network.last().row(case.unit.output);
    ui.button(ui.t("proof-use-weights"), move |bench| {
        let checked = bench.checked().clone();
        let weight = |place: usize| match row.contains(&place) {
            true => given[place - row.start].clone(),
            false => checked.initial[place].clone(),
        };
        bench.edit(Keep::Other, |experiment| edit::set_weights(experiment, &checked, weight));
        bench.dialog = None;
    })
}

/// What the proof takes for granted, where a student might not.
fn scope(ui: &Ui, case: &Case) -> Vec<Message> {
    let needs_ties = matches!(case.finding, Finding::Separable { needs_ties: true, .. });
    let source = &case.points.source;
    let notes = [
        needs_ties.then(|| message!("proof-needs-ties")),
        (!case.unit.is_own).then(|| message!("proof-any-unit")),
        (!source.rows.test.is_empty()).then(|| message!("proof-training-rows")),
        case.points.rounded.then(|| message!("proof-rounded")),
        case.unit.has_frozen_weights().then(|| message!("proof-frozen-put-in")),
        matches!(case.unit.threshold, Threshold::Frozen(_))
            .then(|| message!("proof-threshold-put-in", name = ui.symbols.column(0))),
    ];
    notes.into_iter().flatten().collect()
}

/// `stale` is an earlier experiment's proof, which stays until the new one is found.
fn argument(ui: &Ui, verdict: &Rc<Verdict>, case: &Case, stale: bool) -> Markup {
    let separable = matches!(case.finding, Finding::Separable { .. });
    let headline = match &case.finding {
        Finding::Separable { .. } if case.has_two_classes() => message!("proof-separable"),
        Finding::Separable { .. } => message!("proof-possible"),
        Finding::Contradiction { overlap: Some(_), .. } => message!("proof-inseparable"),
        Finding::Contradiction { .. } => message!("proof-impossible"),
    };
    html! {
        p.finding role="status" {
            strong.good[separable].bad[!separable] { (ui.say(&headline)) } (ui.gap())
            @match &case.finding {
                Finding::Separable { .. } => (ui.t("proof-weights-work")),
                Finding::Contradiction { overlap: Some(_), .. } => (ui.t("proof-hulls-meet")),
                Finding::Contradiction { .. } => (ui.prose(&obstacle(ui, case))),
            }
        }
        div.drawn { (picture::picture(ui, case, &headline)) }
        div.written {
            @match &case.finding {
                Finding::Separable { weights, .. } => {
                    @let offer = if stale { html! {} } else { offer(ui, case, weights) };
                    (inequalities::satisfied(ui, case, weights, offer))
                    @if ui.checked.rule().is_perceptron() && !stale {
                        (theorem::section(ui, verdict, case.unit.output))
                    }
                }
                Finding::Contradiction { multiples, .. } => (inequalities::contradicted(ui, case, multiples)),
            }
            @for note in scope(ui, case) { p.note { (ui.prose(&note)) } }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (outputs, last) = (ui.checked.network.last().units, ui.checked.network.layers().len() - 1);
    let output = ui.bench.local::<Chosen>().output.min(outputs - 1);
    let Later { latest, pending } = verdict(ui, output);
    let names = (0..outputs).map(|output| (output, plain(&ui.symbols.output(last, output))));
    let tools = html! {
        @if pending { progress aria-label=(ui.t("proof-working")) {} }
        @if outputs > 1 { (ui.select(&ui.t("proof-output"), output, names, choose)) }
    };
    let body = html! {
        div.argument aria-busy=(pending) {
            @match latest.as_ref().map(|verdict| (verdict, &**verdict)) {
                Some((verdict, Ok(case))) => (argument(ui, verdict, case, pending)),
                Some((_, Err(why))) => p.hint { (ui.say(why)) },
                None => p.hint { (ui.t("proof-working")) },
            }
        }
    };
    ui.panel("proof", &ui.t("proof-title"), tools, body)
}
