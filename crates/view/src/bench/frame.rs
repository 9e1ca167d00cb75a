//! The moment of a run that the panels show.

use std::rc::Rc;

use perceptron_core::{Job, Pace};
use perceptron_lab::{Model, Replay, Run, Step};

pub struct Frame {
    /// Steps taken.
    pub position: u64,
    /// Whether the run had measured its first weights. Least squares finds them first.
    pub started: bool,
    /// The step just taken. `None` at the start.
    pub step: Option<Step>,
    /// The step before that, which momentum carries on.
    pub previous: Option<Step>,
    /// The weights that the step began with, or the initial ones.
    pub before: Rc<dyn Model>,
}

impl Frame {
    /// The start of a run, which needs no training.
    pub fn start(run: &Run) -> Self {
        Job::finish(async |pace| Self::at(&*run.replay, 0, pace).await)
    }

    pub async fn at(replay: &(dyn Replay + 'static), position: u64, pace: &Pace) -> Self {
        let started = replay.history().borrow().latest.is_some();
        let mut steps = replay.steps(position.saturating_sub(1).max(1)..=position, pace).await;
        let (step, previous) = (steps.pop(), steps.pop());
        let before = match &step {
            Some(step) => step.before.clone(),
            None => replay.model(0, pace).await,
        };
        Self { position, started, step, previous, before }
    }

    /// The weights at this position.
    pub fn after(&self) -> &Rc<dyn Model> {
        self.step.as_ref().map_or(&self.before, |step| &step.after)
    }
}
