//! The error per epoch: on the training and the test samples, and of a pinned run.

use maud::{Markup, html};
use perceptron_lab::{Checked, EpochPoint, experiment::OptimizerKind, message};

use super::{BARS, seek, series};
use crate::{
    Workbench,
    bench::{Local, Pinned},
    panels::{canvas, key},
    plot::{Axis, Ink, Mark, Plot, Point, Scale, Stroke, extent},
    text::shape,
    ui::Ui,
};

/// For the training and then the test samples.
const STROKES: [Stroke; 2] = [Stroke::solid(Ink::Text, 1.8), Stroke::dashed(Ink::Text, 1.4)];
const PINNED_INK: Ink = Ink::Class(2);
/// A curve that is drawn anew in every frame keeps about this many points.
const RACING_POINTS: usize = 128;

#[derive(Clone, Default)]
struct Curve {
    /// Chosen by the range of the errors if left out.
    log: Option<bool>,
}

impl Local for Curve {
    const NAME: &'static str = "error";
}

/// Sums over different numbers of samples cannot be compared, so then the mean is shown.
fn shows_mean(ui: &Ui) -> bool {
    ui.bench.session.lesson.endless || !ui.checked.rows.test.is_empty()
}

fn losses(point: &EpochPoint, checked: &Checked, mean: bool) -> [Option<f64>; 2] {
    let rows = &checked.rows;
    [(point.error, &rows.training), (point.test_error, &rows.test)]
        .map(|(sum, rows)| sum.map(|sum| if mean { sum / rows.len() as f64 } else { sum }))
}

/// The mean losses at the step shown. The curve has them only for some epochs.
fn present_losses(ui: &Ui, curve: &[EpochPoint]) -> [Option<f64>; 2] {
    let (position, epoch) = (ui.frame.position, ui.experiment.steps_per_epoch());
    let before = curve.iter().rfind(|point| point.epoch * epoch <= position);
    let nearest = before.map_or([None; 2], |point| losses(point, ui.checked, true));
    if ui.bench.is_racing() || before.is_none_or(|point| point.epoch * epoch == position) {
        return nearest;
    }
    let (rows, model) = (ui.checked.rows.clone(), ui.frame.after().clone());
    let cost = 1000 + 8 * ui.checked.network.weight_count() as u64;
    let measured =
        ui.bench.cache.later("losses", (ui.bench.revision(), position), async move |pace| {
            let mut means = [None; 2];
            for (mean, rows) in means.iter_mut().zip([&rows.training, &rows.test]) {
                for &row in rows {
                    let error =
                        model.sample(row as usize).error.map_or(0.0, |error| error.to_f64());
                    *mean.get_or_insert(0.0) += error / rows.len() as f64;
                    pace.spend(cost).await;
                }
            }
            means
        });
    measured.ready().map_or(nearest, |means| *means)
}

fn plot(ui: &Ui, curve: &[EpochPoint], log: bool) -> Plot {
    let mean = shows_mean(ui);
    let scaled = |loss: f64| if log { (loss > 0.0).then(|| libm::log10(loss)) } else { Some(loss) };
    let lines = |curve: &[EpochPoint], checked: &Checked, ink: Ink| {
        let every = if ui.bench.is_racing() { (curve.len() / RACING_POINTS).max(1) } else { 1 };
        let kept: Vec<_> = curve
            .iter()
            .step_by(every)
            .chain(curve.last().filter(|_| every > 1))
            .copied()
            .collect();
        [0, 1].map(|part| {
            let points = series(&kept, |point| scaled(losses(point, checked, mean)[part]?));
            (points, Stroke { ink, ..STROKES[part] })
        })
    };
    let pinned = ui.bench.playback.pinned.iter();
    let pinned = pinned.flat_map(|pinned| lines(&pinned.curve, &pinned.checked, PINNED_INK));
    let own = lines(curve, ui.checked, Ink::Text);
    let dots = if own[0].0.len() <= BARS && !mean { own[0].0.clone() } else { Vec::new() };
    let lines: Vec<(Vec<Point>, Stroke)> = pinned.chain(own).collect();

    let all = || lines.iter().flat_map(|line| &line.0);
    let [low, high] = extent(all().map(|point| point[1]));
    let label = if mean { ui.t("playground-loss-axis") } else { "E".into() };
    let y = match log {
        true => Axis::new(low.floor(), high.ceil(), label, Scale::Log),
        false => Axis::new(0.0, if high > 0.0 { high * 1.05 } else { 1.0 }, label, Scale::Linear),
    };
    let epoch_of = |step: u64| step as f64 / ui.experiment.steps_per_epoch() as f64;
    let now = epoch_of(ui.frame.position);
    let last = all().fold(now.max(1.0), |last, point| last.max(point[0]));
    let mut plot = Plot::new(Axis::new(-0.005 * last, last * 1.03, ui.t("epoch"), Scale::Whole), y);
    let changes = ui.experiment.training.rate_changes().iter().rev().take(BARS);
    let changes = changes
        .map(|change| epoch_of(change.from_step.0 - 1))
        .map(|epoch| plot.upright(epoch, Stroke::dashed(Ink::Muted, 1.0)));
    plot.marks = changes.chain([plot.now_line(now)]).collect();
    let dot = |at| Mark::disc(at, Ink::Text, 2.5);
    plot.marks.extend(dots.into_iter().map(dot));
    plot.marks.extend(lines.into_iter().map(|(points, stroke)| Mark::Line { points, stroke }));
    plot
}

/// Enough to recognise a run by.
fn pinned_name(ui: &Ui, Pinned { checked, curve }: &Pinned) -> String {
    let (shape, training) = (shape(&checked.network), &checked.experiment.training);
    let method = match training.optimizer() {
        OptimizerKind::Adam => ", Adam",
        OptimizerKind::Sgd => "",
    };
    let loss = curve.last().and_then(|point| losses(point, checked, true)[0]).unwrap_or(0.0);
    ui.say(&message!(
        "playground-pinned",
        text = format!("{shape}{method}, η = {}", training.rate()),
        loss = ui.bench.digits.label(loss)
    ))
}

fn legend(ui: &Ui, curve: &[EpochPoint]) -> Markup {
    let names = ["playground-training-loss", "playground-test-loss"];
    html! {
        div.legend {
            @for (part, loss) in present_losses(ui, curve).into_iter().enumerate() {
                @if let Some(loss) = loss {
                    (key(STROKES[part], html! { (ui.t(names[part])) " " strong.loss { (ui.bench.digits.label(loss)) } }))
                }
            }
            @if let Some(pinned) = &ui.bench.playback.pinned {
                (key(Stroke { ink: PINNED_INK, ..STROKES[0] }, pinned_name(ui, pinned)))
            }
        }
    }
}

pub fn panel(ui: &Ui, curve: Vec<EpochPoint>) -> Markup {
    let mean = shows_mean(ui);
    let error = |point: Option<&EpochPoint>| {
        point.and_then(|point| losses(point, ui.checked, mean)[0]).unwrap_or(0.0)
    };
    let (first, last) = (error(curve.first()), error(curve.last()));
    let log = ui.bench.local::<Curve>().log.unwrap_or(last > first * 1e3);
    let epochs = curve.last().map_or(0, |point| point.epoch);
    let label = |error| ui.bench.digits.label(error);
    let description =
        message!("describe-errors", first = label(first), last = label(last), epochs = epochs);
    let body = html! {
        (canvas(ui, plot(ui, &curve, log), &ui.say(&description), seek))
        @if mean { (legend(ui, &curve)) }
    };
    let pin = move |bench: &mut Workbench| {
        let pinned = || Pinned { checked: bench.checked().clone(), curve: curve.clone() };
        bench.playback.pinned = bench.playback.pinned.is_none().then(pinned);
    };
    let tools = html! {
        @if ui.bench.session.lesson.endless {
            (ui.toggle(ui.t("playground-pin"), ui.bench.playback.pinned.is_some(), pin))
        }
        (ui.checkbox(ui.t("log-scale"), log, |bench, log| {
            bench.update_local(|curve: &mut Curve| curve.log = Some(log))
        }))
    };
    ui.panel("error", &ui.t(if mean { "playground-loss" } else { "error-per-epoch" }), tools, body)
}
