//! The slice of the inputs' space that a plot shows.

use perceptron_lab::{Checked, Model};

use crate::plot::{Point, geometry::Line};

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
