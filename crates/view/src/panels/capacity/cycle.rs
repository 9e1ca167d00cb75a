//! The round of corrections that a perceptron repeats for ever.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Pace;
use perceptron_lab::{Checked, Model, Outcome, Step, Value, message};

use super::miniature::{miniature, shown};
use crate::{
    plot::{Mark, Plot},
    ui::Ui,
};

/// A longer round shows its first corrections, and how many follow.
const MOST_STATIONS: usize = 6;

/// Weights on the round, with the step that leaves them.
struct Station {
    step: u64,
    weights: Vec<Value>,
    picture: Option<Plot>,
}

struct Round {
    stations: Vec<Station>,
    corrections: u64,
    /// The weights after the last correction.
    end: Station,
}

async fn station(checked: &Rc<Checked>, step: u64, model: &Rc<dyn Model>, pace: &Pace) -> Station {
    let weights = (0..checked.network.weight_count()).map(|place| model.weight(place)).collect();
    let picture = match checked.experiment.data.input_count() {
        2 => Some(miniature(checked, model.clone(), pace).await),
        _ => None,
    };
    Station { step, weights, picture }
}

fn round(ui: &Ui, period: u64) -> Option<Rc<Option<Round>>> {
    let (replay, checked) = (ui.bench.run.replay.clone(), ui.checked.clone());
    let last = ui.bench.run.history().steps;
    let first = last + 1 - period * ui.experiment.steps_per_epoch();
    let later = ui.bench.cache.later("cycle", ui.bench.revision(), async move |pace| {
        let (mut steps, mut corrections) = (Vec::new(), 0);
        let mut visit = |step: Step| {
            corrections += u64::from(step.corrections > 0);
            if step.corrections > 0 && steps.len() < MOST_STATIONS {
                steps.push(step);
            }
            true
        };
        replay.walk(first..=last, pace, &mut visit).await;
        let mut stations = Vec::new();
        for step in &steps {
            let mut station = station(&checked, step.number, &step.before, pace).await;
            if let (Some(picture), &[row]) = (&mut station.picture, &step.samples[..]) {
                let at = checked.experiment.data.point(row as usize, [0, 1]);
                picture.marks.push(Mark::now_ring(at, 9.0));
            }
            stations.push(station);
            pace.spend(1000).await;
        }
        let end = station(&checked, last, &replay.model(last, pace).await, pace).await;
        (!stations.is_empty()).then_some(Round { stations, corrections, end })
    });
    later.latest
}

fn tile(ui: &Ui, station: &Station, caption: String, pressed: bool) -> Markup {
    let step = station.step;
    let content = html! {
        @if let Some(picture) = &station.picture { (shown(ui, picture)) }
        span.station { span.caption { (caption) } " " (ui.formula().vector(&station.weights)) }
    };
    html! { li { (ui.toggle(content, pressed, move |bench| bench.go_to(step))) } }
}

pub fn panel(ui: &Ui) -> Markup {
    let outcome = ui.bench.run.history().outcome;
    let Some(Outcome::Cycle { period }) = outcome else { return html! {} };
    let round = round(ui, period);
    let Some(Some(round)) = round.as_deref() else { return html! {} };
    let skipped = round.corrections - round.stations.len() as u64;
    let body = html! {
        ol.round {
            @for station in &round.stations {
                @let caption = ui.say(&message!("cycle-before-step", step = station.step));
                (tile(ui, station, caption, station.step == ui.bench.position()))
            }
            @if skipped > 0 { li.caption { (ui.say(&message!("cycle-more", count = skipped))) } }
            (tile(ui, &round.end, format!("↺ {}", ui.t("cycle-again")), false))
        }
    };
    let caption = html! { span.caption { (ui.prose(&message!("cycle-caption"))) } };
    ui.panel("cycle", &ui.t("cycle-title"), caption, body)
}
