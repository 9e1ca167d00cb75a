//! Linear algebra without fractions.
//!
//! Reducing a fraction costs far more than multiplying, so a vector is scaled to whole numbers
//! once. Elimination then keeps it whole (Bareiss): with pivot p and previous pivot q,
//!
//! ```text
//! row ← (p · row − factor · pivot row) / q
//! ```
//!
//! always divides evenly, and no entry grows beyond a determinant of the original numbers.

use alloc::vec::Vec;

use dashu_base::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::{Exact, Pace};

/// The vector `whole / scale`, with the least positive scale that makes it whole.
pub(crate) struct Scaled {
    pub whole: Vec<IBig>,
    pub scale: IBig,
}

impl Scaled {
    pub async fn new(values: &[Exact], pace: &Pace) -> Self {
        Self::within(values, usize::MAX, pace).await.expect("no scale is that long")
    }

    /// `None` as soon as the scale is longer than `max_bits`.
    pub async fn within(values: &[Exact], max_bits: usize, pace: &Pace) -> Option<Self> {
        let mut scale = UBig::ONE;
        let mut fractions = Vec::with_capacity(values.len());
        for value in values {
            let (numerator, denominator) = value.to_rational().into_parts();
            if !(&scale % &denominator).is_zero() {
                scale *= &denominator / (&scale).gcd(&denominator);
            }
            if scale.bit_len() > max_bits {
                return None;
            }
            pace.spend(3 * product_work(scale.as_ibig(), denominator.as_ibig())).await;
            fractions.push((numerator, denominator));
        }
        let mut whole = Vec::with_capacity(values.len());
        for (numerator, denominator) in fractions {
            pace.spend(2 * product_work(scale.as_ibig(), &numerator)).await;
            whole.push(numerator * (&scale / denominator));
        }
        Some(Self { whole, scale: scale.into() })
    }
}

/// The work of one multiplication and addition.
pub(crate) fn product_work(a: &IBig, b: &IBig) -> u64 {
    let words = |n: &IBig| n.bit_len() as u64 / 32 + 1;
    60 + 2 * words(a) * words(b)
}

pub(crate) async fn dot(a: &[IBig], b: &[IBig], pace: &Pace) -> IBig {
    let mut sum = IBig::ZERO;
    for (a, b) in a.iter().zip(b).filter(|(a, b)| !a.is_zero() && !b.is_zero()) {
        sum += a * b;
        if !pace.charge(product_work(a, b)) {
            pace.rest().await;
        }
    }
    sum
}

/// The dot product of fractions as they are.
pub(crate) async fn exact_dot(a: &[Exact], b: &[Exact], pace: &Pace) -> Exact {
    let sum: Exact = a.iter().zip(b).map(|(a, b)| a * b).sum();
    pace.spend(a.len() as u64 * exact_work(&sum)).await;
    sum
}

/// The work of one multiplication and addition of fractions as long as this one.
pub(crate) fn exact_work(result: &Exact) -> u64 {
    let words = result.extra_words() as u64;
    30 + words * (500 + 10 * words)
}

/// The shortest whole vector that points the same way.
pub(crate) async fn primitive(vector: &[IBig], pace: &Pace) -> Vec<IBig> {
    let mut divisor = UBig::ZERO;
    for entry in vector.iter().filter(|entry| !entry.is_zero()) {
        pace.spend(4 * product_work(entry, entry)).await;
        divisor = divisor.gcd(entry);
    }
    let divisor = divisor.max(UBig::ONE);
    vector.iter().map(|entry| entry / &divisor).collect()
}

pub(crate) fn to_exact(vector: Vec<IBig>) -> Vec<Exact> {
    vector.into_iter().map(|entry| RBig::from(entry).into()).collect()
}

/// Reduces `above / below`, where `below` is positive.
pub(crate) async fn fraction(above: IBig, below: IBig, pace: &Pace) -> Exact {
    pace.spend(8 * product_work(&above, &below)).await;
    RBig::from_parts(above, below.unsigned_abs()).into()
}

/// One elimination step: takes `factors[i]` to zero in every row but `pivot`.
pub(crate) async fn eliminate(
    rows: &mut [Vec<IBig>],
    factors: &[IBig],
    pivot: usize,
    previous_pivot: &IBig,
    pace: &Pace,
) {
    let pivot_row = core::mem::take(&mut rows[pivot]);
    for (row, factor) in rows.iter_mut().zip(factors) {
        for (entry, above) in row.iter_mut().zip(&pivot_row) {
            if entry.is_zero() && above.is_zero() {
                continue;
            }
            *entry = (&*entry * &factors[pivot] - factor * above) / previous_pivot;
            if !pace.charge(3 * product_work(entry, &factors[pivot])) {
                pace.rest().await;
            }
        }
    }
    rows[pivot] = pivot_row;
}
