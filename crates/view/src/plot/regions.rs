//! Where in a plane of inputs a network gives which class.
//!
//! A first layer of threshold units cuts the plane into convex cells, on each of which the output is
//! constant, so the picture is exact at any size. Any other network is sampled on a grid.

use std::{collections::HashMap, rc::Rc};

use contour::ContourBuilder;
use perceptron_core::{Activation, Exact, Pace, Pass, Scalar};
use perceptron_lab::{Arithmetic, Checked, Model, Probe, Reading, Value};

use super::{
    Class, Image, Mark, Point, Stroke,
    geometry::{Line, between, centre, edges, rectangle},
};
use crate::classes::Classes;

/// Past this many lines the cells are too many to be worth cutting.
const MOST_LINES: usize = 128;
const SHADE: f64 = 0.17;
/// A grid this fine gives smooth contours.
pub const FULL_GRID: usize = 84;

/// A rectangle in the plane of two inputs, with the other inputs held fixed.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    pub axes: [usize; 2],
    /// A value for every input. Those of `axes` are ignored.
    pub fixed: Vec<f64>,
    pub corners: [Point; 2],
}

impl Plane {
    /// For a network that has no other inputs.
    pub fn of_two_inputs(corners: [Point; 2]) -> Self {
        Self { axes: [0, 1], fixed: vec![0.0; 2], corners }
    }

    pub fn write(&self, point: Point, inputs: &mut [f64]) {
        inputs.copy_from_slice(&self.fixed);
        (inputs[self.axes[0]], inputs[self.axes[1]]) = (point[0], point[1]);
    }

    /// Where a first-layer unit's net is 0. `None` if the network has features.
    pub fn line(&self, checked: &Checked, model: &dyn Model, unit: usize) -> Option<Line> {
        let network = checked.features.is_none().then_some(&checked.network)?;
        let row = network.layers()[0].row(unit);
        let scales = checked.scales.as_deref().unwrap_or_default();
        // Per unit of the input as it is plotted, which is before any standardising.
        let weight = |input: usize| {
            let deviation = scales.get(input).map_or(1.0, |scale| scale.deviation);
            model.weight(row.start + network.bias.slots() + input).to_f64() / deviation
        };
        let shift: f64 = scales.iter().enumerate().map(|(at, scale)| weight(at) * scale.mean).sum();
        let bias =
            network.bias.x0().map_or(0.0, |x0| f64::from(x0) * model.weight(row.start).to_f64());
        let others = (0..self.fixed.len()).filter(|input| !self.axes.contains(input));
        Some(Line {
            normal: self.axes.map(weight),
            offset: bias - shift
                + others.map(|input| weight(input) * self.fixed[input]).sum::<f64>(),
        })
    }

    /// For a cache's key.
    pub fn bits(&self) -> ([usize; 2], Vec<u64>) {
        (
            self.axes,
            self.fixed
                .iter()
                .chain(self.corners.as_flattened())
                .map(|value| value.to_bits())
                .collect(),
        )
    }
}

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

    async fn cells<S: Scalar>(&self, lines: &[Line], pace: &Pace) -> Regions {
        let mut cells = vec![rectangle(self.plane.corners)];
        for line in lines {
            let cut = |cell: Vec<Point>| line.split(&cell).map_or_else(|| vec![cell], Vec::from);
            cells = cells.into_iter().flat_map(cut).collect();
            pace.spend(200 * cells.len() as u64).await;
        }
        let network = self.checked.network.convert::<S>();
        let number = |value: f64| S::from_f64(value).unwrap_or(S::integer(0));
        let weight = |place| match self.model.weight(place) {
            Value::Exact(exact) => S::from_exact(&exact),
            Value::Float(float) => number(float),
        };
        let weights: Vec<S> = (0..network.weight_count()).map(weight).collect();
        let (mut pass, mut inputs) = (Pass::<S>::new(&network), self.plane.fixed.clone());
        let (mut regions, mut across) = (Regions::default(), HashMap::new());
        let [low, high] = self.plane.corners;
        for corners in cells {
            self.plane.write(centre(&corners), &mut inputs);
            let scales = self.checked.scales.iter().flatten();
            inputs.iter_mut().zip(scales).for_each(|(input, scale)| *input = scale.apply(*input));
            pass.inputs_mut()
                .iter_mut()
                .zip(&inputs)
                .for_each(|(input, &value)| *input = number(value));
            pass.forward(&network, &weights);
            let outputs: Vec<f64> = pass.last().outputs().iter().map(S::to_f64).collect();
            let class = self.classes.of_outputs(&outputs, self.output);
            for (a, b) in edges(&corners) {
                // Two cells share an edge when they agree on its midpoint.
                let middle = between(a, b, 0.5);
                let key = [0, 1].map(|axis| {
                    ((middle[axis] - low[axis]) / (high[axis] - low[axis]) * 9_999_991.3) as i64
                });
                if across.insert(key, class).is_some_and(|other| other != class) {
                    regions.outline.push(vec![a, b]);
                }
            }
            regions.shading.push(Mark::Area {
                corners,
                ink: class.ink(),
                opacity: opacity(class, SHADE),
            });
            pace.spend(
                2000 * inputs.len() as u64 * lines.len() as u64 / 4
                    + S::COST * weights.len() as u64,
            )
            .await;
        }
        regions
    }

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

    async fn sampled(&self, pace: &Pace) -> Regions {
        // The grid overhangs the plot, so that contours close out of sight.
        const OVERHANG: usize = 2;
        let (side, [low, high]) = (self.grid + 2 * OVERHANG, self.plane.corners);
        let step = [0, 1].map(|axis| (high[axis] - low[axis]) / self.grid as f64);
        let at = |cell: Point| {
            [0, 1].map(|axis| low[axis] + (cell[axis] - OVERHANG as f64) * step[axis])
        };
        let (last, layer) = (self.checked.network.layers().len() - 1, self.checked.network.last());
        let units = self.output.map_or(0..layer.units, |unit| unit..unit + 1);

        let probe = Probe::new(&self.checked, &*self.model);
        let mut claims = vec![Vec::with_capacity(side * side); units.len()];
        let (mut pixels, mut outputs) = (Vec::with_capacity(side * side), vec![0.0; layer.units]);
        let cost = point_cost(&self.checked);
        let stretch = points_at_once(cost);
        for first in (0..side * side).step_by(stretch) {
            let place = |index: usize, inputs: &mut [f64]| {
                let cell = [(first + index) % side, (first + index) / side];
                self.plane.write(at(cell.map(|cell| cell as f64 + 0.5)), inputs);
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
            let rings = ContourBuilder::new(side, side, true)
                .lines(claims, &[f64::MIN_POSITIVE])
                .unwrap_or_default();
            let rings = rings.iter().flat_map(|line| line.geometry().iter());
            let rings = rings
                .map(|ring| ring.coords().map(|cell| at([cell.x, cell.y])).collect::<Vec<_>>());
            let in_sight =
                |point: &Point| (0..2).all(|axis| (low[axis]..=high[axis]).contains(&point[axis]));
            outline.extend(rings.filter(|ring| ring.iter().any(in_sight)));
            pace.spend(20 * claims.len() as u64).await;
        }
        let image = Image { corners: [at([0.0; 2]), at([side as f64; 2])], width: side, pixels };
        Regions { shading: vec![Mark::Image(Rc::new(image))], outline }
    }
}

/// The rough work of running the network at one point.
pub fn point_cost(checked: &Checked) -> u64 {
    let features = checked.features.as_ref().map_or(0, Vec::len);
    (30 + checked.network.weight_count() / 2 + 4 * checked.network.rows().count() + 20 * features)
        as u64
}

/// How many points of that cost to sweep between two chances to pause.
pub fn points_at_once(cost: u64) -> usize {
    (200_000 / cost as usize).clamp(1, 64) * 6
}
