//! A whole run as one value: what `PerceptronLab.run` gives.

use perceptron_core::{Pace, Rule};
use serde::{Deserialize, Serialize};

use crate::{
    Checked, History, LayerRecord, Model, Problem, Replay, Step, Value, experiment::Count,
    run::Series,
};

/// The trace stops growing at about this many values.
const TRACE_VALUES: usize = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many steps to keep. 1000 if left out.
    pub trace: Option<Count>,
}

type Weights = Vec<Vec<Vec<Value>>>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub outcome: &'static str,
    /// Epochs in one turn of a cycle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<u64>,
    pub steps: u64,
    pub epochs: u64,
    pub weights: Weights,
    pub outputs: Vec<Vec<Value>>,
    pub errors: Series,
    /// Like `errors`, on the rows that are held out. Left out without them, as is `test_rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_errors: Option<Series>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub test_rows: Vec<u32>,
    pub trace: Vec<TraceStep>,
    pub trace_truncated: bool,
}

#[derive(Serialize)]
pub struct TraceStep {
    pub epoch: u64,
    pub samples: Vec<TraceSample>,
    pub weights: Weights,
}

#[derive(Serialize)]
pub struct TraceSample {
    pub index: usize,
    pub net: Vec<Vec<Value>>,
    pub output: Vec<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delta: Option<Vec<Vec<Value>>>,
}

fn weights_of(checked: &Checked, model: &dyn Model) -> Weights {
    checked.network.nest(|place| model.weight(place))
}

async fn trace_step(checked: &Checked, step: Step, pace: &Pace) -> TraceStep {
    let mut samples = Vec::new();
    for &index in &step.samples {
        let mut record = step.before.sample(index as usize);
        let mut column = |part: fn(&mut LayerRecord) -> &mut Vec<Value>| {
            record.layers.iter_mut().map(|layer| std::mem::take(part(layer))).collect()
        };
        samples.push(TraceSample {
            index: index as usize,
            net: column(|layer| &mut layer.nets),
            output: column(|layer| &mut layer.outputs),
            delta: (checked.rule() == Rule::Backprop).then(|| column(|layer| &mut layer.deltas)),
        });
        pace.spend(1000 + 8 * checked.network.weight_count() as u64).await;
    }
    TraceStep { epoch: step.epoch, samples, weights: weights_of(checked, &*step.after) }
}

/// The first `wanted` steps, or as many as fit.
async fn trace(checked: &Checked, replay: &dyn Replay, wanted: u64, pace: &Pace) -> Vec<TraceStep> {
    let units = checked.network.rows().count();
    let per_sample = units * if checked.rule() == Rule::Backprop { 3 } else { 2 };
    let (mut steps, mut values) = (Vec::new(), 0_usize);
    let mut keep = |step: Step| {
        let samples = step.samples.len().saturating_mul(per_sample);
        values = values.saturating_add(samples).saturating_add(checked.network.weight_count());
        let fits = values <= TRACE_VALUES;
        steps.extend(fits.then_some(step));
        fits
    };
    replay.walk(1..=wanted, pace, &mut keep).await;
    let mut trace = Vec::new();
    for step in steps {
        trace.push(trace_step(checked, step, pace).await);
    }
    trace
}

pub async fn run(checked: &Checked, options: &Options, pace: &Pace) -> Result<Report, Problem> {
    let replay = <dyn Replay>::of(checked, History::with_errors());
    replay.drive(pace).await;
    let history = replay.history().take();
    let Some(outcome) = history.outcome else {
        return Err(history.failure.expect("a run ends with an outcome or a failure"));
    };
    let model = replay.model(history.steps, pace).await;
    let wanted = options.trace.map_or(1000, |count| count.0).min(history.steps);
    let trace = trace(checked, &*replay, wanted, pace).await;
    Ok(Report {
        outcome: outcome.name(),
        period: if let crate::Outcome::Cycle { period } = outcome { Some(period) } else { None },
        steps: history.steps,
        epochs: history.epochs,
        weights: weights_of(checked, &*model),
        outputs: model.outputs(pace).await,
        errors: history.errors.unwrap_or_default(),
        test_errors: history.test_errors.filter(|_| !checked.rows.test.is_empty()),
        test_rows: checked.rows.test.clone(),
        trace_truncated: (trace.len() as u64) < wanted,
        trace,
    })
}
