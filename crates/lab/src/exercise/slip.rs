//! Mistakes that students are known to make. Most are another setting of the same experiment.

use perceptron_core::{AtZero, Bias, Exact, Loss, Rule};
use serde::Serialize;

use crate::{Experiment, experiment::Num};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// ηdX, where d − o is ±2.
    MissingTwo,
    /// x0 = +1.
    ThresholdSign,
    /// A unit that does not fire at net = 0.
    SignOfZero,
    /// The weights of an earlier row.
    StaleWeights,
    /// Hidden deltas from output weights that have already been updated.
    UpdatedWeights,
    /// A change that is taken off where it should be added.
    Reversed,
    /// δ = −∂E/∂net.
    OppositeDelta,
    /// Weights that give each class the other's output.
    SwappedClasses,
    /// η = 1.
    NoRate,
    /// T left as it was.
    FixedThreshold,
    /// E = Σ(y − t)².
    NoHalf,
    /// φ′ = 1.
    NoSlope,
    /// Fewer decimal places than are asked for.
    Rounding,
}

/// The experiment as a student who makes these slips runs it.
pub(super) fn made(slips: &[Slip], experiment: &Experiment) -> Experiment {
    let mut experiment = experiment.clone();
    let Experiment { network, training, .. } = &mut experiment;
    for slip in slips {
        match slip {
            Slip::MissingTwo => training.rule = Rule::PerceptronTarget,
            Slip::ThresholdSign => network.bias = Some(Bias::Bias),
            Slip::SignOfZero => network.at_zero = Some(AtZero::Low),
            Slip::NoRate => training.rate = Some(Num(Exact::ONE)),
            Slip::FixedThreshold => training.train_bias = Some(false),
            Slip::NoHalf => training.loss = Some(Loss::Squared),
            // No setting does these. The kind that can meet one feeds the engine other numbers.
            Slip::StaleWeights
            | Slip::UpdatedWeights
            | Slip::Reversed
            | Slip::OppositeDelta
            | Slip::SwappedClasses
            | Slip::NoSlope
            | Slip::Rounding => {}
        }
    }
    experiment
}
