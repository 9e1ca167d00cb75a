//! Exercises: each student's own variant of a kind, and the marking of their answers.
//!
//! A variant is an [`Experiment`], and its key is read from that experiment's step records. Printed
//! sheets and answer files rely on a variant never changing, so every draw here is fixed for good.

mod engine;
mod file;
mod kinds;
mod marking;
mod slip;
mod student;

use std::{collections::BTreeMap, hash::Hasher};

use perceptron_core::{
    Exact,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};

use crate::{
    Experiment,
    experiment::{name_of, to_matrix},
};
pub use file::{Assignment, Paper};
pub use marking::{Marking, PLACES, Verdict};
pub use slip::Slip;
pub use student::{Student, class_list, identity};

/// The most characters in each thing that is typed.
pub mod limits {
    pub const TITLE: usize = 200;
    pub const TASK: usize = 4000;
    /// As long as a SCORM student id may be.
    pub const NAME: usize = 255;
    pub const ANSWER: usize = 24;
    pub const FILE_BYTES: usize = 100_000;
    /// Students in a class list, and answer files in one marking.
    pub const STUDENTS: usize = 2000;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Trace,
    Weights,
    Separable,
    Xor,
    LeastSquares,
    Backprop,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Trace,
        Self::Weights,
        Self::Separable,
        Self::Xor,
        Self::LeastSquares,
        Self::Backprop,
    ];

    pub fn name(self) -> String {
        name_of(self)
    }
}

/// What was typed, by [`Cell::id`].
pub type Answers = BTreeMap<String, String>;

/// A place for one answer.
#[derive(Clone, Debug)]
pub struct Cell {
    pub id: String,
    /// Its name in notation, such as `w_1`.
    pub symbol: String,
    /// The line of working that it is in. Each line is worth one mark.
    pub line: usize,
}

impl Cell {
    /// The cell of a `separable` exercise that holds `yes` or `no`.
    pub const CHOICE: &str = "separable";
}

pub struct Variant {
    pub kind: Kind,
    /// Where the student is to find weights, it holds some that work.
    pub experiment: Experiment,
    pub cells: Vec<Cell>,
    /// The right value of the first cells. Those of a proof that does not apply are `None`.
    key: Vec<Option<Exact>>,
}

impl Variant {
    pub fn new(kind: Kind, seed: u64, student: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(format!("{} {seed} {}", kind.name(), identity(student)).as_bytes());
        let mut random = Random::new(hasher.finish(), Stream::Data);
        // A draw that would not make a good exercise is thrown away.
        loop {
            if let Some(variant) = kinds::draw(kind, &mut random) {
                return variant;
            }
        }
    }

    /// One set of answers that earns every mark, rounded as the exercise asks.
    pub fn key(&self) -> Answers {
        let spell = |cell: &Cell, value: &Exact| match &*cell.id {
            Cell::CHOICE => if value.is_zero() { "no" } else { "yes" }.to_owned(),
            _ => Exact::rounded(value.to_f64(), PLACES).to_string(),
        };
        let values = self.cells.iter().zip(&self.key);
        values
            .filter_map(|(cell, value)| Some((cell.id.clone(), spell(cell, value.as_ref()?))))
            .collect()
    }

    pub fn mark(&self, answers: &Answers) -> Marking {
        let mark = |favoured| {
            let mut marker = marking::Marker::new(self, answers, favoured);
            kinds::mark(&mut marker);
            marker.finish()
        };
        // Two slips can give the same number. The reading that costs the student least counts.
        let first = mark(None);
        let others = first.slips().into_iter().skip(1).map(|slip| mark(Some(slip)));
        others.fold(first, |best, other| if other.marks() > best.marks() { other } else { best })
    }

    pub fn inputs(&self) -> Vec<Vec<Exact>> {
        to_matrix(&self.experiment.data.inputs)
    }

    pub fn targets(&self) -> Vec<Exact> {
        self.experiment.data.all_targets().cloned().collect()
    }

    /// A layer's weights, one row for each unit.
    pub fn weights(&self, layer: usize) -> Vec<Vec<Exact>> {
        let rows = self.experiment.network.layers[layer].weights.as_deref();
        rows.map(|rows| to_matrix(rows)).unwrap_or_default()
    }
}
