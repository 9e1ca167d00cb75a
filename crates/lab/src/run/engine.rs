//! A run on one number type: its checkpoints, and replay from them.

use std::{cell::RefCell, collections::VecDeque, ops::RangeInclusive, rc::Rc};

use perceptron_core::{Pace, Scalar, State, Trainer};

use super::{History, Model, Replay, Step, Work, record::Snapshot};
use crate::{Experiment, checked::Setup};

pub(super) struct Engine<S> {
    pub setup: Rc<Setup<S>>,
    pub last_step: u64,
    pub target_error: Option<f64>,
    pub history: RefCell<History>,
    pub checkpoints: RefCell<Checkpoints<S>>,
}

/// States to resume from: evenly spaced ones, thinned to a fixed count, and the latest few that
/// were asked for, so that stepping on is quick.
pub(super) struct Checkpoints<S> {
    spaced: Vec<State<S>>,
    /// Steps between the spaced states.
    gap: u64,
    capacity: usize,
    recent: VecDeque<State<S>>,
}

impl<S: Scalar> Checkpoints<S> {
    const VALUES: usize = 2_000_000;
    const RECENT: usize = 4;
    /// Replaying this much work takes no time worth a checkpoint.
    const FREE_WORK: u64 = 50_000;

    pub fn new(setup: &Setup<S>) -> Self {
        let weights = setup.initial.len();
        let epoch_work = weights as u64 * setup.plan.epoch_length() as u64 * S::COST;
        Self {
            spaced: Vec::new(),
            gap: Self::FREE_WORK.div_ceil(epoch_work) * setup.plan.steps_per_epoch(),
            capacity: (Self::VALUES / weights).clamp(4, 1024),
            recent: VecDeque::new(),
        }
    }

    #[inline]
    pub fn offer(&mut self, state: &State<S>) {
        if self.spaced.last().is_none_or(|last| state.steps >= last.steps + self.gap) {
            self.spaced.push(state.clone());
            if self.spaced.len() > self.capacity {
                self.gap *= 2;
                self.spaced.retain(|state| state.steps.is_multiple_of(self.gap));
            }
        }
    }

    pub fn remember(&mut self, state: &State<S>) {
        self.recent.retain(|recent| recent.steps != state.steps);
        self.recent.truncate(Self::RECENT - 1);
        self.recent.push_front(state.clone());
    }

    fn nearest(&self, step: u64) -> Option<State<S>> {
        let earlier = self.spaced.iter().chain(&self.recent).filter(|state| state.steps <= step);
        earlier.max_by_key(|state| state.steps).cloned()
    }
}

impl<S: Scalar> Engine<S> {
    pub fn new(setup: &Rc<Setup<S>>, experiment: &Experiment, history: History) -> Self {
        Self {
            setup: setup.clone(),
            last_step: experiment.last_step(),
            target_error: experiment.training.target_error.as_ref().map(|error| error.0.to_f64()),
            history: RefCell::new(history),
            checkpoints: RefCell::new(Checkpoints::new(setup)),
        }
    }

    pub async fn trainer_at(&self, step: u64, pace: &Pace) -> Trainer<'_, S> {
        let Setup { plan, initial } = &*self.setup;
        let nearest = self.checkpoints.borrow().nearest(step);
        let state = nearest.unwrap_or_else(|| State::start(plan, initial.clone()));
        let mut trainer = Trainer::resume(plan, state);
        if trainer.state().steps < step {
            trainer.train_to(step, pace).await;
            self.checkpoints.borrow_mut().remember(trainer.state());
        }
        trainer
    }

    fn snapshot(&self, trainer: &Trainer<S>) -> Rc<dyn Model> {
        Rc::new(Snapshot { setup: self.setup.clone(), weights: trainer.state().weights.clone() })
    }
}

impl<S: Scalar> Replay for Engine<S> {
    fn history(&self) -> &RefCell<History> {
        &self.history
    }

    fn drive<'a>(&'a self, pace: &'a Pace) -> Work<'a, ()> {
        Box::pin(self.train_to_outcome(pace))
    }

    fn model<'a>(&'a self, step: u64, pace: &'a Pace) -> Work<'a, Rc<dyn Model>> {
        Box::pin(async move { self.snapshot(&self.trainer_at(step, pace).await) })
    }

    fn walk<'a>(
        &'a self,
        numbers: RangeInclusive<u64>,
        pace: &'a Pace,
        visit: &'a mut dyn FnMut(Step) -> bool,
    ) -> Work<'a, ()> {
        Box::pin(async move {
            if numbers.is_empty() {
                return;
            }
            let mut trainer = self.trainer_at(numbers.start() - 1, pace).await;
            let mut before = self.snapshot(&trainer);
            for number in numbers {
                let (epoch, samples) = (trainer.epochs() + 1, trainer.next_batch());
                let corrections = trainer.train_to(number, pace).await;
                let after = self.snapshot(&trainer);
                if !visit(Step {
                    number,
                    epoch,
                    samples,
                    corrections,
                    before,
                    after: after.clone(),
                }) {
                    return;
                }
                before = after;
            }
        })
    }

    fn first_correction<'a>(
        &'a self,
        numbers: RangeInclusive<u64>,
        pace: &'a Pace,
    ) -> Work<'a, Option<u64>> {
        Box::pin(async move {
            let mut trainer = self.trainer_at(numbers.start() - 1, pace).await;
            for number in numbers {
                if trainer.train_to(number, pace).await > 0 {
                    return Some(number);
                }
            }
            None
        })
    }
}
