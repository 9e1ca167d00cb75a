//! Corrections per epoch for the perceptron rules, and the error per epoch for the others.

mod loss;

use maud::{Markup, html};
use perceptron_lab::{EpochPoint, message};

use super::{canvas, key};
use crate::{
    Pointer, Workbench,
    plot::{Axis, Ink, Mark, Plot, Point, Scale, Shape, Stroke, geometry::rectangle},
    ui::{Phase, Ui},
};

/// Up to this many epochs are drawn as bars.
const BARS: usize = 60;
const CORRECTIONS: Stroke = Stroke::solid(Ink::Muted, 6.0);
const WRONG: Stroke = Stroke::solid(Ink::Text, 1.5);

fn series(curve: &[EpochPoint], value: impl Fn(&EpochPoint) -> Option<f64>) -> Vec<Point> {
    curve.iter().filter_map(|point| Some([point.epoch as f64, value(point)?])).collect()
}

fn corrections(ui: &Ui, curve: &[EpochPoint]) -> Plot {
    let curve = curve.get(1..).unwrap_or_default();
    let (made, wrong) =
        (series(curve, |p| Some(p.corrections as f64)), series(curve, |p| Some(p.wrong.into())));
    let most = made.iter().chain(&wrong).map(|point| point[1]).fold(1.0, f64::max);
    let last = made.last().map_or(1.0, |point| point[0]);
    let x = Axis::new(0.4, last + 0.6 + last * 0.08, ui.t("epoch"), Scale::Whole);
    let mut plot = Plot::new(x, Axis::new(-0.04 * most, most * 1.08, "", Scale::Whole));
    let now = ui.frame.step.as_ref().map_or(0.0, |step| step.epoch as f64);
    if made.len() <= BARS {
        plot.marks.extend(made.iter().map(|&[epoch, count]| Mark::Area {
            corners: rectangle([[epoch - 0.25, 0.0], [epoch + 0.25, count.max(most * 0.012)]]),
            ink: if epoch == now { Ink::Accent } else { Ink::Muted },
            opacity: if epoch == now { 1.0 } else { 0.55 },
        }));
        plot.marks.extend(wrong.iter().map(|&at| Mark::Dot {
            at,
            shape: Shape::Diamond,
            ink: Ink::Text,
            radius: 3.0,
            opacity: 1.0,
        }));
    } else {
        let corners = [&[[1.0, 0.0]], &made[..], &[[last, 0.0]]].concat();
        plot.marks
            .extend([Mark::Area { corners, ink: Ink::Muted, opacity: 0.55 }, plot.now_line(now)]);
    }
    plot.marks.push(Mark::Line { points: wrong, stroke: Stroke { width: 1.0, ..WRONG } });
    plot
}

fn seek(bench: &mut Workbench, pointer: Pointer) {
    if pointer.phase == Phase::Up {
        let epoch = pointer.at[0].round().max(0.0) as u64;
        let step = epoch.saturating_mul(bench.experiment().steps_per_epoch());
        bench.go_to(if bench.is_open_ended() { step.min(bench.last_step_shown()) } else { step });
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let rule = ui.checked.rule();
    if !rule.takes_steps() || ui.experiment.data.targets.is_none() {
        return html! {};
    }
    let mut curve = ui.bench.run.history().curve();
    let last_epoch = ui.bench.last_step_shown() / ui.experiment.steps_per_epoch();
    curve.retain(|point| point.epoch <= last_epoch);
    if !rule.is_perceptron() {
        return loss::panel(ui, curve);
    }
    let counts = |count: fn(&EpochPoint) -> u64| {
        let counts = curve.iter().skip(1).take(20).map(|point| count(point).to_string());
        counts.collect::<Vec<_>>().join(", ")
    };
    let description = message!(
        "describe-corrections",
        made = counts(|p| p.corrections),
        wrong = counts(|p| p.wrong.into())
    );
    let body = html! {
        (canvas(ui, corrections(ui, &curve), &ui.say(&description), seek))
        div.legend { (key(CORRECTIONS, ui.t("corrections-during"))) (key(WRONG, ui.t("wrong-after"))) }
    };
    ui.panel("error", &ui.t("corrections-per-epoch"), html! {}, body)
}
