//! A network of one input: its output as a curve, through the targets.

use maud::html;
use perceptron_core::Pace;
use perceptron_lab::{Checked, Model, Probe};

use super::{
    AFTER, BEFORE, Board, Picture, drawn_rows, input_axis, pointer::held_corners, sample_marks,
    shown_output,
};
use crate::{
    panels::key,
    plot::{Axis, Mark, Plot, Point, regions::point_cost},
    ui::Ui,
};

const POINTS: usize = 720;

/// The curve in pieces, broken where it has no value.
async fn trace(
    checked: &Checked,
    model: &dyn Model,
    x: &Axis,
    unit: usize,
    pace: &Pace,
) -> Vec<Vec<Point>> {
    let (probe, last) = (Probe::new(checked, model), checked.network.layers().len() - 1);
    let at = |index: usize| x.at(index as f64 / (POINTS - 1) as f64);
    let mut points = Vec::with_capacity(POINTS);
    for first in (0..POINTS).step_by(6) {
        probe.sweep(6, &|index, inputs| inputs[0] = at(first + index), &mut |reading| {
            points.push([at(points.len()), reading.output(last, unit)]);
        });
        pace.spend(6 * point_cost(checked)).await;
    }
    points.split(|point| !point[1].is_finite()).map(<[Point]>::to_vec).collect()
}

pub fn picture(ui: &Ui) -> Picture {
    let (data, unit) = (&ui.experiment.data, shown_output(ui).unwrap_or(0));
    let target = |row: usize| data.targets.as_ref().map_or(0.0, |rows| rows[row][unit].0.to_f64());
    let dots: Vec<_> =
        drawn_rows(ui).map(|row| (row, [data.inputs[row][0].0.to_f64(), target(row)])).collect();
    let unit_range = ui.checked.network.last().activation.low().map(|low| [low.into(), 1.0]);
    let heights = dots.iter().map(|dot| dot.1[1]).chain(unit_range.into_iter().flatten());
    let mut plot = Plot::new(input_axis(ui, 0), Axis::around(heights, 0.25, ui.output_label(unit)));
    held_corners(ui, &mut plot);

    let (checked, x) = (ui.checked.clone(), plot.x.clone());
    let (before, after) =
        (ui.frame.before.clone(), ui.frame.step.as_ref().map(|step| step.after.clone()));
    let identity = (ui.moment(), unit, x.min.to_bits(), x.max.to_bits());
    let curves = ui.bench.cache.later("curve", identity, async move |pace| {
        let mut curves = vec![(trace(&checked, &*before, &x, unit, pace).await, BEFORE)];
        if let Some(after) = after {
            curves.push((trace(&checked, &*after, &x, unit, pace).await, AFTER));
        }
        curves.dedup_by(|a, b| a.0 == b.0);
        curves
    });
    let curves = curves.latest.unwrap_or_default();
    for (pieces, stroke) in curves.iter() {
        plot.marks.extend(
            pieces.iter().map(|points| Mark::Line { points: points.clone(), stroke: *stroke }),
        );
    }
    plot.marks.extend(sample_marks(ui, &dots, |_| false));
    let legend = html! {
        (key(BEFORE, ui.t(if ui.frame.step.is_some() { "before-this-step" } else { "output" })))
        @if curves.len() > 1 { (key(AFTER, ui.t("after-this-step"))) }
    };
    Picture {
        board: Board::new(ui, &plot, dots, None),
        plot,
        legend,
        description: ui.t("describe-curve"),
    }
}
