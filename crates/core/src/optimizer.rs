//! From a batch's summed δx to new weights.
//!
//! ```text
//! Δw = −η · Σδx + momentum · (the previous Δw)
//! ```

use alloc::{vec, vec::Vec};
use core::mem;

use serde::{Deserialize, Serialize};

use crate::{Number, Scalar};

/// How the changes of a batch's samples combine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reduce {
    #[default]
    Sum,
    Mean,
}

#[derive(Clone)]
pub struct Optimizer<S> {
    pub rate: S,
    pub reduce: Reduce,
    pub momentum: Option<S>,
    /// The weights that never change, as places in the flat list.
    pub frozen: Vec<usize>,
}

impl<S: Scalar> Optimizer<S> {
    /// What the optimizer remembers between steps, before the first one.
    pub fn blank_memory(&self, weights: usize) -> Vec<S> {
        vec![S::integer(0); if self.momentum.is_some() { weights } else { 0 }]
    }

    /// Applies the gradient of `count` samples, and empties it.
    pub fn step<N: Number<Scalar = S>>(
        &self,
        gradient: &mut [N::Sum],
        count: usize,
        weights: &mut [S],
        memory: &mut [S],
    ) {
        for &place in &self.frozen {
            gradient[place] = N::empty_sum();
        }
        let rate = match self.reduce {
            Reduce::Sum => self.rate.clone(),
            Reduce::Mean => self.rate.over(&S::integer(count as i32)),
        };
        let descents = gradient
            .iter_mut()
            .map(|sum| rate.times(&N::total(&mem::replace(sum, N::empty_sum()))));
        let changes = weights.iter_mut().zip(descents);
        match &self.momentum {
            None => changes.for_each(|(weight, descent)| *weight = weight.minus(&descent)),
            Some(momentum) => {
                for ((weight, descent), change) in changes.zip(memory) {
                    *change = momentum.times(change).minus(&descent);
                    *weight = weight.plus(change);
                }
            }
        }
    }
}
