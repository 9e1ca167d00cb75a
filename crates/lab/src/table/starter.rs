//! A network and settings that learn an imported table without any tuning.

use std::rc::Rc;

use perceptron_core::{Activation, Exact, Loss};

use crate::{
    Experiment, Scale,
    experiment::{Batch, Count, Data, LayerSpec, Num},
};

const SETTINGS: &str = r#"{
    "data": { "inputs": [] },
    "network": { "bias": "bias", "init": "xavier", "layers": [] },
    "training": { "rule": "backprop", "optimizer": "adam", "reduce": "mean", "order": "shuffled" }
}"#;
/// Weights × samples × epochs: a second or so.
const WORK: usize = 100_000_000;

/// A float to three significant digits.
fn short(value: f64) -> Num {
    Num::parse(&format!("{value:.2e}")).unwrap_or_default()
}

/// A linear unit that starts at the targets' mean and can reach their spread, whatever their
/// scale. Adam's steps are all about η long, so it could not walk there from small weights.
fn scaled_output(hidden: usize, Scale { mean, deviation }: Scale) -> LayerSpec {
    let digits = ((mean.abs() / deviation) as u64).max(1).ilog10() as usize + 2;
    let bias = Num::parse(&format!("{mean:.digits$e}")).unwrap_or_default();
    let weights = (0..hidden).map(|unit| short(deviation * [0.5, -0.5][unit % 2]));
    let weights = Some(Rc::new(vec![[bias].into_iter().chain(weights).collect()]));
    LayerSpec { weights, units: None, ..LayerSpec::random(Activation::Linear, 1) }
}

/// One hidden layer of tanh units, trained by Adam. `classes` is false for values to fit.
pub fn starter(data: Rc<Data>, classes: bool) -> Experiment {
    let (rows, outputs) = (data.inputs.len(), data.target_count());
    let hidden = if data.input_count() > 16 || outputs > 8 { 32 } else { 8 };
    let mut rate = if rows < 1000 { 0.02 } else { 0.01 };
    // The error of one sample that is small enough to stop at.
    let mut enough = 0.002;
    let output = match (classes, outputs) {
        (true, 1) => LayerSpec::random(Activation::Logistic, 1),
        (true, _) => LayerSpec::random(Activation::Softmax, outputs),
        (false, _) => {
            let targets: Vec<f64> = data.all_targets().map(Exact::to_f64).collect();
            let scale = Scale::of(&targets).unwrap_or(Scale { mean: 0.0, deviation: 1.0 });
            rate *= (5.0 * scale.deviation).clamp(1e-12, 1.0);
            enough *= scale.deviation * scale.deviation / 2.0;
            scaled_output(hidden, scale)
        }
    };
    let mut experiment =
        Experiment { data, ..Experiment::from_json(SETTINGS).expect("it is valid") };
    experiment.network.layers = vec![LayerSpec::random(Activation::Tanh, hidden), output];
    let trained = experiment.epoch_length() as f64;
    let training = &mut experiment.training;
    training.target_error = Some(short(enough * trained));
    training.rate = Some(short(rate));
    training.batch = Some(Batch::Size(Count((rows as u64 / 10).clamp(1, 96))));
    training.loss = classes.then_some(Loss::CrossEntropy);
    let epochs = (WORK / experiment.weight_count() / rows).clamp(10, 300) as u64;
    experiment.training.max_epochs = Some(Count(epochs.min(experiment.most_epochs())));
    experiment
}
