//! Samples as dots that light up with their rows in the tables.

use maud::Markup;

use crate::{
    Phase, Pointer,
    panels::canvas,
    plot::{Class, Mark, Plot, Point, geometry::nearest},
    ui::{Link, Ui},
};

/// More samples than this are thinned evenly.
const MOST_DOTS: usize = 1500;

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

    plot.marks.extend(lit.map(|dot| Mark::now_ring(dot.at, radius + 8.0)));
    canvas(ui, plot, description, move |bench, pointer| {
        let near = dots.iter().map(|dot| (pointer.distance(dot.at), dot.row));
        bench.hover = nearest(near, Pointer::REACH)
            .filter(|_| pointer.phase != Phase::Cancel)
            .map(Link::Sample);
    })
}
