//! The edges between two columns: wider for a larger weight, orange and dashed for a negative one.

use maud::{Markup, html};

use super::{MOST_UNITS, PITCH, TILE};
use crate::{
    Event, Phase, Pointer, Workbench,
    panels::playground::bare_plot,
    plot::{Class, Ink, Mark, Point, Stroke, geometry::nearest},
    ui::{Link, Ui},
};

/// More edges than this are drawn straight and thinner.
const CURVED: usize = 32;
/// How near, in pixels, the pointer must be to an edge.
const REACH: f64 = 6.0;

/// A node that edges start from: its row, and its place among the layer's inputs. A bitmap has
/// no one place.
pub type Source = (usize, Option<usize>);

struct Edge {
    points: Vec<Point>,
    place: Option<usize>,
}

fn path(rows: [usize; 2], pieces: usize) -> Vec<Point> {
    let [from, to] = rows.map(|row| -((row * PITCH + TILE / 2) as f64));
    let point = |piece: usize| {
        let x = piece as f64 / pieces as f64;
        [x, from + (to - from) * x * x * (3.0 - 2.0 * x)]
    };
    (0..=pieces).map(point).collect()
}

impl Edge {
    fn distance(&self, pointer: &Pointer) -> f64 {
        let pieces = self.points.len() - 1;
        let piece = ((pointer.at[0] * pieces as f64) as usize).min(pieces - 1);
        let [a, b] = [piece, piece + 1].map(|end| {
            [0, 1].map(|axis| (self.points[end][axis] - pointer.at[axis]) / pointer.pixel[axis])
        });
        (a[0] * b[1] - a[1] * b[0]).abs() / libm::hypot(b[0] - a[0], b[1] - a[1])
    }

    fn stroke(&self, ui: &Ui, widest: f64) -> Stroke {
        let Some(place) = self.place else { return Stroke::solid(Ink::Muted, 1.0) };
        let weight = ui.frame.after().weight(place).to_f64();
        let width = 0.15 + widest * weight.abs() / (weight.abs() + 1.5);
        let (ink, width) = match ui.is_lit(Link::Weight(place)) {
            true => (Ink::Accent, width + 2.0),
            false if ui.checked.is_frozen(place) => (Ink::Text, width),
            false => (Class::of_side(weight > 0.0).ink(), width),
        };
        Stroke { ink, width, dashed: weight < 0.0 }
    }
}

fn point(bench: &mut Workbench, edges: &[Edge], pointer: &Pointer) {
    let near = edges.iter().filter_map(|edge| Some((edge.distance(pointer), edge.place?)));
    let place = nearest(near, REACH).filter(|_| pointer.phase != Phase::Cancel);
    bench.hover = place.map(Link::Weight);
    if let Some(place) = place.filter(|_| pointer.phase == Phase::Up) {
        let position = bench.checked().network.position(place);
        bench.select_unit(position.layer, position.unit);
    }
}

/// The edges into a layer, on a canvas that is `rows` tiles high.
pub fn into(ui: &Ui, layer: usize, sources: &[Source], rows: usize) -> Markup {
    let (spec, slots) = (ui.checked.network.layers()[layer], ui.checked.network.bias.slots());
    let units = spec.units.min(MOST_UNITS);
    let (pieces, widest) = if units * sources.len() > CURVED { (1, 2.6) } else { (18, 6.0) };
    let edge = |unit: usize, &(row, column): &Source| Edge {
        points: path([row, unit], if row == unit { 1 } else { pieces }),
        place: column.map(|column| spec.row(unit).start + slots + column),
    };
    let edges: Vec<Edge> =
        (0..units).flat_map(|unit| sources.iter().map(move |from| edge(unit, from))).collect();
    let height = (rows * PITCH - (PITCH - TILE)) as f64;
    let mut plot = bare_plot([0.0, 1.0], [-height, 0.0]);
    let line =
        |edge: &Edge| Mark::Line { points: edge.points.clone(), stroke: edge.stroke(ui, widest) };
    plot.marks.extend(edges.iter().map(line));
    let handler = ui.on(move |bench, event| {
        if let Event::Pointer(pointer) = event {
            point(bench, &edges, &pointer);
        }
    });
    html! {
        div.wires id=(format!("wires-{layer}")) {
            svg viewBox=(format!("0 0 10 {height}")) aria-hidden="true" {}
            canvas aria-hidden="true" data-plot=(ui.plot(plot)) data-pointer=(handler) {}
        }
    }
}
