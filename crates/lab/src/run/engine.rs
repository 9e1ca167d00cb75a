//! A run on one number type: its checkpoints, and replay from them.

use std::{any::Any, cell::RefCell, ops::RangeInclusive, rc::Rc};

use perceptron_core::{Pace, Scalar, State, Trainer};

use super::{
    History, Model, Replay, Step, TraceStep, Work,
    checkpoints::Checkpoints,
    record::{Snapshot, Working},
};
use crate::{
    Checked, Experiment, Value,
    setup::{AnySetup, Setup},
};

pub(super) struct Engine<S> {
    pub setup: Rc<Setup<S>>,
    experiment: Experiment,
    /// The epochs that were taken over from another run.
    pub inherited_epochs: u64,
    pub last_step: u64,
    pub target_error: Option<f64>,
    pub history: RefCell<History>,
    pub checkpoints: RefCell<Checkpoints<S>>,
}

impl<S: Scalar> Engine<S> {
    pub fn new(setup: &Rc<Setup<S>>, experiment: &Experiment, history: History) -> Self {
        Self {
            setup: setup.clone(),
            experiment: experiment.clone(),
            inherited_epochs: 0,
            last_step: experiment.last_step(),
            target_error: experiment.training.target_error.as_ref().map(|error| error.0.to_f64()),
            history: RefCell::new(history),
            checkpoints: RefCell::new(Checkpoints::new(setup)),
        }
    }

    pub async fn trainer_at(&self, step: u64, pace: &Pace) -> Trainer<'_, S> {
        let Setup { plan, initial, .. } = &*self.setup;
        let nearest = self.checkpoints.borrow().nearest(step);
        let state = nearest.unwrap_or_else(|| State::start(plan, initial.clone()));
        let mut trainer = Trainer::resume(plan, state);
        if trainer.state().steps < step {
            trainer.train_to(step, pace).await;
            self.checkpoints.borrow_mut().remember(trainer.state());
        }
        trainer
    }

    fn snapshot(&self, trainer: &Trainer<S>) -> Rc<Snapshot<S>> {
        Rc::new(Snapshot { setup: self.setup.clone(), state: trainer.state().clone() })
    }
}

impl<S: Scalar> Replay for Engine<S> {
    fn history(&self) -> &RefCell<History> {
        &self.history
    }

    fn branch(&self, checked: &Checked) -> Option<Rc<dyn Replay>> {
        let setup: &dyn Any = match &checked.setup {
            AnySetup::Exact(setup) => setup,
            AnySetup::F64(setup) => setup,
            AnySetup::F32(setup) => setup,
        };
        let history = self.history.borrow();
        let mut next = Self::new(setup.downcast_ref()?, &checked.experiment, history.branch());
        let shared = self.experiment.steps_shared_with(&checked.experiment).min(history.steps);
        let shared = shared.min(next.first_watched_step().unwrap_or(u64::MAX));
        // The last shared epoch is trained again, since it may be the one that ends the run.
        let epoch_steps = self.setup.plan.steps_per_epoch();
        next.inherited_epochs = (shared / epoch_steps).checked_sub(1)?;
        let steps = next.inherited_epochs * epoch_steps;
        next.history.get_mut().rewind(next.inherited_epochs, steps);
        next.checkpoints.get_mut().inherit(&self.checkpoints.borrow(), steps);
        Some(Rc::new(next))
    }

    fn drive<'a>(&'a self, pace: &'a Pace) -> Work<'a, ()> {
        Box::pin(self.train_to_outcome(pace))
    }

    fn model<'a>(&'a self, step: u64, pace: &'a Pace) -> Work<'a, Rc<dyn Model>> {
        Box::pin(async move { self.snapshot(&self.trainer_at(step, pace).await) as Rc<dyn Model> })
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
                let (epoch, mut samples) = (trainer.epochs() + 1, trainer.next_batch());
                samples.iter_mut().for_each(|at| *at = self.setup.rows.training[*at as usize]);
                let (corrections, sums) = trainer.step(pace).await;
                let after = self.snapshot(&trainer);
                let step = Step {
                    number,
                    epoch,
                    rate: Value::of(self.setup.plan.optimizer.rate_after(number - 1)),
                    samples,
                    corrections,
                    before: before.clone(),
                    after: after.clone(),
                    working: Rc::new(Working { before, sums }),
                };
                if !visit(step) {
                    return;
                }
                before = after;
            }
        })
    }

    fn trace<'a>(&'a self, wanted: u64, pace: &'a Pace) -> Work<'a, Vec<TraceStep>> {
        Box::pin(self.first_steps(wanted, pace))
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
