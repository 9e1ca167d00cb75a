//! Solves UᵀU Wᵀ = UᵀT in exact numbers, by Gauss–Jordan elimination on [UᵀU | UᵀT | I].

use alloc::{vec, vec::Vec};

use dashu_base::BitTest;
use dashu_int::IBig;

use crate::{
    Exact, Pace,
    integers::{Scaled, dot, eliminate, fraction},
};

/// The longest determinant that is worked out: about 20,000 digits.
pub const MAX_EXACT_BITS: usize = 1 << 16;

/// The answer with its working. Every matrix is a list of rows.
#[derive(Clone, Debug, PartialEq)]
pub struct ExactSolution {
    /// UᵀU.
    pub gram: Vec<Vec<Exact>>,
    /// UᵀT.
    pub moments: Vec<Vec<Exact>>,
    /// (UᵀU)⁻¹, when no column is dependent.
    pub inverse: Option<Vec<Vec<Exact>>>,
    pub rank: usize,
    pub dependent: Vec<Dependence>,
    /// W, with one row per output unit.
    pub weights: Vec<Vec<Exact>>,
}

/// A column of U that is a combination of earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Dependence {
    pub column: usize,
    /// One coefficient for each earlier column. All are zero for a column of zeros.
    pub combination: Vec<Exact>,
}

type Rows = Vec<Vec<IBig>>;

/// A matrix by columns, each made whole by its own scale.
struct Columns {
    whole: Rows,
    scales: Vec<IBig>,
}

impl Columns {
    async fn new(rows: &[Vec<Exact>], pace: &Pace) -> Option<Self> {
        let mut columns = Self { whole: Vec::new(), scales: Vec::new() };
        for j in 0..rows.first().map_or(0, Vec::len) {
            let column: Vec<Exact> = rows.iter().map(|row| row[j].clone()).collect();
            let Scaled { whole, scale } = Scaled::within(&column, MAX_EXACT_BITS / 2, pace).await?;
            columns.whole.push(whole);
            columns.scales.push(scale);
        }
        Some(columns)
    }
}

/// The dot product of every vector in `left` with every vector in `right`.
async fn products(left: &Rows, right: &Rows, pace: &Pace) -> Rows {
    let mut rows = vec![Vec::new(); left.len()];
    for (row, a) in rows.iter_mut().zip(left) {
        for b in right {
            row.push(dot(a, b, pace).await);
        }
    }
    rows
}

/// The products of the vectors with each other. `None` if the determinant could be too long.
async fn gram(vectors: &Rows, pace: &Pace) -> Option<Rows> {
    let mut bits = 0;
    for vector in vectors {
        // The determinant is at most the product of the diagonal (Hadamard).
        bits += dot(vector, vector, pace).await.bit_len();
        if bits > MAX_EXACT_BITS {
            return None;
        }
    }
    Some(products(vectors, vectors, pace).await)
}

/// Reduces rows that start with a Gram matrix. Gives the independent columns, and the number by
/// which all the reduced rows are still to be divided.
async fn reduce(rows: &mut Rows, pace: &Pace) -> (Vec<usize>, IBig) {
    let mut independent = Vec::new();
    let mut divisor = IBig::ONE;
    for j in 0..rows.len() {
        // In a Gram matrix a zero on the diagonal means a row of zeros, so no rows are swapped.
        if !rows[j][j].is_zero() {
            let factors: Vec<IBig> = rows.iter().map(|row| row[j].clone()).collect();
            eliminate(rows, &factors, j, &divisor, pace).await;
            divisor = factors[j].clone();
            independent.push(j);
        }
    }
    (independent, divisor)
}

/// Builds a matrix from the numerator and denominator of each entry.
async fn fractions(
    (height, width): (usize, usize),
    entry: &dyn Fn(usize, usize) -> (IBig, IBig),
    pace: &Pace,
) -> Vec<Vec<Exact>> {
    let mut rows = vec![Vec::new(); height];
    for (i, row) in rows.iter_mut().enumerate() {
        for j in 0..width {
            let (above, below) = entry(i, j);
            row.push(fraction(above, below, pace).await);
        }
    }
    rows
}

/// The shortest W lies in the row space of UᵀU. With M its independent rows, Wᵀ = MᵀY, and
/// M Mᵀ Y equals the same rows of UᵀT.
async fn shortest_weights(
    equations: &Rows,
    independent: &[usize],
    (u_scales, t_scales): (&[IBig], &[IBig]),
    pace: &Pace,
) -> Option<Vec<Vec<Exact>>> {
    let (n, outputs, rank) = (u_scales.len(), t_scales.len(), independent.len());
    // The norm is that of the true weights, so the columns go back to one common scale.
    let units = fractions((1, n), &|_, j| (IBig::ONE, u_scales[j].clone()), pace).await;
    let common = Scaled::new(&units[0], pace).await;
    let rescale = |&i: &usize| equations[i].iter().zip(&common.whole).map(|(a, b)| a * b).collect();
    let m: Rows = independent.iter().map(rescale).collect();

    let mut rows = gram(&m, pace).await?;
    for (row, &i) in rows.iter_mut().zip(independent) {
        row.extend_from_slice(&equations[i][n..]);
    }
    let (_, divisor) = reduce(&mut rows, pace).await;
    let column = |rows: &Rows, j: usize| rows.iter().map(|row| row[j].clone()).collect();
    let y: Rows = (0..outputs).map(|k| column(&rows, rank + k)).collect();
    let w = products(&y, &(0..n).map(|j| column(&m, j)).collect(), pace).await;
    let entry = |k: usize, j: usize| (&w[k][j] * &common.scale, &divisor * &t_scales[k]);
    Some(fractions((outputs, n), &entry, pace).await)
}

/// Fits the targets `t` with the columns of `u`. Both have one row per sample.
///
/// `None` when the fractions would be longer than [`MAX_EXACT_BITS`], as when a thousand long
/// denominators all differ. [`solve_float`](super::solve_float) takes such data.
pub async fn solve_exact(u: &[Vec<Exact>], t: &[Vec<Exact>], pace: &Pace) -> Option<ExactSolution> {
    let (u, t) = (Columns::new(u, pace).await?, Columns::new(t, pace).await?);
    let (n, outputs) = (u.scales.len(), t.scales.len());
    let mut equations = gram(&u.whole, pace).await?;
    for (row, right) in equations.iter_mut().zip(products(&u.whole, &t.whole, pace).await) {
        row.extend(right);
    }
    let mut rows = equations.clone();
    for (i, row) in rows.iter_mut().enumerate() {
        row.extend((0..n).map(|j| IBig::from(i == j)));
    }
    let (independent, divisor) = reduce(&mut rows, pace).await;

    // What is left is to undo the scales of the columns.
    let (u, t) = (&u.scales, &t.scales);
    let mut dependent = Vec::new();
    for column in (0..n).filter(|j| !independent.contains(j)) {
        let entry = |_, i: usize| (&rows[i][column] * &u[i], &divisor * &u[column]);
        let combination = fractions((1, column), &entry, pace).await.remove(0);
        dependent.push(Dependence { column, combination });
    }
    let (inverse, weights) = if dependent.is_empty() {
        let inverse =
            |i: usize, j: usize| (&rows[i][n + outputs + j] * &u[i] * &u[j], divisor.clone());
        let weight = |k: usize, j: usize| (&rows[j][n + k] * &u[j], &divisor * &t[k]);
        (
            Some(fractions((n, n), &inverse, pace).await),
            fractions((outputs, n), &weight, pace).await,
        )
    } else {
        (None, shortest_weights(&equations, &independent, (u, t), pace).await?)
    };
    let gram = |i: usize, j: usize| (equations[i][j].clone(), &u[i] * &u[j]);
    let moment = |i: usize, k: usize| (equations[i][n + k].clone(), &u[i] * &t[k]);
    Some(ExactSolution {
        gram: fractions((n, n), &gram, pace).await,
        moments: fractions((n, outputs), &moment, pace).await,
        inverse,
        rank: independent.len(),
        dependent,
        weights,
    })
}
