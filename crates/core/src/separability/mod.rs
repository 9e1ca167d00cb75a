//! Can one threshold unit get every point right? There is a proof either way.
//!
//! With s = +1 for a positive point and −1 for any other, the unit needs
//!
//! ```text
//! s (w·x − T) > 0   at every point x.
//! ```
//!
//! Either some weights do that, or some multiples λ ≥ 0 of these inequalities add up to 0 > 0
//! (the theorems of Gordan and Motzkin). For a free threshold the second case says that the
//! convex hulls of the two classes share a point.

mod convergence;
mod margin;
mod rounding;
mod simplex;

use alloc::{vec, vec::Vec};
use core::iter::once;

pub use convergence::{Convergence, Steps, convergence};
use dashu_int::IBig;
use simplex::{Contradiction, System};

use crate::{
    Exact, Pace,
    integers::{fraction, primitive, to_exact},
};

/// What a unit is asked to do.
#[derive(Clone, Debug)]
pub struct Problem<'a> {
    /// One row of inputs per point, without x0. All have the same length.
    pub points: &'a [Vec<Exact>],
    /// The class of each point.
    pub positive: &'a [bool],
    pub threshold: Threshold,
    /// Makes no difference to a free threshold, which can always step aside.
    pub tie: TieRule,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Threshold {
    Free,
    /// The boundary goes through the origin.
    Absent,
    Frozen(Exact),
}

impl Threshold {
    /// Its value, unless it is free.
    pub fn fixed(&self) -> Option<Exact> {
        match self {
            Self::Free => None,
            Self::Absent => Some(Exact::ZERO),
            Self::Frozen(threshold) => Some(threshold.clone()),
        }
    }
}

/// What a point with net = 0 counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieRule {
    Positive,
    Negative,
    /// Wrong for both classes.
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    /// `[T, w1, …]`, whole unless T is frozen. They put a point on the boundary (`needs_ties`)
    /// only if all weights that work do so, which never happens with a free threshold.
    Separable { weights: Vec<Exact>, needs_ties: bool },
    /// One λ ≥ 0 per point, with Σ λ s x = 0. At most inputs + 2 of them are not zero.
    ///
    /// With a free threshold they sum to 1 within each class. Otherwise they are whole, and the
    /// inequalities add up to −T Σ λ s ≥ 0. Either that is false, or the left side is zero while
    /// some point with λ > 0 may not tie, which makes it 0 > 0.
    Inseparable { multipliers: Vec<Exact> },
}

impl<'a> Problem<'a> {
    /// The plain question of linear separability.
    pub fn free(points: &'a [Vec<Exact>], positive: &'a [bool]) -> Self {
        Self { points, positive, threshold: Threshold::Free, tie: TieRule::Wrong }
    }

    fn inputs(&self) -> usize {
        self.points.first().map_or(0, Vec::len)
    }

    fn may_tie(&self, point: usize) -> bool {
        self.tie == if self.positive[point] { TieRule::Positive } else { TieRule::Negative }
    }

    /// s · (x0, x1, …) for one point.
    fn signed(&self, point: usize, x0: &Exact) -> Vec<Exact> {
        let sign = |x: &Exact| if self.positive[point] { x.clone() } else { -x };
        once(x0).chain(&self.points[point]).map(sign).collect()
    }

    /// The row that reads the first weight alone.
    fn first_axis(&self, length: Exact) -> Vec<Exact> {
        once(length).chain(vec![Exact::ZERO; self.inputs()]).collect()
    }

    /// One inequality per point. The unknowns are (T, w) for a free threshold. For a fixed one
    /// they are (t, t·w) with any t > 0, so that a solution can still be stretched.
    async fn system(&self, allow_ties: bool, pace: &Pace) -> System {
        let fixed = self.threshold.fixed();
        let x0 = -fixed.clone().unwrap_or(Exact::ONE);
        let mut system = System::new(self.inputs() + 1, pace).await;
        for point in 0..self.points.len() {
            let strict = !(allow_ties && self.may_tie(point));
            system.push(&self.signed(point, &x0), strict, pace).await;
        }
        if fixed.is_some() {
            system.push(&self.first_axis(Exact::ONE), true, pace).await;
        }
        system
    }

    async fn multipliers(&self, mut contradiction: Contradiction, pace: &Pace) -> Vec<Exact> {
        contradiction.retain(|(row, _)| *row < self.points.len());
        let (rows, shares): (Vec<usize>, Vec<IBig>) = contradiction.into_iter().unzip();
        let mut multipliers = vec![Exact::ZERO; self.points.len()];
        if self.threshold == Threshold::Free {
            // The threshold's column makes the two classes' totals equal.
            let total: IBig = shares.iter().sum();
            for (row, share) in rows.into_iter().zip(shares) {
                multipliers[row] = fraction(share * 2_u8, total.clone(), pace).await;
            }
        } else {
            for (row, share) in rows.into_iter().zip(to_exact(primitive(&shares, pace).await)) {
                multipliers[row] = share;
            }
        }
        multipliers
    }
}

/// Decides the problem, with a proof that can be checked by substitution.
pub async fn separate(problem: &Problem<'_>, pace: &Pace) -> Proof {
    let mut system = problem.system(false, pace).await;
    let mut answer = system.solve(pace).await;
    let needs_ties = problem.threshold != Threshold::Free && answer.is_err();
    if needs_ties && problem.tie != TieRule::Wrong {
        system = problem.system(true, pace).await;
        answer = system.solve(pace).await;
    }
    match answer {
        Ok(solution) => {
            let weights = rounding::short_weights(problem, &system, solution, pace).await;
            Proof::Separable { weights, needs_ties }
        }
        Err(rows) => Proof::Inseparable { multipliers: problem.multipliers(rows, pace).await },
    }
}

/// The bare answer for a free threshold.
pub(crate) async fn is_separable(points: &[Vec<Exact>], positive: &[bool], pace: &Pace) -> bool {
    Problem::free(points, positive).system(false, pace).await.solve(pace).await.is_ok()
}
