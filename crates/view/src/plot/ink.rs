//! Colours by what they mean. The style sheet gives each its value, as `--<name>`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Muted,
    Grid,
    Paper,
    /// Whatever is "now".
    Accent,
    Good,
    Bad,
    Class(u8),
}

impl Ink {
    const CLASSES: [&'static str; 8] =
        ["class-0", "class-1", "class-2", "class-3", "class-4", "class-5", "class-6", "class-7"];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Muted => "muted",
            Self::Grid => "grid",
            Self::Paper => "paper",
            Self::Accent => "accent",
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Class(index) => Self::CLASSES[usize::from(index) % Self::CLASSES.len()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
    Bowtie,
}

impl Shape {
    /// With y downwards, and about as large as a circle of radius 1. A circle has none.
    pub fn corners(self) -> &'static [[f64; 2]] {
        match self {
            Self::Circle => &[],
            Self::Square => &[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
            Self::Triangle => &[[0.0, -1.3], [1.2, 0.9], [-1.2, 0.9]],
            Self::Diamond => &[[0.0, -1.3], [1.2, 0.0], [0.0, 1.3], [-1.2, 0.0]],
            Self::Wedge => &[[0.0, 1.3], [1.2, -0.9], [-1.2, -0.9]],
            Self::Bowtie => &[[-1.1, -1.1], [1.1, 1.1], [1.1, -1.1], [-1.1, 1.1]],
        }
    }
}

/// A class always has both a colour and a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Of(usize),
    /// No output unit claims the place.
    Unclaimed,
    /// Several do.
    Contested,
}

impl Class {
    /// The greater of two targets: blue circles.
    pub const HIGH: Self = Self::Of(0);
    /// The lesser: orange squares.
    pub const LOW: Self = Self::Of(1);

    pub fn of_side(high: bool) -> Self {
        if high { Self::HIGH } else { Self::LOW }
    }

    /// The ink of a weight: that of the class it speaks for, or muted if it is 0.
    pub fn ink_of_weight(weight: f64) -> Ink {
        if weight == 0.0 { Ink::Muted } else { Self::of_side(weight > 0.0).ink() }
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Of(index) => Ink::Class(index as u8),
            Self::Unclaimed => Ink::Muted,
            Self::Contested => Ink::Text,
        }
    }

    pub fn shape(self) -> Shape {
        use Shape::*;
        match self {
            Self::Of(index) => [Circle, Square, Triangle, Diamond, Wedge][index % 5],
            Self::Unclaimed => Diamond,
            Self::Contested => Bowtie,
        }
    }
}
