//! The five steps of the perceptron's training, with the one at work lit and its numbers filled in.

use maud::{Markup, html};
use perceptron_lab::{Message, Model, Outcome, Step, Value, experiment::name_of, message};

use crate::{Workbench, bench::Local, text::Formula, ui::Ui};

const START: usize = 1;
const PRESENT: usize = 2;
const COMPUTE: usize = 3;
const ADJUST: usize = 4;
const REPEAT: usize = 5;
/// In faster play the light would only flicker.
const FASTEST_LIT: u32 = 3;
/// The weights of more units than this are left to the other panels.
const MOST_UNITS: usize = 4;

/// The position in the run that the student is walking through, and the line reached in it.
#[derive(Clone, Default)]
struct Walk(Option<(u64, usize)>);

impl Local for Walk {
    const NAME: &'static str = "five-steps";
}

fn lit_line(bench: &Workbench) -> usize {
    match bench.local::<Walk>().0 {
        _ if bench.frame.step.is_none() => START,
        _ if bench.is_playing() && bench.speed() <= FASTEST_LIT => {
            PRESENT + (4.0 * bench.playback.earned.fract()) as usize
        }
        Some((position, line)) if position == bench.frame.position => line.clamp(PRESENT, REPEAT),
        _ if bench.is_at_end() => REPEAT,
        _ => ADJUST,
    }
}

fn walk_on(bench: &mut Workbench) {
    let (position, line) = match lit_line(bench) {
        START | REPEAT => (bench.position() + 1, PRESENT),
        line => (bench.position(), line + 1),
    };
    bench.go_to(position);
    bench.update_local(|walk: &mut Walk| walk.0 = Some((position, line)));
}

fn values(line: Formula, values: &[Value]) -> Formula {
    if let [value] = values { line.num(value) } else { line.vector(values) }
}

/// The weights of the given units after so many steps.
fn weights(ui: &Ui, units: &[usize], steps: u64, weight: impl Fn(usize) -> Value) -> Formula {
    ui.formula().join(units.len().min(MOST_UNITS), ";  ", |line, index| {
        let row: Vec<Value> = ui.checked.network.last().row(units[index]).map(&weight).collect();
        line.sym(format!("{}({steps})\u{a0}=\u{a0}", ui.symbols.row(0, units[index]))).vector(&row)
    })
}

fn adjustment(ui: &Ui, step: &Step, after: &dyn Model) -> Markup {
    let layer = ui.checked.network.last();
    let moves = |&unit: &usize| step.moves(layer.row(unit));
    let moved: Vec<usize> = (0..layer.units).filter(moves).collect();
    html! {
        @if !moved.is_empty() {
            (weights(ui, &moved, step.number, |place| after.weight(place)))
        } @else if step.corrections > 0 {
            (ui.prose(&message!("five-wrong-unmoved")))
        } @else {
            (ui.prose(&message!("five-right")))
        }
    }
}

fn what_next(ui: &Ui, step: &Step) -> Message {
    let (history, steps) = (ui.bench.run.history(), ui.experiment.steps_per_epoch());
    let left = step.epoch * steps - step.number;
    match history.outcome.filter(|_| history.steps == step.number) {
        Some(Outcome::Converged) => message!("five-done", epoch = step.epoch),
        Some(Outcome::Cycle { .. }) => message!("five-cycle"),
        Some(_) => message!("five-gave-up"),
        None if left == 0 => message!("five-next-epoch", epoch = step.epoch),
        None => message!("five-next-sample", epoch = step.epoch, count = left),
    }
}

fn numbers(ui: &Ui, line: usize) -> Markup {
    let record = ui.sample();
    let (layer, units) = (record.last(), Vec::from_iter(0..ui.checked.network.last().units));
    html! {
        @match (line, &ui.frame.step) {
            (START, _) => (weights(ui, &units, 0, |place| ui.checked.initial[place].clone().into())),
            (PRESENT, _) => (values(ui.formula().sym("X = ").vector(&layer.inputs).sym(",  d = "), &record.targets)),
            (COMPUTE, _) => (values(values(ui.formula().sym("net = "), &layer.nets).sym(",  o = "), &layer.outputs)),
            (ADJUST, Some(step)) => (adjustment(ui, step, &*step.after)),
            (_, Some(step)) => (ui.say(&what_next(ui, step))),
            (_, None) => {}
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if !ui.checked.rule().is_perceptron() {
        return html! {};
    }
    let rule = name_of(ui.checked.rule());
    let lit = lit_line(ui.bench);
    let is_over = matches!(lit, START | REPEAT) && ui.bench.is_at_end();
    let tools = html! {
        button type="button" aria-disabled=[is_over.then_some("true")] data-click=(ui.click(walk_on)) {
            (ui.t("five-walk"))
        }
    };
    let body = html! {
        ol {
            @for line in START..=REPEAT {
                li aria-current=[(line == lit).then_some("step")] {
                    p {
                        (ui.prose(&message!("five-line", line = ["start", "present", "compute", "adjust", "repeat"][line - 1])))
                        @if line == ADJUST { (ui.gap()) (ui.prose(&message!("in-force-rule", rule = rule))) }
                    }
                    p.numbers { @if line <= lit { (numbers(ui, line)) } }
                }
            }
        }
    };
    ui.panel("five-steps", &ui.t("five-title"), tools, body)
}
