//! Regions found by running the network on a grid, with contours between them.

use perceptron_core::{Activation, Pace};
use perceptron_lab::{Probe, Reading};

use super::{Regions, SHADE, Survey, opacity, point_cost, points_at_once};
use crate::plot::{Point, grid::Grid};

impl Survey {
    /// A number that is above 0 where `unit` claims the point, and is smooth across the boundary.
    fn claim(&self, reading: &Reading, unit: usize) -> f64 {
        let (last, layer) = (self.checked.network.layers().len() - 1, self.checked.network.last());
        let claim = match layer.activation {
            Activation::Step | Activation::Sign => reading.net(last, unit),
            Activation::Softmax => {
                let rivals = (0..layer.units).filter(|&other| other != unit);
                reading.net(last, unit)
                    - rivals.map(|other| reading.net(last, other)).fold(f64::MIN, f64::max)
            }
            _ => reading.output(last, unit) - self.classes.levels[unit],
        };
        if claim.is_nan() { 0.0 } else { claim.clamp(-1e100, 1e100) }
    }

    pub(super) async fn sampled(&self, pace: &Pace) -> Regions {
        let grid = Grid { corners: self.plane.corners, cells: self.grid };
        let (side, [low, high]) = (grid.side(), grid.corners);
        let (last, layer) = (self.checked.network.layers().len() - 1, self.checked.network.last());
        let units = self.output.map_or(0..layer.units, |unit| unit..unit + 1);

        let probe = Probe::new(&self.checked, &*self.model);
        let mut claims = vec![Vec::with_capacity(side * side); units.len()];
        let (mut pixels, mut outputs) = (Vec::with_capacity(side * side), vec![0.0; layer.units]);
        let cost = point_cost(&self.checked);
        let stretch = points_at_once(cost);
        for first in (0..side * side).step_by(stretch) {
            let place = |index: usize, inputs: &mut [f64]| {
                self.plane
                    .write(grid.centre((first + index) % side, (first + index) / side), inputs);
            };
            probe.sweep(stretch.min(side * side - first), &place, &mut |reading| {
                outputs
                    .iter_mut()
                    .enumerate()
                    .for_each(|(unit, output)| *output = reading.output(last, unit));
                units
                    .clone()
                    .zip(&mut claims)
                    .for_each(|(unit, claims)| claims.push(self.claim(&reading, unit)));
                let class = self.classes.of_outputs(&outputs, self.output);
                let strength = match layer.activation.is_threshold() {
                    true => SHADE,
                    false => 0.04 + 0.36 * self.classes.confidence(&outputs, self.output),
                };
                pixels.push((class.ink(), (opacity(class, strength) * 255.0) as u8));
            });
            pace.spend(stretch as u64 * cost).await;
        }

        let mut outline = Vec::new();
        for claims in &claims {
            let rings = grid.contours(claims, f64::MIN_POSITIVE).into_iter();
            let in_sight =
                |point: &Point| (0..2).all(|axis| (low[axis]..=high[axis]).contains(&point[axis]));
            outline.extend(rings.filter(|ring| ring.iter().any(in_sight)));
            pace.spend(20 * claims.len() as u64).await;
        }

        Regions { shading: vec![grid.image(pixels)], outline }
    }
}
