//! The changes that buttons and menus make to an Experiment.
//!
//! Each function changes one thing. [`reconcile`] then changes whatever depends on it, so that
//! the experiment stays valid, and says what it did.

mod data;
mod network;
mod reconcile;
mod source;
mod training;

pub use data::*;
pub use network::*;
pub use reconcile::{Keep, reconcile};
pub use source::*;
pub use training::*;
