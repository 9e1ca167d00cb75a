//! Least squares: the weights W that make E = ½ ΣΣ (y − t)² least, where Y = U Wᵀ.
//!
//! U has one row per sample and one column per basis function, and T one row per sample and one
//! column per output. E is least where its gradient is zero:
//!
//! ```text
//! UᵀU Wᵀ = UᵀT,   so   Wᵀ = (UᵀU)⁻¹ UᵀT.
//! ```
//!
//! When a column of U is a combination of the others, UᵀU has no inverse and many W are equally
//! good. The one with the least norm is then chosen.

mod exact;
mod float;
mod reflections;

pub use exact::{Dependence, ExactSolution, MAX_EXACT_BITS, solve_exact};
pub use float::{FloatSolution, solve_float};
