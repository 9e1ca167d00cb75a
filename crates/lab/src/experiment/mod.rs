//! The Experiment: one JSON value that describes a run completely.
//!
//! A field that was left out stays `None`, so that an experiment is written back as it was read.

mod data;
mod json;
mod large;
mod numbers;
mod size;

use std::rc::Rc;

use perceptron_core::{Activation, AtZero, Bias, Exact, Loss, Reduce, Rule, random::Init};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "schema")]
use crate::schema::Choice;
pub use data::{Coding, Data, Generator, Names, Split, binary_low};
pub use json::{name_of, parse};
pub use numbers::{Batch, Count, Num, SampleOrder, number_message};

/// The newest format that this release reads, and the one that it writes.
pub const VERSION: u64 = 1;

pub type Rows = Vec<Vec<Num>>;

pub fn to_rows(matrix: &[Vec<Exact>]) -> Rows {
    matrix.iter().map(|row| row.iter().cloned().map(Num).collect()).collect()
}

pub fn to_matrix(rows: &[Vec<Num>]) -> Vec<Vec<Exact>> {
    rows.iter().map(|row| row.iter().map(|number| number.0.clone()).collect()).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
// With `remote`, the derived code becomes inherent functions, which the traits below wrap.
#[serde(deny_unknown_fields, remote = "Self")]
#[cfg_attr(feature = "schema", schemars(rename = "Experiment"))]
pub struct Experiment {
    #[serde(default = "current_version")]
    pub version: Count,
    // Shared, because every step of the undo history holds an experiment.
    #[cfg_attr(feature = "schema", schemars(with = "data::Written<Rows>"))]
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

impl Serialize for Experiment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Experiment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut experiment = Self::deserialize(deserializer)?;
        experiment.draw_rows();
        Ok(experiment)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NetworkSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Choice<Bias>>"))]
    pub bias: Option<Bias>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Choice<AtZero>>"))]
    pub at_zero: Option<AtZero>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub band: Option<Num>,
    pub layers: Vec<LayerSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Choice<Init>>"))]
    pub init: Option<Init>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LayerSpec {
    #[cfg_attr(feature = "schema", schemars(with = "Choice<Activation>"))]
    pub activation: Activation,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Rc<Rows>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<Count>,
    /// The weights that never change, each as its unit and its index in that unit's row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen: Option<Vec<Vec<Count>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Training {
    #[cfg_attr(feature = "schema", schemars(with = "Choice<Rule>"))]
    pub rule: Rule,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batch: Option<Batch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Choice<Reduce>>"))]
    pub reduce: Option<Reduce>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<SampleOrder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub train_bias: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Choice<Loss>>"))]
    pub loss: Option<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub momentum: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_epochs: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_error: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimizer: Option<OptimizerKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub l1: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub l2: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate_changes: Option<Vec<RateChange>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum OptimizerKind {
    /// Gradient descent, with `momentum` if that is set.
    #[default]
    Sgd,
    Adam,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct RateChange {
    /// The first step, counted from 1, that uses this η.
    pub from_step: Count,
    pub rate: Num,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    #[default]
    Auto,
    F64,
    F32,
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
        Self { activation, weights: None, units: Some(Count(units as u64)), frozen: None }
    }

    pub fn given(activation: Activation, weights: Rows) -> Self {
        Self { activation, weights: Some(Rc::new(weights)), units: None, frozen: None }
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

    pub fn optimizer(&self) -> OptimizerKind {
        self.optimizer.unwrap_or_default()
    }

    pub fn l1(&self) -> Exact {
        self.l1.clone().unwrap_or_default().0
    }

    pub fn l2(&self) -> Exact {
        self.l2.clone().unwrap_or_default().0
    }

    pub fn rate_changes(&self) -> &[RateChange] {
        self.rate_changes.as_deref().unwrap_or_default()
    }

    /// The η of a step, counted from 1.
    pub fn rate_at(&self, step: u64) -> Exact {
        let change = self.rate_changes().iter().rfind(|change| change.from_step.0 <= step);
        change.map_or_else(|| self.rate(), |change| change.rate.0.clone())
    }

    pub fn trains_bias(&self) -> bool {
        self.train_bias != Some(false)
    }

    pub fn max_epochs(&self) -> u64 {
        self.max_epochs.map_or(1000, |epochs| epochs.0)
    }
}

impl Experiment {
    /// A network that is only evaluated.
    pub fn untrained(data: Rc<Data>, layers: Vec<LayerSpec>) -> Self {
        let blank = r#"{"data":{"inputs":[]},"network":{"layers":[]},"training":{"rule":"none"}}"#;
        let mut experiment: Self = parse(blank).expect("it is well formed");
        (experiment.data, experiment.network.layers) = (data, layers);
        experiment
    }
}
