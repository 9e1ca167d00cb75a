//! From a batch's summed δx to new weights.
//!
//! ```text
//! g = Σδx (or its mean) + λ₁·sign(w) + λ₂·w          w0 has no penalty
//!
//! plain      Δw = −η·g
//! momentum   Δw = −η·g + α·(the previous Δw)
//! Adam       Δw = −η·m̂ / (√v̂ + ε)
//! ```

mod adam;
mod explain;

use alloc::{vec, vec::Vec};
use core::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Network, Number, Scalar, State};
pub use adam::Adam;
use adam::spread;
pub use explain::{Carried, Update};

/// How the changes of a batch's samples combine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reduce {
    #[default]
    Sum,
    Mean,
}

/// λ₁ and λ₂ of the penalty λ₁Σ|w| + ½λ₂Σw².
#[derive(Clone)]
pub struct Penalty<S> {
    pub l1: S,
    pub l2: S,
}

impl<S: Scalar> Penalty<S> {
    #[inline(always)]
    fn slopes(&self, weight: &S) -> [S; 2] {
        let zero = S::integer(0);
        let below = weight.if_less(&zero, zero.minus(&self.l1), zero.clone());
        [zero.if_less(weight, self.l1.clone(), below), self.l2.times(weight)]
    }

    #[inline(always)]
    fn added_to(&self, gradient: &S, weight: &S) -> S {
        let [l1, l2] = self.slopes(weight);
        gradient.plus(&l1).plus(&l2)
    }

    #[inline(never)]
    fn add_to_links(&self, network: &Network<S>, sums: &mut [S], weights: &[S]) {
        for row in network.rows() {
            let links = row.start + network.bias.slots()..row.end;
            for (sum, weight) in sums[links.clone()].iter_mut().zip(&weights[links]) {
                *sum = self.added_to(sum, weight);
            }
        }
    }
}

#[derive(Clone)]
pub enum Method<S> {
    Plain,
    Momentum(S),
    Adam(Adam<S>),
}

/// Δw = −η·g
#[inline(always)]
fn descend<N: Number>(rate: &N::Scalar, weights: &mut [N::Scalar], gradient: &[N::Scalar]) {
    let rate = N::splat(rate);
    for (w, g) in weights.chunks_exact_mut(N::LANES).zip(gradient.chunks_exact(N::LANES)) {
        N::load(w).minus(&rate.times(&N::load(g))).store(w);
    }
}

impl<S: Scalar> Method<S> {
    /// The change of the weights at `places` under a method that has a memory.
    #[inline(never)]
    fn carry<N: Number<Scalar = S>>(
        &self,
        rate: &S,
        places: Range<usize>,
        gradient: &[S],
        weights: &mut [S],
        memory: &mut [S],
    ) {
        let (rate, count) = (N::splat(rate), weights.len());
        for place in places.step_by(N::LANES) {
            let (w, g) = (N::load(&weights[place..]), N::load(&gradient[place..]));
            let changed = match (self, memory.last_chunk()) {
                (Self::Momentum(momentum), _) => {
                    let carried = N::splat(momentum).times(&N::load(&memory[place..]));
                    let change = carried.minus(&rate.times(&g));
                    change.clone().store(&mut memory[place..]);
                    w.plus(&change)
                }
                (Self::Adam(adam), Some(divisors)) => {
                    let (adam, divisors) = (adam.spread::<N>(), spread(divisors));
                    let before = [N::load(&memory[place..]), N::load(&memory[count + place..])];
                    let moments = adam.moments(&before, &g);
                    let direction = adam.direction(&Adam::corrected(&moments, &divisors));
                    let [m, v] = moments;
                    m.store(&mut memory[place..]);
                    v.store(&mut memory[count + place..]);
                    w.minus(&rate.times(&direction))
                }
                _ => w,
            };
            changed.store(&mut weights[place..]);
        }
    }
}

#[derive(Clone)]
pub struct Optimizer<S> {
    pub rate: S,
    /// Each is a number of steps taken, and the η from then on. The numbers rise.
    pub rate_changes: Vec<(u64, S)>,
    pub reduce: Reduce,
    pub penalty: Option<Penalty<S>>,
    pub method: Method<S>,
    /// The weights that never change, as places in the flat list.
    pub frozen: Vec<usize>,
}

impl<S: Scalar> Optimizer<S> {
    /// What the optimizer remembers between steps, before the first one: each weight's last
    /// change, or every m, every v and then the pair of divisors.
    pub fn blank_memory(&self, weights: usize) -> Vec<S> {
        let values = match self.method {
            Method::Plain => 0,
            Method::Momentum(_) => weights,
            Method::Adam(_) => 2 * weights + 2,
        };
        vec![S::integer(0); values]
    }

    /// The η of the step that follows `steps` others.
    #[inline(always)]
    pub fn rate_after(&self, steps: u64) -> &S {
        let made = self.rate_changes.partition_point(|(from, _)| *from <= steps);
        self.rate_changes[..made].last().map_or(&self.rate, |(_, rate)| rate)
    }

    #[inline(always)]
    fn mean_over(&self, count: usize) -> Option<S> {
        (self.reduce == Reduce::Mean && count > 1).then(|| S::integer(count as i32))
    }

    /// Changes the weights by Σδx over `count` samples, which it turns into g on the way. `V`
    /// takes neighbouring weights in its lanes, and `sums` is padded to whole vectors.
    #[inline(always)]
    pub fn step<V: Number<Scalar = S>>(
        &self,
        network: &Network<S>,
        sums: &mut [S],
        count: usize,
        state: &mut State<S>,
    ) {
        let State { steps, weights, memory } = state;
        if let Some(count) = self.mean_over(count) {
            let count = V::splat(&count);
            sums.chunks_exact_mut(V::LANES).for_each(|sum| V::load(sum).over(&count).store(sum));
        }
        if let Some(penalty) = &self.penalty {
            penalty.add_to_links(network, sums, weights);
        }
        for &place in &self.frozen {
            sums[place] = S::integer(0);
        }
        let (rate, length) = (self.rate_after(*steps), weights.len());
        let whole = length - length % V::LANES;
        if let Method::Plain = self.method {
            descend::<V>(rate, &mut weights[..whole], sums);
            descend::<S>(rate, &mut weights[whole..], &sums[whole..]);
            return;
        }
        if let (Method::Adam(adam), Some(divisors)) = (&self.method, memory.last_chunk_mut()) {
            *divisors = adam.divisors(divisors);
        }
        self.method.carry::<V>(rate, 0..whole, sums, weights, memory);
        self.method.carry::<S>(rate, whole..length, sums, weights, memory);
    }
}
