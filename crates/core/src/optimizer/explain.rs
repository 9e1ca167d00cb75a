//! The values that one weight's change goes through, for the worked step.

use super::{Adam, Method, Optimizer};
use crate::{Network, Scalar, State};

/// The arithmetic of one weight's change in one step.
#[derive(Clone, Debug)]
pub struct Update<T> {
    /// Σδx over the batch.
    pub sum: T,
    /// The sum over the number of samples, where the batch is averaged.
    pub mean: Option<T>,
    /// λ₁·sign(w) and λ₂·w, where the weight has a penalty.
    pub penalty: Option<[T; 2]>,
    /// g: the sum or the mean, with the penalty. 0 for a frozen weight.
    pub gradient: T,
    pub frozen: bool,
    pub carried: Carried<T>,
}

/// What earlier steps add to an [`Update`].
#[derive(Clone, Debug)]
pub enum Carried<T> {
    Nothing,
    Momentum {
        previous_change: T,
    },
    /// Each pair is for m and then for v.
    Adam {
        before: [T; 2],
        after: [T; 2],
        /// 1 − βᵗ
        divisors: [T; 2],
        corrected: [T; 2],
        /// m̂ / (√v̂ + ε)
        direction: T,
    },
}

impl<S: Scalar> Optimizer<S> {
    /// The values that [`Self::step`] goes through for the weight at `place`.
    pub fn explain<T>(
        &self,
        network: &Network<S>,
        (sums, count): (&[S], usize),
        before: &State<S>,
        place: usize,
        show: fn(&S) -> T,
    ) -> Update<T> {
        let (weight, frozen) = (&before.weights[place], self.frozen.contains(&place));
        let mean = self.mean_over(count).map(|count| sums[place].over(&count));
        let is_link = network.position(place).index >= network.bias.slots();
        let penalty = self.penalty.as_ref().filter(|_| is_link);
        let reduced = mean.as_ref().unwrap_or(&sums[place]);
        let gradient = match penalty {
            _ if frozen => S::integer(0),
            Some(penalty) => penalty.added_to(reduced, weight),
            None => reduced.clone(),
        };
        let both = |pair: &[S; 2]| pair.each_ref().map(show);
        let carried = match &self.method {
            Method::Plain => Carried::Nothing,
            Method::Momentum(_) => {
                Carried::Momentum { previous_change: show(&before.memory[place]) }
            }
            Method::Adam(adam) => {
                let pair = |places: [usize; 2]| places.map(|place| before.memory[place].clone());
                let weights = before.weights.len();
                let moments = pair([place, weights + place]);
                let after = adam.moments(&moments, &gradient);
                let divisors = adam.divisors(&pair([2 * weights, 2 * weights + 1]));
                let corrected = Adam::corrected(&after, &divisors);
                Carried::Adam {
                    before: both(&moments),
                    after: both(&after),
                    divisors: both(&divisors),
                    corrected: both(&corrected),
                    direction: show(&adam.direction(&corrected)),
                }
            }
        };
        Update {
            sum: show(&sums[place]),
            mean: mean.as_ref().map(show),
            penalty: penalty.map(|penalty| both(&penalty.slopes(weight))),
            gradient: show(&gradient),
            frozen,
            carried,
        }
    }
}
