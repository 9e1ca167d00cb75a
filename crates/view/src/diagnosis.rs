//! The outcome of a run in words, with its cause and what to try.

use std::collections::BTreeMap;

use maud::{Markup, html};
use perceptron_core::{Exact, Rule};
use perceptron_lab::{Checked, History, Message, Outcome, Trend, Value, message};

use crate::{
    from_part,
    panels::capacity::proof::{self, Prospects},
    parts,
    ui::Ui,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

pub struct Diagnosis {
    pub tone: Tone,
    pub headline: Message,
    pub advice: Vec<Message>,
    /// A button that opens the proof behind the advice, or nothing.
    pub evidence: Markup,
}

/// Whether two hidden units have the same weights in and the same weights out.
fn has_twins(checked: &Checked) -> bool {
    let (network, weights) = (&checked.network, &checked.initial);
    network.layers().windows(2).any(|pair| {
        let mut seen = BTreeMap::<&[Exact], Vec<usize>>::new();
        let out = |unit: usize| {
            (0..pair[1].units)
                .map(move |above| &weights[pair[1].row(above).start + network.bias.slots() + unit])
        };
        (0..pair[0].units).any(|unit| {
            let alike = seen.entry(&weights[pair[0].row(unit)]).or_default();
            let twin = alike.iter().any(|&other| out(other).eq(out(unit)));
            alike.push(unit);
            twin
        })
    })
}

/// How many training samples come out right at the end of the run, once they are counted.
fn right_at_end(ui: &Ui) -> Option<usize> {
    let (replay, checked, classes) =
        (ui.bench.run.replay.clone(), ui.checked.clone(), ui.bench.classes.clone());
    let counted = ui.bench.cache.later("right-at-end", ui.bench.revision(), async move |pace| {
        let steps = replay.history().borrow().steps;
        let outputs = replay.model(steps, pace).await.outputs(pace).await;
        let mut right = 0;
        let all_targets = checked.experiment.data.targets.as_ref()?;
        for &row in &checked.rows.training {
            let (outputs, targets) = (&outputs[row as usize], &all_targets[row as usize]);
            let targets: Vec<Value> =
                targets.iter().map(|target| target.0.clone().into()).collect();
            right += usize::from(classes.is_right(outputs, &targets, false)?);
            pace.spend(200).await;
        }
        Some(right)
    });
    *counted.ready()?
}

/// Whether a step limit ended the run in its first epoch, too soon to judge the training.
fn is_cut_short(ui: &Ui, history: &History) -> bool {
    let limit = ui.experiment.training.max_steps;
    limit
        .is_some_and(|limit| limit.0 == history.steps && limit.0 <= ui.experiment.steps_per_epoch())
}

fn at_limit(ui: &Ui, history: &History, error: &str) -> (Tone, Vec<Message>) {
    let rule = ui.checked.rule();
    let wrong = history.latest.map_or(0, |point| point.wrong);
    let (tone, trend) = match history.trend() {
        _ if history.steps == 0 => return (Tone::Plain, Vec::new()),
        _ if rule.is_perceptron() && wrong == 0 => {
            return (Tone::Plain, vec![message!("advice-right-at-limit")]);
        }
        None => (Tone::Plain, None),
        // An error of 0 is not stuck, and needs no advice.
        Some(Trend::Stuck) if history.latest.is_some_and(|point| point.error == Some(0.0)) => {
            let hebb = matches!(rule, Rule::Hebb | Rule::HebbTarget);
            let growth = hebb.then(|| message!("advice-hebb"));
            let zero = message!("advice-error", error = error);
            return (Tone::Plain, [zero].into_iter().chain(growth).collect());
        }
        Some(Trend::Growing) => (Tone::Bad, Some(("trend-growing", "advice-growing"))),
        Some(Trend::Stuck) => (Tone::Plain, Some(("trend-stuck", "advice-stuck"))),
        Some(Trend::Falling) => (Tone::Plain, Some(("trend-falling", "advice-falling"))),
    };
    let advice = match rule {
        Rule::Hebb | Rule::HebbTarget => Some(message!("advice-hebb")),
        Rule::Backprop if is_cut_short(ui, history) && tone != Tone::Bad => {
            Some(message!("advice-step-limit", count = history.steps))
        }
        Rule::Backprop
            if ui.checked.network.layers().len() == 1 && history.trend() == Some(Trend::Stuck) =>
        {
            Some(message!("advice-stuck-one-layer"))
        }
        Rule::Backprop => trend.map(|(_, advice)| message!(advice)),
        _ => rule.is_perceptron().then(|| message!("advice-still-wrong", count = wrong)),
    };
    (
        tone,
        trend.map(|(trend, _)| message!(trend, error = error)).into_iter().chain(advice).collect(),
    )
}

/// Whether a perceptron's run has ended without getting every sample right.
fn has_failed(rule: Rule, history: &History) -> bool {
    rule.is_perceptron()
        && match history.outcome {
            Some(Outcome::Cycle { .. } | Outcome::Diverged) => true,
            Some(Outcome::Limit) => history.latest.is_some_and(|point| point.wrong > 0),
            _ => false,
        }
}

/// Says whether the unit ever could, and gives a button to the proof if that is not in view.
fn add_prospects(ui: &Ui, advice: &mut Vec<Message>) -> Markup {
    let Some(prospects) = from_part!(capacity, proof::prospects as fn(&Ui) -> Prospects) else {
        advice.push(parts::excuse(ui));
        return html! {};
    };
    let prospects = prospects(ui);
    advice.extend(prospects.advice);
    html! {
        @if let Some(output) = prospects.output.filter(|_| !ui.bench.shows("proof")) {
            (ui.button(ui.t("proof-open"), move |bench| proof::open(bench, output)))
        }
    }
}

pub fn diagnose(ui: &Ui) -> Diagnosis {
    let (history, rule) = (ui.bench.run.history(), ui.checked.rule());
    let (epochs, samples) = (history.epochs, ui.checked.rows.training.len());
    let tally_id =
        if ui.checked.rows.test.is_empty() { "advice-tally" } else { "playground-tally" };
    let error =
        history.latest.and_then(|point| point.error).map(|error| ui.bench.digits.label(error));
    let tally = || {
        right_at_end(ui)
            .map(|right| (right == samples, message!(tally_id, right = right, count = samples)))
    };
    let error_text = error.as_deref().unwrap_or_default();
    let (tone, headline, mut advice) = match (history.outcome, &history.failure) {
        (_, Some(problem)) => {
            (Tone::Bad, message!("outcome-failed"), vec![problem.message.clone()])
        }
        (None, _) => {
            let percent = 100 * history.steps / ui.experiment.last_step().max(1);
            let id = if ui.bench.playback.stopped { "outcome-stopped" } else { "outcome-training" };
            (Tone::Plain, message!(id, epoch = epochs, percent = percent), Vec::new())
        }
        (Some(Outcome::Converged), _) => {
            let why = match rule.is_perceptron() {
                true => message!("advice-converged", epoch = epochs),
                false => message!("advice-target-met", error = error_text),
            };
            (Tone::Good, message!("outcome-converged", epoch = epochs), vec![why])
        }
        (Some(Outcome::Cycle { period }), _) => {
            let why = message!("advice-cycle", epoch = epochs, earlier = epochs + 1 - period);
            (Tone::Bad, message!("outcome-cycle", period = period), vec![why])
        }
        (Some(Outcome::Limit), _) => {
            let (tone, advice) = at_limit(ui, &history, error_text);
            // Hebb's rules can end in no other way, so for them it is no failure.
            let planned = matches!(rule, Rule::Hebb | Rule::HebbTarget);
            let headline = if planned { "outcome-ended" } else { "outcome-limit" };
            (tone, message!(headline, step = history.steps), advice)
        }
        (Some(Outcome::Diverged), _) => {
            let advice = if rule == Rule::Backprop {
                "advice-diverged"
            } else {
                "advice-diverged-unbounded"
            };
            (
                Tone::Bad,
                message!("outcome-diverged", step = history.steps + 1),
                vec![message!(advice)],
            )
        }
        (Some(outcome @ (Outcome::Solved | Outcome::Evaluated)), _) => {
            let (all_right, tally) = tally().unzip();
            let tone =
                all_right.map_or(Tone::Plain, |right| if right { Tone::Good } else { Tone::Bad });
            let error = error.filter(|_| outcome == Outcome::Solved || ui.bench.classes.regression);
            let advice =
                error.map(|error| message!("advice-error", error = error)).into_iter().chain(tally);
            let headline =
                if outcome == Outcome::Solved { "outcome-solved" } else { "outcome-evaluated" };
            (tone, message!(headline), advice.collect())
        }
    };
    if rule == Rule::Backprop
        && history.outcome == Some(Outcome::Limit)
        && !is_cut_short(ui, &history)
    {
        advice.extend(tally().map(|(_, tally)| tally));
    }
    let checked = ui.checked.clone();
    let twins =
        ui.bench.cache.later("twins", ui.bench.revision(), async move |_| has_twins(&checked));
    if rule == Rule::Backprop && twins.ready().is_some_and(|twins| *twins) {
        advice.insert(0, message!("advice-twins"));
    }
    let evidence = match has_failed(rule, &history) {
        true => add_prospects(ui, &mut advice),
        false => html! {},
    };
    Diagnosis { tone, headline, advice, evidence }
}
