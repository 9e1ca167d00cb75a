//! The samples of an Experiment: listed or generated, named, and split for testing.

use std::rc::Rc;

use perceptron_core::{
    Activation, Exact,
    datasets::{Dataset, Label},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Count, Experiment, Num, Rows, json::refusal};
use crate::{check, message};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// Always filled in, though JSON leaves out the rows of a generator.
    pub inputs: Rows,
    pub targets: Option<Rows>,
    pub generator: Option<Generator>,
    pub split: Option<Split>,
    pub names: Option<Names>,
    /// Whether each input has its mean taken off and is divided by its standard deviation.
    pub standardise: Option<bool>,
    /// What the rows were last generated from.
    pub drawn: Option<(Generator, Coding)>,
}

/// With this, comparing two `Rc`s of the same rows does not read them.
impl Eq for Data {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Generator {
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::Choice<Dataset>"))]
    pub kind: Dataset,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noise: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classes: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Split {
    /// The share of the rows that is held out of training.
    pub test: Num,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Count>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Names {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<String>>,
    /// One for each target column, or two for a single column, the lower target first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classes: Option<Vec<String>>,
}

/// How generated classes are written as targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coding {
    one_hot: bool,
    low: i64,
}

impl Coding {
    fn for_output(activation: Activation, classes: usize) -> Self {
        let one_hot = classes > 2 || activation == Activation::Softmax;
        let unbounded = if activation == Activation::Linear && !one_hot { -1 } else { 0 };
        Self { one_hot, low: activation.low().unwrap_or(unbounded).into() }
    }

    fn targets(self, label: Label, classes: usize) -> Vec<Num> {
        let target = |on: bool| Num::from(if on { 1 } else { self.low });
        match label {
            Label::Value(value) => vec![Num(value)],
            Label::Class(class) if self.one_hot => {
                (0..classes).map(|column| target(column == class)).collect()
            }
            Label::Class(class) => vec![target(class == 1)],
        }
    }
}

impl Generator {
    pub fn new(kind: Dataset) -> Self {
        Self { kind, count: None, noise: None, seed: None, classes: None }
    }

    pub fn count(&self) -> usize {
        self.count.map_or(500, Count::to_usize)
    }

    pub fn noise(&self) -> Exact {
        self.noise.clone().unwrap_or_default().0
    }

    pub fn seed(&self) -> u64 {
        self.seed.map_or(1, |seed| seed.0)
    }

    /// `None` for regression.
    pub fn classes(&self) -> Option<usize> {
        self.kind.usual_classes().map(|usual| self.classes.map_or(usual, Count::to_usize))
    }
}

impl Split {
    pub fn seed(&self) -> u64 {
        self.seed.map_or(1, |seed| seed.0)
    }
}

impl Experiment {
    /// Brings generated rows up to date with their generator and with the output unit's coding.
    /// A generator that the checks will refuse draws nothing.
    pub(crate) fn draw_rows(&mut self) {
        let Some(generator) = self.data.generator.clone() else { return };
        let output = self.network.layers.last().map_or(Activation::Linear, |last| last.activation);
        let classes = generator.classes().unwrap_or(1);
        let coding = Coding::for_output(output, classes);
        let drawn = Some((generator.clone(), coding));
        if self.data.drawn == drawn || check::generator(&generator).is_err() {
            return;
        }
        let noise = generator.noise().to_f64();
        let examples = generator.kind.draw(generator.count(), classes, noise, generator.seed());
        let rows = examples.into_iter().map(|example| {
            (example.inputs.into_iter().map(Num).collect(), coding.targets(example.label, classes))
        });
        let (inputs, targets) = rows.unzip();
        let data = Rc::make_mut(&mut self.data);
        (data.inputs, data.targets, data.drawn) = (inputs, Some(targets), drawn);
    }
}

impl Data {
    pub fn listed(inputs: Rows, targets: Option<Rows>) -> Self {
        Self { inputs, targets, ..Self::default() }
    }

    pub fn input_count(&self) -> usize {
        self.inputs.first().map_or(0, Vec::len)
    }

    pub fn target_count(&self) -> usize {
        self.targets.iter().flatten().next().map_or(0, Vec::len)
    }

    /// Some of one sample's inputs, as the coordinates of a point.
    pub fn point<const N: usize>(&self, row: usize, inputs: [usize; N]) -> [f64; N] {
        inputs.map(|input| self.inputs[row][input].0.to_f64())
    }

    /// One input of every sample.
    pub fn column(&self, input: usize) -> impl Iterator<Item = f64> + Clone {
        self.inputs.iter().map(move |row| row[input].0.to_f64())
    }

    /// How many rows are held out: the nearest whole number, but never all of them.
    pub fn test_count(&self) -> usize {
        let share = self.split.as_ref().map_or(0.0, |split| split.test.0.to_f64());
        let rows = self.inputs.len();
        ((share * rows as f64 + 0.5) as usize).min(rows.saturating_sub(1))
    }

    /// The name that the table gives a class, or a generated letter's own.
    pub fn class_name(&self, class: usize) -> Option<String> {
        let named = self.names.as_ref().and_then(|names| names.classes.as_ref()?.get(class));
        let letters = self.generator.as_ref().is_some_and(|made| made.kind == Dataset::Letters);
        named.cloned().or_else(|| ('A'..='Z').nth(class).filter(|_| letters).map(String::from))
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

/// [`Data`] as JSON has it. `R` is the rows, owned or borrowed.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(
    feature = "schema",
    schemars(rename = "Data", description = "Rows, or a generator of them.")
)]
pub(super) struct Written<R> {
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<R>,
    #[serde(skip_serializing_if = "Option::is_none")]
    targets: Option<R>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<Generator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    split: Option<Split>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standardise: Option<bool>,
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = self.generator.is_none();
        let written = Written {
            inputs: listed.then_some(&self.inputs),
            targets: self.targets.as_ref().filter(|_| listed),
            generator: self.generator.clone(),
            split: self.split.clone(),
            names: self.names.clone(),
            standardise: self.standardise,
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { inputs, targets, generator, split, names, standardise } =
            Written::<Rows>::deserialize(deserializer)?;
        let inputs = match (inputs, &generator) {
            (Some(inputs), None) => inputs,
            (None, None) => return Err(de::Error::missing_field("inputs")),
            (None, Some(_)) if targets.is_none() => Rows::new(),
            _ => return Err(refusal(message!("problem-rows-or-generator"))),
        };
        Ok(Self { inputs, targets, generator, split, names, standardise, drawn: None })
    }
}
