//! The `least-squares` rule: hands a plan's samples to the core's solvers.

use perceptron_core::{
    Pace, Pass, Plan, Scalar,
    least_squares::{ExactSolution, FloatSolution, solve_exact, solve_float},
};

use crate::{Problem, message};

pub enum Solution {
    Exact(ExactSolution),
    Float(FloatSolution),
}

/// U, with x0 in its first column, and T.
fn matrices<S: Scalar, T>(plan: &Plan<S>, convert: impl Fn(&S) -> T) -> (Vec<Vec<T>>, Vec<Vec<T>>) {
    let mut pass = Pass::<S>::new(&plan.network);
    let row = |sample| {
        pass.load(&plan.samples, sample);
        let converted = |values: &[S]| values.iter().map(&convert).collect();
        (converted(pass.layer_input(0)), converted(&pass.targets))
    };
    (0..plan.samples.count()).map(row).unzip()
}

pub(crate) async fn least_squares<S: Scalar>(
    plan: &Plan<S>,
    pace: &Pace,
) -> Result<(Vec<S>, Solution), Problem> {
    if S::IS_EXACT {
        let (u, t) = matrices(plan, |value| value.as_exact().cloned().unwrap_or_default());
        let too_long = || message!("problem-fractions-too-long").at("numbers");
        let solution = solve_exact(&u, &t, pace).await.ok_or_else(too_long)?;
        let weights = solution.weights.iter().flatten().map(S::from_exact).collect();
        return Ok((weights, Solution::Exact(solution)));
    }
    let (u, t) = matrices(plan, S::to_f64);
    let overflow = || message!("problem-solution-overflow").at("data");
    let solution = solve_float(&u, &t, pace).await.ok_or_else(overflow)?;
    let weights = solution.weights.iter().flatten().map(|&weight| S::from_f64(weight));
    Ok((weights.collect::<Option<_>>().ok_or_else(overflow)?, Solution::Float(solution)))
}
