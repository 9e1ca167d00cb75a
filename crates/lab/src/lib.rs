//! Experiments and their runs: parse, check once, then train, seek and read any step.
//!
//! ```
//! use perceptron_lab::{Checked, Outcome, Run};
//!
//! let and = Checked::from_json(r#"{
//!     "version": 1,
//!     "data": { "inputs": [[0, 0], [0, 1], [1, 0], [1, 1]], "targets": [[0], [0], [0], [1]] },
//!     "network": { "layers": [{ "activation": "step", "weights": [[0.1, 0.3, 0.5]] }] },
//!     "training": { "rule": "perceptron", "rate": 0.1 }
//! }"#).unwrap();
//! let mut run = Run::new(&and);
//! while run.advance() {}
//! assert_eq!(run.history().outcome, Some(Outcome::Converged));
//! ```

mod check;
mod checked;
pub mod edit;
pub mod exercise;
pub mod experiment;
mod features;
pub mod landscape;
pub mod limits;
mod message;
mod probe;
pub mod questions;
pub mod report;
mod rows;
mod run;
#[cfg(feature = "schema")]
mod schema;
pub mod score;
mod setup;
pub mod solve;
pub mod spreadsheet;
pub mod sweep;
pub mod table;
mod value;

pub use checked::Checked;
pub use experiment::Experiment;
pub use message::{Message, Problem};
pub use probe::{Probe, Reading};
pub use rows::{Partition, Scale};
pub use run::{
    EpochPoint, History, LayerRecord, Model, Outcome, Replay, Run, SampleRecord, Step, Trend,
};
pub use setup::Arithmetic;
pub use value::Value;
