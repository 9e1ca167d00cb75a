//! QR factorisation, one column at a time.
//!
//! A Householder reflection turns a column onto its first axis and changes no length, so it
//! changes no least-squares answer. nalgebra finds and applies each reflection; taking them singly
//! lets the work pause in between. Without its `std` feature it uses only + − × ÷ and square
//! roots, which give the same bits everywhere.

use alloc::vec::Vec;

use nalgebra::{DMatrix, DVector, Dyn, QR, U1};

use crate::Pace;

pub(super) type Matrix = DMatrix<f64>;

/// A reflection of the rows from `top` down. It is its own inverse.
pub(super) struct Reflection {
    top: usize,
    factors: QR<f64, Dyn, U1>,
}

impl Reflection {
    /// Clears column `j` below the diagonal, and reflects the later columns with it.
    pub async fn clear(matrix: &mut Matrix, j: usize, pace: &Pace) -> Self {
        let column = matrix.view_range(j.., j);
        // At unit size the squares neither overflow nor vanish.
        let factors = (column / column.amax().max(f64::MIN_POSITIVE)).qr();
        let reflection = Self { top: j, factors };
        reflection.apply(matrix, j, pace).await;
        matrix.view_range_mut(j + 1.., j).fill(0.0);
        reflection
    }

    /// Reflects the columns from `first` on.
    pub async fn apply(&self, matrix: &mut Matrix, first: usize, pace: &Pace) {
        self.factors.q_tr_mul(&mut matrix.view_range_mut(self.top.., first..));
        pace.spend(2 * ((matrix.nrows() - self.top) * (matrix.ncols() - first + 4)) as u64).await;
    }
}

/// Makes the first `columns` columns upper triangular.
pub(super) async fn triangulate(matrix: &mut Matrix, columns: usize, pace: &Pace) {
    for j in 0..columns {
        Reflection::clear(matrix, j, pace).await;
    }
}

/// The combination of the first `size` columns, which are triangular, that best gives `target`.
pub(super) async fn back_substitute(
    matrix: &Matrix,
    size: usize,
    target: &[f64],
    pace: &Pace,
) -> DVector<f64> {
    let mut solution = DVector::from_column_slice(&target[..size]);
    matrix.view_range(..size, ..size).solve_upper_triangular_mut(&mut solution);
    pace.spend((size * size) as u64).await;
    solution
}

/// The shortest X with AᵀX = B. The columns of A must be independent.
///
/// From A = QR follows X = Q R⁻ᵀ B. Bringing the largest entry to the diagonal at each step keeps
/// this accurate when the rows of A differ hugely in size (Powell and Reid).
pub(super) async fn shortest_solution(mut a: Matrix, mut b: Matrix, pace: &Pace) -> Matrix {
    let (height, rank) = a.shape();
    let mut steps = Vec::new();
    for j in 0..rank {
        let (down, across) = a.view_range(j.., j..).iamax_full();
        a.swap_rows(j, j + down);
        a.swap_columns(j, j + across);
        b.swap_rows(j, j + across);
        pace.spend(((height - j) * (rank - j)) as u64).await;
        steps.push((j + down, Reflection::clear(&mut a, j, pace).await));
    }
    a.view_range(..rank, ..).tr_solve_upper_triangular_mut(&mut b);
    let mut x = Matrix::zeros(height, b.ncols());
    x.view_range_mut(..rank, ..).copy_from(&b);
    for (swapped, reflection) in steps.iter().rev() {
        reflection.apply(&mut x, 0, pace).await;
        x.swap_rows(reflection.top, *swapped);
    }
    x
}
