//! Seeded data sets in short decimals.
//!
//! `circle`, `xor`, `gaussian`, `spiral`, `plane` and `bumps` have the sizes and the noise of their
//! counterparts in TensorFlow Playground (github.com/tensorflow/playground, `src/dataset.ts`).

mod letters;

use alloc::{vec, vec::Vec};
use core::{f64::consts::TAU, ops::RangeInclusive};

use libm::{cos, sin};
use serde::{Deserialize, Serialize};

use crate::{
    Exact,
    random::{Random, Stream},
};
pub use letters::{LETTER_HEIGHT, LETTER_WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dataset {
    Circle,
    Xor,
    /// Two Gaussian clouds.
    Gaussian,
    Spiral,
    Moons,
    /// Gaussian clouds on a ring.
    Blobs,
    Letters,
    Plane,
    /// Three peaks and three pits: TensorFlow Playground's Gaussian regression.
    Bumps,
    Sine,
    Parabola,
    SquareWave,
}

pub enum Label {
    /// Of two classes, 1 is the positive one.
    Class(usize),
    Value(Exact),
}

pub struct Example {
    pub inputs: Vec<Exact>,
    pub label: Label,
}

impl Dataset {
    pub const ALL: [Self; 12] = [
        Self::Circle,
        Self::Xor,
        Self::Gaussian,
        Self::Spiral,
        Self::Moons,
        Self::Blobs,
        Self::Letters,
        Self::Plane,
        Self::Bumps,
        Self::Sine,
        Self::Parabola,
        Self::SquareWave,
    ];

    /// The numbers of classes to choose from, where there is a choice.
    pub fn class_choice(self) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Spiral | Self::Blobs => Some(2..=8),
            Self::Letters => Some(2..=letters::COUNT),
            _ => None,
        }
    }

    /// `None` for regression.
    pub fn usual_classes(self) -> Option<usize> {
        match self {
            Self::Circle | Self::Xor | Self::Gaussian | Self::Spiral | Self::Moons => Some(2),
            Self::Blobs => Some(3),
            Self::Letters => Some(6),
            Self::Plane | Self::Bumps | Self::Sine | Self::Parabola | Self::SquareWave => None,
        }
    }

    /// `count` examples in random order. More noise disturbs the same examples further.
    pub fn draw(self, count: usize, classes: usize, noise: f64, seed: u64) -> Vec<Example> {
        let mut draw = Draw { random: Random::new(seed, Stream::Data), noise };
        let per_class = count.div_ceil(classes) as f64;
        let example = |index: usize| {
            draw.example(self, index % classes, classes, (index / classes) as f64 / per_class)
        };
        let mut examples: Vec<_> = (0..count).map(example).collect();
        draw.random.shuffle(&mut examples);
        examples
    }
}

type Point = [f64; 2];

/// Angles run clockwise from the top.
fn polar(radius: f64, turns: f64) -> Point {
    [radius * sin(TAU * turns), radius * cos(TAU * turns)]
}

fn length([x, y]: Point) -> f64 {
    libm::sqrt(x * x + y * y)
}

/// Cones of radius 2 and height ±1 in a 3×2 chequer pattern. They never overlap.
fn bumps([x, y]: Point) -> f64 {
    let (column, sign) = if x.abs() < 2.0 { (0.0, -1.0) } else { (4.0_f64.copysign(x), 1.0) };
    let height = 1.0 - length([x - column, y.abs() - 2.5]) / 2.0;
    height.max(0.0) * sign * y.signum()
}

fn classified(point: Point, class: usize) -> Example {
    Example { inputs: point.map(|x| Exact::rounded(x, 2)).into(), label: Label::Class(class) }
}

fn valued(inputs: Vec<Exact>, value: f64) -> Example {
    Example { inputs, label: Label::Value(Exact::rounded(value, 3)) }
}

struct Draw {
    random: Random,
    noise: f64,
}

impl Draw {
    /// The point moved by up to `reach` × the noise along each axis.
    fn jitter(&mut self, point: Point, reach: f64) -> Point {
        point.map(|x| x + self.random.between(-reach, reach) * self.noise)
    }

    fn cloud(&mut self, centre: Point, variance: f64) -> Point {
        centre.map(|x| x + libm::sqrt(variance) * self.random.normal())
    }

    fn surface(&mut self, height: fn(Point) -> f64) -> Example {
        let inputs = [(); 2].map(|()| Exact::rounded(self.random.between(-6.0, 6.0), 2));
        let value = height(self.jitter(inputs.each_ref().map(Exact::to_f64), 6.0));
        valued(inputs.into(), value)
    }

    fn curve(&mut self, height: fn(f64) -> f64) -> Example {
        let x = Exact::rounded(self.random.between(-5.0, 5.0), 2);
        let value = height(x.to_f64()) + self.noise * self.random.normal();
        valued(vec![x], value)
    }

    /// `along` runs from 0 to 1 over the examples of a class.
    fn example(&mut self, dataset: Dataset, class: usize, classes: usize, along: f64) -> Example {
        let side = if class == 1 { 1.0 } else { -1.0 };
        match dataset {
            // Here and in `xor`, noise leaves a point in place and gives it a neighbour's class.
            Dataset::Circle => {
                let (inner, outer) = if class == 1 { (0.0, 2.5) } else { (3.5, 5.0) };
                let point = polar(self.random.between(inner, outer), self.random.between(0.0, 1.0));
                classified(point, usize::from(length(self.jitter(point, 5.0)) < 2.5))
            }
            Dataset::Xor => {
                let point = [(); 2].map(|()| self.random.between(-5.0, 5.0));
                let point = point.map(|x| x + 0.3_f64.copysign(x));
                let [x, y] = self.jitter(point, 5.0);
                classified(point, usize::from(x * y >= 0.0))
            }
            Dataset::Gaussian => {
                classified(self.cloud([2.0 * side; 2], 0.5 + 7.0 * self.noise), class)
            }
            Dataset::Spiral => {
                let arm = (class + 1) as f64 / classes as f64;
                // More arms wind less, so that neighbours stay equally far apart.
                let point = polar(5.0 * along, 3.5 / classes as f64 * along + arm);
                classified(self.jitter(point, 1.0), class)
            }
            Dataset::Moons => {
                let [x, y] = polar(3.2, along / 2.0 - 0.25);
                let spread = 0.2 + 2.0 * self.noise;
                classified(self.cloud([side * (x - 1.6), side * (y - 0.8)], spread * spread), class)
            }
            Dataset::Blobs => {
                let centre = polar(3.5, class as f64 / classes as f64);
                let room = (4.0 / classes as f64).min(1.0);
                classified(self.cloud(centre, (0.4 + 5.0 * self.noise) * room * room), class)
            }
            Dataset::Letters => {
                let ink = |on: bool| on != (self.random.between(0.0, 1.0) < self.noise);
                let pixels = letters::pixels(class).map(ink).map(|on| Exact::integer(on.into()));
                Example { inputs: pixels.collect(), label: Label::Class(class) }
            }
            Dataset::Plane => self.surface(|[x, y]| (x + y) / 10.0),
            Dataset::Bumps => self.surface(bumps),
            Dataset::Sine => self.curve(sin),
            Dataset::Parabola => self.curve(|x| 0.08 * x * x - 1.0),
            Dataset::SquareWave => self.curve(|x| if sin(x) < 0.0 { -0.8 } else { 0.8 }),
        }
    }
}
