//! Seeded draws. Stored links depend on these exact sequences, so they use only the generator's
//! raw output, which its definition fixes, and no library sampling that a release may change.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use crate::{Activation, Exact};

/// How random initial weights are spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Init {
    /// See [`Random::small_weight`].
    #[default]
    Small,
    /// Uniform within ±√(6 / (inputs + units)), in thousandths, with w0 = 0.
    Xavier,
    /// Uniform within ±√(6 / inputs), in thousandths, with w0 = 0.
    He,
}

impl Init {
    /// The bound of a layer's weights. `None` for [`Self::Small`].
    pub fn reach(self, inputs: usize, units: usize) -> Option<f64> {
        match self {
            Self::Small => None,
            Self::Xavier => Some(libm::sqrt(6.0 / (inputs + units) as f64)),
            Self::He => Some(libm::sqrt(6.0 / inputs as f64)),
        }
    }
}

/// What the draws are for. Each purpose gets its own sequence from one seed.
#[derive(Clone, Copy)]
pub enum Stream {
    Weights { layer: usize },
    Shuffle { epoch: u64 },
    Data,
    Split,
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let (purpose, index) = match stream {
            Stream::Weights { layer } => (0, layer as u64),
            Stream::Shuffle { epoch } => (1, epoch),
            Stream::Data => (2, 0),
            Stream::Split => (3, 0),
        };
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ (purpose << 56 | index)))
    }

    /// A whole number from 0 up to, and not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// Uniform from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64)
    }

    /// Normal with mean 0 and variance 1, by the Box–Muller transform.
    pub fn normal(&mut self) -> f64 {
        let radius = libm::sqrt(-2.0 * libm::log(self.between(1.0, 0.0)));
        radius * libm::cos(self.between(0.0, core::f64::consts::TAU))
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
