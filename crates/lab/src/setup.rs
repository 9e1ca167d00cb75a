//! Chooses an Experiment's number type, and puts it in the form that the core runs.

use std::rc::Rc;

use perceptron_core::{
    Adam, Exact, Method, Network, Optimizer, Order, Penalty, Plan, Rule, Samples, Scalar,
    expression::Expression,
};

use crate::{
    Experiment, Partition, Problem, Scale,
    experiment::{Num, Numbers, OptimizerKind, SampleOrder},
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
    pub rows: Rc<Partition>,
    /// The training and the test samples together, if there is a split.
    both_parts: Option<Rc<Samples<S>>>,
}

type Parts<S> = (Samples<S>, Option<Samples<S>>, Option<Rc<Samples<S>>>);

impl<S> Setup<S> {
    /// The samples as `data.inputs` lists them.
    pub fn all_samples(&self) -> &Samples<S> {
        self.both_parts.as_deref().unwrap_or(&self.plan.samples)
    }
}

pub(crate) enum AnySetup {
    Exact(Rc<Setup<Exact>>),
    F64(Rc<Setup<f64>>),
    F32(Rc<Setup<f32>>),
}

/// All that a setup is made from.
pub(crate) struct Source<'a> {
    pub experiment: &'a Experiment,
    pub network: &'a Network<Exact>,
    pub initial: &'a [Exact],
    pub features: Option<&'a [Expression]>,
    pub rows: &'a Rc<Partition>,
    pub scales: Option<&'a [Scale]>,
    pub frozen: &'a [usize],
}

fn beyond_f32(path: String) -> Problem {
    message!("problem-beyond-f32").at(path)
}

fn convert<S: Scalar>(value: &Exact, path: impl FnOnce() -> String) -> Result<S, Problem> {
    let number = S::from_exact(value);
    if number.is_finite() { Ok(number) } else { Err(beyond_f32(path())) }
}

impl Source<'_> {
    /// `same` is a setup of the same data and features, whose samples need not be read again.
    pub fn any_setup(&self, same: Option<&AnySetup>) -> Result<AnySetup, Problem> {
        Ok(match (self.arithmetic()?, same) {
            (Arithmetic::Exact, Some(AnySetup::Exact(same))) => {
                AnySetup::Exact(self.setup(Some(same))?)
            }
            (Arithmetic::F64, Some(AnySetup::F64(same))) => AnySetup::F64(self.setup(Some(same))?),
            (Arithmetic::F32, Some(AnySetup::F32(same))) => AnySetup::F32(self.setup(Some(same))?),
            (Arithmetic::Exact, _) => AnySetup::Exact(self.setup(None)?),
            (Arithmetic::F64, _) => AnySetup::F64(self.setup(None)?),
            (Arithmetic::F32, _) => AnySetup::F32(self.setup(None)?),
        })
    }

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

    /// A row's inputs as the features and the network see them, in exact numbers or in `f64`.
    fn read_inputs<T: Scalar>(&self, row: usize, inputs: &mut Vec<T>) -> Result<(), Problem> {
        inputs.clear();
        for (column, Num(input)) in self.experiment.data.inputs[row].iter().enumerate() {
            let Some(scales) = self.scales else {
                inputs.push(T::from_exact(input));
                continue;
            };
            let value = scales[column].apply(input.to_f64());
            let short = || T::from_exact(&Exact::rounded(value, Scale::EXACT_PLACES));
            let value =
                if T::IS_EXACT { (value.abs() < 1e12).then(short) } else { T::from_f64(value) };
            inputs.push(value.ok_or_else(|| Scale::overflow(column))?);
        }
        Ok(())
    }

    /// Row by row: the features or inputs, and then the targets.
    fn cells<S: Scalar>(&self) -> Result<Vec<S>, Problem> {
        let data = &self.experiment.data;
        let columns = self.network.inputs() + data.target_count();
        let mut cells = Vec::with_capacity(data.inputs.len() * columns);
        let (mut exact, mut floats) = (Vec::<Exact>::new(), Vec::<f64>::new());
        for row in 0..data.inputs.len() {
            match S::IS_EXACT {
                true => self.read_inputs(row, &mut exact)?,
                false => self.read_inputs(row, &mut floats)?,
            }
            if let Some(features) = self.features {
                features::append(features, row, (&exact, &floats), &mut cells)?;
            } else {
                cells.extend(exact.iter().map(S::from_exact));
                for (column, &input) in floats.iter().enumerate() {
                    let beyond = || beyond_f32(format!("data.inputs[{row}][{column}]"));
                    cells.push(S::from_f64(input).ok_or_else(beyond)?);
                }
            }
            for (column, target) in data.targets.iter().flat_map(|rows| &rows[row]).enumerate() {
                cells.push(convert(&target.0, || format!("data.targets[{row}][{column}]"))?);
            }
        }
        Ok(cells)
    }

    fn optimizer<S: Scalar>(&self) -> Result<Optimizer<S>, Problem> {
        let training = &self.experiment.training;
        let field = |value: &Exact, name: &str| convert(value, || format!("training.{name}"));
        let rate_changes = training
            .rate_changes()
            .iter()
            .map(|change| Ok((change.from_step.0 - 1, field(&change.rate.0, "rateChanges")?)));
        let (l1, l2, momentum) = (training.l1(), training.l2(), training.momentum());
        let penalty = Penalty { l1: field(&l1, "l1")?, l2: field(&l2, "l2")? };
        Ok(Optimizer {
            rate: field(&training.rate(), "rate")?,
            rate_changes: rate_changes.collect::<Result<_, _>>()?,
            reduce: training.reduce.unwrap_or_default(),
            penalty: (!l1.is_zero() || !l2.is_zero()).then_some(penalty),
            method: match training.optimizer() {
                OptimizerKind::Adam => Method::Adam(Adam::default()),
                OptimizerKind::Sgd if momentum.is_zero() => Method::Plain,
                OptimizerKind::Sgd => Method::Momentum(S::from_exact(&momentum)),
            },
            frozen: self.frozen.to_vec(),
        })
    }

    /// The training samples and, if there is a split, the test samples and both together.
    fn samples<S: Scalar>(&self) -> Result<Parts<S>, Problem> {
        let Self { experiment, network, rows, .. } = *self;
        let (cells, count) = (self.cells::<S>()?, experiment.data.inputs.len());
        let (inputs, columns) = (network.inputs(), cells.len() / count);
        let samples = |count: usize, row: &dyn Fn(usize) -> usize| {
            let cell = |at: usize, column: usize| cells[row(at) * columns + column].clone();
            Samples::new(count, inputs, columns - inputs, cell)
        };
        let part = |rows: &[u32]| samples(rows.len(), &|at| rows[at] as usize);
        let split = !rows.test.is_empty();
        let both_parts = split.then(|| Rc::new(samples(count, &|row| row)));
        Ok((part(&rows.training), split.then(|| part(&rows.test)), both_parts))
    }

    fn setup<S: Scalar>(&self, same: Option<&Setup<S>>) -> Result<Rc<Setup<S>>, Problem> {
        let Self { experiment, network, rows, .. } = *self;
        let training = &experiment.training;
        let (samples, test, both_parts) = match same {
            Some(Setup { plan, both_parts, .. }) => {
                (plan.samples.clone(), plan.test.clone(), both_parts.clone())
            }
            None => self.samples()?,
        };
        let plan = Plan {
            network: network.convert(),
            samples,
            test,
            rule: training.rule,
            loss: training.loss(),
            optimizer: self.optimizer()?,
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
        Ok(Rc::new(Setup {
            plan,
            initial: initial.collect::<Result<_, _>>()?,
            rows: rows.clone(),
            both_parts,
        }))
    }
}
