//! How far a run has come and how it went, in bounded memory.

use perceptron_core::{Evaluation, Scalar};

use super::Series;
use crate::{Problem, solve::Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Converged,
    /// The weights return every `period` epochs.
    Cycle {
        period: u64,
    },
    Limit,
    Diverged,
    Solved,
    Evaluated,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Converged => "converged",
            Self::Cycle { .. } => "cycle",
            Self::Limit => "limit",
            Self::Diverged => "diverged",
            Self::Solved => "solved",
            Self::Evaluated => "evaluated",
        }
    }
}

/// The state of things at the end of an epoch. Epoch 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EpochPoint {
    pub epoch: u64,
    pub error: Option<f64>,
    /// The loss summed over the test rows, if there are any.
    pub test_error: Option<f64>,
    /// Corrections made during the epoch, under a perceptron rule.
    pub corrections: u64,
    /// Samples that still call for a correction after it.
    pub wrong: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Growing,
    Stuck,
    Falling,
}

#[derive(Default)]
pub struct History {
    pub steps: u64,
    /// Epochs completed.
    pub epochs: u64,
    /// `None` while the run goes on.
    pub outcome: Option<Outcome>,
    /// Why the run could not even start, in place of an outcome.
    pub failure: Option<Problem>,
    /// The latest point, which is within an epoch if the run ended there.
    pub latest: Option<EpochPoint>,
    /// The error of every epoch, if asked for.
    pub errors: Option<Series>,
    pub test_errors: Option<Series>,
    /// How the `least-squares` rule came to its weights.
    pub solution: Option<Solution>,
    /// Every 2^`thinning`-th epoch.
    kept: Vec<EpochPoint>,
    thinning: u32,
}

impl History {
    const KEPT: usize = 1024;

    /// A history that also lists the errors of every epoch.
    pub fn with_errors() -> Self {
        let (errors, test_errors) = (Some(Series::default()), Some(Series::default()));
        Self { errors, test_errors, ..Self::default() }
    }

    /// The same curve, for another run to go on with.
    pub(super) fn branch(&self) -> Self {
        Self { kept: self.kept.clone(), thinning: self.thinning, ..Self::default() }
    }

    /// Forgets all that came after the given epoch and step. Epoch 0 is forgotten too.
    pub(super) fn rewind(&mut self, epochs: u64, steps: u64) {
        let points = if epochs == 0 { 0 } else { epochs + 1 };
        self.kept.retain(|point| point.epoch < points);
        self.thinning = self.thinning.min(u64::BITS - (epochs / Self::KEPT as u64).leading_zeros());
        for series in [&mut self.errors, &mut self.test_errors].into_iter().flatten() {
            series.exact.truncate(points as usize);
            series.floats.truncate(points as usize);
        }
        (self.epochs, self.steps, self.latest) = (epochs, steps, self.kept.last().copied());
    }

    #[inline(always)]
    pub(super) fn end_epoch<S: Scalar>(&mut self, point: EpochPoint, found: &Evaluation<S>) {
        self.epochs = point.epoch;
        if let (Some(errors), Some(error)) = (&mut self.errors, &found.error) {
            errors.push(error);
        }
        if let (Some(error), Some(errors)) = (&found.test_error, &mut self.test_errors) {
            errors.push(error);
        }
        if point.epoch.trailing_zeros() >= self.thinning {
            self.kept.push(point);
            if self.kept.len() > Self::KEPT {
                self.thinning += 1;
                self.kept.retain(|point| point.epoch.trailing_zeros() >= self.thinning);
            }
        }
    }

    /// Evenly spaced epochs from 0, and the latest one that was completed.
    pub fn curve(&self) -> Vec<EpochPoint> {
        let newest = self.kept.last().map(|point| point.epoch);
        let latest =
            self.latest.filter(|point| point.epoch == self.epochs && Some(point.epoch) > newest);
        self.kept.iter().copied().chain(latest).collect()
    }

    /// Which way the error was heading at the end: the mean over the last stretch of the run
    /// against the stretch before. `None` without targets or steps.
    pub fn trend(&self) -> Option<Trend> {
        let mut errors: Vec<f64> = self.curve().iter().filter_map(|point| point.error).collect();
        errors.extend(self.latest.filter(|point| point.epoch > self.epochs).and_then(|p| p.error));
        let stretch = (errors.len() / 8).max(1);
        let (earlier, later) =
            errors.get(errors.len().checked_sub(2 * stretch)?..)?.split_at(stretch);
        let mean = |errors: &[f64]| errors.iter().map(|error| error / stretch as f64).sum::<f64>();
        let change = mean(later) - mean(earlier);
        // A perceptron's error jumps about. A change smaller than a typical jump back is no trend.
        let jumps = later.windows(2).map(|pair| pair[1] - pair[0]);
        let backwards: Vec<f64> =
            jumps.filter(|jump| jump * change.signum() < 0.0).map(f64::abs).collect();
        let noise = backwards.iter().sum::<f64>() / backwards.len().max(1) as f64;
        Some(if change.abs() <= noise.max(0.002 * mean(earlier)) {
            Trend::Stuck
        } else if change > 0.0 {
            Trend::Growing
        } else {
            Trend::Falling
        })
    }
}
