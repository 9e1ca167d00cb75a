//! The experiment run from one start at several learning rates, side by side.

mod pictures;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Exact, Pace};
use perceptron_lab::{
    Checked, EpochPoint, History, Message, Outcome, Replay, Trend,
    edit::{self, Keep},
    experiment::Num,
    message,
};
use serde::{Deserialize, Serialize};

use super::canvas;
use crate::{
    Phase, Workbench,
    bench::Local,
    plot::{Mark, Plot},
    text::math,
    ui::{Ui, spelling},
};
use pictures::Boundaries;

const MOST_RUNS: usize = 6;

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Show {
    Boundary,
    Curve,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Runs {
    rates: Vec<Num>,
    /// If left out, the boundary under a perceptron rule and the curve under any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Show>,
}

impl Default for Runs {
    fn default() -> Self {
        Self { rates: [1, 10, 100].map(|rate| Num(Exact::ratio(rate, 100))).into(), show: None }
    }
}

impl Local for Runs {
    const NAME: &'static str = "runs";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn kept(&self) -> Option<serde_json::Value> {
        serde_json::to_value(self).ok()
    }
}

/// A finished run.
struct Ended {
    outcome: Message,
    curve: Vec<EpochPoint>,
    boundaries: Vec<Mark>,
}

fn at_rate(checked: &Checked, rate: &Exact) -> Result<Checked, Message> {
    let mut experiment = checked.experiment.clone();
    edit::change_rate(&mut experiment, 0, rate.clone());
    checked.edited(experiment).map_err(|problem| problem.message)
}

fn outcome(history: &History, error: Option<String>) -> Message {
    match (history.outcome, error) {
        (Some(Outcome::Converged), _) => message!("outcome-converged", epoch = history.epochs),
        (Some(Outcome::Cycle { period }), _) => message!("outcome-cycle", period = period),
        (Some(Outcome::Diverged), _) => message!("outcome-diverged", step = history.steps + 1),
        (None, _) => message!("outcome-failed"),
        (_, error) => match history.trend().zip(error) {
            Some((Trend::Growing, error)) => message!("trend-growing", error = error),
            Some((Trend::Stuck, error)) => message!("runs-level", error = error),
            Some((Trend::Falling, error)) => message!("trend-falling", error = error),
            None => message!("outcome-limit"),
        },
    }
}

/// The run at one rate, and whether it is still being worked out.
fn request(ui: &Ui, index: usize, rate: &Exact, show: Show) -> (Option<Rc<Ended>>, bool) {
    let (bench, base, rate) = (ui.bench, ui.checked.clone(), rate.clone());
    let (digits, dragging) = (bench.digits, bench.dragging);
    let boundaries = (show == Show::Boundary).then(|| Boundaries::new(ui));
    let key = (bench.revision(), rate.to_string(), show as u8, digits);
    let later = bench.cache.later(&format!("runs-{index}"), key, async move |pace: &Pace| {
        // What is being dragged is drawn first.
        if dragging {
            pace.rest().await;
        }
        let checked = match at_rate(&base, &rate) {
            Ok(checked) => Rc::new(checked),
            Err(outcome) => return Ended { outcome, curve: Vec::new(), boundaries: Vec::new() },
        };
        let replay = <dyn Replay>::of(&checked, History::default());
        replay.drive(pace).await;
        let boundaries = match boundaries {
            Some(boundaries) => boundaries.marks(checked, &*replay, pace).await,
            None => Vec::new(),
        };
        let history = replay.history().borrow();
        let error = history.latest.and_then(|point| point.error).map(|error| digits.label(error));
        Ended { outcome: outcome(&history, error), curve: history.curve(), boundaries }
    });
    (later.latest, later.pending)
}

fn rate_field(ui: &Ui, index: usize, rate: &Exact) -> Markup {
    let id = format!("runs-{index}");
    let gesture = id.clone();
    ui.field(&id, &ui.numbered("runs-rate", index), &spelling(rate), move |bench, text| {
        let rate = Num::parse(text)?;
        at_rate(bench.checked(), &rate.0)?;
        bench.remember(Some(&gesture));
        bench.update_local(|runs: &mut Runs| runs.rates[index] = rate);
        Ok(())
    })
}

fn card(ui: &Ui, index: usize, rate: &Exact, plot: Plot, outcome: &Message) -> Markup {
    let (is_open, locked) = (ui.experiment.training.rate() == *rate, ui.is_locked("rate"));
    let chosen = rate.clone();
    let open = move |bench: &mut Workbench| {
        if !locked {
            bench.edit(Keep::Other, |experiment| edit::change_rate(experiment, 0, chosen.clone()));
        }
    };
    let name = ui.say(&message!("runs-open-rate", rate = rate));
    let description = ui.say(&message!("runs-describe", rate = rate, outcome = ui.say(outcome)));
    html! {
        li.open[is_open] {
            fieldset.line.small disabled[locked] {
                label.pair { span.math { (math("η =")) } (rate_field(ui, index, rate)) }
                button type="button" aria-label=(name) aria-pressed=(is_open)
                    data-click=(ui.click(open.clone())) { (ui.t("runs-open")) }
            }
            (canvas(ui, plot, &description, move |bench, pointer| {
                if pointer.phase == Phase::Up {
                    open(bench);
                }
            }))
            p { (ui.prose(outcome)) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (runs, rule) = (ui.bench.local::<Runs>(), ui.checked.rule());
    let has_plane = ui.experiment.data.input_count() == 2;
    let has_curve = ui.experiment.data.targets.is_some();
    if !rule.takes_steps() || !(has_plane || has_curve) {
        return html! {};
    }
    let wants_plane = runs.show.map_or(rule.is_perceptron(), |show| show == Show::Boundary);
    let show = if has_plane && (wants_plane || !has_curve) { Show::Boundary } else { Show::Curve };
    let rates = || runs.rates.iter().take(MOST_RUNS).map(|rate| &rate.0).enumerate();
    // Stopping the training stops these runs too.
    let stopped = ui.bench.playback.stopped;
    let results: Vec<_> = rates()
        .map(|(index, rate)| if stopped { (None, true) } else { request(ui, index, rate, show) })
        .collect();
    let curves: Vec<&[EpochPoint]> =
        results.iter().map(|(ended, _)| ended.as_ref().map_or(&[][..], |e| &e.curve)).collect();
    let waiting = message!(if stopped { "runs-stopped" } else { "runs-training" });
    let cards = rates().zip(&results).map(|((index, rate), (ended, pending))| {
        let plot = match show {
            Show::Boundary => pictures::plane(ui, ended.as_ref().map_or(&[], |e| &e.boundaries)),
            Show::Curve => pictures::curve(ui, &curves, index),
        };
        let outcome = ended.as_ref().filter(|_| !pending).map_or(&waiting, |ended| &ended.outcome);
        card(ui, index, rate, plot, outcome)
    });
    let curve_name = if rule.is_perceptron() { "corrections-per-epoch" } else { "error-per-epoch" };
    let tools = html! {
        @if has_plane && has_curve {
            span.segments role="group" aria-label=(ui.t("runs-show")) {
                @for (choice, name) in [(Show::Boundary, "decision-boundary"), (Show::Curve, curve_name)] {
                    (ui.toggle(ui.t(name), show == choice, move |bench| {
                        bench.update_local(|runs: &mut Runs| runs.show = Some(choice));
                    }))
                }
            }
        } @else if has_curve {
            span.caption { (ui.t(curve_name)) }
        }
    };
    let body = html! {
        ul { @for card in cards { (card) } }
        (ui.field_error(&["runs-"]))
        @if show == Show::Boundary { (pictures::legend(ui)) }
    };
    ui.panel("runs", &ui.t("runs-title"), tools, body)
}
