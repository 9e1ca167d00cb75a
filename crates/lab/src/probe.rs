//! What a network gives at points that are not samples: the pixels of a plot.

use perceptron_core::{Network, Number, Pass, Scalar, expression::Expression};

use crate::{Checked, Model, Scale};

type Wide = <f64 as Scalar>::Wide;

pub struct Probe<'a> {
    features: Option<&'a [Expression]>,
    scales: &'a [Scale],
    inputs: usize,
    network: Network<f64>,
    pub weights: Vec<f64>,
}

/// The network's values at one point.
pub struct Reading<'a> {
    pass: &'a Pass<Wide>,
    lane: usize,
}

impl Reading<'_> {
    #[inline]
    pub fn net(&self, layer: usize, unit: usize) -> f64 {
        self.pass.layers[layer].nets[unit].lane(self.lane)
    }

    #[inline]
    pub fn output(&self, layer: usize, unit: usize) -> f64 {
        self.pass.layers[layer].outputs()[unit].lane(self.lane)
    }
}

impl<'a> Probe<'a> {
    pub fn new(checked: &'a Checked, model: &dyn Model) -> Self {
        let places = 0..checked.network.weight_count();
        Self {
            features: checked.features.as_deref(),
            scales: checked.scales.as_deref().unwrap_or_default(),
            inputs: checked.experiment.data.input_count(),
            network: checked.network.convert(),
            weights: places.map(|place| model.weight(place).to_f64()).collect(),
        }
    }

    /// Visits `count` points in order. `place` writes the inputs of a point, given its index.
    pub fn sweep(
        &self,
        count: usize,
        place: &dyn Fn(usize, &mut [f64]),
        visit: &mut dyn FnMut(Reading),
    ) {
        let mut pass = Pass::<Wide>::new(&self.network);
        let mut point = vec![0.0; self.inputs];
        let mut columns = vec![[0.0; Wide::LANES]; self.network.inputs()];
        for first in (0..count).step_by(Wide::LANES) {
            let lanes = 0..Wide::LANES.min(count - first);
            for lane in lanes.clone() {
                place(first + lane, &mut point);
                point.iter_mut().zip(self.scales).for_each(|(x, scale)| *x = scale.apply(*x));
                for (index, column) in columns.iter_mut().enumerate() {
                    column[lane] = match self.features {
                        Some(features) => features[index].float(&point),
                        None => point[index],
                    };
                }
            }
            for (input, column) in pass.inputs_mut().iter_mut().zip(&columns) {
                *input = Wide::load(column);
            }
            pass.forward(&self.network, &self.weights);
            lanes.for_each(|lane| visit(Reading { pass: &pass, lane }));
        }
    }
}
