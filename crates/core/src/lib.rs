//! The mathematics of Perceptron Lab. It needs an allocator and nothing else.

#![no_std]

extern crate alloc;

pub mod job;
pub mod number;

pub use job::{Job, Pace};
pub use number::Exact;
