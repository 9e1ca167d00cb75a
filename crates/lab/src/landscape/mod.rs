//! The error E as a function of the weights: its value, slope and curvature anywhere, in `f64`.
//!
//! ```text
//! gradient step   Δw = −η∇E
//! Newton step     Δw = −H⁻¹∇E,   where H holds the second derivatives of E
//! ```

mod linear;

use perceptron_core::{Loss, Network, Pace, Pass, Rule, Scalar};

use crate::{
    Checked,
    setup::{AnySetup, Setup},
};
pub use linear::{Rows, inverse, largest_eigenvalue};

pub struct Landscape {
    network: Network<f64>,
    loss: Loss,
    pass: Pass<f64>,
    /// U: what the first layer sees of each sample, x0 included.
    inputs: Rows,
    /// T.
    targets: Rows,
}

/// E about one point, along two of the weights.
#[derive(Clone, Copy, Debug)]
pub struct Neighbourhood {
    pub error: f64,
    pub gradient: [f64; 2],
    pub hessian: [[f64; 2]; 2],
}

impl Neighbourhood {
    /// `None` where H is singular, as far as its finite differences can tell.
    pub fn newton_step(&self) -> Option<[f64; 2]> {
        let ([[a, b], [_, d]], [g, h]) = (self.hessian, self.gradient);
        let determinant = a * d - b * b;
        let step = [(b * h - d * g) / determinant, (b * g - a * h) / determinant];
        let regular = determinant.abs() > 1e-8 * ((a * d).abs() + b * b);
        (regular && step.iter().all(|part| part.is_finite())).then_some(step)
    }

    /// Whether E curves upwards in every direction, so that Newton's step heads for a minimum.
    pub fn is_bowl(&self) -> bool {
        let [[a, b], [_, d]] = self.hessian;
        a > 0.0 && a * d > b * b
    }
}

async fn read<S: Scalar>(setup: &Setup<S>, rows: &[u32], pace: &Pace) -> (Rows, Rows) {
    let mut pass = Pass::<S>::new(&setup.plan.network);
    let (mut inputs, mut targets) = (Rows::new(), Rows::new());
    for &row in rows {
        pass.load(setup.all_samples(), row as usize);
        inputs.push(pass.layer_input(0).iter().map(S::to_f64).collect());
        targets.push(pass.targets.iter().map(S::to_f64).collect());
        pace.spend(100 + 2 * S::COST * pass.layer_input(0).len() as u64).await;
    }
    (inputs, targets)
}

impl Landscape {
    /// The loss summed over the given rows of the data. `None` without targets.
    pub async fn new(checked: &Checked, rows: &[u32], pace: &Pace) -> Option<Self> {
        checked.experiment.data.targets.as_ref()?;
        let (inputs, targets) = match &checked.setup {
            AnySetup::Exact(setup) => read(setup, rows, pace).await,
            AnySetup::F64(setup) => read(setup, rows, pace).await,
            AnySetup::F32(setup) => read(setup, rows, pace).await,
        };
        let (network, loss) = (checked.network.convert(), checked.experiment.training.loss());
        Some(Self { pass: Pass::new(&network), network, loss, inputs, targets })
    }

    /// The rough work of one sample's way through the network.
    pub fn sample_cost(&self) -> u64 {
        20 + 2 * self.network.weight_count() as u64 + 20 * self.network.unit_count() as u64
    }

    fn present(&mut self, row: usize, weights: &[f64]) {
        self.pass.inputs_mut().copy_from_slice(&self.inputs[row][self.network.bias.slots()..]);
        self.pass.targets.copy_from_slice(&self.targets[row]);
        self.pass.forward(&self.network, weights);
    }

    /// E, by forward passes alone.
    pub async fn error(&mut self, weights: &[f64], pace: &Pace) -> f64 {
        let (mut error, cost) = (0.0, self.sample_cost());
        for row in 0..self.inputs.len() {
            self.present(row, weights);
            error += self.pass.error(&self.network, self.loss);
            pace.spend(cost).await;
        }
        error
    }

    /// ∇E, by backpropagation.
    pub async fn gradient(&mut self, weights: &[f64], pace: &Pace) -> Vec<f64> {
        let (mut gradient, cost) = (vec![0.0; weights.len()], 3 * self.sample_cost());
        for row in 0..self.inputs.len() {
            self.present(row, weights);
            self.pass.judge(&self.network, Rule::Backprop, self.loss);
            self.pass.backward(&self.network, weights);
            self.pass.accumulate(&mut gradient);
            pace.spend(cost).await;
        }
        gradient
    }

    /// The column of H that belongs to one weight, by central differences of ∇E.
    pub async fn curvature(&mut self, weights: &[f64], place: usize, pace: &Pace) -> Vec<f64> {
        let (mut moved, reach) = (weights.to_vec(), 1e-5 * weights[place].abs().max(1.0));
        moved[place] = weights[place] + reach;
        let above = self.gradient(&moved, pace).await;
        moved[place] = weights[place] - reach;
        let below = self.gradient(&moved, pace).await;
        above.iter().zip(below).map(|(above, below)| (above - below) / (2.0 * reach)).collect()
    }

    pub async fn around(
        &mut self,
        weights: &[f64],
        places: [usize; 2],
        pace: &Pace,
    ) -> Neighbourhood {
        let pick = |all: Vec<f64>| places.map(|place| all[place]);
        let [a, b] = pick(self.curvature(weights, places[0], pace).await);
        let [c, d] = pick(self.curvature(weights, places[1], pace).await);
        Neighbourhood {
            error: self.error(weights, pace).await,
            gradient: pick(self.gradient(weights, pace).await),
            hessian: [[a, b.midpoint(c)], [b.midpoint(c), d]],
        }
    }

    /// E on a grid, row by row, with the weights at `places` taking the given `values`.
    pub async fn grid(
        &mut self,
        weights: &[f64],
        places: [usize; 2],
        values: &[Vec<f64>; 2],
        pace: &Pace,
    ) -> Vec<f64> {
        let (mut weights, mut errors) = (weights.to_vec(), Vec::new());
        for &upwards in &values[1] {
            for &across in &values[0] {
                (weights[places[0]], weights[places[1]]) = (across, upwards);
                errors.push(self.error(&weights, pace).await);
            }
        }
        errors
    }
}
