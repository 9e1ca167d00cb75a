//! Weights short enough to check by hand.
//!
//! A solution lies well inside the set of all solutions, so a coarse rounding of it often works
//! too. Ever finer roundings are tried, and the first that gets every point right is kept.

use alloc::{vec, vec::Vec};
use core::iter::{once, successors};

use dashu_base::{Abs, DivEuclid};
use dashu_int::IBig;

use super::{
    Problem,
    simplex::{Solution, System},
};
use crate::{
    Exact, Pace,
    integers::{exact_dot, fraction, primitive, product_work, to_exact},
};

/// The whole numbers nearest to `vector · size / unit`.
async fn round(vector: &[IBig], size: &IBig, unit: &IBig, pace: &Pace) -> Vec<IBig> {
    pace.spend(3 * vector.len() as u64 * product_work(size, unit)).await;
    vector.iter().map(|entry| (entry * size * 2_u8 + unit).div_euclid(unit * 2_u8)).collect()
}

/// 1, 2, 5, 10, 20, 50, …
fn round_numbers() -> impl Iterator<Item = IBig> {
    successors(Some(IBig::ONE), |power| Some(power * 10_u8))
        .flat_map(|power| [1_u8, 2, 5].map(|digit| &power * digit))
}

/// The whole number midway between the classes' nets, if they leave a gap at the watched points.
async fn midway(problem: &Problem<'_>, w: &[IBig], watched: &[usize], pace: &Pace) -> Option<IBig> {
    let w = to_exact(w.to_vec());
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for &point in watched {
        let side = if problem.positive[point] { &mut above } else { &mut below };
        side.push(exact_dot(&w, &problem.points[point], pace).await);
    }
    let (below, above) = (below.into_iter().max()?, above.into_iter().min()?);
    (below < above).then(|| ((below + above) * Exact::ratio(1, 2)).to_rational().round())
}

/// Whole weights, and a whole threshold chosen afresh for them.
async fn free(problem: &Problem<'_>, system: &System, found: Solution, pace: &Pace) -> Vec<IBig> {
    let class = problem.positive.first().copied().unwrap_or(false);
    if !problem.positive.contains(&!class) {
        let threshold = if class { IBig::NEG_ONE } else { IBig::ONE };
        return once(threshold).chain(vec![IBig::ZERO; problem.inputs()]).collect();
    }
    let mut watched = found.support;
    watched
        .extend([true, false].iter().filter_map(|a| problem.positive.iter().position(|b| a == b)));
    let (sizes, unit) = whole_sizes(&found.weights[1..]);
    for size in sizes {
        let w = round(&found.weights[1..], &size, &unit, pace).await;
        while let Some(threshold) = midway(problem, &w, &watched, pace).await {
            let weights: Vec<IBig> = once(threshold).chain(w.iter().cloned()).collect();
            match system.unmet(&weights, pace).await {
                None => return weights,
                Some(point) if watched.contains(&point) => break,
                Some(point) => watched.push(point),
            }
        }
    }
    found.weights
}

/// The sizes to try for the largest of the whole weights, and its size now.
fn whole_sizes(w: &[IBig]) -> (impl Iterator<Item = IBig> + use<>, IBig) {
    const EVERY_SIZE_UP_TO: u8 = 30;
    let largest = w.iter().map(|entry| entry.abs()).max().unwrap_or_default();
    let limit = largest.clone();
    let larger = round_numbers().skip_while(|size| *size <= EVERY_SIZE_UP_TO.into());
    let sizes = (1..=EVERY_SIZE_UP_TO).map(IBig::from).chain(larger);
    (sizes.take_while(move |size| *size <= limit), largest)
}

/// Whole weights for a boundary through the origin.
async fn through_origin(system: &System, w: &[IBig], pace: &Pace) -> Vec<IBig> {
    let (sizes, unit) = whole_sizes(w);
    for size in sizes {
        let rounded = round(w, &size, &unit, pace).await;
        if system.unmet(&[&[IBig::ONE], &rounded[..]].concat(), pace).await.is_none() {
            return rounded;
        }
    }
    w.to_vec()
}

/// (t, t·w) with a round t, so that w is a short decimal.
async fn frozen(system: &System, found: Vec<IBig>, pace: &Pace) -> Vec<IBig> {
    let limit = &found[0] * 100_u8;
    for t in round_numbers().take_while(|t| *t <= limit) {
        let rounded = round(&found, &t, &found[0], pace).await;
        if system.unmet(&rounded, pace).await.is_none() {
            return rounded;
        }
    }
    found
}

/// `[T, w1, …]` from a solution of the problem's system.
pub(super) async fn short_weights(
    problem: &Problem<'_>,
    system: &System,
    mut found: Solution,
    pace: &Pace,
) -> Vec<Exact> {
    found.weights = primitive(&found.weights, pace).await;
    let Some(threshold) = problem.threshold.fixed() else {
        return to_exact(free(problem, system, found, pace).await);
    };
    let mut weights = vec![threshold];
    if weights[0].is_zero() {
        weights.extend(to_exact(through_origin(system, &found.weights[1..], pace).await));
    } else {
        let stretched = frozen(system, found.weights, pace).await;
        for entry in &stretched[1..] {
            weights.push(fraction(entry.clone(), stretched[0].clone(), pace).await);
        }
    }
    weights
}
