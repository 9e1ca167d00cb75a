//! One layer of linear units, where E is a quadratic bowl with curvature UᵀU.
//!
//! A batch step multiplies the distance from the minimum by 1 − ηλ along each eigenvector of UᵀU.
//! So the distance shrinks only while η < 2/λ for the largest eigenvalue λ.

use perceptron_core::{
    Pace,
    least_squares::solve_float,
    random::{Random, Stream},
};

use super::Landscape;

/// A matrix, as a list of rows.
pub type Rows = Vec<Vec<f64>>;

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// AᵀB.
async fn product(a: &Rows, b: &Rows, pace: &Pace) -> Rows {
    let mut product = vec![vec![0.0; b[0].len()]; a[0].len()];
    for (a, b) in a.iter().zip(b) {
        for (row, a) in product.iter_mut().zip(a) {
            row.iter_mut().zip(b).for_each(|(sum, b)| *sum += a * b);
            pace.spend(5 + b.len() as u64).await;
        }
    }
    product
}

/// Of a symmetric matrix with none below 0, by power iteration.
pub async fn largest_eigenvalue(matrix: &Rows, pace: &Pace) -> f64 {
    // A regular start, such as all ones, is often at right angles to the eigenvector.
    let mut random = Random::new(1, Stream::Data);
    let mut vector: Vec<f64> = matrix.iter().map(|_| random.normal()).collect();
    let mut eigenvalue = 0.0;
    for _ in 0..10_000 {
        let length = dot(&vector, &vector).sqrt();
        let image: Vec<f64> = matrix.iter().map(|row| dot(row, &vector) / length).collect();
        let earlier = std::mem::replace(&mut eigenvalue, dot(&image, &vector) / length);
        if !eigenvalue.is_finite() || (eigenvalue - earlier).abs() <= 1e-14 * eigenvalue {
            break;
        }
        vector = image.into_iter().map(|part| part / eigenvalue).collect();
        pace.spend(100 + (matrix.len() as u64).pow(2)).await;
    }
    eigenvalue
}

/// Of a symmetric matrix. `None` if it is singular to within rounding.
pub async fn inverse(matrix: &Rows, pace: &Pace) -> Option<Rows> {
    let size = matrix.len();
    let identity: Rows =
        (0..size).map(|i| (0..size).map(|j| f64::from(i == j)).collect()).collect();
    let solution = solve_float(matrix, &identity, pace).await?;
    (solution.rank == size).then_some(solution.weights)
}

impl Landscape {
    /// UᵀU.
    pub async fn gram(&self, pace: &Pace) -> Rows {
        product(&self.inputs, &self.inputs, pace).await
    }

    /// UᵀT.
    pub async fn moments(&self, pace: &Pace) -> Rows {
        product(&self.inputs, &self.targets, pace).await
    }

    /// The largest ‖X‖² of any sample.
    pub fn longest_input_squared(&self) -> f64 {
        self.inputs.iter().map(|row| dot(row, row)).fold(0.0, f64::max)
    }

    /// The least-squares weights of one linear layer. Where many are equally good, those nearest
    /// to `start`: no LMS step ever moves along the others.
    pub async fn nearest_minimum(&self, start: &[f64], pace: &Pace) -> Option<Vec<f64>> {
        let mut misses = self.targets.clone();
        for (inputs, misses) in self.inputs.iter().zip(&mut misses) {
            for (miss, unit) in misses.iter_mut().zip(start.chunks(inputs.len())) {
                *miss -= dot(unit, inputs);
            }
            pace.spend(20 + start.len() as u64).await;
        }
        let changes = solve_float(&self.inputs, &misses, pace).await?.weights;
        Some(changes.iter().flatten().zip(start).map(|(change, weight)| weight + change).collect())
    }
}
