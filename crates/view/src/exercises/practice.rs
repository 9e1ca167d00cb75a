//! Practice: numbered variants that are no student's own, so their solutions may be shown.

use maud::{Markup, html};
use perceptron_lab::{
    exercise::{Assignment, Kind, Paper},
    message,
};
use serde::Deserialize;

use super::{
    Store,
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

/// Holds a paper that names the variant in hand. With a number after it, holds that variant's work.
fn key(kind: Kind) -> String {
    format!("practice:{}", kind.name())
}

/// The variants that are open, with the one in hand last.
#[derive(Default)]
pub struct Practice(Vec<Attempt>);

impl Practice {
    pub fn attempt(&mut self) -> Option<&mut Attempt> {
        self.0.last_mut()
    }

    fn open(&mut self, exercise: &Assignment, store: &dyn Store) -> &mut Attempt {
        // Work that the store did not take is only here.
        self.0.retain(|attempt| !attempt.is_kept);
        let unkept = self.0.iter().position(|attempt| attempt.paper.exercise == *exercise);
        let attempt = unkept.map(|at| self.0.remove(at)).unwrap_or_else(|| {
            let key = format!("{}:{}", key(exercise.kind), exercise.seed.0);
            let mut attempt = Attempt::new(exercise, "", Some(key));
            attempt.resume(store);
            attempt
        });
        let last = self.0.len();
        self.0.push(attempt);
        &mut self.0[last]
    }
}

fn turn_to(bench: &mut Workbench, kind: Kind, number: u64) {
    let (exercise, store) = (Assignment::new(kind, number), &*bench.desk.store);
    let attempt = bench.desk.practice.open(&exercise, store);
    attempt.is_kept &= store.save(&key(kind), &Paper::new(exercise).to_json());
}

pub fn prepare(bench: &mut Workbench) {
    let kind = bench.session.lesson.exercise.unwrap_or_else(|| bench.local::<Chosen>().0);
    let (practice, store) = (&mut bench.desk.practice, &*bench.desk.store);
    if practice.attempt().is_some_and(|attempt| attempt.variant.kind == kind) {
        return;
    }
    let unkept =
        practice.0.iter().rfind(|attempt| !attempt.is_kept && attempt.variant.kind == kind);
    let saved = || Paper::from_json(&store.load(&key(kind))?).ok();
    let last = unkept.map(|attempt| Paper::new(attempt.paper.exercise.clone())).or_else(saved);
    let last = last.unwrap_or_else(|| Paper::new(Assignment::new(kind, 1)));
    let number = last.exercise.seed.0;
    practice.open(&Assignment::new(kind, number), store);
    // Release 0.1.0 kept the work itself under the kind's key.
    if !last.answers.is_empty() || last.hints > 0 {
        Role::Practice.change(bench, |attempt| attempt.take(&last));
        turn_to(bench, kind, number);
    }
}

pub fn body(ui: &Ui) -> Markup {
    let Some(attempt) = ui.bench.desk.practice.0.last() else { return html! {} };
    let (language, shown) = (ui.bench.host.language, attempt.shows_solution);
    let (kind, number) = (attempt.variant.kind, attempt.paper.exercise.seed.0);
    let title = message!("exercise-numbered", kind = kind_name(language, kind), number = number);
    let previous = ui.click(move |bench| turn_to(bench, kind, number.saturating_sub(1)));
    let tools = html! {
        @if attempt.paper.hints >= HINTS {
            @let label = if shown { "exercise-hide-solution" } else { "exercise-show-solution" };
            (ui.button(ui.t(label), move |bench| {
                Role::Practice.change(bench, |attempt| attempt.shows_solution = !shown);
            }))
        }
    };
    html! {
        div.line.variants {
            h3.exercise-title aria-live="polite" { (ui.say(&title)) }
            span.line {
                button type="button" aria-disabled=[(number <= 1).then_some("true")] data-click=(previous) {
                    (ui.t("exercise-previous"))
                }
                (ui.button(ui.t("exercise-another"), move |bench| turn_to(bench, kind, number + 1)))
            }
        }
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
