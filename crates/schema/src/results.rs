//! What the functions give. A run's report holds its numbers in packed grids that write themselves,
//! so its JSON is spelled out here. `tests/package.spec.js` holds real reports against it.

#![expect(dead_code, reason = "only the schemas are used")]

use perceptron_lab::{
    Outcome, Value,
    questions::{Counts, Separability},
};
use schemars::JsonSchema;

#[derive(JsonSchema)]
pub struct Results {
    run: Report,
    separability: Separability,
    census: Counts,
}

fn outcomes() -> [&'static str; 6] {
    use Outcome::{Converged, Cycle, Diverged, Evaluated, Limit, Solved};
    [Converged, Cycle { period: 1 }, Limit, Diverged, Solved, Evaluated].map(Outcome::name)
}

#[derive(JsonSchema)]
#[schemars(rename_all = "camelCase", deny_unknown_fields)]
struct Report {
    #[schemars(extend("enum" = outcomes()))]
    outcome: String,
    /// Epochs in one turn of a cycle.
    period: Option<u64>,
    steps: u64,
    epochs: u64,
    /// `[layer][unit][w0, w1, …]` at the end.
    weights: Vec<Vec<Vec<Value>>>,
    /// `[sample][unit]` of the last layer.
    outputs: Vec<Vec<Value>>,
    /// The loss before training, and after each epoch.
    errors: Vec<Value>,
    /// The same for the rows that are held out, if there are any.
    test_errors: Option<Vec<Value>>,
    test_rows: Option<Vec<u32>>,
    trace: Vec<TraceStep>,
    trace_truncated: bool,
}

#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct TraceStep {
    /// Counted from 1.
    epoch: u64,
    samples: Vec<TraceSample>,
    /// Those after the step.
    weights: Vec<Vec<Vec<Value>>>,
}

/// Values from before the step, each as `[layer][unit]`.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct TraceSample {
    index: u32,
    net: Vec<Vec<Value>>,
    output: Vec<Vec<Value>>,
    /// ∂E/∂net, under `backprop`.
    delta: Option<Vec<Vec<Value>>>,
}
