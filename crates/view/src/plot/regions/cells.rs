//! Exact regions: the first layer's lines cut the plane into cells, and each has one class.

use std::collections::HashMap;

use perceptron_core::{Pace, Pass, Scalar};
use perceptron_lab::Value;

use super::{Regions, SHADE, Survey, opacity};
use crate::plot::{
    Mark, Point,
    geometry::{Line, between, centre, edges, rectangle},
};

impl Survey {
    pub(super) async fn cells<S: Scalar>(&self, lines: &[Line], pace: &Pace) -> Regions {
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
}
