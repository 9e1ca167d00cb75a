//! The mathematics of Perceptron Lab. It needs an allocator and nothing else.
//!
//! A perceptron learns AND in exact numbers. With `f64` in place of [`Exact`], the same code trains
//! in floats.
//!
//! ```
//! use perceptron_core::{
//!     Activation, Bias, Exact, Job, Loss, Method, Network, Optimizer, Order, Plan, Reduce, Rule,
//!     Samples, State, Tie, Trainer,
//! };
//!
//! // Two inputs, and then the target.
//! let table = [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1]];
//! let tenths = |count| Exact::ratio(count, 10);
//! let plan = Plan {
//!     network: Network::new(2, [(Activation::Step, 1)], Bias::Threshold, Tie::default()),
//!     samples: Samples::new(4, 2, 1, |row, column| Exact::integer(table[row][column])),
//!     test: None,
//!     rule: Rule::Perceptron,
//!     loss: Loss::HalfSquared,
//!     optimizer: Optimizer {
//!         rate: tenths(1),
//!         rate_changes: Vec::new(),
//!         reduce: Reduce::Sum,
//!         penalty: None,
//!         method: Method::Plain,
//!         frozen: Vec::new(),
//!     },
//!     order: Order::Listed,
//!     batch: 1,
//! };
//! let mut trainer = Trainer::resume(&plan, State::start(&plan, [1, 3, 5].map(tenths).into()));
//! Job::finish(async |pace| trainer.train_to(12, pace).await);
//! // T = 0.4, w = (0.2, 0.3)
//! assert_eq!(trainer.state().weights, [4, 2, 3].map(tenths));
//! ```

#![no_std]

extern crate alloc;

mod activation;
pub mod census;
pub mod datasets;
pub mod expression;
mod integers;
pub mod job;
pub mod least_squares;
mod loss;
mod network;
pub mod number;
mod optimizer;
mod pass;
mod plan;
pub mod polygons;
pub mod random;
pub mod recurrent;
mod rule;
mod samples;
pub mod separability;
mod trainer;
mod worker;

pub use activation::{Activation, AtZero, Tie};
pub use job::{Job, Pace};
pub use loss::Loss;
pub use network::{Bias, Layer, Network, Position};
pub use number::{Exact, Number, Scalar};
pub use optimizer::{Adam, Carried, Method, Optimizer, Penalty, Reduce, Update};
pub use pass::Pass;
pub use plan::{Order, Plan};
pub use rule::Rule;
pub use samples::Samples;
pub use trainer::{Evaluation, State, Trainer};
pub use worker::calls_for_correction;
