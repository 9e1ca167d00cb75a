//! The four wirings, as the lesson opens them.

use serde::{Deserialize, Serialize};

use crate::plot::Point;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Forward,
    Feedback,
    Lateral,
    Full,
}

/// Nodes are numbered with the units first, and then the inputs.
#[derive(Clone, Copy)]
pub struct Wire {
    pub from: usize,
    pub to: usize,
    pub tenths: i64,
    /// How far the drawn wire swings to its left.
    pub bend: f64,
}

pub struct Circuit {
    /// In tenths, one for each unit.
    pub thresholds: &'static [i64],
    pub wires: Vec<Wire>,
    /// Where each node is drawn.
    pub places: &'static [Point],
    /// One bit for each node: the units that fire at the start, and the inputs that are on.
    pub high: u8,
    pub bipolar: bool,
}

const LAYERED: [Point; 5] =
    [[200.0, 56.0], [200.0, 194.0], [384.0, 125.0], [36.0, 56.0], [36.0, 194.0]];
const SQUARE: [Point; 4] = [[100.0, 44.0], [340.0, 44.0], [340.0, 206.0], [100.0, 206.0]];
/// What the fully connected network remembers.
const PATTERN: [i64; 4] = [1, 1, -1, -1];

fn layered(thresholds: &'static [i64], high: u8, wires: &[(usize, usize, i64, f64)]) -> Circuit {
    let wires = wires.iter().map(|&(from, to, tenths, bend)| Wire { from, to, tenths, bend });
    Circuit { thresholds, wires: wires.collect(), places: &LAYERED, high, bipolar: false }
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Forward, Self::Feedback, Self::Lateral, Self::Full];

    #[rustfmt::skip]
    pub fn circuit(self) -> Circuit {
        const X1: usize = 3;
        const X2: usize = 4;
        match self {
            // The XOR network of two hidden units.
            Self::Forward => layered(&[-5, -5, -15], 0b01000, &[
                (X1, 0, -10, 0.0), (X2, 0, 10, 0.0), (X1, 1, 10, 0.0), (X2, 1, -10, 0.0),
                (0, 2, -10, 0.0), (1, 2, -10, 0.0),
            ]),
            // The output shuts off the units that excite it.
            Self::Feedback => layered(&[5, 5, 15], 0b11000, &[
                (X1, 0, 10, 0.0), (X2, 1, 10, 0.0), (0, 2, 10, 0.0), (1, 2, 10, 0.0),
                (2, 0, -10, -62.0), (2, 1, -10, 62.0),
            ]),
            // Two units inhibit each other, and the stronger wins.
            Self::Lateral => layered(&[5, 5, 5], 0b11000, &[
                (X1, 0, 10, 0.0), (X2, 1, 10, 0.0), (0, 2, 10, 0.0), (1, 2, 10, 0.0),
                (0, 1, -10, 38.0), (1, 0, -4, 38.0),
            ]),
            // Hebb's weights for one pattern, and a start with one unit wrong.
            Self::Full => {
                let pairs = (0..16).map(|pair| (pair / 4, pair % 4)).filter(|(from, to)| from != to);
                let wire = |(from, to): (usize, usize)| {
                    Wire { from, to, tenths: 10 * PATTERN[from] * PATTERN[to], bend: 22.0 }
                };
                let wires = pairs.map(wire).collect();
                Circuit { thresholds: &[0; 4], wires, places: &SQUARE, high: 0b0001, bipolar: true }
            }
        }
    }
}
