//! The mathematics of Perceptron Lab. It needs an allocator and nothing else.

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
