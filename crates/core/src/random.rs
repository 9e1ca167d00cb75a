//! Seeded draws. Stored links depend on these exact sequences, so they use only the generator's
//! raw output, which its definition fixes, and no library sampling that a release may change.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{Activation, Exact};

/// What the draws are for. Each purpose gets its own sequence from one seed.
#[derive(Clone, Copy)]
pub enum Stream {
    Weights { layer: usize },
    Shuffle { epoch: u64 },
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let (purpose, index) = match stream {
            Stream::Weights { layer } => (0, layer as u64),
            Stream::Shuffle { epoch } => (1, epoch),
        };
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ (purpose << 56 | index)))
    }

    /// A whole number from 0 up to, and not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A non-zero weight within ±0.5 that is easy to work with by hand: tenths for a threshold
    /// unit, and hundredths otherwise.
    pub fn small_weight(&mut self, activation: Activation) -> Exact {
        let parts = if activation.is_threshold() { 10 } else { 100 };
        let draw = i64::from(self.below(parts as u32)) - parts / 2;
        Exact::ratio(if draw < 0 { draw } else { draw + 1 }, parts)
    }
}
