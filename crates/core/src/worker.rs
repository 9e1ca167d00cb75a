//! The hot loops: a pass run over many samples, to learn from them or to measure the error.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use crate::{Number, Pace, Pass, Plan, Rule, Samples, Scalar, State};

/// A [`Worker`], whatever its lanes. Each method stops when the slice is used up, and carries on
/// when it is called again.
pub trait Work<S> {
    /// Steps through `places` of the epoch, and gives the place that it came to. Counts the
    /// samples that were learnt from.
    fn train(
        &mut self,
        plan: &Plan<S>,
        epoch: &Samples<S>,
        places: Range<usize>,
        state: &mut State<S>,
        learnt: &mut u64,
        pace: &Pace,
    ) -> usize;

    /// The summed loss, and how many samples call for a correction, once all are measured.
    fn measure(
        &mut self,
        plan: &Plan<S>,
        samples: &Samples<S>,
        weights: &[S],
        pace: &Pace,
    ) -> Option<(S, u32)>;

    /// While this is set, each step that learns copies its Σδx there.
    fn witness(&mut self) -> &mut Option<Vec<S>>;

    fn stayed_finite(&self) -> bool;
}

/// A pass with the gradient that it adds to.
pub struct Worker<N: Number> {
    pass: Pass<N>,
    /// Like `sums`, it is padded to whole vectors.
    gradient: Vec<N::Sum>,
    sums: Vec<N::Scalar>,
    witness: Option<Vec<N::Scalar>>,
    /// Ones and then zeros. A load from it switches off the lanes past the end of a batch.
    ramp: Vec<N::Scalar>,
    /// The work of one forward pass.
    cost: u64,
    /// The batch that a slice ended in, and whether it has added to the gradient.
    open_batch: Option<(Range<usize>, bool)>,
    /// The samples measured so far, their loss, and how many call for a correction.
    measured: (usize, N::Sum, u32),
}

impl<S: Scalar, N: Number<Scalar = S>> Worker<N> {
    pub fn new(plan: &Plan<S>, weights: &[S]) -> Self {
        let units = plan.network.unit_count();
        // Long exact numbers are slow, and more so in every further layer.
        let words = weights.iter().filter_map(|w| Some(w.as_exact()?.extra_words())).max();
        let slowness = words.map_or(1, |words| (1 + 16 * words) * plan.network.layers().len());
        let operations = (weights.len() + 8 * units) as u64 * N::LANES.div_ceil(4) as u64;
        Self {
            pass: Pass::new(&plan.network),
            gradient: Vec::new(),
            sums: Vec::new(),
            witness: None,
            ramp: (0..2 * N::LANES).map(|i| S::integer((i < N::LANES).into())).collect(),
            cost: operations * S::COST * slowness as u64,
            open_batch: None,
            measured: (0, N::empty_sum(), 0),
        }
    }

    /// 1 in the first `count` lanes and 0 in the rest. `None` when all lanes are in use.
    #[inline(always)]
    fn mask(&self, count: usize) -> Option<N> {
        (N::LANES > 1 && count < N::LANES).then(|| N::load(&self.ramp[N::LANES - count..]))
    }

    /// Adds the first of `rows` to the gradient, one to a lane. False if the perceptron rule in
    /// force leaves the sample alone.
    #[inline(always)]
    fn learn(
        &mut self,
        plan: &Plan<S>,
        from: &Samples<S>,
        rows: Range<usize>,
        weights: &[S],
    ) -> bool {
        self.pass.load(from, rows.start);
        self.pass.forward(&plan.network, weights);
        let mask = self.mask(rows.len());
        // Only backpropagation runs on lanes, so they need no code for the other rules.
        let rule = if N::LANES > 1 { Rule::Backprop } else { plan.rule };
        let deltas = self.pass.judge(&plan.network, rule, plan.loss);
        if rule.is_perceptron() && !calls_for_correction(deltas) {
            return false;
        }
        if let Some(mask) = mask {
            deltas.iter_mut().for_each(|delta| *delta = delta.times(&mask));
        }
        if self.pass.layers.len() > 1 {
            self.pass.backward(&plan.network, weights);
        }
        self.pass.accumulate(&mut self.gradient);
        true
    }

    /// Empties the gradient of `count` samples into a change of the weights.
    #[inline(always)]
    fn change_weights(&mut self, plan: &Plan<S>, count: usize, state: &mut State<S>) {
        let lanes = N::Sum::LANES;
        let sums = self.sums.chunks_exact_mut(lanes);
        for (sums, gradient) in sums.zip(self.gradient.chunks_exact_mut(lanes)) {
            N::take_totals(gradient).store(sums);
        }
        if let Some(witness) = &mut self.witness {
            witness.clone_from_slice(&self.sums[..state.weights.len()]);
        }
        plan.optimizer.step::<N::Sum>(&plan.network, &mut self.sums, count, state);
    }
}

impl<S: Scalar, N: Number<Scalar = S>> Work<S> for Worker<N> {
    fn train(
        &mut self,
        plan: &Plan<S>,
        epoch: &Samples<S>,
        places: Range<usize>,
        state: &mut State<S>,
        learnt: &mut u64,
        pace: &Pace,
    ) -> usize {
        if self.gradient.is_empty() {
            let padded = state.weights.len().next_multiple_of(N::Sum::LANES);
            (self.gradient, self.sums) =
                (vec![N::empty_sum(); padded], vec![S::integer(0); padded]);
        }
        let mut next = places.start;
        let fresh = |next| (plan.batch_from(next), false);
        let (mut batch, mut changes) = self.open_batch.take().unwrap_or_else(|| fresh(next));
        loop {
            if self.learn(plan, epoch, next..batch.end, &state.weights) {
                changes = true;
                *learnt += 1;
            }
            next = batch.end.min(next + N::LANES);
            if next == batch.end {
                if changes {
                    self.change_weights(plan, batch.len(), state);
                }
                state.steps += 1;
                (batch, changes) = fresh(next);
            }
            if !pace.charge(3 * self.cost) || next == places.end {
                self.open_batch = (next < places.end).then_some((batch, changes));
                return next;
            }
        }
    }

    fn measure(
        &mut self,
        plan: &Plan<S>,
        samples: &Samples<S>,
        weights: &[S],
        pace: &Pace,
    ) -> Option<(S, u32)> {
        let Plan { network, rule, loss, .. } = plan;
        let (mut first, mut sum, mut wrong) =
            mem::replace(&mut self.measured, (0, N::empty_sum(), 0));
        loop {
            self.pass.load(samples, first);
            self.pass.forward(network, weights);
            let mut may_err = samples.has_targets();
            if N::LANES == 1 && rule.is_perceptron() {
                let corrects = calls_for_correction(self.pass.judge(network, *rule, *loss));
                wrong += u32::from(corrects);
                // Under the margin rule, a sample that needs no correction can still have o ≠ d.
                may_err = corrects || *rule == Rule::PerceptronMargin;
            }
            if may_err {
                let error = self.pass.error(network, *loss);
                match self.mask(samples.count() - first) {
                    Some(mask) => error.times(&mask).add_to(&mut sum),
                    None => error.add_to(&mut sum),
                }
            }
            first += N::LANES;
            let has_room = pace.charge(self.cost);
            if first >= samples.count() {
                return Some((N::total(&sum), wrong));
            }
            if !has_room {
                self.measured = (first, sum, wrong);
                return None;
            }
        }
    }

    fn witness(&mut self) -> &mut Option<Vec<S>> {
        &mut self.witness
    }

    fn stayed_finite(&self) -> bool {
        self.pass.stayed_finite()
    }
}

/// Whether the first lane's sample has a δ other than 0.
#[inline(always)]
pub fn calls_for_correction<N: Number>(deltas: &[N]) -> bool {
    let mut calls = false;
    for delta in deltas {
        calls |= !delta.lane(0).is_zero();
    }
    calls
}
