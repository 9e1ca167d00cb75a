//! exp, tanh and the logistic function from + − × ÷ alone, so that every platform and every SIMD
//! lane gets the same bits.
//!
//! ```text
//! eˣ = 2ᵏ · eʳ,  r = x − k ln 2,  |r| ≤ ½ ln 2
//! eʳ ≈ (even + odd) / (even − odd)      the Padé approximant, split by powers of r
//! ```
//!
//! Each function folds its own quotient into that one, and so divides only once.

use core::f64::consts::{LN_2, LOG2_E};

use super::float::Float;

struct Exponential<F> {
    /// 2ᵏ
    scale: F,
    even: F,
    odd: F,
}

/// 2ᵏ and r.
#[inline(always)]
fn reduce<F: Float>(x: F) -> (F, F) {
    // Adding 1.5·2ᵖ rounds to a whole number and leaves it, with the exponent's bias, in the low bits.
    let (limit, shift) = if F::DOUBLE {
        (708.0, 1.5 * (1_u64 << 52) as f64 + 1023.0)
    } else {
        (87.0, 1.5 * (1 << 23) as f64 + 127.0)
    };
    let x = x.within(limit);
    let shifted = x * F::of(LOG2_E) + F::of(shift);
    let k = shifted - F::of(shift);

    // ln 2 in two parts, the first so short that k times it is exact.
    const LN_2_HIGH: f64 = 355.0 / 512.0;
    const LN_2_LOW: f64 = (LN_2 - LN_2_HIGH) + 2.319_046_813_846_299_6e-17;
    (shifted.shift_into_exponent(), x - k * F::of(LN_2_HIGH) - k * F::of(LN_2_LOW))
}

#[inline(always)]
fn exponential<F: Float>((scale, r): (F, F)) -> Exponential<F> {
    let square = r * r;
    let next = |sum: F, coefficient: f64| sum * square + F::of(coefficient);
    let (even, odd) = if F::DOUBLE {
        (
            next(next(next(F::of(1.0 / 665_280.0), 1.0 / 792.0), 5.0 / 44.0), 1.0),
            next(next(F::of(1.0 / 15_840.0), 1.0 / 66.0), 0.5),
        )
    } else {
        (next(F::of(0.1), 1.0), next(F::of(1.0 / 120.0), 0.5))
    };
    Exponential { scale, even, odd: odd * r }
}

/// Saturates near the ends of the float's range.
#[inline(always)]
pub fn exp<F: Float>(x: F) -> F {
    let Exponential { scale, even, odd } = exponential(reduce(x));
    scale * ((even + odd) / (even - odd))
}

/// (e²ᵘ − 1) / (e²ᵘ + 1), arranged so that nothing cancels near 0.
#[inline(always)]
fn tanh_from<F: Float>(reduced: (F, F)) -> F {
    let Exponential { scale, even, odd } = exponential(reduced);
    let (below, above) = (scale - F::of(1.0), scale + F::of(1.0));
    (below * even + above * odd) / (above * even + below * odd)
}

#[inline(always)]
pub fn tanh<F: Float>(u: F) -> F {
    tanh_from(reduce(u + u))
}

/// On lanes this takes two loops, because a processor overlaps the turns of a short loop better.
#[inline(always)]
pub fn tanh_of_each<F: Float>(values: &[F], results: &mut [F]) {
    for (result, &u) in results.iter_mut().zip(values) {
        *result = if F::WIDTH > 1 { reduce(u + u).1 } else { tanh(u) };
    }
    if F::WIDTH > 1 {
        for (result, &u) in results.iter_mut().zip(values) {
            *result = tanh_from((reduce(u + u).0, *result));
        }
    }
}

/// 1 / (1 + e⁻ᵘ)
#[inline(always)]
pub fn logistic<F: Float>(u: F) -> F {
    let Exponential { scale, even, odd } = exponential(reduce(u));
    let above = scale * (even + odd);
    above / (above + (even - odd))
}
