//! The perceptron convergence theorem, from any start.
//!
//! Let the unit vector u separate the points with margin γ, and let no X be longer than R. A
//! correction adds η s X to W. It raises u·W by at least ηγ, and because the point was wrong it
//! raises ‖W‖² by at most η²R². Since u·W ≤ ‖W‖, the number of corrections k obeys
//!
//! ```text
//! (u·W(0) + k η γ)² ≤ ‖W(0)‖² + k η² R²,
//! ```
//!
//! which from W(0) = 0 is the usual k ≤ (R/γ)².
//!
//! A frozen threshold does not grow with the weights, so a large η can step over every solution
//! for ever. But if w* is right at every point with η‖x‖²/2 + g to spare, each correction lowers
//! ‖w − w*‖² by 2ηg, and k ≤ ‖w(0) − w*‖² / 2ηg.

use alloc::vec::Vec;

use dashu_base::{BitTest, SquareRoot, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{Problem, margin::Margin};
use crate::{
    Exact, Pace,
    integers::{Scaled, exact_dot, exact_work, product_work},
};

/// How far a rule moves W: each correction adds a multiple of s X.
#[derive(Clone, Debug)]
pub struct Steps {
    /// The smallest multiple that one correction adds. It is above 0.
    pub least: Exact,
    /// The most that the multiples of one update, a whole batch, add up to.
    pub most: Exact,
    /// A point can call for a correction while s·net is at most this.
    pub band: Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Convergence {
    /// u, as `[T, w1, …]` of length 1.
    pub direction: Vec<f64>,
    /// γ, the least s (w·x − T) under u: the widest margin, or close below it.
    pub margin: f64,
    /// R, the length of the longest X. It counts x0 only when the threshold is free.
    pub radius: f64,
    /// A whole number that the corrections never exceed, in any order of the points. `None` when
    /// the steps are too large for the theorem to hold with this frozen threshold.
    pub bound: Option<Exact>,
    /// With a frozen threshold: there is a bound whenever [`Steps::most`] is below this.
    pub safe_step: Option<Exact>,
}

/// The square root as a float, also when the square itself is beyond the range of floats.
fn root(square: &Exact) -> f64 {
    let (above, below) = square.to_rational().into_parts();
    let shift = 64 + below.bit_len();
    let root = ((above.unsigned_abs() << (2 * shift)) / below).sqrt();
    (RBig::from(root) / RBig::from(UBig::ONE << shift)).to_f64().value().min(f64::MAX)
}

/// The larger root of the quadratic in k at the top of this file, rounded down.
async fn growth_bound(
    margin: &Margin,
    radius_squared: &Exact,
    start: &[Exact],
    steps: &Steps,
    pace: &Pace,
) -> Exact {
    let two = Exact::integer(2);
    let along = exact_dot(start, &margin.direction, pace).await;
    let rise = &steps.least * &margin.least;
    let growth = &steps.least * (&steps.most * radius_squared + &two * &steps.band);
    let coefficients = [
        &rise * &rise,
        two * &along * &rise - growth * &margin.square,
        &along * &along - exact_dot(start, start, pace).await * &margin.square,
    ];
    let whole = Scaled::new(&coefficients, pace).await.whole;
    let (a, b, c) = (&whole[0], &whole[1], &whole[2]);
    pace.spend(20 * product_work(b, b)).await;
    RBig::from(((b * b - a * c * 4_u8).unsigned_abs().sqrt() - b) / (a * 2_u8)).into()
}

/// The bound for a frozen threshold. The unknowns are (t, t (w* − w(0))), with t > 0.
async fn distance_bound(
    problem: &Problem<'_>,
    threshold: &Exact,
    w: &[Exact],
    steps: &Steps,
    pace: &Pace,
) -> Option<Exact> {
    let mut rows = Vec::new();
    for (point, x) in problem.points.iter().enumerate() {
        let mut row = problem.signed(point, &(exact_dot(w, x, pace).await - threshold));
        let overshoot = &steps.most * exact_dot(x, x, pace).await * Exact::ratio(1, 2);
        row[0] = &row[0] - overshoot - &steps.band;
        rows.push(row);
    }
    rows.push(problem.first_axis(Exact::ONE));
    let Margin { direction, least, square } = Margin::widest(&rows, pace).await?;
    let t = &direction[0];
    let bound = (square - t * t).checked_div(&(Exact::integer(2) * &steps.least * t * least))?;
    Some(RBig::from(bound.to_rational().floor()).into())
}

/// The margin, and a bound on the corrections from `start`, which is `[T, w1, …]`. The T of
/// `start` is read only when the threshold is free.
///
/// `None` when no weights get every point right with room to spare.
pub async fn convergence(
    problem: &Problem<'_>,
    start: &[Exact],
    steps: &Steps,
    pace: &Pace,
) -> Option<Convergence> {
    let fixed = problem.threshold.fixed();
    let frozen = fixed.as_ref().filter(|threshold| !threshold.is_zero());
    let through_origin = fixed.is_some() && frozen.is_none();
    let x0 = if through_origin { Exact::ZERO } else { -Exact::ONE };
    let learnt = usize::from(fixed.is_some());

    let mut rows = Vec::new();
    let mut radius_squared = Exact::ZERO;
    for point in 0..problem.points.len() {
        let row = problem.signed(point, &x0);
        let square = exact_dot(&row[learnt..], &row[learnt..], pace).await;
        // The origin is always a tie without a threshold. If that is right, it is never corrected.
        if !(through_origin && square.is_zero() && problem.may_tie(point)) {
            rows.push(row);
        }
        radius_squared = radius_squared.max(square);
    }
    if let Some(threshold) = frozen {
        // u must have the threshold's sign. A long row demands that at little cost in margin.
        rows.push(problem.first_axis((1000 * threshold.sign() as i64).into()));
    }
    let margin = Margin::widest(&rows, pace).await?;

    let (bound, safe_step) = if let Some(threshold) = frozen {
        let spare = (&margin.least * threshold).checked_div(&margin.direction[0])? - &steps.band;
        let safe_step = (spare * Exact::integer(2)).checked_div(&radius_squared);
        let bound = distance_bound(problem, threshold, &start[1..], steps, pace).await;
        (bound, safe_step.filter(|step| step.sign().is_gt()))
    } else {
        let mut start = start.to_vec();
        start[..learnt].fill(Exact::ZERO);
        (Some(growth_bound(&margin, &radius_squared, &start, steps, pace).await), None)
    };
    let mut direction = Vec::new();
    for entry in &margin.direction {
        let share = (entry * entry).checked_div(&margin.square)?;
        direction.push(root(&share) * f64::from(entry.sign() as i8));
        pace.spend(5 * exact_work(&share)).await;
    }
    let (margin, radius) = (root(&margin.squared()), root(&radius_squared));
    Some(Convergence { direction, margin, radius, bound, safe_step })
}
