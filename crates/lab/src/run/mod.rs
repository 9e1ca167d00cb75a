//! A run: a pure function of its Experiment, computed a slice at a time.

mod checkpoints;
mod cycle;
mod drive;
mod engine;
mod history;
mod record;
mod series;
mod trace;

use std::{
    cell::{Ref, RefCell},
    ops::RangeInclusive,
    pin::Pin,
    rc::Rc,
};

use perceptron_core::{Job, Pace};

use crate::{Checked, setup::AnySetup};
use engine::Engine;
pub use history::{EpochPoint, History, Outcome, Trend};
pub use record::{LayerRecord, Model, SampleRecord, Step};
pub use series::Series;
pub use trace::TraceStep;

type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Reads any part of a run that has been reached, by replaying from a checkpoint.
pub trait Replay {
    fn history(&self) -> &RefCell<History>;

    /// The run of another experiment, begun with the steps that it shares with this one, if any.
    fn branch(&self, checked: &Checked) -> Option<Rc<dyn Replay>>;

    /// Trains to the outcome. [`Run`] does this.
    fn drive<'a>(&'a self, pace: &'a Pace) -> Work<'a, ()>;

    /// The network after `step` steps.
    fn model<'a>(&'a self, step: u64, pace: &'a Pace) -> Work<'a, Rc<dyn Model>>;

    /// Hands over each step in `numbers`, which count from 1, for as long as `visit` gives true.
    fn walk<'a>(
        &'a self,
        numbers: RangeInclusive<u64>,
        pace: &'a Pace,
        visit: &'a mut dyn FnMut(Step) -> bool,
    ) -> Work<'a, ()>;

    /// The first `wanted` steps, or as many as fit in about a million values.
    fn trace<'a>(&'a self, wanted: u64, pace: &'a Pace) -> Work<'a, Vec<TraceStep>>;

    /// The first step in `numbers` that corrects a sample, under a perceptron rule.
    fn first_correction<'a>(
        &'a self,
        numbers: RangeInclusive<u64>,
        pace: &'a Pace,
    ) -> Work<'a, Option<u64>>;
}

impl dyn Replay {
    pub fn of(checked: &Checked, history: History) -> Rc<Self> {
        let experiment = &checked.experiment;
        match &checked.setup {
            AnySetup::Exact(setup) => Rc::new(Engine::new(setup, experiment, history)),
            AnySetup::F64(setup) => Rc::new(Engine::new(setup, experiment, history)),
            AnySetup::F32(setup) => Rc::new(Engine::new(setup, experiment, history)),
        }
    }

    pub async fn steps(&self, numbers: RangeInclusive<u64>, pace: &Pace) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            true
        };
        self.walk(numbers, pace, &mut keep).await;
        steps
    }
}

/// Dropping a run cancels it.
pub struct Run {
    pub replay: Rc<dyn Replay>,
    training: Job<'static, ()>,
}

impl Run {
    pub fn new(checked: &Checked) -> Self {
        Self::driving(<dyn Replay>::of(checked, History::default()))
    }

    /// [`Self::new`] for exact numbers alone, so that a caller does not depend on the float code.
    pub fn exact(checked: &Checked) -> Option<Self> {
        let AnySetup::Exact(setup) = &checked.setup else { return None };
        Some(Self::driving(Rc::new(Engine::new(setup, &checked.experiment, History::default()))))
    }

    /// The same run as [`Self::new`] gives. If the experiment differs from this run's only in its
    /// limits or in later rate changes, the steps that they share are not trained again.
    pub fn carry_on(&self, checked: &Checked) -> Self {
        self.replay.branch(checked).map_or_else(|| Self::new(checked), Self::driving)
    }

    fn driving(replay: Rc<dyn Replay>) -> Self {
        let driven = replay.clone();
        Self { replay, training: Job::new(async move |pace| driven.drive(pace).await) }
    }

    /// Trains for one slice, and tells whether there is more to do.
    pub fn advance(&mut self) -> bool {
        self.training.advance();
        !self.training.is_done()
    }

    pub fn history(&self) -> Ref<'_, History> {
        self.replay.history().borrow()
    }
}
