//! Words, numbers and formulas as the reader sees them.

mod formula;
mod language;
mod names;
mod numbers;
mod symbols;
mod typeset;

pub use formula::Formula;
pub use language::Language;
pub use names::shortened;
pub use numbers::{Digits, Shown, grouped};
pub use symbols::{Notation, Symbols, shape};
pub use typeset::{math, plain, prose};
