//! Which rows train and which test, and the standardising that the training rows fix.

use perceptron_core::random::{Random, Stream};

use crate::{Problem, experiment::Data, message};

/// Indices into `data.inputs`, each list in rising order.
#[derive(Debug)]
pub struct Partition {
    pub training: Vec<u32>,
    /// Empty without a split.
    pub test: Vec<u32>,
}

impl Partition {
    /// Every row draws a lot, and the lowest lots test. So a larger share only adds test rows, and
    /// a new last row moves at most one other.
    pub(crate) fn of(data: &Data) -> Self {
        let (rows, held_out) = (0..data.inputs.len() as u32, data.test_count());
        let Some(split) = data.split.as_ref().filter(|_| held_out > 0) else {
            return Self { training: rows.collect(), test: Vec::new() };
        };
        let mut random = Random::new(split.seed(), Stream::Split);
        let lots: Vec<_> = rows.clone().map(|row| (random.below(u32::MAX), row)).collect();
        let lowest_training = *lots.clone().select_nth_unstable(held_out).1;
        let (test, training) = rows.partition(|&row| lots[row as usize] < lowest_training);
        Self { training, test }
    }

    pub fn is_test(&self, row: usize) -> bool {
        self.test.binary_search(&(row as u32)).is_ok()
    }
}

/// One input's mean and standard deviation (over n, not n − 1) on the training rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub mean: f64,
    /// 1 for an input that never varies.
    pub deviation: f64,
}

impl Scale {
    /// In exact arithmetic, a standardised input is rounded to this many decimal places.
    pub const EXACT_PLACES: u32 = 6;

    /// `None` if the values are too large.
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let average = |term: &dyn Fn(f64) -> f64| {
            values.iter().map(|&x| term(x)).sum::<f64>() / values.len() as f64
        };
        // Measured from the first value, a constant input has no rounding error to blow up.
        let mean = values[0] + average(&|x| x - values[0]);
        match average(&|x| (x - mean) * (x - mean)).sqrt() {
            0.0 => Some(Self { mean, deviation: 1.0 }),
            deviation => deviation.is_finite().then_some(Self { mean, deviation }),
        }
    }

    pub(crate) fn of_inputs(data: &Data, training: &[u32]) -> Result<Vec<Self>, Problem> {
        let of_column = |column: usize| {
            let values = training.iter().map(|&row| data.inputs[row as usize][column].0.to_f64());
            Self::of(&values.collect::<Vec<_>>()).ok_or_else(|| Self::overflow(column))
        };
        (0..data.input_count()).map(of_column).collect()
    }

    pub(crate) fn overflow(column: usize) -> Problem {
        message!("problem-standardise", column = column + 1).at("data.standardise")
    }

    /// What the features and the network see of an input.
    #[inline]
    pub fn apply(&self, input: f64) -> f64 {
        (input - self.mean) / self.deviation
    }
}
