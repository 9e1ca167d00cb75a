//! Trains epoch by epoch and decides the outcome.

use perceptron_core::{Evaluation, Order, Pace, Rule, Scalar, State, Trainer};

use super::{
    EpochPoint, Outcome,
    cycle::{CycleWatch, Sighting},
    engine::Engine,
};
use crate::{message, solve};

impl<S: Scalar> Engine<S> {
    pub(super) async fn train_to_outcome(&self, pace: &Pace) {
        let (plan, mut weights) = (&self.setup.plan, self.setup.initial.clone());
        let mut solution = None;
        if plan.rule == Rule::LeastSquares {
            match solve::least_squares(plan, pace).await {
                Ok(solved) => (weights, solution) = (solved.0, Some(solved.1)),
                Err(problem) => return self.history.borrow_mut().failure = Some(problem),
            }
        }
        let mut watch = self.first_watched_step().map(|_| CycleWatch::new(weights.len()));
        self.checkpoints.borrow_mut().offer(&State::start(plan, weights));
        let outcome = loop {
            let steps = self.inherited_epochs * plan.steps_per_epoch();
            self.history.borrow_mut().rewind(self.inherited_epochs, steps);
            let mut trainer = self.trainer_at(steps, pace).await;
            match self.attempt(&mut trainer, watch, pace).await {
                Ok(outcome) => break outcome,
                Err(narrower) => watch = Some(narrower),
            }
        };
        let mut history = self.history.borrow_mut();
        match history.latest {
            Some(_) => (history.outcome, history.solution) = (Some(outcome), solution),
            None => {
                history.failure = Some(message!("problem-overflow-at-start").at("network.layers"))
            }
        }
    }

    /// From when on a return to earlier weights is a cycle: once η has stopped changing.
    /// `None` if it never is.
    pub(super) fn first_watched_step(&self) -> Option<u64> {
        let plan = &self.setup.plan;
        let can_cycle = plan.rule.is_perceptron()
            && S::IS_EXACT
            && !matches!(plan.order, Order::Shuffled { .. });
        can_cycle.then(|| plan.optimizer.rate_changes.last().map_or(0, |(steps, _)| *steps))
    }

    /// Gives the outcome, or the watch to try again with if a cycle was noticed late.
    async fn attempt(
        &self,
        trainer: &mut Trainer<'_, S>,
        mut watch: Option<CycleWatch>,
        pace: &Pace,
    ) -> Result<Outcome, CycleWatch> {
        let (rule, epoch_steps) = (self.setup.plan.rule, self.setup.plan.steps_per_epoch());
        let mut from = trainer.state().steps;
        // An inherited epoch is in the history already, and is known not to end the run.
        let mut to = if from == 0 { 0 } else { from + epoch_steps };
        let watched = self.first_watched_step().unwrap_or(u64::MAX);
        let outcome = loop {
            let mut corrections = 0;
            loop {
                let stop = to.min(self.checkpoints.borrow().due());
                corrections += trainer.train_to(stop, pace).await;
                if stop == to {
                    break;
                }
                self.checkpoints.borrow_mut().keep(trainer.state());
            }
            let evaluation = trainer.evaluate(pace).await;
            if !evaluation.finite {
                self.end_where_finite(from, to, pace).await;
                return Ok(Outcome::Diverged);
            }
            let whole_epoch = to == trainer.epochs() * epoch_steps;
            self.record(trainer, &evaluation, corrections, whole_epoch);
            if whole_epoch && to > 0 && self.has_converged(&evaluation, corrections) {
                break Outcome::Converged;
            }
            if let Some(watch) = watch.as_mut().filter(|_| whole_epoch && to >= watched) {
                match watch.observe(trainer.epochs(), &trainer.state().weights) {
                    Some(Sighting::First { period }) => break Outcome::Cycle { period },
                    Some(Sighting::Late(narrower)) => return Err(narrower),
                    None => {}
                }
            }
            if to == self.last_step {
                break match rule {
                    Rule::LeastSquares => Outcome::Solved,
                    Rule::None => Outcome::Evaluated,
                    _ => Outcome::Limit,
                };
            }
            (from, to) = (to, self.last_step.min(to + epoch_steps));
        };
        self.checkpoints.borrow_mut().remember(trainer.state());

        // A thinned watch may not yet have noticed a cycle that closed before the limit.
        if let (Outcome::Limit, Some(mut watch)) = (outcome, watch) {
            for _ in 0..watch.delay() {
                trainer.train_to((trainer.epochs() + 1) * epoch_steps, pace).await;
                let sighting = watch.observe(trainer.epochs(), &trainer.state().weights);
                if let Some(Sighting::Late(narrower)) = sighting {
                    return Err(narrower);
                }
            }
        }
        Ok(outcome)
    }

    fn has_converged(&self, evaluation: &Evaluation<S>, corrections: u64) -> bool {
        match (self.target_error, &evaluation.error) {
            (Some(target), Some(error)) => error.to_f64() <= target,
            _ => self.setup.plan.rule.is_perceptron() && corrections == 0 && evaluation.wrong == 0,
        }
    }

    #[inline(always)]
    fn record(
        &self,
        trainer: &Trainer<S>,
        found: &Evaluation<S>,
        corrections: u64,
        whole_epoch: bool,
    ) {
        let point = EpochPoint {
            epoch: trainer.epochs() + u64::from(!whole_epoch),
            error: found.error.as_ref().map(S::to_f64),
            test_error: found.test_error.as_ref().map(S::to_f64),
            corrections,
            wrong: found.wrong,
        };
        let mut history = self.history.borrow_mut();
        (history.steps, history.latest) = (trainer.state().steps, Some(point));
        if whole_epoch {
            history.end_epoch(point, found);
            self.checkpoints.borrow_mut().offer(trainer.state());
        }
    }

    /// Bisects between a step after which every value is finite and one after which some is not.
    async fn end_where_finite(&self, mut finite: u64, mut overflowed: u64, pace: &Pace) {
        while finite + 1 < overflowed {
            let middle = finite.midpoint(overflowed);
            let mut trainer = self.trainer_at(finite, pace).await;
            trainer.train_to(middle, pace).await;
            let evaluation = trainer.evaluate(pace).await;
            if evaluation.finite {
                finite = middle;
                self.record(&trainer, &evaluation, 0, false);
            } else {
                overflowed = middle;
            }
        }
    }
}
