//! Samples as dots that light up with their rows in the tables.

use maud::Markup;

use crate::{
    Phase,
    panels::canvas,
    plot::{Class, Ink, Mark, Plot, Point, Stroke, geometry::nearest},
    ui::{Link, Ui},
};

/// More samples than this are thinned evenly.
const MOST_DOTS: usize = 1500;
/// How near, in pixels, the pointer must be to something to point at it.
pub const REACH: f64 = 13.0;

#[derive(Clone, Copy)]
pub struct Dot {
    pub row: usize,
    pub at: Point,
    pub class: Class,
}

/// Which of so many samples get a dot.
pub fn thinned(count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(count.div_ceil(MOST_DOTS).max(1))
}

pub fn radius(dots: &[Dot]) -> f64 {
    (10.5 / (dots.len() as f64).sqrt().sqrt()).clamp(2.0, 7.0)
}

pub fn marks(dots: &[Dot], radius: f64) -> impl Iterator<Item = Mark> {
    dots.iter().map(move |dot| Mark::sample(dot.at, dot.class, radius, 1.0))
}

/// Adds the dots to the plot, and shows it.
pub fn scatter(ui: &Ui, mut plot: Plot, dots: Vec<Dot>, description: &str) -> Markup {
    let radius = radius(&dots);
    plot.marks.extend(marks(&dots, radius));
    let lit = dots.iter().filter(|dot| ui.is_lit(Link::Sample(dot.row)));
    let stroke = Stroke::solid(Ink::Accent, 2.0);
    plot.marks.extend(lit.map(|dot| Mark::Ring { at: dot.at, radius: radius + 8.0, stroke }));
    canvas(ui, plot, description, move |bench, pointer| {
        let near = dots.iter().map(|dot| (pointer.distance(dot.at), dot.row));
        bench.hover =
            nearest(near, REACH).filter(|_| pointer.phase != Phase::Cancel).map(Link::Sample);
    })
}
