//! How near batch and online LMS come to the least-squares weights, epoch by epoch.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Pace, Rule};
use perceptron_lab::{Checked, History, Replay, Value, landscape::Landscape, message};

use super::{batch_switch, floats, is_linear, rules::set_batch, settled};
use crate::{
    panels::{canvas, key},
    plot::{Axis, Ink, Mark, Plot, Point, Scale, Stroke},
    ui::Ui,
};

const BATCH: Stroke = Stroke::solid(Ink::Text, 2.0);
const ONLINE: Stroke = Stroke::solid(Ink::Class(3), 1.2);
/// On each curve, at most.
const POINTS: u64 = 400;
/// The logarithms of the distances that are drawn. Below the first there is only rounding.
const DRAWN: [f64; 2] = [-12.0, 12.0];

struct Approach {
    /// The least-squares weights.
    best: Vec<f64>,
    /// Epochs, and the logarithm of the distance: in batches, and online.
    curves: [Vec<Point>; 2],
}

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |length, (a, b)| libm::hypot(length, a - b))
}

async fn curve(checked: &Checked, whole: bool, best: &[f64], pace: &Pace) -> Vec<Point> {
    let mut experiment = checked.experiment.clone();
    set_batch(&mut experiment, whole);
    let (last, per_epoch) = (experiment.last_step(), experiment.steps_per_epoch());
    let Ok(checked) = checked.edited(experiment) else { return Vec::new() };
    let (replay, mut points) = (<dyn Replay>::of(&checked, History::default()), Vec::new());
    let stride = last.div_ceil(POINTS).max(1);
    for step in (0..=last.div_ceil(stride)).map(|index| last.min(index * stride)) {
        let weights = floats(&checked, &*replay.model(step, pace).await);
        let height = libm::log10(distance(&weights, best));
        if height.is_nan() || height > DRAWN[1] {
            break;
        }
        points.push([step as f64 / per_epoch as f64, height.max(DRAWN[0])]);
        pace.spend(3000).await;
    }
    points
}

fn approach(ui: &Ui) -> Option<Rc<Approach>> {
    let checked = ui.checked.clone();
    let later = ui.bench.cache.later("lms", ui.bench.revision(), async move |pace| {
        let start: Vec<f64> = checked.initial.iter().map(|weight| weight.to_f64()).collect();
        let landscape = Landscape::new(&checked, &checked.rows.training, pace).await?;
        let best = landscape.nearest_minimum(&start, pace).await?;
        let curves =
            [curve(&checked, true, &best, pace).await, curve(&checked, false, &best, pace).await];
        Some(Rc::new(Approach { best, curves }))
    });
    (*later.latest?).clone().filter(|found| found.best.len() == ui.checked.initial.len())
}

fn comparison(ui: &Ui, Approach { best, curves }: &Approach) -> Markup {
    let points = || curves.iter().flatten();
    let (low, high) = points().fold((0.0, 0.0), |(low, high), p| (p[1].min(low), p[1].max(high)));
    let last = points().map(|point| point[0]).fold(1.0, f64::max);
    let mut plot = Plot::new(
        Axis::new(0.0, last * 1.03, ui.t("epoch"), Scale::Whole),
        Axis::new(low.floor(), high.ceil(), "‖W − W*‖", Scale::Log),
    );
    let now = ui.frame.position as f64 / ui.experiment.steps_per_epoch() as f64;
    plot.marks = vec![
        plot.now_line(now),
        Mark::Line { points: curves[1].clone(), stroke: ONLINE },
        Mark::Line { points: curves[0].clone(), stroke: BATCH },
    ];
    let [batch, online] = curves.each_ref().map(|curve| {
        let height = curve.last().map_or(f64::INFINITY, |point| point[1]);
        crate::text::Digits::Places(2).label(libm::exp10(height))
    });
    let description = ui.say(&message!("lms-description", batch = batch, online = online));
    let weights = floats(ui.checked, &**ui.frame.after());
    let values = |numbers: Vec<f64>| numbers.into_iter().map(Value::Float).collect::<Vec<_>>();
    html! {
        (canvas(ui, plot, &description, |_, _| {}))
        div.legend { (key(BATCH, ui.t("rules-batch"))) (key(ONLINE, ui.t("rules-online"))) }
        div {
            p.formula {
                span.lead { (ui.t("rule-least-squares")) }
                (ui.formula().sym("W*").equals_vector(&values(settled(best))))
            }
            p.formula {
                span.lead { (ui.t("lms-now")) }
                (ui.formula().sym("W").equals_vector(&values(weights)))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let applies = ui.checked.rule() == Rule::Backprop
        && is_linear(ui.checked)
        && ui.checked.frozen.is_empty();
    let body = match applies.then(|| approach(ui)) {
        Some(Some(approach)) => comparison(ui, &approach),
        Some(None) if ui.bench.is_busy() => html! { p.hint { (ui.t("descent-pending")) } },
        _ => html! { p.hint { (ui.t("lms-absent")) } },
    };
    ui.panel("lms", &ui.t("lms-title"), batch_switch(ui), body)
}
