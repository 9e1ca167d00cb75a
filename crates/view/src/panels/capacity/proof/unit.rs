//! The unit that a proof is about, and the inequality that each sample asks of it.

use std::cmp::Ordering;

use perceptron_core::{
    Activation, AtZero, Exact, Rule,
    separability::{Threshold, TieRule},
};
use perceptron_lab::{Checked, questions::positive_class};

use super::points::Points;

#[derive(Clone, Debug)]
pub struct Unit {
    /// Which of the outputs it is to give.
    pub output: usize,
    /// False where the experiment has no such unit, so that the question is about any one.
    pub is_own: bool,
    pub threshold: Threshold,
    /// For each input, its weight if that is frozen.
    pub frozen: Vec<Option<Exact>>,
    pub tie: TieRule,
    /// The net inputs at which the low output ends and the high one begins.
    pub edges: [Exact; 2],
    /// The low output.
    low: Exact,
}

/// net ≥ edge or net ≤ edge at one point, and with `strict` not equal.
#[derive(Clone)]
pub struct Demand {
    pub point: usize,
    pub above: bool,
    pub strict: bool,
    pub edge: Exact,
}

/// A unit's initial weights as `[T, w1, …]`, whichever way the network writes w0.
pub fn initial_weights(checked: &Checked, unit: usize) -> Vec<Exact> {
    let row = &checked.initial[checked.network.last().row(unit)];
    let x0 = checked.network.bias.x0();
    let threshold = x0.map_or(Exact::ZERO, |x0| &row[0] * Exact::integer((-x0).into()));
    [&[threshold], &row[checked.network.bias.slots()..]].concat()
}

impl Unit {
    pub fn of(checked: &Checked, output: usize) -> Self {
        let (network, layer) = (&checked.network, checked.network.last());
        let any = Self {
            output,
            is_own: false,
            threshold: Threshold::Free,
            frozen: vec![None; network.inputs()],
            tie: TieRule::Positive,
            edges: Default::default(),
            low: Exact::integer(layer.activation.low().unwrap_or(0).into()),
        };
        if network.layers().len() > 1 || !layer.activation.is_threshold() {
            return any;
        }
        let (start, row) = (initial_weights(checked, output), layer.row(output));
        let is_frozen = |place| checked.rule().takes_steps() && checked.is_frozen(place);
        let threshold = match network.bias.slots() {
            0 => Threshold::Absent,
            _ if is_frozen(row.start) => Threshold::Frozen(start[0].clone()),
            _ => Threshold::Free,
        };
        let places = row.skip(network.bias.slots()).zip(&start[1..]);
        let frozen = places.map(|(place, weight)| is_frozen(place).then(|| weight.clone()));
        let band = network.tie.band.clone();
        let (tie, edges) = match (network.tie.at_zero, layer.activation) {
            _ if checked.rule() == Rule::PerceptronMargin => (TieRule::Wrong, Default::default()),
            (AtZero::High, _) => (TieRule::Positive, Default::default()),
            (AtZero::Low, _) => (TieRule::Negative, Default::default()),
            (AtZero::Zero, Activation::Step) => (TieRule::Negative, [band.clone(), band]),
            (AtZero::Zero, _) => (TieRule::Wrong, [-&band, band]),
        };
        Self { is_own: true, threshold, frozen: frozen.collect(), tie, edges, ..any }
    }

    pub fn has_frozen_weights(&self) -> bool {
        self.frozen.iter().any(Option::is_some)
    }

    pub fn has_band(&self) -> bool {
        !self.edges[1].is_zero()
    }

    /// Where each point's net input must lie: above the edges, below them, or for the 0 of a
    /// three-valued unit between them. `None` if the targets are not such classes.
    pub fn sides(&self, points: &Points) -> Option<Vec<Ordering>> {
        let own = |target: &Exact| match target {
            _ if *target == Exact::ONE => Some(Ordering::Greater),
            _ if *target == self.low => Some(Ordering::Less),
            _ => (target.is_zero() && self.tie == TieRule::Wrong).then_some(Ordering::Equal),
        };
        let targets = points.targets(self.output);
        let sides = self.is_own.then(|| targets.clone().map(own).collect()).flatten();
        let side = |high| if high { Ordering::Greater } else { Ordering::Less };
        sides.or_else(|| Some(positive_class(targets)?.into_iter().map(side).collect()))
    }

    pub fn demands(&self, point: usize, side: Ordering) -> Vec<Demand> {
        let demand =
            |above, strict, edge: &Exact| Demand { point, above, strict, edge: edge.clone() };
        let [low, high] = &self.edges;
        match side {
            Ordering::Greater => vec![demand(true, self.tie != TieRule::Positive, high)],
            Ordering::Less => vec![demand(false, self.tie != TieRule::Negative, low)],
            Ordering::Equal => vec![demand(true, false, low), demand(false, false, high)],
        }
    }

    /// The part of w·x − T that training cannot change.
    pub fn fixed_part(&self, x: &[Exact]) -> Exact {
        let terms = self.frozen.iter().zip(x).filter_map(|(weight, x)| Some(weight.as_ref()? * x));
        terms.sum::<Exact>() - self.threshold.fixed().unwrap_or_default()
    }
}
