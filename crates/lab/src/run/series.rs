//! Long lists of a run's numbers, kept compactly.

use std::rc::Rc;

use perceptron_core::{Exact, Scalar};
use serde::{Serialize, Serializer};

use crate::Value;

/// Only one of the two lists is in use.
#[derive(Default)]
pub struct Series {
    pub exact: Vec<Exact>,
    pub floats: Vec<f64>,
}

impl Series {
    #[inline(always)]
    pub(super) fn push<S: Scalar>(&mut self, number: &S) {
        match number.as_exact() {
            Some(exact) => self.exact.push(exact.clone()),
            // Adding 0 turns −0 into 0.
            None => self.floats.push(number.to_f64() + 0.0),
        }
    }

    fn part(&self, start: usize, length: usize) -> Part<'_> {
        match self.floats.get(start..start + length) {
            Some(floats) => Part::Floats(floats),
            None => Part::Exact(&self.exact[start..start + length]),
        }
    }
}

enum Part<'a> {
    Exact(&'a [Exact]),
    Floats(&'a [f64]),
}

impl Serialize for Part<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Exact(exact) => serializer.collect_seq(exact.iter().cloned().map(Value::Exact)),
            Self::Floats(floats) => floats.serialize(serializer),
        }
    }
}

impl Serialize for Series {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.part(0, self.exact.len() + self.floats.len()).serialize(serializer)
    }
}

/// A series that is written as a list of rows.
pub struct Grid {
    cells: Series,
    widths: Rc<[usize]>,
}

impl Grid {
    pub(super) fn new<S: Scalar>(
        widths: &Rc<[usize]>,
        parts: &mut dyn Iterator<Item = &[S]>,
    ) -> Self {
        let mut cells = Series::default();
        if !S::IS_EXACT {
            cells.floats.reserve_exact(widths.iter().sum());
        }
        for part in parts {
            for number in part {
                cells.push(number);
            }
        }
        Self { cells, widths: widths.clone() }
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut end = 0;
        serializer.collect_seq(self.widths.iter().map(|&width| {
            end += width;
            self.cells.part(end - width, width)
        }))
    }
}
