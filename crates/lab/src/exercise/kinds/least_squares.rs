//! The least-squares line through four points: UᵀU, UᵀT, the weights and the error.

use perceptron_core::{
    Activation, Exact, Job,
    least_squares::{ExactSolution, solve_exact},
    random::Random,
};

use super::{between, cell, full_key, whole};
use crate::{
    Experiment, Value,
    exercise::{
        Kind, Slip, Variant,
        engine::{self, Matrix},
        marking::Marker,
        slip::made,
    },
};

const POINTS: usize = 4;

fn solve(u: &[Vec<Exact>], t: &[Vec<Exact>]) -> Option<ExactSolution> {
    Job::finish(async |pace| solve_exact(u, t, pace).await).filter(|solution| solution.rank == 2)
}

fn fit(experiment: &Experiment) -> Option<ExactSolution> {
    let rows = engine::records(experiment).into_iter();
    let (u, t): (Matrix, Matrix) =
        rows.map(|row| (engine::exacts(&row.last().inputs), engine::exacts(&row.targets))).unzip();
    solve(&u, &t)
}

fn error(experiment: &Experiment) -> Exact {
    engine::records(experiment).iter().flat_map(|record| &record.error).map(Value::to_exact).sum()
}

/// The weights are tenths and not 0, and the line misses some point.
pub fn draw(random: &mut Random) -> Option<Variant> {
    let mut places = [-2, -1, 0, 1, 2, 3, 4];
    random.shuffle(&mut places);
    let places = &mut places[..POINTS];
    places.sort_unstable();
    let inputs: Matrix = places.iter().map(|&x| whole(&[x])).collect();
    let targets = whole(&[(); POINTS].map(|()| between(random, -1, 5)));
    let line = |weights| engine::network((&inputs, &targets), Activation::Linear, &[weights]);
    let ExactSolution { gram, moments, weights, .. } = fit(&line(vec![whole(&[0, 0])]))?;
    let is_friendly = |w: &Exact| (w * Exact::integer(10)).to_integer().is_some_and(|w| w != 0);
    if !weights[0].iter().all(is_friendly) || gram[0][1].is_zero() {
        return None;
    }
    let experiment = line(weights.clone());
    let error = Some(error(&experiment)).filter(|error| !error.is_zero())?;
    let mut cells = Vec::new();
    for at in ["11", "12", "21", "22"] {
        cells.push(cell(0, format!("gram.{at}"), format!("(U^[T]U)_{at}")));
    }
    cells.extend([1, 2].map(|at| cell(1, format!("moment.{at}"), format!("(U^[T]T)_{at}"))));
    cells.extend([cell(2, "w0", "w_0"), cell(2, "w1", "w_1"), cell(3, "E", "E")]);
    let key = full_key([gram, moments, weights, vec![vec![error]]].concat().concat());
    Some(Variant { kind: Kind::LeastSquares, experiment, cells, key })
}

pub fn mark(marker: &mut Marker) {
    let variant = marker.variant;
    let fitted = |slips: &[Slip]| fit(&made(slips, &variant.experiment)).into_iter();
    let sign = [Slip::ThresholdSign];
    let gram = marker.part(4, &sign, &|slips| fitted(slips).map(|f| f.gram.concat()).collect());
    let moments =
        marker.part(2, &sign, &|slips| fitted(slips).map(|f| f.moments.concat()).collect());
    let weights = marker.part(2, &sign, &|slips| {
        // A square system's least-squares answer is its solution.
        let rows = |cells: &[Exact], width| cells.chunks(width).map(Vec::from).collect::<Matrix>();
        let own = || solve(&rows(&gram, 2), &rows(&moments, 1));
        let solution = if slips.is_empty() { own() } else { fitted(slips).next() };
        solution.map(|solution| solution.weights).unwrap_or_default()
    });
    let samples = (&variant.inputs()[..], &variant.targets()[..]);
    let line = engine::network(samples, Activation::Linear, &[vec![weights]]);
    let slips = [Slip::NoHalf, Slip::ThresholdSign];
    marker.part(1, &slips, &|slips| vec![vec![error(&made(slips, &line))]]);
}
