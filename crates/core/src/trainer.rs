//! Takes the steps of a [`Plan`], and measures the error of the weights that they reach.

use alloc::{boxed::Box, vec, vec::Vec};

use crate::{Order, Pace, Plan, Rule, Samples, Scalar, worker::Work};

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

pub struct Trainer<'a, S: Scalar> {
    plan: &'a Plan<S>,
    state: State<S>,
    steps_per_epoch: u64,
    /// Epochs completed, and steps taken since.
    place: (u64, u64),
    /// The samples in the order of one epoch, unless that is the listed order.
    arranged: Option<(u64, Samples<S>)>,
    rows: Vec<u32>,
    learner: Box<dyn Work<S>>,
    measurer: Box<dyn Work<S>>,
}

impl<'a, S: Scalar> Trainer<'a, S> {
    pub fn resume(plan: &'a Plan<S>, state: State<S>) -> Self {
        let steps_per_epoch = plan.steps_per_epoch();
        let worker = |samples| S::worker(plan, &state.weights, samples);
        Self {
            plan,
            steps_per_epoch,
            place: (state.steps / steps_per_epoch, state.steps % steps_per_epoch),
            arranged: None,
            rows: Vec::new(),
            // Samples go one at a time where their corrections are counted.
            learner: worker(if plan.rule == Rule::Backprop { plan.batch } else { 1 }),
            measurer: worker(if plan.rule.is_perceptron() { 1 } else { usize::MAX }),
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
            match &mut self.arranged {
                Some((epoch, samples)) => {
                    *epoch = self.place.0;
                    samples.pick(&self.plan.samples, &self.rows);
                }
                None => self.arranged = Some((self.place.0, self.plan.samples.part(&self.rows))),
            }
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
        let (plan, mut corrections) = (self.plan, 0);
        while self.state.steps < steps {
            self.arrange();
            let epoch = self.arranged.as_ref().map_or(&plan.samples, |(_, samples)| samples);
            let (epochs, from) = self.place;
            let to = self.steps_per_epoch.min(from.saturating_add(steps - self.state.steps));
            let places = from as usize * plan.batch..epoch.count().min(to as usize * plan.batch);
            let mut next = places.start;
            loop {
                let rest = next..places.end;
                next =
                    self.learner.train(plan, epoch, rest, &mut self.state, &mut corrections, pace);
                if !pace.charge(0) {
                    pace.rest().await;
                }
                if next == places.end {
                    break;
                }
            }
            self.place = if to == self.steps_per_epoch { (epochs + 1, 0) } else { (epochs, to) };
        }
        if plan.rule.is_perceptron() { corrections } else { 0 }
    }

    /// Takes one step. Gives its corrections, and each weight's Σδx.
    pub async fn step(&mut self, pace: &Pace) -> (u64, Vec<S>) {
        *self.learner.witness() = Some(vec![S::integer(0); self.state.weights.len()]);
        let corrections = self.train_to(self.state.steps + 1, pace).await;
        (corrections, self.learner.witness().take().unwrap_or_default())
    }

    pub async fn evaluate(&mut self, pace: &Pace) -> Evaluation<S> {
        let Plan { samples, test, .. } = self.plan;
        let mut found = Evaluation { error: None, test_error: None, wrong: 0, finite: true };
        let mut part = Some(samples);
        while let Some(measured) = part {
            let result = self.measurer.measure(self.plan, measured, &self.state.weights, pace);
            if let Some((error, wrong)) = result {
                found.finite &= error.is_finite();
                let error = samples.has_targets().then_some(error);
                if core::ptr::eq(measured, samples) {
                    (found.error, found.wrong, part) = (error, wrong, test.as_ref());
                } else {
                    (found.test_error, part) = (error, None);
                }
            }
            if !pace.charge(0) {
                pace.rest().await;
            }
        }
        found.finite &= self.learner.stayed_finite()
            && self.measurer.stayed_finite()
            && self.state.memory.iter().all(S::is_finite);
        found
    }
}
