//! Takes the steps of a [`Plan`], and measures the error of the weights that they reach.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use crate::{Number, Order, Pace, Pass, Plan, Rule, Samples, Scalar};

/// All that changes during training. A trainer resumed from a copy repeats the run bit for bit.
#[derive(Clone)]
pub struct State<S> {
    pub steps: u64,
    pub weights: Vec<S>,
    pub(crate) memory: Vec<S>,
}

impl<S: Scalar> State<S> {
    pub fn start(plan: &Plan<S>, weights: Vec<S>) -> Self {
        Self { steps: 0, memory: plan.optimizer.blank_memory(weights.len()), weights }
    }

    /// Becomes a copy of `other`, without allocating.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.steps = other.steps;
        self.weights.clone_from(&other.weights);
        self.memory.clone_from(&other.memory);
    }
}

/// How some weights do on all the samples.
pub struct Evaluation<S> {
    /// The summed loss. `None` without targets.
    pub error: Option<S>,
    /// The same on the test samples, if there are any.
    pub test_error: Option<S>,
    /// Under a perceptron rule, how many samples call for a correction.
    pub wrong: u32,
    /// Whether every net so far, and the error, are finite.
    pub finite: bool,
}

/// A pass with the gradient that it adds to.
struct Worker<N: Number> {
    pass: Pass<N>,
    gradient: Vec<N::Sum>,
    sums: Vec<N::Scalar>,
    /// Ones and then zeros. A load from it switches off the lanes past the end of a batch.
    ramp: Vec<N::Scalar>,
    /// The work of one forward pass.
    cost: u64,
}

impl<S: Scalar, N: Number<Scalar = S>> Worker<N> {
    fn new(plan: &Plan<S>, weights: &[S]) -> Self {
        let units: usize = plan.network.layers().iter().map(|layer| layer.units).sum();
        // Long exact numbers are slow, and more so in every further layer.
        let words = weights.iter().filter_map(|w| Some(w.as_exact()?.extra_words())).max();
        let slowness = words.map_or(1, |words| (1 + 16 * words) * plan.network.layers().len());
        let operations = (weights.len() + 8 * units) as u64 * N::LANES.div_ceil(4) as u64;
        Self {
            pass: Pass::new(&plan.network),
            gradient: Vec::new(),
            sums: Vec::new(),
            ramp: (0..2 * N::LANES).map(|i| S::integer((i < N::LANES).into())).collect(),
            cost: operations * S::COST * slowness as u64,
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
        let mask = self.mask(rows.len());
        self.pass.load(from, rows.start);
        self.pass.forward(&plan.network, weights);
        let deltas = self.pass.judge(&plan.network, plan.rule, plan.loss);
        if plan.rule.is_perceptron() && !calls_for_correction(deltas) {
            return false;
        }
        if let Some(mask) = mask {
            deltas.iter_mut().for_each(|delta| *delta = delta.times(&mask));
        }
        self.pass.backward(&plan.network, weights);
        self.pass.accumulate(&mut self.gradient);
        true
    }

    /// Steps through `places` of the epoch, and counts the samples that were learnt from.
    async fn train(
        &mut self,
        plan: &Plan<S>,
        epoch: &Samples<S>,
        places: Range<usize>,
        state: &mut State<S>,
        mut witness: Option<&mut Vec<S>>,
        pace: &Pace,
    ) -> u32 {
        if self.gradient.is_empty() {
            self.gradient = vec![N::empty_sum(); state.weights.len()];
            self.sums = state.weights.clone();
        }
        let (mut next, mut learnt) = (places.start, 0);
        while next < places.end {
            let (batch, learnt_before) = (plan.batch_from(next), learnt);
            while next < batch.end {
                learnt += u32::from(self.learn(plan, epoch, next..batch.end, &state.weights));
                next = batch.end.min(next + N::LANES);
                if !pace.charge(3 * self.cost) {
                    pace.rest().await;
                }
            }
            if learnt > learnt_before {
                for (sum, lanes) in self.sums.iter_mut().zip(&mut self.gradient) {
                    *sum = N::total(&mem::replace(lanes, N::empty_sum()));
                }
                if let Some(witness) = &mut witness {
                    witness.clone_from(&self.sums);
                }
                plan.optimizer.step(&plan.network, &mut self.sums, batch.len(), state);
            }
            state.steps += 1;
        }
        learnt
    }

    /// The summed loss, and how many samples call for a correction.
    async fn measure(
        &mut self,
        plan: &Plan<S>,
        samples: &Samples<S>,
        weights: &[S],
        pace: &Pace,
    ) -> (S, u32) {
        let Plan { network, rule, loss, .. } = plan;
        let (mut sum, mut wrong, mut first) = (N::empty_sum(), 0, 0);
        while first < samples.count() {
            self.pass.load(samples, first);
            self.pass.forward(network, weights);
            // A perceptron's sample that needs no correction can still have o ≠ d, and the reverse.
            if rule.is_perceptron() {
                wrong += u32::from(calls_for_correction(self.pass.judge(network, *rule, *loss)));
            }
            if samples.has_targets() {
                let error = self.pass.error(network, *loss);
                match self.mask(samples.count() - first) {
                    Some(mask) => error.times(&mask).add_to(&mut sum),
                    None => error.add_to(&mut sum),
                }
            }
            first += N::LANES;
            if !pace.charge(self.cost) {
                pace.rest().await;
            }
        }
        (N::total(&sum), wrong)
    }

    async fn evaluate(&mut self, plan: &Plan<S>, weights: &[S], pace: &Pace) -> Evaluation<S> {
        let (error, wrong) = self.measure(plan, &plan.samples, weights, pace).await;
        let test_error = match &plan.test {
            Some(test) => Some(self.measure(plan, test, weights, pace).await.0),
            None => None,
        };
        let finite =
            test_error.iter().chain([&error]).all(S::is_finite) && self.pass.stayed_finite();
        let known = |error: Option<S>| error.filter(|_| plan.samples.has_targets());
        Evaluation { error: known(Some(error)), test_error: known(test_error), wrong, finite }
    }
}

/// Whether the first lane's sample has a δ other than 0.
#[inline(always)]
pub fn calls_for_correction<N: Number>(deltas: &[N]) -> bool {
    deltas.iter().any(|delta| delta.lane(0) != N::Scalar::integer(0))
}

pub struct Trainer<'a, S: Scalar> {
    plan: &'a Plan<S>,
    state: State<S>,
    steps_per_epoch: u64,
    /// Epochs completed, and steps taken since.
    place: (u64, u64),
    /// The samples in the order of one epoch, unless that is the listed order.
    arranged: Option<(u64, Samples<S>)>,
    rows: Vec<u32>,
    single: Worker<S>,
    wide: Worker<S::Wide>,
}

impl<'a, S: Scalar> Trainer<'a, S> {
    pub fn resume(plan: &'a Plan<S>, state: State<S>) -> Self {
        let steps_per_epoch = plan.steps_per_epoch();
        Self {
            plan,
            steps_per_epoch,
            place: (state.steps / steps_per_epoch, state.steps % steps_per_epoch),
            arranged: None,
            rows: Vec::new(),
            single: Worker::new(plan, &state.weights),
            wide: Worker::new(plan, &state.weights),
            state,
        }
    }

    pub fn state(&self) -> &State<S> {
        &self.state
    }

    /// Epochs completed.
    pub fn epochs(&self) -> u64 {
        self.place.0
    }

    fn arrange(&mut self) {
        let stale = match (&self.plan.order, &self.arranged) {
            (Order::Listed, _) | (Order::Picked(_), Some(_)) => false,
            (_, arranged) => arranged.as_ref().is_none_or(|(epoch, _)| *epoch != self.place.0),
        };
        if stale {
            self.plan.write_order(self.place.0, &mut self.rows);
            let arranged = self.arranged.get_or_insert_with(|| (0, self.plan.samples.clone()));
            arranged.0 = self.place.0;
            arranged.1.pick(&self.plan.samples, &self.rows);
        }
    }

    /// The samples that the next step takes.
    pub fn next_batch(&mut self) -> Vec<u32> {
        self.arrange();
        let places = self.plan.batch_from(self.place.1 as usize * self.plan.batch);
        match self.arranged {
            Some(_) => self.rows[places].to_vec(),
            None => places.map(|place| place as u32).collect(),
        }
    }

    /// Trains until `steps` have been taken in all. Under a perceptron rule, gives the number of
    /// corrections on the way.
    pub async fn train_to(&mut self, steps: u64, pace: &Pace) -> u64 {
        self.train(steps, None, pace).await
    }

    /// Takes one step. Gives its corrections, and each weight's Σδx.
    pub async fn step(&mut self, pace: &Pace) -> (u64, Vec<S>) {
        let mut sums = vec![S::integer(0); self.state.weights.len()];
        (self.train(self.state.steps + 1, Some(&mut sums), pace).await, sums)
    }

    async fn train(&mut self, steps: u64, mut witness: Option<&mut Vec<S>>, pace: &Pace) -> u64 {
        let (plan, mut corrections) = (self.plan, 0);
        while self.state.steps < steps {
            self.arrange();
            let epoch = self.arranged.as_ref().map_or(&plan.samples, |(_, samples)| samples);
            let (epochs, from) = self.place;
            let to = self.steps_per_epoch.min(from.saturating_add(steps - self.state.steps));
            let places = from as usize * plan.batch..epoch.count().min(to as usize * plan.batch);
            let witness = witness.as_deref_mut();
            // Lanes pay off only where a step has several samples and none is counted.
            corrections += u64::from(if plan.batch > 1 && plan.rule == Rule::Backprop {
                self.wide.train(plan, epoch, places, &mut self.state, witness, pace).await
            } else {
                self.single.train(plan, epoch, places, &mut self.state, witness, pace).await
            });
            self.place = if to == self.steps_per_epoch { (epochs + 1, 0) } else { (epochs, to) };
        }
        if plan.rule.is_perceptron() { corrections } else { 0 }
    }

    pub async fn evaluate(&mut self, pace: &Pace) -> Evaluation<S> {
        let (plan, weights) = (self.plan, &self.state.weights);
        let mut evaluation = if plan.rule.is_perceptron() {
            self.single.evaluate(plan, weights, pace).await
        } else {
            self.wide.evaluate(plan, weights, pace).await
        };
        evaluation.finite &=
            self.single.pass.stayed_finite() && self.state.memory.iter().all(S::is_finite);
        evaluation
    }
}
