//! The proof as a picture: a line with its margin, or two hulls with their common point.

use std::cmp::Ordering;

use maud::{Markup, html};
use perceptron_core::Exact;
use perceptron_lab::{Message, Value, message};

use super::{
    case::{Case, Finding, Overlap},
    projection::Projection,
};
use crate::{
    panels::{
        capacity::scatter::{Dot, radius, scatter, thinned},
        key,
    },
    plot::{
        Class, Ink, Mark, Plot, Point, Shape, Stroke,
        geometry::{Line, edges, rectangle},
    },
    ui::Ui,
};

const DIVIDER: Stroke = Stroke::solid(Ink::Text, 2.0);
const MARGIN: Stroke = Stroke::dashed(Ink::Good, 1.5);
const RING: Stroke = Stroke::solid(Ink::Text, 1.2);

fn floats(numbers: &[Exact]) -> Vec<f64> {
    numbers.iter().map(Exact::to_f64).collect()
}

/// The line, and beyond the nearest samples on each side that side's colour.
fn divided(plot: &Plot, line: Line, least_net: f64) -> Vec<Mark> {
    let (corners, mut marks) = (plot.corners(), Vec::new());
    for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
        let edge = Line { offset: line.offset - sign * least_net, ..line };
        let (whole, ink) = (rectangle(corners), Class::Of(side).ink());
        let all = (edge.value(corners[0]) * sign >= 0.0).then(|| whole.clone());
        let beyond = edge.split(&whole).map(|parts| parts[side].clone()).or(all);
        marks.extend(beyond.map(|corners| Mark::Area { corners, ink, opacity: 0.14 }));
        marks.extend(
            edge.within(corners).map(|ends| Mark::Line { points: ends.into(), stroke: MARGIN }),
        );
    }
    marks.extend(
        line.within(corners).map(|ends| Mark::Line { points: ends.into(), stroke: DIVIDER }),
    );
    marks
}

/// Gives the marks and their legend.
fn separated(
    ui: &Ui,
    view: &Projection,
    plot: &Plot,
    w: &[f64],
    least: f64,
) -> (Vec<Mark>, Markup) {
    let length = w[1..].iter().copied().fold(0.0, libm::hypot);
    if length == 0.0 {
        let marks = divided(plot, Line { normal: [0.0; 2], offset: -w[0] }, 0.0);
        return (marks, html! { span.note { (ui.t("proof-no-line-needed")) } });
    }
    let margin = message!("proof-line-margin", margin = ui.bench.digits.label(least / length));
    match view.line(w) {
        Some(line) => (
            divided(plot, line, least),
            html! { (key(DIVIDER, ui.t("boundary"))) (key(MARGIN, ui.say(&margin))) },
        ),
        None => {
            let (corners, mut marks) = view.cut(w);
            marks.push(Mark::outline(corners.iter().copied(), Stroke::solid(Ink::Text, 1.5)));
            marks.push(Mark::Area { corners, ink: Ink::Text, opacity: 0.12 });
            (marks, html! { (key(DIVIDER, ui.t("proof-plane"))) span.note { (ui.say(&margin)) } })
        }
    }
}

fn crossed(ui: &Ui, view: &Projection, used: &[Dot], overlap: &Overlap) -> (Vec<Mark>, Markup) {
    let mut marks = Vec::new();
    for (side, hull) in overlap.hulls.iter().enumerate() {
        let (class, ink) = (Class::Of(side), Class::Of(side).ink());
        let mixed: Vec<Point> = used.iter().filter(|d| d.class == class).map(|d| d.at).collect();
        marks.push(Mark::Area { corners: hull.clone(), ink, opacity: 0.14 });
        marks.push(Mark::outline(hull.iter().copied(), Stroke::solid(ink, 1.0)));
        marks.push(Mark::Area { corners: mixed.clone(), ink, opacity: 0.14 });
        let sides = edges(&mixed).map(|(a, b)| vec![a, b]);
        marks.extend(sides.map(|points| Mark::Line { points, stroke: Stroke::solid(ink, 2.5) }));
    }
    let at = view.place(&floats(&overlap.common));
    marks.push(Mark::Dot { at, shape: Shape::Diamond, ink: Ink::Bad, radius: 6.0, opacity: 1.0 });
    let common: Vec<Value> = overlap.common.iter().cloned().map(Value::from).collect();
    let legend = html! {
        @for (class, name) in [(Class::HIGH, "proof-hull-high"), (Class::LOW, "proof-hull-low")] {
            (key(Stroke::solid(class.ink(), 2.5), ui.t(name)))
        }
        span.key.common {
            span.bad aria-hidden="true" { "◆" }
            span { (ui.t("proof-common-point")) " " (ui.formula().vector(&common)) }
        }
    };
    (marks, legend)
}

pub fn picture(ui: &Ui, case: &Case, headline: &Message) -> Markup {
    let used: Vec<usize> = match &case.finding {
        Finding::Separable { .. } => Vec::new(),
        Finding::Contradiction { multiples, .. } => {
            multiples.iter().map(|(demand, _)| case.demands[*demand].point).collect()
        }
    };
    let mut shown: Vec<usize> = thinned(case.sides.len()).chain(used.clone()).collect();
    shown.sort_unstable();
    shown.dedup();
    let seen = |points: &[usize]| -> Vec<Vec<f64>> {
        points.iter().map(|&point| floats(&case.points.values[point])).collect()
    };
    let weights = match &case.finding {
        Finding::Separable { weights, .. } => Some(floats(weights)),
        Finding::Contradiction { .. } => None,
    };
    let (points, mixed) = (seen(&shown), seen(&used));
    let view = Projection::choose(&points, weights.as_deref(), &mixed);
    let dot = |(&point, x): (&usize, &Vec<f64>)| Dot {
        row: case.points.row(point),
        at: view.place(x),
        class: match case.sides[point] {
            Ordering::Equal => Class::Unclaimed,
            side => Class::of_side(side.is_gt()),
        },
    };
    let dots: Vec<Dot> = shown.iter().zip(&points).map(dot).collect();
    let used: Vec<Dot> = used.iter().zip(&mixed).map(dot).collect();
    let letter = if case.points.source.features.is_some() { "u" } else { "x" };
    let mut plot = view.plot(&dots, letter);
    let (marks, legend) = match &case.finding {
        Finding::Separable { weights, least_net, .. } => {
            separated(ui, &view, &plot, &floats(weights), least_net.to_f64())
        }
        Finding::Contradiction { overlap: Some(overlap), .. } => crossed(ui, &view, &used, overlap),
        Finding::Contradiction { .. } => (Vec::new(), html! {}),
    };
    plot.marks.extend(marks);
    let ringed = !used.is_empty() && used.len() < dots.len();
    let ring = |dot: &Dot| Mark::Ring { at: dot.at, radius: radius(&dots) + 4.5, stroke: RING };
    plot.marks.extend(used.iter().filter(|_| ringed).map(ring));
    let description = [ui.say(headline), ui.t("proof-describe")].join(&ui.gap());
    html! {
        (scatter(ui, plot, dots, &description))
        div.legend {
            (legend)
            @if ringed { span.key { span aria-hidden="true" { "◯" } (ui.t("proof-used")) } }
            @if let Some(note) = view.note(case.points.inputs()) { span.note { (ui.say(&note)) } }
        }
    }
}
