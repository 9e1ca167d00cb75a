//! What `PerceptronLab.separability` and `PerceptronLab.census` take and give.

use perceptron_core::{
    Exact, Pace,
    census::{self, Census},
    separability::{self, Proof},
};
use serde::{Deserialize, Serialize};

use crate::{
    Problem, Value,
    check::{count_within, row_lengths},
    experiment::{Count, Rows, parse},
    limits, message,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Points {
    inputs: Rows,
    targets: Rows,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Separability {
    pub separable: bool,
    /// T, and then w.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<Value>>,
    /// One λ per sample.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mixture: Option<Vec<Value>>,
}

/// Which samples are of the positive class: those with the greater of two targets, or all of them
/// if there is one target and it is above 0. `None` if there are more than two.
pub fn positive_class<'a>(targets: impl Iterator<Item = &'a Exact> + Clone) -> Option<Vec<bool>> {
    let (low, high) = (targets.clone().min()?, targets.clone().max()?);
    let at_most_two = targets.clone().all(|target| target == low || target == high);
    let zero = Exact::ZERO;
    let bound = if low == high { &zero } else { low };
    at_most_two.then(|| targets.map(|target| target > bound).collect())
}

pub async fn separability(json: &str, pace: &Pace) -> Result<Separability, Problem> {
    let Points { inputs, targets } = parse(json)?;
    count_within(inputs.len(), limits::SAMPLES, "inputs")?;
    count_within(inputs[0].len(), limits::PROOF_INPUTS, "inputs[0]")?;
    count_within(inputs.len() * inputs[0].len(), limits::CELLS, "inputs")?;
    row_lengths(&inputs, inputs[0].len(), "inputs", "problem-row-length")?;
    if targets.len() != inputs.len() {
        return Err(message!(
            "problem-target-rows",
            count = targets.len(),
            expected = inputs.len()
        )
        .at("targets"));
    }
    row_lengths(&targets, 1, "targets", "problem-target-count")?;
    let positive = positive_class(targets.iter().map(|row| &row[0].0));
    let positive = positive.ok_or(message!("problem-two-classes").at("targets"))?;
    let points: Vec<Vec<Exact>> =
        inputs.into_iter().map(|row| row.into_iter().map(|x| x.0).collect()).collect();
    let values = |numbers: Vec<Exact>| Some(numbers.into_iter().map(Value::Exact).collect());
    Ok(match separability::separate(&separability::Problem::free(&points, &positive), pace).await {
        Proof::Separable { weights, .. } => {
            Separability { separable: true, weights: values(weights), mixture: None }
        }
        Proof::Inseparable { multipliers } => {
            Separability { separable: false, weights: None, mixture: values(multipliers) }
        }
    })
}

/// In decimal, because the counts outgrow JavaScript's numbers.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Counts {
    pub functions: String,
    pub separable: String,
}

pub async fn census(json: &str, pace: &Pace) -> Result<Counts, Problem> {
    let out_of_range =
        || message!("problem-whole-between", low = 1, high = Census::MAX_INPUTS).at("n");
    let inputs = parse::<Count>(json).map_err(|_| out_of_range())?;
    let counts = census::census(inputs.to_usize(), pace).await.ok_or_else(out_of_range)?;
    Ok(Counts { functions: counts.functions.to_string(), separable: counts.separable.to_string() })
}
