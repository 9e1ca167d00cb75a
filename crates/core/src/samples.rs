//! Samples stored by column, so that neighbours load straight into SIMD lanes.

use alloc::{rc::Rc, vec::Vec};

use crate::{Number, Scalar};

/// Copies share their cells.
#[derive(Clone)]
pub struct Samples<S> {
    /// The input columns, then the target columns. Each is padded with its last value, so that a
    /// load may start at any sample.
    cells: Rc<[S]>,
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
        let (columns, stride) = (inputs + targets, count + S::Wide::LANES - 1);
        let mut cells = Vec::with_capacity(columns * stride);
        for column in 0..columns {
            cells.extend((0..stride).map(|row| cell(row.min(count - 1), column)));
        }
        S::align(&mut cells[..inputs * stride]);
        Self { cells: cells.into(), count, inputs, columns }
    }

    /// The given rows, in that order.
    #[inline(never)]
    pub fn part(&self, rows: &[u32]) -> Self {
        let cell = |row: usize, column: usize| self.column(column)[rows[row] as usize].clone();
        Self::new(rows.len(), self.inputs, self.columns - self.inputs, cell)
    }

    /// Becomes another [`Self::part`] of `source`, with as many rows, in the same memory.
    #[inline(never)]
    pub fn pick(&mut self, source: &Self, rows: &[u32]) {
        let stride = self.stride();
        for (column, cells) in Rc::make_mut(&mut self.cells).chunks_exact_mut(stride).enumerate() {
            let (from, (cells, padding)) = (source.column(column), cells.split_at_mut(rows.len()));
            cells.iter_mut().zip(rows).for_each(|(cell, &row)| *cell = from[row as usize].clone());
            padding.fill(cells[rows.len() - 1].clone());
        }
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
