//! An Experiment that has passed every check, with all that follows from it.

use std::{cell::OnceCell, rc::Rc};

use perceptron_core::{
    Exact, Network, Rule, Tie,
    expression::Expression,
    random::{Random, Stream},
};

use crate::{
    Experiment, Partition, Problem, Scale, check, features,
    score::Task,
    setup::{AnySetup, Arithmetic, Source},
};

pub struct Checked {
    pub experiment: Experiment,
    pub network: Network<Exact>,
    /// The initial weights as one flat list, the random ones drawn.
    pub initial: Vec<Exact>,
    /// `None` when the inputs feed the first layer as they are.
    pub features: Option<Vec<Expression>>,
    pub rows: Rc<Partition>,
    /// One for each input, if the inputs are standardised.
    pub scales: Option<Vec<Scale>>,
    /// The places of the weights that never change, in rising order, with w0 under `trainBias`.
    pub frozen: Vec<usize>,
    task: OnceCell<Option<Task>>,
    pub(crate) setup: AnySetup,
}

impl Checked {
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        Self::new(Experiment::from_json(json)?)
    }

    pub fn new(experiment: Experiment) -> Result<Self, Problem> {
        Self::build(experiment, None)
    }

    /// The same as [`Self::new`], but quicker if the edit has left the data and features alone.
    pub fn edited(&self, experiment: Experiment) -> Result<Self, Problem> {
        Self::build(experiment, Some(self))
    }

    fn build(mut experiment: Experiment, earlier: Option<&Self>) -> Result<Self, Problem> {
        experiment.draw_rows();
        check::all(&experiment)?;
        let spec = &experiment.network;
        let network = Network::new(
            experiment.feature_count(),
            spec.layers.iter().map(|layer| (layer.activation, layer.unit_count())),
            spec.bias(),
            Tie { at_zero: spec.at_zero(), band: spec.band() },
        );
        let features = features::parse(&experiment)?;
        let initial = initial_weights(&experiment, &network);
        let (data, frozen) = (&experiment.data, frozen_places(&experiment, &network));
        let earlier = earlier.filter(|earlier| {
            Rc::ptr_eq(&earlier.experiment.data, data)
                && earlier.experiment.features == experiment.features
        });
        let rows = earlier.map_or_else(|| Rc::new(Partition::of(data)), |same| same.rows.clone());
        let scales = match (earlier, data.standardise) {
            (Some(same), _) => same.scales.clone(),
            (None, Some(true)) => Some(Scale::of_inputs(data, &rows.training)?),
            (None, _) => None,
        };
        let source = Source {
            rows: &rows,
            scales: scales.as_deref(),
            frozen: &frozen,
            experiment: &experiment,
            network: &network,
            initial: &initial,
            features: features.as_deref(),
        };
        let task = earlier.map(|same| same.task.clone()).unwrap_or_default();
        let setup = source.any_setup(earlier.map(|same| &same.setup))?;
        Ok(Self { experiment, network, initial, features, rows, scales, frozen, task, setup })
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

    /// Whether the first layer sees the inputs themselves, with no features or standardising.
    pub fn takes_raw_inputs(&self) -> bool {
        self.features.is_none() && self.scales.is_none()
    }

    pub fn is_frozen(&self, place: usize) -> bool {
        self.frozen.binary_search(&place).is_ok()
    }

    /// `None` without targets.
    pub fn task(&self) -> Option<&Task> {
        self.task.get_or_init(|| Task::of(&self.experiment.data)).as_ref()
    }
}

fn frozen_places(experiment: &Experiment, network: &Network<Exact>) -> Vec<usize> {
    let mut places = Vec::new();
    if !experiment.training.trains_bias() && network.bias.slots() > 0 {
        places.extend(network.rows().map(|row| row.start));
    }
    for (spec, layer) in experiment.network.layers.iter().zip(network.layers()) {
        let frozen = spec.frozen.iter().flatten();
        places.extend(frozen.map(|at| layer.row(at[0].to_usize()).start + at[1].to_usize()));
    }
    places.sort_unstable();
    places.dedup();
    places
}

fn initial_weights(experiment: &Experiment, network: &Network<Exact>) -> Vec<Exact> {
    let mut weights = Vec::with_capacity(network.weight_count());
    for (index, (spec, layer)) in experiment.network.layers.iter().zip(network.layers()).enumerate()
    {
        let mut random = Random::new(experiment.network.seed(), Stream::Weights { layer: index });
        let (slots, init) = (network.bias.slots(), experiment.network.init.unwrap_or_default());
        let reach = init.reach(layer.fan_in - slots, layer.units);
        let draw = |at: usize| match reach {
            None => random.small_weight(layer.activation),
            Some(_) if at % layer.fan_in < slots => Exact::ZERO,
            Some(reach) => Exact::rounded(random.between(-reach, reach), 3),
        };
        match &spec.weights {
            Some(rows) => weights.extend(rows.iter().flatten().map(|weight| weight.0.clone())),
            None => weights.extend((0..layer.weights().len()).map(draw)),
        }
    }
    weights
}
