//! Adam's running moments of the gradient g, and the direction that they give.
//!
//! ```text
//! m ← β₁m + (1 − β₁)g     m̂ = m / (1 − β₁ᵗ)
//! v ← β₂v + (1 − β₂)g²    v̂ = v / (1 − β₂ᵗ)     direction = m̂ / (√v̂ + ε)
//! ```

use crate::{Exact, Number, Scalar};

/// The constants of Kingma and Ba's Adam. Each pair is for m and then for v.
#[derive(Clone)]
pub struct Adam<S> {
    betas: [S; 2],
    complements: [S; 2],
    epsilon: S,
}

impl Adam<Exact> {
    pub const BETAS: [Exact; 2] = [Exact::ratio(9, 10), Exact::ratio(999, 1000)];
    pub const EPSILON: Exact = Exact::ratio(1, 100_000_000);
}

impl<S: Scalar> Default for Adam<S> {
    fn default() -> Self {
        Self {
            betas: Adam::BETAS.map(|beta| S::from_exact(&beta)),
            complements: Adam::BETAS.map(|beta| S::from_exact(&(Exact::ONE - beta))),
            epsilon: S::from_exact(&Adam::EPSILON),
        }
    }
}

impl<S: Scalar> Adam<S> {
    #[inline(always)]
    pub(super) fn spread<N: Number<Scalar = S>>(&self) -> Adam<N> {
        let Self { betas, complements, epsilon } = self;
        Adam { betas: spread(betas), complements: spread(complements), epsilon: N::splat(epsilon) }
    }
}

#[inline(always)]
pub(super) fn spread<N: Number>([m, v]: &[N::Scalar; 2]) -> [N; 2] {
    [N::splat(m), N::splat(v)]
}

impl<N: Number> Adam<N> {
    #[inline(always)]
    pub(super) fn moments(&self, before: &[N; 2], gradient: &N) -> [N; 2] {
        let blend = |i: usize, new: &N| {
            self.betas[i].times(&before[i]).plus(&self.complements[i].times(new))
        };
        [blend(0, gradient), blend(1, &gradient.times(gradient))]
    }

    /// 1 − βᵗ is the moment of a gradient that has always been 1.
    #[inline(always)]
    pub(super) fn divisors(&self, before: &[N; 2]) -> [N; 2] {
        self.moments(before, &N::integer(1))
    }

    #[inline(always)]
    pub(super) fn corrected([m, v]: &[N; 2], divisors: &[N; 2]) -> [N; 2] {
        [m.over(&divisors[0]), v.over(&divisors[1])]
    }

    #[inline(always)]
    pub(super) fn direction(&self, [m, v]: &[N; 2]) -> N {
        m.over(&v.square_root().plus(&self.epsilon))
    }
}
