//! Plots as data: marks in the plot's own coordinates, which any [`Painter`] can draw at any size.

mod axis;
mod draw;
pub mod geometry;
pub(crate) mod grid;
mod ink;
pub(crate) mod regions;

use std::rc::Rc;

pub use axis::{Axis, Scale, extent, round_step};
pub use draw::{Align, Painter, Rect};
pub use ink::{Class, Ink, Shape};

pub type Point = [f64; 2];

#[derive(Clone, PartialEq)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// Whether a unit is as long on one axis as on the other, so that angles are true.
    pub true_angles: bool,
    /// From back to front.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    /// In CSS pixels.
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub const fn solid(ink: Ink, width: f64) -> Self {
        Self { ink, width, dashed: false }
    }

    pub const fn dashed(ink: Ink, width: f64) -> Self {
        Self { ink, width, dashed: true }
    }
}

#[derive(Clone, PartialEq)]
pub enum Mark {
    Area {
        corners: Vec<Point>,
        ink: Ink,
        opacity: f64,
    },
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    Arrow {
        from: Point,
        to: Point,
        ink: Ink,
    },
    /// `radius` is in CSS pixels.
    Dot {
        at: Point,
        shape: Shape,
        ink: Ink,
        radius: f64,
        opacity: f64,
    },
    Ring {
        at: Point,
        radius: f64,
        stroke: Stroke,
    },
    /// `offset` is in CSS pixels, rightwards and downwards.
    Label {
        at: Point,
        offset: Point,
        text: String,
        ink: Ink,
    },
    Image(Rc<Image>),
    /// The grid lines, for a plot that wants them in front of its shading.
    Grid,
}

impl Mark {
    pub fn sample(at: Point, class: Class, radius: f64, opacity: f64) -> Self {
        Self::Dot { at, shape: class.shape(), ink: class.ink(), radius, opacity }
    }

    pub fn disc(at: Point, ink: Ink, radius: f64) -> Self {
        Self::Dot { at, shape: Shape::Circle, ink, radius, opacity: 1.0 }
    }

    /// The ring around whatever is "now".
    pub fn now_ring(at: Point, radius: f64) -> Self {
        Self::Ring { at, radius, stroke: Stroke::solid(Ink::Accent, 2.0) }
    }

    /// A line through the corners and back to the first.
    pub fn outline(corners: impl Iterator<Item = Point>, stroke: Stroke) -> Self {
        let mut points: Vec<Point> = corners.collect();
        points.extend(points.first().copied());
        Self::Line { points, stroke }
    }
}

/// A heat map. It is smoothed when drawn.
#[derive(PartialEq)]
pub struct Image {
    /// The lower left and upper right corners.
    pub corners: [Point; 2],
    pub width: usize,
    /// Ink and opacity out of 255, row by row from the bottom.
    pub pixels: Vec<(Ink, u8)>,
}

impl Plot {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, true_angles: false, marks: Vec::new() }
    }

    /// The lower left and upper right corners.
    pub fn corners(&self) -> [Point; 2] {
        [[self.x.min, self.y.min], [self.x.max, self.y.max]]
    }

    /// A line from the bottom of the plot to its top.
    pub fn upright(&self, x: f64, stroke: Stroke) -> Mark {
        Mark::Line { points: vec![[x, self.y.min], [x, self.y.max]], stroke }
    }

    /// The line that marks the moment shown.
    pub fn now_line(&self, x: f64) -> Mark {
        self.upright(x, Stroke::solid(Ink::Accent, 2.0))
    }
}
