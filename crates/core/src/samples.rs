//! Samples stored by column, so that neighbours load straight into SIMD lanes.

use alloc::vec::Vec;

use crate::{Number, Scalar};

#[derive(Clone)]
pub struct Samples<S> {
    /// The input columns, then the target columns. Each is padded with its last value, so that a
    /// load may start at any sample.
    cells: Vec<S>,
    count: usize,
    inputs: usize,
    columns: usize,
}

impl<S: Scalar> Samples<S> {
    /// `cell(sample, column)` gives the inputs and then the targets.
    pub fn new(
        count: usize,
        inputs: usize,
        targets: usize,
        cell: impl Fn(usize, usize) -> S,
    ) -> Self {
        let mut samples = Self { cells: Vec::new(), count, inputs, columns: inputs + targets };
        samples.fill(count, cell);
        samples
    }

    fn fill(&mut self, count: usize, cell: impl Fn(usize, usize) -> S) {
        self.count = count;
        self.cells.clear();
        self.cells.reserve(self.columns * self.stride());
        for column in 0..self.columns {
            let rows = (0..self.stride()).map(|row| row.min(count - 1));
            self.cells.extend(rows.map(|row| cell(row, column)));
        }
    }

    /// Becomes the given rows of `source`, in that order.
    pub fn pick(&mut self, source: &Self, rows: &[u32]) {
        self.fill(rows.len(), |row, column| source.column(column)[rows[row] as usize].clone());
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.count + S::Wide::LANES - 1
    }

    #[inline(always)]
    fn column(&self, column: usize) -> &[S] {
        &self.cells[column * self.stride()..]
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn has_targets(&self) -> bool {
        self.columns > self.inputs
    }

    /// Loads the samples from `first` on, one to a lane.
    #[inline(always)]
    pub fn load<N: Number<Scalar = S>>(&self, first: usize, inputs: &mut [N], targets: &mut [N]) {
        let mut at = first;
        for values in [inputs, &mut targets[..self.columns - self.inputs]] {
            for value in values {
                *value = N::load(&self.cells[at..]);
                at += self.stride();
            }
        }
    }
}
