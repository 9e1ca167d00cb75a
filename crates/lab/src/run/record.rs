//! The step record. Tables, formulas and plots read it, and none of them recomputes it.

use std::{ops::Range, rc::Rc};

use perceptron_core::{
    Number, Pace, Pass, Plan, Rule, Scalar, State, Update, calls_for_correction,
};

use super::Work;
use crate::{Value, setup::Setup};

/// A network with the weights of one moment in a run.
pub trait Model {
    /// A weight, by its place in the flat list.
    fn weight(&self, place: usize) -> Value;

    /// One sample's way through the network, with the bits that training gives it.
    fn sample(&self, index: usize) -> SampleRecord;

    /// The last layer's outputs, as `[sample][unit]`.
    fn outputs<'a>(&'a self, pace: &'a Pace) -> Work<'a, Vec<Vec<Value>>>;
}

pub struct Step {
    /// Counts from 1.
    pub number: u64,
    /// Counts from 1.
    pub epoch: u64,
    /// The η in force.
    pub rate: Value,
    /// Indices into `data.inputs`.
    pub samples: Vec<u32>,
    /// How many of the samples called for a correction, under a perceptron rule.
    pub corrections: u64,
    pub before: Rc<dyn Model>,
    pub after: Rc<dyn Model>,
    pub(super) working: Rc<dyn Explain>,
}

impl Step {
    pub fn change(&self, place: usize) -> Value {
        self.after.weight(place).minus(&self.before.weight(place))
    }

    /// Whether the step changes any of these weights.
    pub fn moves(&self, mut places: Range<usize>) -> bool {
        places.any(|place| !self.change(place).is_zero())
    }

    /// How the optimizer came to [`Self::change`].
    pub fn update(&self, place: usize) -> Update<Value> {
        self.working.explain(place, self.samples.len())
    }
}

pub(super) trait Explain {
    fn explain(&self, place: usize, samples: usize) -> Update<Value>;
}

/// What the optimizer had before it in one step.
pub(super) struct Working<S> {
    pub before: Rc<Snapshot<S>>,
    pub sums: Vec<S>,
}

impl<S: Scalar> Explain for Working<S> {
    fn explain(&self, place: usize, samples: usize) -> Update<Value> {
        let Plan { network, optimizer, .. } = &self.before.setup.plan;
        optimizer.explain(network, (&self.sums, samples), &self.before.state, place, Value::of)
    }
}

pub struct SampleRecord {
    pub index: usize,
    pub layers: Vec<LayerRecord>,
    /// Empty when the experiment has none.
    pub targets: Vec<Value>,
    pub error: Option<Value>,
    /// Whether a perceptron rule corrects this sample.
    pub corrects: bool,
}

impl SampleRecord {
    pub fn last(&self) -> &LayerRecord {
        &self.layers[self.layers.len() - 1]
    }
}

pub struct LayerRecord {
    /// X, with x0 first.
    pub inputs: Vec<Value>,
    pub nets: Vec<Value>,
    pub outputs: Vec<Value>,
    /// f′(net), under `backprop`.
    pub slopes: Vec<Value>,
    /// δ, such that ΔW = −ηδX.
    pub deltas: Vec<Value>,
}

pub(super) struct Snapshot<S> {
    pub setup: Rc<Setup<S>>,
    pub state: State<S>,
}

/// Takes one sample forward and back, and tells whether an output's δ is other than 0.
#[inline(never)]
pub(super) fn work_through<S: Scalar>(
    pass: &mut Pass<S>,
    setup: &Setup<S>,
    weights: &[S],
    index: usize,
) -> bool {
    let Plan { network, rule, loss, .. } = &setup.plan;
    pass.load(setup.all_samples(), index);
    pass.forward(network, weights);
    let corrects = calls_for_correction(pass.judge(network, *rule, *loss));
    if *rule == Rule::Backprop {
        pass.backward(network, weights);
    }
    corrects
}

#[inline(never)]
fn values<S: Scalar>(numbers: &[S]) -> Vec<Value> {
    numbers.iter().map(Value::of).collect()
}

impl<S: Scalar> Model for Snapshot<S> {
    fn weight(&self, place: usize) -> Value {
        Value::of(&self.state.weights[place])
    }

    fn outputs<'a>(&'a self, pace: &'a Pace) -> Work<'a, Vec<Vec<Value>>> {
        Box::pin(async move {
            let (network, samples) = (&self.setup.plan.network, self.setup.all_samples());
            let mut pass = Pass::<S::Wide>::new(network);
            let mut rows = Vec::with_capacity(samples.count());
            while rows.len() < samples.count() {
                pass.load(samples, rows.len());
                pass.forward(network, &self.state.weights);
                for lane in 0..S::Wide::LANES.min(samples.count() - rows.len()) {
                    rows.push(
                        pass.last().outputs().iter().map(|o| Value::of(&o.lane(lane))).collect(),
                    );
                }
                pace.spend(200 + 2 * S::COST * self.state.weights.len() as u64).await;
            }
            rows
        })
    }

    fn sample(&self, index: usize) -> SampleRecord {
        let plan = &self.setup.plan;
        let (network, has_targets) = (&plan.network, plan.samples.has_targets());
        let backprop = plan.rule == Rule::Backprop;
        let mut pass = Pass::<S>::new(network);
        let corrects = work_through(&mut pass, &self.setup, &self.state.weights, index);
        let layers =
            network.layers().iter().zip(&pass.layers).enumerate().map(|(at, (layer, found))| {
                let units = found.nets.iter().zip(found.outputs()).filter(|_| backprop);
                LayerRecord {
                    inputs: values(pass.layer_input(at)),
                    nets: values(&found.nets),
                    outputs: values(found.outputs()),
                    slopes: units
                        .map(|(net, o)| Value::of(&layer.activation.slope(net, o)))
                        .collect(),
                    deltas: values(&found.deltas),
                }
            });
        SampleRecord {
            index,
            layers: layers.collect(),
            targets: if has_targets { values(&pass.targets) } else { Vec::new() },
            error: has_targets.then(|| Value::of(&pass.error(network, plan.loss))),
            corrects: corrects && plan.rule.is_perceptron(),
        }
    }
}
