//! Small experiments, built and run at once.

use std::rc::Rc;

use perceptron_core::{Activation, Exact, Job, Rule};

use crate::{
    Checked, Experiment, Replay, SampleRecord, Step, Value,
    experiment::{Data, LayerSpec, Num, to_rows},
};

pub type Matrix = Vec<Vec<Exact>>;

pub fn exacts(values: &[Value]) -> Vec<Exact> {
    values.iter().map(Value::to_exact).collect()
}

/// A network with thresholds and one output, which is evaluated and not trained.
pub fn network(
    (inputs, targets): (&[Vec<Exact>], &[Exact]),
    activation: Activation,
    layers: &[Matrix],
) -> Experiment {
    let targets = targets.iter().map(|target| vec![Num(target.clone())]).collect();
    let data = Rc::new(Data::listed(to_rows(inputs), Some(targets)));
    let layer = |weights: &Matrix| LayerSpec::given(activation, to_rows(weights));
    Experiment::untrained(data, layers.iter().map(layer).collect())
}

pub fn trained(mut experiment: Experiment, rule: Rule, rate: Exact) -> Experiment {
    (experiment.training.rule, experiment.training.rate) = (rule, Some(Num(rate)));
    experiment
}

fn replay(experiment: &Experiment) -> Option<Rc<dyn Replay>> {
    Some(<dyn Replay>::of(&Checked::new(experiment.clone()).ok()?, Default::default()))
}

/// Each sample's way through the network as given. Empty if the experiment is refused.
pub fn records(experiment: &Experiment) -> Vec<SampleRecord> {
    let Some(replay) = replay(experiment) else { return Vec::new() };
    let model = Job::finish(async |pace| replay.model(0, pace).await);
    (0..experiment.data.inputs.len()).map(|index| model.sample(index)).collect()
}

/// The first steps. Empty if the experiment is refused.
pub fn steps(experiment: &Experiment, count: usize) -> Vec<Step> {
    let Some(replay) = replay(experiment) else { return Vec::new() };
    Job::finish(async |pace| replay.steps(1..=count as u64, pace).await)
}

/// The weights at `places` after a step.
pub fn weights_after(step: &Step, places: std::ops::Range<usize>) -> Vec<Exact> {
    places.map(|place| step.after.weight(place).to_exact()).collect()
}

pub fn is_right(record: &SampleRecord) -> bool {
    record.last().outputs == record.targets
}
