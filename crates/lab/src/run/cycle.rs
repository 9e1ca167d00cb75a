//! Finds the first epoch that ends on weights that an epoch began with, in bounded memory.
//!
//! The watch remembers the start of every epoch until it is full, and then of every second, every
//! fourth, and so on. A thinned watch still notices a cycle, but up to one gap late. It then knows
//! within which gap the cycle begins, and a second watch on just that gap finds the very epoch.

use std::{collections::BTreeMap, ops::Range};

use perceptron_core::{Exact, Scalar};

pub(super) struct CycleWatch {
    /// Weights, and how many epochs had been completed when they stood.
    seen: BTreeMap<Vec<Exact>, u64>,
    watched: Range<u64>,
    gap: u64,
    capacity: usize,
}

pub(super) enum Sighting {
    First {
        period: u64,
    },
    /// The cycle may have closed earlier. Train again under this narrower watch.
    Late(CycleWatch),
}

impl CycleWatch {
    const VALUES: usize = 100_000;

    pub fn new(weights: usize) -> Self {
        Self::over(0..u64::MAX, (Self::VALUES / weights).max(8))
    }

    fn over(watched: Range<u64>, capacity: usize) -> Self {
        Self { seen: BTreeMap::new(), watched, gap: 1, capacity }
    }

    /// How many epochs after a cycle closes the watch may still be unaware of it.
    pub fn delay(&self) -> u64 {
        self.gap - 1
    }

    /// Takes the weights that stand after `epochs` epochs.
    pub fn observe<S: Scalar>(&mut self, epochs: u64, weights: &[S]) -> Option<Sighting> {
        let weights: Vec<Exact> = weights.iter().filter_map(S::as_exact).cloned().collect();
        if let Some(&earlier) = self.seen.get(&weights) {
            let from = earlier.saturating_sub(self.delay());
            return Some(if from == earlier {
                Sighting::First { period: epochs - earlier }
            } else {
                Sighting::Late(Self::over(from..earlier + 1, self.capacity))
            });
        }
        if self.watched.contains(&epochs) && epochs.is_multiple_of(self.gap) {
            self.seen.insert(weights, epochs);
            if self.seen.len() > self.capacity {
                self.gap *= 2;
                self.seen.retain(|_, epochs| epochs.is_multiple_of(self.gap));
            }
        }
        None
    }
}
