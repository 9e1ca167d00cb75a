//! The states that a seek replays from.

use std::collections::VecDeque;

use perceptron_core::{Scalar, State};

use crate::setup::Setup;

/// States to resume from: evenly spaced ones, thinned to a fixed count, the ends of the two
/// newest epochs, and the latest few that were asked for, so that stepping on is quick.
pub(super) struct Checkpoints<S> {
    spaced: Vec<State<S>>,
    /// Steps between the spaced states, which may fall within an epoch.
    gap: u64,
    /// The step of the next spaced state.
    due: u64,
    capacity: usize,
    newest: Vec<State<S>>,
    /// The fewest steps between the newest states: copying one can cost more than a tiny epoch.
    least_gap: u64,
    recent: VecDeque<State<S>>,
}

impl<S: Scalar> Checkpoints<S> {
    const VALUES: usize = 2_000_000;
    const RECENT: usize = 4;
    /// Replaying this much work takes no time worth a checkpoint.
    const FREE_WORK: u64 = 200_000;

    pub fn new(setup: &Setup<S>) -> Self {
        let weights = setup.initial.len();
        let step_work = weights as u64 * setup.plan.batch as u64 * S::COST;
        Self {
            spaced: Vec::new(),
            gap: Self::FREE_WORK.div_ceil(step_work),
            due: 0,
            capacity: (Self::VALUES / weights).clamp(4, 1024),
            newest: Vec::new(),
            least_gap: Self::FREE_WORK / 20 / step_work,
            recent: VecDeque::new(),
        }
    }

    pub fn due(&self) -> u64 {
        self.due
    }

    /// Takes the state at an epoch's end.
    #[inline(always)]
    pub fn offer(&mut self, state: &State<S>) {
        match &mut self.newest[..] {
            [_, newer] if state.steps.abs_diff(newer.steps) < self.least_gap => {}
            [older, newer] => {
                std::mem::swap(older, newer);
                newer.copy_from(state);
            }
            _ => self.newest.push(state.clone()),
        }
        if state.steps == self.due {
            self.keep(state);
        }
    }

    /// Takes the state that is due.
    #[inline(never)]
    pub fn keep(&mut self, state: &State<S>) {
        self.spaced.push(state.clone());
        if self.spaced.len() > self.capacity {
            self.gap *= 2;
            self.spaced.retain(|state| state.steps.is_multiple_of(self.gap));
        }
        self.due = (state.steps + 1).next_multiple_of(self.gap);
    }

    pub fn remember(&mut self, state: &State<S>) {
        self.recent.retain(|recent| recent.steps != state.steps);
        self.recent.truncate(Self::RECENT - 1);
        self.recent.push_front(state.clone());
    }

    /// Takes over another run's states up to `step`.
    pub fn inherit(&mut self, other: &Self, step: u64) {
        self.spaced = other.spaced.iter().filter(|state| state.steps <= step).cloned().collect();
        self.recent.extend(other.nearest(step));
        while step / self.gap >= self.capacity as u64 {
            self.gap *= 2;
        }
        self.due = (step + 1).next_multiple_of(self.gap);
    }

    pub fn nearest(&self, step: u64) -> Option<State<S>> {
        let states = self.spaced.iter().chain(&self.newest).chain(&self.recent);
        let earlier = states.filter(|state| state.steps <= step);
        earlier.max_by_key(|state| state.steps).cloned()
    }
}
