//! Practice: numbered variants that are no student's own, so their solutions may be shown.

use maud::{Markup, html};
use perceptron_lab::{
    exercise::{Assignment, Kind, Paper},
    message,
};
use serde::Deserialize;

use super::{
    answering::{self, HINTS},
    attempt::{Attempt, Role},
    kind_name, sheet, sides,
};
use crate::{Workbench, bench::Local, ui::Ui};

pub const DIALOG: &str = "exercise-practice";

#[derive(Clone, Default, Deserialize)]
struct Chosen(Kind);

impl Local for Chosen {
    const NAME: &'static str = "practice";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn kept(&self) -> Option<serde_json::Value> {
        Some(self.0.name().into())
    }
}

fn key(kind: Kind) -> String {
    format!("practice:{}", kind.name())
}

fn attempt(kind: Kind, number: u64) -> Attempt {
    Attempt::new(&Assignment::new(kind, number), "", Some(key(kind)))
}

pub fn prepare(bench: &mut Workbench) {
    let kind = bench.session.lesson.exercise.unwrap_or_else(|| bench.local::<Chosen>().0);
    let desk = &mut bench.desk;
    if desk.practice.as_ref().is_none_or(|attempt| attempt.variant.kind != kind) {
        let saved = desk.store.load(&key(kind)).and_then(|json| Paper::from_json(&json).ok());
        let number = saved.map_or(1, |paper| paper.exercise.seed.0);
        desk.practice.insert(attempt(kind, number)).resume(&*desk.store);
    }
}

fn another(current: &mut Attempt) {
    *current = attempt(current.variant.kind, current.paper.exercise.seed.0 + 1);
}

pub fn body(ui: &Ui) -> Markup {
    let Some(attempt) = &ui.bench.desk.practice else { return html! {} };
    let (language, shown) = (ui.bench.host.language, attempt.shows_solution);
    let tools = html! {
        (ui.button(ui.t("exercise-another"), |bench| Role::Practice.change(bench, another)))
        @if attempt.paper.hints >= HINTS {
            @let label = if shown { "exercise-hide-solution" } else { "exercise-show-solution" };
            (ui.button(ui.t(label), move |bench| {
                Role::Practice.change(bench, |attempt| attempt.shows_solution = !shown);
            }))
        }
    };
    html! {
        h3.exercise-title { (kind_name(language, attempt.variant.kind)) }
        (answering::form(ui, attempt, Role::Practice, tools))
        @if shown {
            div.solution #exercise-solution {
                h3 { (ui.t("exercise-solution")) }
                (sheet::on_paper(language, &attempt.variant, true))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let chosen = ui.bench.local::<Chosen>().0;
    let body = html! {
        div.kinds role="group" aria-label=(ui.t("exercise-kind")) {
            @for kind in Kind::ALL {
                (ui.toggle(kind_name(ui.bench.host.language, kind), kind == chosen, move |bench| {
                    bench.update_local(|chosen: &mut Chosen| chosen.0 = kind);
                }))
            }
        }
        (body(ui))
    };
    ui.panel("exercise", &ui.t("exercise-practice-title"), sides(ui), body)
}

/// The button with which a lesson ends.
pub fn invitation(ui: &Ui) -> Markup {
    html! {
        @if let Some(kind) = ui.bench.session.lesson.exercise {
            @let kind = kind_name(ui.bench.host.language, kind);
            button.primary.practise type="button" data-click=(ui.click(|bench| bench.dialog = Some(DIALOG))) {
                (ui.say(&message!("exercise-practise-this", kind = kind)))
            }
        }
    }
}
