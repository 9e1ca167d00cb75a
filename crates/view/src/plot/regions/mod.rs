//! Where in a plane of inputs a network gives which class.
//!
//! A first layer of threshold units cuts the plane into convex cells, on each of which the output is
//! constant, so the picture is exact at any size. Any other network is sampled on a grid.

mod cells;
mod plane;
mod sampled;

use std::rc::Rc;

use perceptron_core::{Exact, Pace};
use perceptron_lab::{Arithmetic, Checked, Model};

use super::{Class, Mark, Point, Stroke, geometry::Line};
use crate::classes::Classes;
pub use plane::Plane;

/// Past this many lines the cells are too many to be worth cutting.
const MOST_LINES: usize = 128;
const SHADE: f64 = 0.17;
/// A grid this fine gives smooth contours.
pub const FULL_GRID: usize = 84;

pub struct Survey {
    pub checked: Rc<Checked>,
    pub classes: Rc<Classes>,
    pub model: Rc<dyn Model>,
    pub plane: Plane,
    /// The output unit whose two sides to show, or `None` for the regions of them all.
    pub output: Option<usize>,
    /// Grid points along each side.
    pub grid: usize,
}

#[derive(Default)]
pub struct Regions {
    pub shading: Vec<Mark>,
    /// Where the class changes.
    pub outline: Vec<Vec<Point>>,
}

impl Regions {
    pub fn lines(&self, stroke: Stroke) -> impl Iterator<Item = Mark> {
        self.outline.iter().map(move |points| Mark::Line { points: points.clone(), stroke })
    }
}

fn opacity(class: Class, strength: f64) -> f64 {
    match class {
        Class::Of(_) => strength,
        Class::Unclaimed => 0.0,
        Class::Contested => 0.3,
    }
}

impl Survey {
    pub async fn regions(&self, pace: &Pace) -> Regions {
        let network = &self.checked.network;
        let first = &network.layers()[0];
        let lines: Option<Vec<Line>> = (first.activation.is_threshold()
            && first.units <= MOST_LINES)
            .then(|| {
                (0..first.units)
                    .map(|unit| self.plane.line(&self.checked, &*self.model, unit))
                    .collect()
            })
            .flatten();
        let Some(lines) = lines else { return self.sampled(pace).await };
        let band = network.tie.band.to_f64();
        let edges_of_band =
            |line: Line| [-band, band].map(|edge| Line { offset: line.offset + edge, ..line });
        let lines: Vec<Line> = lines.into_iter().flat_map(edges_of_band).collect();
        match self.checked.arithmetic() {
            // In floats a tie in a later layer, such as 0.1 + 0.2 − 0.3, would flip a whole region.
            Arithmetic::Exact => self.cells::<Exact>(&lines, pace).await,
            Arithmetic::F64 | Arithmetic::F32 => self.cells::<f64>(&lines, pace).await,
        }
    }
}

/// The rough work of running the network at one point.
pub fn point_cost(checked: &Checked) -> u64 {
    let features = checked.features.as_ref().map_or(0, Vec::len);
    (30 + checked.network.weight_count() / 2 + 4 * checked.network.unit_count() + 20 * features)
        as u64
}

/// How many points of that cost to sweep between two chances to pause.
pub fn points_at_once(cost: u64) -> usize {
    (200_000 / cost as usize).clamp(1, 64) * 6
}
