//! A few threshold units wired in any way, all ticking at once:
//!
//! ```text
//! yᵢ(t + 1) = f(Σⱼ wᵢⱼ yⱼ(t) + Σₖ vᵢₖ xₖ − Tᵢ),   where a unit fires at net ≥ 0.
//! ```
//!
//! n units have only 2ⁿ states, and each state decides the next. So sooner or later a state comes
//! back, and from there on the network repeats itself.

use alloc::{vec, vec::Vec};
use core::iter::once;

use crate::{Exact, Pace, integers::exact_dot};

#[derive(Clone, Debug, PartialEq)]
pub struct Wiring {
    /// One row per unit: T, a weight from each unit, then a weight from each external input.
    pub weights: Vec<Vec<Exact>>,
    /// The external inputs, which stay constant.
    pub inputs: Vec<Exact>,
    /// Whether a unit that does not fire gives −1 rather than 0.
    pub bipolar: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WiringError {
    /// More than [`Wiring::MAX_UNITS`].
    TooManyUnits,
    /// The start does not have one entry per unit.
    StartLength,
    /// This unit's row does not have 1 + units + inputs entries.
    RowLength { unit: usize },
}

/// Every state that the network visits, each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Orbit {
    /// Which units fire at each tick, from the start on. `states[cycle_start]` follows the last.
    pub states: Vec<Vec<bool>>,
    /// The nets in each of these states. They decide the next one.
    pub nets: Vec<Vec<Exact>>,
    pub cycle_start: usize,
}

impl Orbit {
    /// The cycle's length, which is 1 for a fixed point.
    pub fn period(&self) -> usize {
        self.states.len() - self.cycle_start
    }

    /// Where in `states` and `nets` the network is after any number of ticks.
    pub fn index_at(&self, tick: usize) -> usize {
        let in_cycle = tick.checked_sub(self.cycle_start);
        in_cycle.map_or(tick, |ticks| self.cycle_start + ticks % self.period())
    }
}

impl Wiring {
    pub const MAX_UNITS: usize = 16;

    fn check(&self, start: &[bool]) -> Result<(), WiringError> {
        let units = self.weights.len();
        if units > Self::MAX_UNITS {
            return Err(WiringError::TooManyUnits);
        }
        if start.len() != units {
            return Err(WiringError::StartLength);
        }
        let misfit = self.weights.iter().position(|row| row.len() != 1 + units + self.inputs.len());
        misfit.map_or(Ok(()), |unit| Err(WiringError::RowLength { unit }))
    }

    async fn nets(&self, state: &[bool], pace: &Pace) -> Vec<Exact> {
        let rest = -i64::from(self.bipolar);
        let outputs = state.iter().map(|&fires| Exact::integer(if fires { 1 } else { rest }));
        let x: Vec<Exact> = once(-Exact::ONE).chain(outputs).chain(self.inputs.clone()).collect();
        let mut nets = Vec::new();
        for row in &self.weights {
            nets.push(exact_dot(row, &x, pace).await);
        }
        nets
    }

    /// Ticks from `start` until a state comes back.
    pub async fn run(&self, start: &[bool], pace: &Pace) -> Result<Orbit, WiringError> {
        self.check(start)?;
        let mut first_seen = vec![None; 1 << start.len()];
        let (mut states, mut nets) = (Vec::new(), Vec::new());
        let mut state = start.to_vec();
        loop {
            let number = state.iter().fold(0, |number, &fires| 2 * number + usize::from(fires));
            if let Some(cycle_start) = first_seen[number].replace(states.len()) {
                return Ok(Orbit { states, nets, cycle_start });
            }
            let now = self.nets(&state, pace).await;
            let next = now.iter().map(|net| net.sign().is_ge()).collect();
            states.push(core::mem::replace(&mut state, next));
            nets.push(now);
        }
    }
}
