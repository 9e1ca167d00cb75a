//! Everything about a training run that stays fixed.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    Loss, Network, Optimizer, Rule, Samples, Scalar,
    random::{Random, Stream},
};

/// Which samples make an epoch, in which order.
#[derive(Clone, Debug)]
pub enum Order {
    Listed,
    Shuffled { seed: u64 },
    Picked(Vec<u32>),
}

#[derive(Clone)]
pub struct Plan<S> {
    pub network: Network<S>,
    /// The samples that train.
    pub samples: Samples<S>,
    /// The samples that are only measured.
    pub test: Option<Samples<S>>,
    pub rule: Rule,
    pub loss: Loss,
    pub optimizer: Optimizer<S>,
    pub order: Order,
    /// Samples per step, at least 1.
    pub batch: usize,
}

impl<S: Scalar> Plan<S> {
    #[inline(always)]
    pub fn epoch_length(&self) -> usize {
        match &self.order {
            Order::Picked(rows) => rows.len(),
            _ => self.samples.count(),
        }
    }

    pub fn steps_per_epoch(&self) -> u64 {
        self.epoch_length().div_ceil(self.batch) as u64
    }

    /// The places, in an epoch's order, of the batch that starts at `first`.
    #[inline(always)]
    pub fn batch_from(&self, first: usize) -> Range<usize> {
        first..self.epoch_length().min(first + self.batch)
    }

    /// Writes the samples of an epoch, counted from 0. Any epoch can be had without those before.
    pub fn write_order(&self, epoch: u64, rows: &mut Vec<u32>) {
        rows.clear();
        match &self.order {
            Order::Picked(picked) => rows.extend(picked),
            _ => rows.extend(0..self.samples.count() as u32),
        }
        if let Order::Shuffled { seed } = self.order {
            Random::new(seed, Stream::Shuffle { epoch }).shuffle(rows);
        }
    }
}
