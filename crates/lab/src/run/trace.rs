//! The first steps of a run in full, as `PerceptronLab.run` gives them.

use std::{iter, rc::Rc};

use perceptron_core::{Pace, Pass, Rule, Scalar};
use serde::Serialize;

use super::{engine::Engine, record::work_through, series::Grid};

/// The trace stops growing at about this many values.
const TRACE_VALUES: usize = 1_000_000;

#[derive(Serialize)]
pub struct TraceStep {
    pub epoch: u64,
    pub samples: Vec<TraceSample>,
    /// One for each layer.
    pub weights: Vec<Grid>,
}

/// Each grid has a row for each layer.
#[derive(Serialize)]
pub struct TraceSample {
    pub index: usize,
    pub net: Grid,
    pub output: Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delta: Option<Grid>,
}

impl<S: Scalar> Engine<S> {
    /// The first `wanted` steps, or as many as fit.
    pub(super) async fn first_steps(&self, wanted: u64, pace: &Pace) -> Vec<TraceStep> {
        let plan = &self.setup.plan;
        let (layers, weight_count) = (plan.network.layers(), plan.network.weight_count());
        let units: Rc<[usize]> = layers.iter().map(|layer| layer.units).collect();
        let rows: Vec<Rc<[usize]>> =
            layers.iter().map(|layer| vec![layer.fan_in; layer.units].into()).collect();
        let backprop = plan.rule == Rule::Backprop;
        let per_sample = units.iter().sum::<usize>() * if backprop { 3 } else { 2 };

        let (mut trainer, mut pass) = (self.trainer_at(0, pace).await, Pass::new(&plan.network));
        let (mut trace, mut values) = (Vec::new(), 0_usize);
        for number in 1..=wanted {
            let (epoch, batch) = (trainer.epochs() + 1, trainer.next_batch());
            values = batch.len().saturating_mul(per_sample).saturating_add(values + weight_count);
            if values > TRACE_VALUES {
                break;
            }
            let mut samples = Vec::with_capacity(batch.len());
            for place in batch {
                let index = self.setup.rows.training[place as usize] as usize;
                work_through(&mut pass, &self.setup, &trainer.state().weights, index);
                let found = || pass.layers.iter();
                samples.push(TraceSample {
                    index,
                    net: Grid::new(&units, &mut found().map(|layer| &layer.nets[..])),
                    output: Grid::new(&units, &mut found().map(|layer| layer.outputs())),
                    delta: backprop
                        .then(|| Grid::new(&units, &mut found().map(|layer| &layer.deltas[..]))),
                });
                pace.spend(300 + 4 * S::COST * weight_count as u64).await;
            }
            trainer.train_to(number, pace).await;
            let weights = layers.iter().zip(&rows).map(|(layer, rows)| {
                Grid::new(rows, &mut iter::once(&trainer.state().weights[layer.weights()]))
            });
            trace.push(TraceStep { epoch, samples, weights: weights.collect() });
        }
        trace
    }
}
