//! The widest margin: the direction u that makes γ = min a·u / ‖u‖ greatest over the rows a.
//!
//! That is the shortest u with a·u ≥ 1 for every row. It is sought in floats, by Lawson and
//! Hanson's method for least distance, and then measured exactly. Where floats fail, the simplex
//! method's answer stands in, whose margin is at least the widest divided by √(length of u).

use alloc::{vec, vec::Vec};

use super::simplex::System;
use crate::{
    Exact, Pace,
    integers::{exact_dot, primitive, to_exact},
    least_squares::solve_float,
};

/// A direction u with a·u > 0 for every row.
pub(super) struct Margin {
    pub direction: Vec<Exact>,
    /// The least a·u.
    pub least: Exact,
    /// ‖u‖².
    pub square: Exact,
}

impl Margin {
    async fn measure(rows: &[Vec<Exact>], direction: Vec<Exact>, pace: &Pace) -> Option<Self> {
        let mut least = exact_dot(rows.first()?, &direction, pace).await;
        for row in rows {
            least = least.min(exact_dot(row, &direction, pace).await);
        }
        let square = exact_dot(&direction, &direction, pace).await;
        least.sign().is_gt().then_some(Self { direction, least, square })
    }

    /// γ².
    pub fn squared(&self) -> Exact {
        (&self.least * &self.least).checked_div(&self.square).unwrap_or_default()
    }

    /// `None` when there are no rows, or no direction has a margin.
    pub async fn widest(rows: &[Vec<Exact>], pace: &Pace) -> Option<Self> {
        let mut system = System::new(rows.first()?.len(), pace).await;
        let mut floats = Vec::new();
        for row in rows {
            system.push(row, true, pace).await;
            floats.push(row.iter().map(Exact::to_f64).collect());
            pace.spend(200 * row.len() as u64).await;
        }
        let certain = primitive(&system.solve(pace).await.ok()?.weights, pace).await;
        let certain = Self::measure(rows, to_exact(certain), pace).await?;
        let Some(u) = shortest(&floats, pace).await else { return Some(certain) };
        // Twelve digits keep the products with short decimals in machine integers.
        let largest = u.iter().fold(0.0, |largest, entry| entry.abs().max(largest));
        let u = u.iter().map(|entry| Exact::integer(libm::round(entry / largest * 1e12) as i64));
        let sought = Self::measure(rows, u.collect(), pace).await;
        Some(sought.filter(|sought| sought.squared() > certain.squared()).unwrap_or(certain))
    }
}

async fn fit(matrix: &[Vec<f64>], targets: Vec<Vec<f64>>, pace: &Pace) -> Option<Vec<f64>> {
    solve_float(matrix, &targets, pace).await?.weights.pop()
}

/// Moves the active rows' shares λ towards the best fit of Σ λ (a, 1) to (0, 1), and drops each
/// row whose share reaches zero on the way.
async fn settle(active: &mut Vec<(&[f64], f64)>, pace: &Pace) -> Option<()> {
    loop {
        let length = active.first()?.0.len();
        let line = |j| active.iter().map(|(row, _)| row.get(j).copied().unwrap_or(1.0)).collect();
        let matrix: Vec<Vec<f64>> = (0..=length).map(line).collect();
        let goal = (0..=length).map(|j| vec![f64::from(j == length)]).collect();
        let best = fit(&matrix, goal, pace).await?;
        let stops = (0..best.len()).filter(|&i| best[i] < 0.0);
        let stops = stops.map(|i| (i, active[i].1 / (active[i].1 - best[i])));
        let stop = stops.min_by(|a, b| a.1.total_cmp(&b.1));
        for ((_, share), best) in active.iter_mut().zip(best) {
            *share += stop.map_or(1.0, |(_, part)| part) * (best - *share);
        }
        let Some((dropped, _)) = stop else { return Some(()) };
        active.remove(dropped);
    }
}

/// About the shortest u with a·u ≥ 1 for every row.
async fn shortest(rows: &[Vec<f64>], pace: &Pace) -> Option<Vec<f64>> {
    let mut u = vec![0.0; rows[0].len()];
    let mut active = Vec::new();
    // Rounding can keep the method from ending by itself.
    for _ in 0..50 + 20 * u.len() {
        let (mut worst, mut lowest) = (None, 1.0 - 1e-10);
        for row in rows {
            let value: f64 = row.iter().zip(&u).map(|(a, u)| a * u).sum();
            if value < lowest {
                (worst, lowest) = (Some(&row[..]), value);
            }
            pace.spend(10 + u.len() as u64).await;
        }
        let is_new = |row: &&[f64]| active.iter().all(|(held, _)| held != row);
        let Some(row) = worst.filter(is_new) else { break };
        active.push((row, 0.0));
        settle(&mut active, pace).await?;
        let tight: Vec<Vec<f64>> = active.iter().map(|(row, _)| row.to_vec()).collect();
        u = fit(&tight, vec![vec![1.0]; tight.len()], pace).await?;
    }
    Some(u)
}
