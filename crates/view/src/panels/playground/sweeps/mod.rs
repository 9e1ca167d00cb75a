//! Many runs at once: over η, over two initial weights, or from a thousand random starts.

mod chart;
mod job;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{
    Message, Outcome, message,
    sweep::{Goal, Sweep, Varied},
};

use super::{including, percent};
use crate::{
    Phase, Pointer, Workbench,
    panels::{canvas, with_axis},
    plot::{Class, geometry::nearest},
    text::{grouped, plain},
    ui::{Ui, class_mark},
};
use job::{Kind, Started, Sweeps};

const EPOCHS: [u64; 7] = [20, 50, 100, 200, 500, 2000, 10_000];
/// A map's weights are chosen among the network's first so many.
const WEIGHT_CHOICES: usize = 100;
/// How near, in pixels, the pointer must be to a dot.
const REACH: f64 = 14.0;

/// Changes how sweeps are made, and makes the one that is shown again.
fn adjust(bench: &mut Workbench, change: impl FnOnce(&mut Sweeps)) {
    bench.update_local(change);
    if let Some(started) = &bench.local::<Sweeps>().started {
        job::start(bench, started.kind);
    }
}

fn weight_pickers(ui: &Ui, state: &Sweeps) -> Markup {
    let (places, count) = (state.places(ui.checked), ui.checked.initial.len());
    let picker = |axis: usize, name: &str| {
        let choices = 0..count.min(WEIGHT_CHOICES);
        let options = choices.map(|place| (place, plain(&ui.symbols.weight(place))));
        let select = ui.select(name, places[axis], options, move |bench, place| {
            let chosen = with_axis(places, axis, place);
            adjust(bench, |state| state.places = Some(chosen));
        });
        html! { label.pair { (name) (select) } }
    };
    html! { (picker(0, &ui.t("playground-weight-across"))) (picker(1, &ui.t("playground-weight-up"))) }
}

/// What sets a run apart, and how it went.
fn describe(ui: &Ui, started: &Started, sweep: &Sweep, index: usize) -> String {
    let signed = |value: &perceptron_core::Exact| ui.num(&value.clone().into()).text;
    let which = match sweep.varied() {
        Varied::Rate(rates) => format!("η = {}", rates[index]),
        Varied::Weights { values: [across, up], .. } => {
            let (x, y) = (&across[index % across.len()], &up[index / across.len()]);
            format!("{} = {}, {} = {}", started.names[0], signed(x), started.names[1], signed(y))
        }
        Varied::Seed(_) => format!("{} {}", ui.t("seed"), index + 1),
    };
    let run = sweep.points()[index];
    let id = match run {
        None => "playground-run-waiting",
        Some(run) if run.outcome == Outcome::Diverged => "playground-run-diverged",
        Some(run) if !run.solved => "playground-run-unsolved",
        Some(_) if sweep.goal() == Goal::Converge || started.kind == Kind::Rate => {
            "playground-run-solved-in"
        }
        Some(_) => "playground-run-solved",
    };
    let error = ui.bench.digits.label(run.and_then(|run| run.error).unwrap_or(0.0));
    ui.say(&message!(id, text = which, epochs = run.map_or(0, |run| run.epochs), error = error))
}

fn goal(sweep: &Sweep, epochs: u64) -> Message {
    let id = match sweep.goal() {
        Goal::Converge => "playground-goal-converge",
        Goal::Accuracy => "playground-goal-accuracy",
        Goal::Fit => "playground-goal-fit",
    };
    message!(id, percent = Goal::PERCENT, epochs = epochs)
}

fn results(ui: &Ui, state: &Sweeps, started: &Rc<Started>) -> Markup {
    let outdated = state.is_outdated(ui.checked);
    let filling = !outdated && !state.stopped && state.keep_going(ui, started);
    let sweep = started.sweep.borrow();
    let ((solved, done), total) = (sweep.tally(), sweep.points().len());
    let cursor = state.cursor.min(total - 1);
    let chart::Chart { plot, dots } = chart::of(ui, &sweep, &started.names, started.epochs, cursor);
    let share = percent(solved as f64 / done.max(1) as f64);
    let tally = message!("playground-sweep-tally", solved = solved, done = done, share = share);
    let (described, by_pointer, by_button) =
        (describe(ui, started, &sweep, cursor), started.clone(), started.clone());
    let move_cursor = |bench: &mut Workbench, index| {
        bench.update_local(|state: &mut Sweeps| state.cursor = index)
    };
    let point = move |bench: &mut Workbench, pointer: Pointer| {
        let near = dots.iter().map(|&(index, at)| (pointer.distance(at), index));
        match (pointer.phase, nearest(near, REACH)) {
            (Phase::Up, Some(index)) => job::open(bench, &by_pointer, index),
            (Phase::Move, Some(index)) => move_cursor(bench, index),
            _ => {}
        }
    };
    let keys = [
        (Class::HIGH, "playground-key-solved"),
        (Class::LOW, "playground-key-unsolved"),
        (Class::Contested, "playground-key-diverged"),
    ];
    html! {
        div.line.small #sweep-tally {
            p role="status" aria-busy=(filling) { (ui.prose(&tally)) (ui.gap()) (ui.say(&goal(&sweep, started.epochs))) }
            @if done < total && !outdated {
                progress aria-label=(ui.t("playground-sweep-progress")) max=(total) value=(done) {}
                (ui.button(ui.t(if filling { "stop" } else { "resume" }), |bench| {
                    bench.update_local(|state: &mut Sweeps| state.stopped ^= true);
                }))
            }
        }
        @if outdated { p.note.bad #sweep-outdated { (ui.t("playground-sweep-outdated")) } }
        (canvas(ui, plot, &ui.say(&tally).replace("**", ""), point))
        div.legend {
            @for (class, label) in keys { span.pair { (class_mark(class)) (ui.t(label)) } }
            @if started.kind == Kind::Weights { span.note { (ui.t("playground-key-shade")) } }
            span.note { (ui.t("playground-sweep-click")) }
        }
        div.line.small #sweep-cursor {
            (ui.slider(&ui.t("playground-run"), (cursor as i64, &described), 0..=total as i64 - 1, move |bench, index| {
                move_cursor(bench, index as usize);
            }))
            (ui.button(ui.t("playground-open-run"), move |bench| job::open(bench, &by_button, cursor)))
            span { (described) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if !ui.checked.rule().takes_steps() || ui.checked.task().is_none() {
        return html! {};
    }
    let state = ui.bench.local::<Sweeps>();
    let (shown, epochs) = (state.started.as_ref().map(|it| it.kind), state.epochs(ui.checked));
    let kinds = [
        (Kind::Rate, "playground-sweep-rate", "rate"),
        (Kind::Weights, "playground-sweep-weights", "weights"),
        (Kind::Starts, "playground-sweep-starts", "weights"),
    ];
    let options = including(EPOCHS, epochs).into_iter().map(|epochs| (epochs, grouped(epochs)));
    let name = ui.t("playground-sweep-epochs");
    let tools = html! {
        label.pair {
            (name)
            (ui.select(&name, epochs, options, |bench, epochs| adjust(bench, |state| state.epochs = Some(epochs))))
        }
    };
    let body = html! {
        div.line #sweep-kinds {
            @for (kind, label, _) in kinds.into_iter().filter(|(.., part)| !ui.is_locked(part)) {
                (ui.toggle(ui.t(label), shown == Some(kind), move |bench| job::start(bench, kind)))
            }
        }
        div.line.small #sweep-weights { @if shown == Some(Kind::Weights) { (weight_pickers(ui, &state)) } }
        @match &state.started {
            Some(started) => (results(ui, &state, started)),
            None => p.hint { (ui.prose(&message!("playground-sweep-hint"))) },
        }
    };
    ui.panel("sweeps", &ui.t("playground-sweeps"), tools, body)
}
