//! Whether one unit could ever get every sample right, with the evidence.

use std::{cmp::Ordering, iter::once, rc::Rc};

use perceptron_core::{
    Exact, Pace,
    polygons::convex_hull,
    separability::{Problem, Proof, Threshold, TieRule, separate},
};
use perceptron_lab::{Message, limits, message};

use super::{
    points::Points,
    unit::{Demand, Unit},
};
use crate::{bench::Later, plot::Point, ui::Ui};

pub struct Case {
    pub points: Rc<Points>,
    pub unit: Unit,
    /// For each point: see [`Unit::sides`].
    pub sides: Vec<Ordering>,
    pub demands: Vec<Demand>,
    pub finding: Finding,
}

pub enum Finding {
    Separable {
        /// `[T, w1, …]`.
        weights: Vec<Exact>,
        /// Whether all weights that work put a sample exactly on the boundary.
        needs_ties: bool,
        /// The least |net| of any sample under `weights`.
        least_net: Exact,
    },
    Contradiction {
        /// Multiples of some demands, by their index, whose sum is false.
        multiples: Vec<(usize, Exact)>,
        /// `None` where a line does separate the classes, but not one that this unit can draw.
        overlap: Option<Overlap>,
    },
}

pub struct Overlap {
    /// A point of both classes' convex hulls.
    pub common: Vec<Exact>,
    /// The high class's hull and the low one's, with one or two inputs.
    pub hulls: [Vec<Point>; 2],
}

/// A case, or why there is none to make.
pub type Verdict = Result<Case, Message>;

pub fn net(weights: &[Exact], x: &[Exact]) -> Exact {
    weights[1..].iter().zip(x).map(|(w, x)| w * x).sum::<Exact>() - &weights[0]
}

fn arithmetic_work(numbers: &[Exact]) -> u64 {
    numbers.iter().map(|number| 300 + 2000 * number.extra_words() as u64).sum()
}

/// The verdict on one output. Changing η or a free weight does not start it again.
pub fn verdict(ui: &Ui, output: usize) -> Later<Verdict> {
    let refused = |why| Later { latest: Some(Rc::new(Err(why))), pending: false };
    if ui.experiment.data.targets.is_none() {
        return refused(message!("proof-needs-targets"));
    }
    if ui.checked.network.inputs() > limits::PROOF_INPUTS {
        return refused(message!("proof-too-many-inputs", limit = limits::PROOF_INPUTS));
    }
    // While the points are being read, the last table's verdict stands in.
    let Later { latest, pending: reading } = Points::of(ui);
    let Some(points) = latest.filter(|points| output < points.outputs()) else {
        return Later { latest: None, pending: true };
    };
    let unit = Unit::of(if reading { &points.source } else { ui.checked }, output);
    let key = (points.revision, format!("{unit:?}"));
    let found = ui.bench.cache.later(&format!("proof-{output}"), key, async move |pace| {
        if points.are_many() {
            pace.rest().await;
        }
        Case::decide(points, unit, pace).await
    });
    Later { pending: found.pending || reading, ..found }
}

async fn overlap(points: &Points, high: &[bool], shares: &[Exact], pace: &Pace) -> Overlap {
    let mixed = (0..high.len()).filter(|&point| high[point] && !shares[point].is_zero());
    let (mut common, mut hulls) = (vec![Exact::ZERO; points.inputs()], [Vec::new(), Vec::new()]);
    for point in mixed {
        for (sum, x) in common.iter_mut().zip(&points.values[point]) {
            *sum = &*sum + &shares[point] * x;
        }
        pace.spend(10 * arithmetic_work(&common)).await;
    }
    for (hull, class) in hulls.iter_mut().zip([true, false]).filter(|_| points.inputs() <= 2) {
        let members = points.values.iter().zip(high).filter(|(_, high)| **high == class);
        let flat = |x: &[Exact]| [x[0].clone(), x.get(1).cloned().unwrap_or_default()];
        let members: Vec<_> = members.map(|(x, _)| flat(x)).collect();
        let corners = convex_hull(&members, pace).await;
        *hull = corners.iter().map(|corner| corner.each_ref().map(Exact::to_f64)).collect();
    }
    Overlap { common, hulls }
}

/// Decides any demands, with one multiplier for each if they contradict.
///
/// What is fixed in a demand becomes the input of a new weight t > 0, which leaves a unit with no
/// threshold. Ties go to its positive class, so a strict demand is put as a negative point.
async fn solve_demands(points: &Points, unit: &Unit, demands: &[Demand], pace: &Pace) -> Proof {
    let fixed = || once(unit.threshold.fixed()).chain(unit.frozen.iter().cloned());
    let (x0, mut rows) = (-Exact::ONE, Vec::new());
    for demand in demands {
        let x = &points.values[demand.point];
        let free = once(&x0).chain(x).zip(fixed()).filter(|(_, weight)| weight.is_none());
        let row = once(unit.fixed_part(x) - &demand.edge).chain(free.map(|(x, _)| x.clone()));
        let sign = Exact::integer(if demand.above == demand.strict { -1 } else { 1 });
        rows.push(row.map(|entry| entry * &sign).collect::<Vec<_>>());
        pace.spend(arithmetic_work(x)).await;
    }
    rows.push(once(x0).chain(vec![Exact::ZERO; rows[0].len() - 1]).collect());
    let positive: Vec<bool> = demands.iter().map(|demand| !demand.strict).chain([false]).collect();
    let (threshold, tie) = (Threshold::Absent, TieRule::Positive);
    match separate(&Problem { points: &rows, positive: &positive, threshold, tie }, pace).await {
        Proof::Separable { weights, needs_ties } => {
            let mut found = weights[2..].iter().filter_map(|w| w.checked_div(&weights[1]));
            let weights = fixed().filter_map(|weight| weight.or_else(|| found.next())).collect();
            Proof::Separable { weights, needs_ties }
        }
        Proof::Inseparable { mut multipliers } => {
            multipliers.pop();
            Proof::Inseparable { multipliers }
        }
    }
}

impl Case {
    async fn decide(points: Rc<Points>, unit: Unit, pace: &Pace) -> Verdict {
        let sides = unit.sides(&points).ok_or(message!("proof-needs-classes"))?;
        let mut demands = Vec::with_capacity(sides.len());
        for (point, side) in sides.iter().enumerate() {
            demands.extend(unit.demands(point, *side));
            pace.spend(200).await;
        }
        let finding = Self::find(&points, &unit, &demands, pace).await;
        Ok(Self { points, unit, sides, demands, finding })
    }

    async fn find(points: &Points, unit: &Unit, demands: &[Demand], pace: &Pace) -> Finding {
        let two_classes = demands.len() == points.values.len();
        let high: Vec<bool> = demands.iter().map(|demand| demand.above).collect();
        let plain = Problem::free(&points.values, &high);
        // Where no line at all will do, the crossing hulls are the plainest reason.
        let any_line = if two_classes { Some(separate(&plain, pace).await) } else { None };
        let (proof, overlap) = match any_line {
            Some(Proof::Inseparable { multipliers }) => {
                let overlap = overlap(points, &high, &multipliers, pace).await;
                (Proof::Inseparable { multipliers }, Some(overlap))
            }
            Some(proof) if !unit.has_frozen_weights() && !unit.has_band() => {
                let own = Problem { threshold: unit.threshold.clone(), tie: unit.tie, ..plain };
                let is_free = unit.threshold == Threshold::Free;
                (if is_free { proof } else { separate(&own, pace).await }, None)
            }
            _ => (solve_demands(points, unit, demands, pace).await, None),
        };
        match proof {
            Proof::Separable { weights, needs_ties } => {
                let mut least_net = net(&weights, &points.values[0]).abs();
                for x in &points.values {
                    least_net = least_net.min(net(&weights, x).abs());
                    pace.spend(arithmetic_work(x) + arithmetic_work(&weights)).await;
                }
                Finding::Separable { weights, needs_ties, least_net }
            }
            Proof::Inseparable { multipliers } => {
                let used = multipliers.into_iter().enumerate().filter(|(_, by)| !by.is_zero());
                Finding::Contradiction { multiples: used.collect(), overlap }
            }
        }
    }

    pub fn has_two_classes(&self) -> bool {
        self.demands.len() == self.sides.len()
    }
}
