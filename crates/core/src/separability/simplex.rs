//! Finds a w with a·w > 0 (or a·w ≥ 0) for every row a, or proves that there is none.
//!
//! A solution can be stretched, so "> 0" may as well be "≥ 1". The dual simplex method then
//! minimises z subject to these inequalities and −z ≤ wⱼ ≤ z. It stands on a corner, where as many
//! inequalities hold with equality as there are unknowns, and swaps a broken one in. When none can
//! be swapped out, the corner's inequalities and the broken one add up to 0 ≥ 1.
//!
//! Only the corner's small inverse matrix is kept, in whole numbers. Floats suggest which
//! inequality to take next, but every decision is exact.

use alloc::{vec, vec::Vec};

use dashu_base::BitTest;
use dashu_int::IBig;

use crate::{
    Exact, Pace,
    integers::{Scaled, dot, eliminate, product_work},
};

/// Inequalities on the vector (w, z, 1), each of the form row·vector ≥ 0.
pub(super) struct System {
    unknowns: usize,
    /// The bounds on w come first, then the rows that were pushed.
    rows: Vec<Row>,
}

struct Row {
    exact: Scaled,
    rough: Vec<f64>,
    strict: bool,
}

/// Positive multipliers, by row, with Σ λa = 0. At least one of these rows is strict.
pub(super) type Contradiction = Vec<(usize, IBig)>;

pub(super) struct Solution {
    pub weights: Vec<IBig>,
    /// The rows that hold the solution in place.
    pub support: Vec<usize>,
}

/// The vector's direction in floats, with its largest entry ±1.
fn rough(vector: &[IBig]) -> Vec<f64> {
    let excess = vector.iter().map(IBig::bit_len).max().unwrap_or(0).saturating_sub(900);
    let floats: Vec<f64> = vector.iter().map(|entry| (entry >> excess).to_f64().value()).collect();
    let largest = floats.iter().fold(1.0, |largest, entry| entry.abs().max(largest));
    floats.into_iter().map(|entry| entry / largest).collect()
}

impl System {
    pub async fn new(unknowns: usize, pace: &Pace) -> Self {
        let mut system = Self { unknowns, rows: Vec::new() };
        for sign in [IBig::ONE, IBig::NEG_ONE] {
            for j in 0..unknowns {
                let mut whole = vec![IBig::ZERO; unknowns + 2];
                (whole[j], whole[unknowns]) = (sign.clone(), IBig::ONE);
                system.add(Scaled { whole, scale: IBig::ONE }, false, pace).await;
            }
        }
        system
    }

    /// Demands a·w > 0 if `strict`, and a·w ≥ 0 otherwise.
    pub async fn push(&mut self, a: &[Exact], strict: bool, pace: &Pace) {
        let mut exact = Scaled::new(a, pace).await;
        exact.whole.extend([IBig::ZERO, -&exact.scale * u8::from(strict)]);
        self.add(exact, strict, pace).await;
    }

    async fn add(&mut self, exact: Scaled, strict: bool, pace: &Pace) {
        pace.spend(50 * exact.whole.len() as u64).await;
        self.rows.push(Row { rough: rough(&exact.whole), exact, strict });
    }

    fn bounds(&self) -> usize {
        2 * self.unknowns
    }

    /// A row from `first` on that the vector breaks: the worst one, as far as floats can tell.
    async fn worst(
        &self,
        vector: &[IBig],
        first: usize,
        ties_break_strict: bool,
        pace: &Pace,
    ) -> Option<usize> {
        let floats = rough(vector);
        let rounding = (floats.len() + 8) as f64 * f64::EPSILON;
        let (mut worst, mut lowest) = (None, 0.0);
        let mut doubtful = Vec::new();
        for (index, row) in self.rows.iter().enumerate().skip(first) {
            let terms = row.rough.iter().zip(&floats).map(|(a, b)| a * b);
            let (value, size) = terms.fold((0.0, 0.0), |(v, s), term| (v + term, s + term.abs()));
            // The constant covers the bits that `rough` drops from very long numbers.
            if value.abs() <= rounding * size + 1e-250 {
                doubtful.push(index);
            } else if value < lowest {
                (worst, lowest) = (Some(index), value);
            }
            if !pace.charge(10 + 2 * floats.len() as u64) {
                pace.rest().await;
            }
        }
        if worst.is_none() {
            let mut lowest = IBig::ONE;
            for index in doubtful {
                let row = &self.rows[index];
                let value = dot(&row.exact.whole, vector, pace).await;
                if value < lowest && (!value.is_zero() || ties_break_strict && row.strict) {
                    (worst, lowest) = (Some(index), value);
                }
            }
        }
        worst
    }

    /// A pushed row whose demand these weights do not meet.
    pub async fn unmet(&self, weights: &[IBig], pace: &Pace) -> Option<usize> {
        Some(self.worst(weights, self.bounds(), true, pace).await? - self.bounds())
    }

    pub async fn solve(&self, pace: &Pace) -> Result<Solution, Contradiction> {
        // The first corner is w = 0, z = 0, held by wⱼ + z ≥ 0 and by z ≥ 0, which is no row.
        // `table` is its inverse matrix and then the corner (w, z, 1), all times `divisor`.
        let (z, corner) = (self.unknowns, self.unknowns + 1);
        let mut held: Vec<Option<usize>> = (0..z).map(Some).chain([None]).collect();
        let mut table = Vec::new();
        for i in 0..=corner {
            table.push((0..=corner).map(|j| IBig::from(i == j)).collect::<Vec<_>>());
            pace.spend(10 * corner as u64).await;
        }
        table[z][..z].fill(IBig::NEG_ONE);
        let mut divisor = IBig::ONE;
        let pushed = |row: Option<usize>| row?.checked_sub(self.bounds());

        while let Some(broken) = self.worst(&table[corner], 0, false, pace).await {
            let mut factors = Vec::new();
            for row in &table {
                factors.push(dot(row, &self.rows[broken].exact.whole, pace).await);
            }
            let Some(leaving) = leaving(&table[..corner], &factors, pace).await else {
                let shares = held.into_iter().zip(factors).chain([(Some(broken), -divisor)]);
                let unscaled = |(row, share): (Option<usize>, IBig)| {
                    Some((pushed(row)?, -share * &self.rows[row?].exact.scale))
                };
                return Err(shares.filter(|pair| !pair.1.is_zero()).filter_map(unscaled).collect());
            };
            eliminate(&mut table, &factors, leaving, &divisor, pace).await;
            divisor = factors.swap_remove(leaving);
            held[leaving] = Some(broken);
        }
        let support = held.into_iter().filter_map(pushed).collect();
        Ok(Solution { weights: table[corner][..z].to_vec(), support })
    }
}

/// The ratio test: among rows with a positive factor, the least row / factor. The z column
/// decides, and the other columns break ties. No two rows tie in all, so no corner comes twice.
async fn leaving(inverse: &[Vec<IBig>], factors: &[IBig], pace: &Pace) -> Option<usize> {
    let z = inverse.len() - 1;
    let mut candidates = (0..=z).filter(|&i| factors[i] > IBig::ZERO);
    let mut least = candidates.next()?;
    for i in candidates {
        for j in [z].into_iter().chain(0..z) {
            pace.spend(2 * product_work(&inverse[i][j], &factors[least])).await;
            let order = (&inverse[i][j] * &factors[least]).cmp(&(&inverse[least][j] * &factors[i]));
            if order.is_lt() {
                least = i;
            }
            if order.is_ne() {
                break;
            }
        }
    }
    Some(least)
}
