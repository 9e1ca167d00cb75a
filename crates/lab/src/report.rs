//! A whole run as one value: what `PerceptronLab.run` gives.

use perceptron_core::Pace;
use serde::{Deserialize, Serialize};

use crate::{
    Checked, History, Problem, Replay, Value,
    experiment::Count,
    run::{Series, TraceStep},
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many steps to keep. 1000 if left out.
    pub trace: Option<Count>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub outcome: &'static str,
    /// Epochs in one turn of a cycle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<u64>,
    pub steps: u64,
    pub epochs: u64,
    pub weights: Vec<Vec<Vec<Value>>>,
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

pub async fn run(checked: &Checked, options: &Options, pace: &Pace) -> Result<Report, Problem> {
    let replay = <dyn Replay>::of(checked, History::with_errors());
    replay.drive(pace).await;
    let history = replay.history().take();
    let Some(outcome) = history.outcome else {
        return Err(history.failure.expect("a run ends with an outcome or a failure"));
    };
    let model = replay.model(history.steps, pace).await;
    let wanted = options.trace.map_or(1000, |count| count.0).min(history.steps);
    let trace = replay.trace(wanted, pace).await;
    Ok(Report {
        outcome: outcome.name(),
        period: if let crate::Outcome::Cycle { period } = outcome { Some(period) } else { None },
        steps: history.steps,
        epochs: history.epochs,
        weights: checked.network.nest(|place| model.weight(place)),
        outputs: model.outputs(pace).await,
        errors: history.errors.unwrap_or_default(),
        test_errors: history.test_errors.filter(|_| !checked.rows.test.is_empty()),
        test_rows: checked.rows.test.clone(),
        trace_truncated: (trace.len() as u64) < wanted,
        trace,
    })
}
