//! An Experiment that has passed every check, in the form that the core runs.

use std::rc::Rc;

use perceptron_core::{
    Exact, Network, Optimizer, Order, Plan, Rule, Samples, Scalar, Tie,
    expression::Expression,
    random::{Random, Stream},
};

use crate::{
    Experiment, Problem, check,
    experiment::{Num, Numbers, SampleOrder},
    features, limits, message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Exact,
    F64,
    F32,
}

/// A plan with its initial weights.
pub(crate) struct Setup<S> {
    pub plan: Plan<S>,
    pub initial: Vec<S>,
}

pub(crate) enum AnySetup {
    Exact(Rc<Setup<Exact>>),
    F64(Rc<Setup<f64>>),
    F32(Rc<Setup<f32>>),
}

pub struct Checked {
    pub experiment: Experiment,
    pub network: Network<Exact>,
    /// The initial weights as one flat list, the random ones drawn.
    pub initial: Vec<Exact>,
    /// `None` when the inputs feed the first layer as they are.
    pub features: Option<Vec<Expression>>,
    pub(crate) setup: AnySetup,
}

impl Checked {
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        Self::new(Experiment::from_json(json)?)
    }

    pub fn new(experiment: Experiment) -> Result<Self, Problem> {
        check::all(&experiment)?;
        let spec = &experiment.network;
        let network = Network::new(
            experiment.feature_count(),
            spec.layers.iter().map(|layer| (layer.activation, layer.unit_count())),
            spec.bias(),
            Tie { at_zero: spec.at_zero(), band: spec.band() },
        );
        check::work(&experiment, network.weight_count())?;
        let features = features::parse(&experiment)?;
        let initial = initial_weights(&experiment, &network);
        let source = Source {
            experiment: &experiment,
            network: &network,
            initial: &initial,
            features: features.as_deref(),
        };
        let setup = match source.arithmetic()? {
            Arithmetic::Exact => AnySetup::Exact(source.setup()?),
            Arithmetic::F64 => AnySetup::F64(source.setup()?),
            Arithmetic::F32 => AnySetup::F32(source.setup()?),
        };
        Ok(Self { experiment, network, initial, features, setup })
    }

    pub fn arithmetic(&self) -> Arithmetic {
        match self.setup {
            AnySetup::Exact(_) => Arithmetic::Exact,
            AnySetup::F64(_) => Arithmetic::F64,
            AnySetup::F32(_) => Arithmetic::F32,
        }
    }

    pub fn rule(&self) -> Rule {
        self.experiment.training.rule
    }
}

fn initial_weights(experiment: &Experiment, network: &Network<Exact>) -> Vec<Exact> {
    let mut weights = Vec::with_capacity(network.weight_count());
    for (index, (spec, layer)) in experiment.network.layers.iter().zip(network.layers()).enumerate()
    {
        let mut random = Random::new(experiment.network.seed(), Stream::Weights { layer: index });
        match &spec.weights {
            Some(rows) => weights.extend(rows.iter().flatten().map(|weight| weight.0.clone())),
            None => weights.extend(layer.weights().map(|_| random.small_weight(layer.activation))),
        }
    }
    weights
}

struct Source<'a> {
    experiment: &'a Experiment,
    network: &'a Network<Exact>,
    initial: &'a [Exact],
    features: Option<&'a [Expression]>,
}

fn convert<S: Scalar>(value: &Exact, path: impl FnOnce() -> String) -> Result<S, Problem> {
    let number = S::from_exact(value);
    if number.is_finite() { Ok(number) } else { Err(message!("problem-beyond-f32").at(path())) }
}

impl Source<'_> {
    fn arithmetic(&self) -> Result<Arithmetic, Problem> {
        match self.experiment.numbers.unwrap_or_default() {
            Numbers::F64 => return Ok(Arithmetic::F64),
            Numbers::F32 => return Ok(Arithmetic::F32),
            Numbers::Auto => {}
        }
        let activations = || self.network.layers().iter().map(|layer| layer.activation);
        let all_threshold = activations().all(|activation| activation.is_threshold());
        let fan_in = self.network.last().fan_in;
        let exact = match self.experiment.training.rule {
            Rule::None => !activations().any(|activation| activation.is_transcendental()),
            Rule::LeastSquares => {
                fan_in <= limits::EXACT_LEAST_SQUARES_COLUMNS
                    && self.experiment.data.inputs.len() <= limits::EXACT_LEAST_SQUARES_ROWS
            }
            _ => all_threshold,
        };
        if !exact || !self.features.into_iter().flatten().all(Expression::is_rational) {
            return Ok(Arithmetic::F64);
        }
        let limit = limits::GROWING_EXACT_WEIGHTS;
        if !all_threshold && self.initial.len() > limit {
            return Err(message!("problem-too-large-for-exact", limit = limit).at("numbers"));
        }
        Ok(Arithmetic::Exact)
    }

    /// Row by row: the features or inputs, and then the targets.
    fn cells<S: Scalar>(&self) -> Result<Vec<S>, Problem> {
        let data = &self.experiment.data;
        let mut cells = Vec::new();
        let copy = |cells: &mut Vec<S>, name: &str, row: usize, values: &[Num]| {
            values.iter().enumerate().try_for_each(|(column, value)| {
                cells.push(convert(&value.0, || format!("data.{name}[{row}][{column}]"))?);
                Ok(())
            })
        };
        for (row, inputs) in data.inputs.iter().enumerate() {
            match self.features {
                Some(features) => features::append(features, row, inputs, &mut cells)?,
                None => copy(&mut cells, "inputs", row, inputs)?,
            }
            if let Some(targets) = &data.targets {
                copy(&mut cells, "targets", row, &targets[row])?;
            }
        }
        Ok(cells)
    }

    fn setup<S: Scalar>(&self) -> Result<Rc<Setup<S>>, Problem> {
        let Self { experiment, network, .. } = self;
        let training = &experiment.training;
        let (cells, count) = (self.cells::<S>()?, experiment.data.inputs.len());
        let (inputs, columns) = (network.inputs(), cells.len() / count);
        let cell = |row: usize, column: usize| cells[row * columns + column].clone();
        let frozen = network.rows().map(|row| row.start);
        let freezes = !training.trains_bias() && network.bias.slots() > 0;
        let momentum = training.momentum();
        let plan = Plan {
            network: network.convert(),
            samples: Samples::new(count, inputs, columns - inputs, cell),
            rule: training.rule,
            loss: training.loss(),
            optimizer: Optimizer {
                rate: convert(&training.rate(), || "training.rate".into())?,
                reduce: training.reduce.unwrap_or_default(),
                momentum: (!momentum.is_zero()).then(|| S::from_exact(&momentum)),
                frozen: if freezes { frozen.collect() } else { Vec::new() },
            },
            order: match &training.order {
                None | Some(SampleOrder::Listed) => Order::Listed,
                Some(SampleOrder::Shuffled) => Order::Shuffled { seed: experiment.network.seed() },
                Some(SampleOrder::Picked(rows)) => {
                    Order::Picked(rows.iter().map(|row| row.0 as u32).collect())
                }
            },
            batch: experiment.batch_size(),
        };
        let initial = self.initial.iter().map(|weight| convert(weight, || "network.layers".into()));
        Ok(Rc::new(Setup { plan, initial: initial.collect::<Result<_, _>>()? }))
    }
}
