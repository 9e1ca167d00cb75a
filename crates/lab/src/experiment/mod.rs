//! The Experiment: one JSON value that describes a run completely.
//!
//! A field that was left out stays `None`, so that an experiment is written back as it was read.

mod json;
mod numbers;

use std::rc::Rc;

use perceptron_core::{Activation, AtZero, Bias, Exact, Loss, Reduce, Rule};
use serde::{Deserialize, Serialize};

pub use json::{name_of, parse};
pub use numbers::{Batch, Count, Num, SampleOrder, number_message};

/// The newest format that this release reads, and the one that it writes.
pub const VERSION: u64 = 1;

pub type Rows = Vec<Vec<Num>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Experiment {
    #[serde(default = "current_version")]
    pub version: Count,
    /// Shared, because every step of the undo history holds an experiment.
    pub data: Rc<Data>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub features: Option<Vec<String>>,
    pub network: NetworkSpec,
    pub training: Training,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Numbers>,
}

fn current_version() -> Count {
    Count(VERSION)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    pub inputs: Rows,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<Rows>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NetworkSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bias: Option<Bias>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_zero: Option<AtZero>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub band: Option<Num>,
    pub layers: Vec<LayerSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LayerSpec {
    pub activation: Activation,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Rc<Rows>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Training {
    pub rule: Rule,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batch: Option<Batch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduce: Option<Reduce>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<SampleOrder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub train_bias: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss: Option<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub momentum: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_epochs: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_error: Option<Num>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    #[default]
    Auto,
    F64,
    F32,
}

impl Data {
    pub fn input_count(&self) -> usize {
        self.inputs.first().map_or(0, Vec::len)
    }

    /// Every target of every sample.
    pub fn all_targets(&self) -> impl Iterator<Item = &Exact> + Clone {
        self.targets.iter().flatten().flatten().map(|target| &target.0)
    }

    /// The low value, 0 or −1, if the inputs are each combination of it and 1, once.
    pub fn truth_table_low(&self) -> Option<i64> {
        let count = self.input_count();
        if count > 16 || self.inputs.len() != 1 << count {
            return None;
        }
        let low = binary_low(self.inputs.iter().flatten().map(|input| &input.0))?;
        let code =
            |row: &Vec<Num>| row.iter().fold(0, |code, x| code << 1 | u32::from(x.0 == Exact::ONE));
        let mut codes: Vec<u32> = self.inputs.iter().map(code).collect();
        codes.sort_unstable();
        codes.into_iter().eq(0..1 << count).then_some(low)
    }
}

/// 0 if every value is 0 or 1, or else −1 if every value is −1 or 1.
pub fn binary_low<'a>(values: impl Iterator<Item = &'a Exact> + Clone) -> Option<i64> {
    [0, -1].into_iter().find(|&low| values.clone().all(|v| *v == Exact::ONE || *v == low.into()))
}

impl NetworkSpec {
    pub fn bias(&self) -> Bias {
        self.bias.unwrap_or_default()
    }

    pub fn at_zero(&self) -> AtZero {
        self.at_zero.unwrap_or_default()
    }

    pub fn band(&self) -> Exact {
        self.band.clone().unwrap_or_default().0
    }

    pub fn seed(&self) -> u64 {
        self.seed.map_or(1, |seed| seed.0)
    }
}

impl LayerSpec {
    pub fn random(activation: Activation, units: usize) -> Self {
        Self { activation, weights: None, units: Some(Count(units as u64)) }
    }

    pub fn unit_count(&self) -> usize {
        let stated = || self.units.map_or(0, Count::to_usize);
        self.weights.as_ref().map_or_else(stated, |rows| rows.len())
    }
}

impl Training {
    pub fn rate(&self) -> Exact {
        self.rate.clone().map_or(Exact::ratio(1, 10), |rate| rate.0)
    }

    pub fn batch(&self) -> Batch {
        self.batch.unwrap_or(Batch::Size(Count(1)))
    }

    pub fn loss(&self) -> Loss {
        self.loss.unwrap_or_default()
    }

    pub fn momentum(&self) -> Exact {
        self.momentum.clone().unwrap_or_default().0
    }

    pub fn trains_bias(&self) -> bool {
        self.train_bias != Some(false)
    }

    pub fn max_epochs(&self) -> u64 {
        self.max_epochs.map_or(1000, |epochs| epochs.0)
    }
}

impl Experiment {
    /// How many values feed the first layer.
    pub fn feature_count(&self) -> usize {
        self.features.as_ref().map_or(self.data.input_count(), Vec::len)
    }

    /// Samples in one epoch.
    pub fn epoch_length(&self) -> usize {
        match &self.training.order {
            Some(SampleOrder::Picked(rows)) => rows.len(),
            _ => self.data.inputs.len(),
        }
    }

    /// Samples in one step.
    pub fn batch_size(&self) -> usize {
        match self.training.batch() {
            Batch::All => self.epoch_length(),
            Batch::Size(size) => size.to_usize().min(self.epoch_length()),
        }
    }

    pub fn steps_per_epoch(&self) -> u64 {
        self.epoch_length().div_ceil(self.batch_size()) as u64
    }

    /// The step at which the run reaches its limit.
    pub fn last_step(&self) -> u64 {
        let training = &self.training;
        let steps = training.max_epochs().saturating_mul(self.steps_per_epoch());
        let steps = steps.min(training.max_steps.map_or(u64::MAX, |steps| steps.0));
        if training.rule.takes_steps() { steps } else { 0 }
    }
}
