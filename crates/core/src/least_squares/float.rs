//! Least squares in floats, by U = QR. Forming UᵀU would lose half the digits.
//!
//! 1. Every column is scaled to about unit size, so that x⁸ does not drown x.
//! 2. Blocks of rows are folded into one small triangle [R | QᵀT].
//! 3. The most independent columns of R are chosen as a basis, which gives the rank.
//! 4. The other columns, and the targets, are written as combinations C and B of the basis.
//! 5. W is the shortest solution of [I | C] Wᵀ = B, with the scales put back.

use alloc::{vec, vec::Vec};

use super::reflections::{Matrix, Reflection, back_substitute, shortest_solution, triangulate};
use crate::Pace;

#[derive(Clone, Debug, PartialEq)]
pub struct FloatSolution {
    pub rank: usize,
    /// The columns that are, to within rounding, combinations of earlier ones.
    pub dependent: Vec<usize>,
    /// W, with one row per output unit.
    pub weights: Vec<Vec<f64>>,
}

/// For each column, the power of two at or below its largest entry: dividing by it is exact.
async fn column_scales(rows: &[Vec<f64>], pace: &Pace) -> Option<Vec<f64>> {
    let mut largest = vec![0.0_f64; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (largest, value) in largest.iter_mut().zip(row) {
            *largest = largest.max(value.is_finite().then_some(value.abs())?);
        }
        pace.spend(5 + 3 * row.len() as u64).await;
    }
    Some(largest.into_iter().map(|size| libm::scalbn(0.5, libm::frexp(size).1)).collect())
}

/// The square triangle R beside QᵀT, for the scaled columns.
async fn fold_rows(u: &[Vec<f64>], t: &[Vec<f64>], scales: &[f64], pace: &Pace) -> Matrix {
    let n = u.first().map_or(0, Vec::len);
    let block = (4 * n).max(256);
    let mut triangle = Matrix::zeros(n, scales.len());
    for (u, t) in u.chunks(block).zip(t.chunks(block)) {
        let mut stack = Matrix::zeros(n + u.len(), scales.len());
        stack.view_range_mut(..n, ..).copy_from(&triangle);
        for (i, (u, t)) in u.iter().zip(t).enumerate() {
            for (j, value) in u.iter().chain(t).enumerate() {
                stack[(n + i, j)] = value / scales[j];
            }
            pace.spend(5 * scales.len() as u64).await;
        }
        triangulate(&mut stack, n, pace).await;
        triangle.copy_from(&stack.view_range(..n, ..));
    }
    triangle
}

/// R with its columns reordered, so that the first `rank` are a triangular basis for the rest.
struct Basis {
    r: Matrix,
    /// The column of U in each place.
    order: Vec<usize>,
    rank: usize,
    /// The share of a column's length that rounding can account for.
    rounding: f64,
}

impl Basis {
    async fn choose(mut r: Matrix, samples: usize, pace: &Pace) -> Self {
        let n = r.nrows();
        let rounding = 8.0 * f64::EPSILON * libm::sqrt((samples + n) as f64);
        let lengths: Vec<f64> = (0..n).map(|j| r.column(j).norm()).collect();
        let mut order: Vec<usize> = (0..n).collect();
        let mut rank = 0;
        while rank < n.min(samples) {
            let new_shares = (rank..n)
                .filter(|&j| lengths[order[j]] > 0.0)
                .map(|j| (j, r.view_range(rank.., j).norm() / lengths[order[j]]));
            let best = new_shares.max_by(|a, b| a.1.total_cmp(&b.1));
            let Some((j, _)) = best.filter(|&(_, share)| share > rounding) else { break };
            r.swap_columns(rank, j);
            order.swap(rank, j);
            pace.spend((n - rank).pow(2) as u64).await;
            Reflection::clear(&mut r, rank, pace).await;
            rank += 1;
        }
        Self { r, order, rank, rounding }
    }

    async fn coordinates(&self, column: &[f64], pace: &Pace) -> Vec<f64> {
        back_substitute(&self.r, self.rank, column, pace).await.data.into()
    }

    /// How far each coordinate can move when a column moves by 1: the row lengths of R⁻¹.
    async fn sensitivities(&self, pace: &Pace) -> Vec<f64> {
        let mut squares = vec![0.0; self.rank];
        for j in 0..self.rank {
            let axis: Vec<f64> = (0..self.rank).map(|i| f64::from(i == j)).collect();
            for (square, entry) in squares.iter_mut().zip(self.coordinates(&axis, pace).await) {
                *square += entry * entry;
            }
        }
        squares.into_iter().map(libm::sqrt).collect()
    }

    /// The coordinates of a dependent column, with true zeros where there would be only noise.
    /// Putting the scales back would magnify that noise, and the shortest W would lean on it.
    async fn combination(&self, j: usize, sensitivities: &[f64], pace: &Pace) -> Vec<f64> {
        let column = self.r.column(j);
        let noise = self.rounding * column.norm();
        let mut combination = self.coordinates(column.as_slice(), pace).await;
        let needed: Vec<usize> =
            (0..self.rank).filter(|&i| combination[i].abs() > noise * sensitivities[i]).collect();
        let size = needed.len();
        if size < self.rank {
            let place = |k: usize| needed.get(k).copied().unwrap_or(j);
            let mut fewer = Matrix::from_fn(self.rank, size + 1, |i, k| self.r[(i, place(k))]);
            triangulate(&mut fewer, size, pace).await;
            if fewer.view_range(size.., size).norm() <= noise {
                let refit =
                    back_substitute(&fewer, size, fewer.column(size).as_slice(), pace).await;
                combination.fill(0.0);
                for (&i, &coefficient) in needed.iter().zip(refit.as_slice()) {
                    combination[i] = coefficient;
                }
            }
        }
        combination
    }
}

/// Each relation is a mixture of columns that gives zero, so its last column depends on earlier
/// ones. Elimination from the right gives every relation a last column of its own.
async fn last_columns(mut relations: Vec<Vec<f64>>, n: usize, pace: &Pace) -> Vec<usize> {
    /// A difference this much smaller than its terms is taken for zero.
    const CANCELLED: f64 = 1e-8;
    let mut dependent = Vec::new();
    for j in (0..n).rev() {
        let sizes = relations.iter().map(|relation| relation[j].abs()).enumerate();
        let largest = sizes.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, size)| size > 0.0);
        let Some((index, _)) = largest else { continue };
        let pivot = relations.swap_remove(index);
        for relation in &mut relations {
            let factor = relation[j] / pivot[j];
            for (entry, above) in relation.iter_mut().zip(&pivot[..j]) {
                let rest = *entry - factor * above;
                *entry = if rest.abs() > CANCELLED * entry.abs() { rest } else { 0.0 };
            }
            pace.spend(2 * j as u64).await;
        }
        dependent.insert(0, j);
    }
    dependent
}

/// Fits the targets `t` with the columns of `u`. Both have one row per sample.
///
/// `None` when an entry, or a weight, is not finite.
pub async fn solve_float(u: &[Vec<f64>], t: &[Vec<f64>], pace: &Pace) -> Option<FloatSolution> {
    let (u_scales, t_scales) = (column_scales(u, pace).await?, column_scales(t, pace).await?);
    let (n, outputs) = (u_scales.len(), t_scales.len());
    let r = fold_rows(u, t, &[&u_scales[..], &t_scales].concat(), pace).await;
    let basis = Basis::choose(r, u.len(), pace).await;
    let (rank, order) = (basis.rank, &basis.order);

    // Column i of `a` is equation i of [I | C] Wᵀ = B.
    let mut a = Matrix::zeros(n, rank);
    for (i, &column) in order[..rank].iter().enumerate() {
        a[(column, i)] = u_scales[column];
    }
    let sensitivities = if rank < n { basis.sensitivities(pace).await } else { Vec::new() };
    let mut relations = Vec::new();
    for (j, &column) in order.iter().enumerate().skip(rank) {
        let mut relation = vec![0.0; n];
        relation[column] = -1.0;
        for (i, share) in basis.combination(j, &sensitivities, pace).await.into_iter().enumerate() {
            relation[order[i]] = share;
            a[(column, i)] = share * u_scales[column];
        }
        relations.push(relation);
    }
    let mut b = Matrix::zeros(rank, outputs);
    for (k, scale) in t_scales.iter().enumerate() {
        let coordinates = basis.coordinates(basis.r.column(n + k).as_slice(), pace).await;
        for (i, coordinate) in coordinates.into_iter().enumerate() {
            b[(i, k)] = coordinate * scale;
        }
    }

    let w = shortest_solution(a, b, pace).await;
    // Adding zero turns −0 into 0.
    let weights = (0..outputs).map(|k| (0..n).map(|j| w[(j, k)] + 0.0).collect()).collect();
    let dependent = last_columns(relations, n, pace).await;
    w.iter().all(|weight| weight.is_finite()).then_some(FloatSolution { rank, dependent, weights })
}
