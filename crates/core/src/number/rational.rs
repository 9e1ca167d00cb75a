//! What [`Exact`] does when its quickest paths do not apply.

use core::cmp::Ordering;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::Exact;

#[derive(Clone, Copy)]
pub(super) enum Repr<'a> {
    /// Numerator and positive denominator. They are not reduced: decimals then keep denominators
    /// that divide each other, and a sum needs no greatest common divisor.
    Small(i64, i64),
    Big(&'a RBig),
}

use Repr::{Big, Small};

impl Repr<'_> {
    #[inline(never)]
    pub(super) fn to_rational(self) -> RBig {
        match self {
            Small(n, d) => RBig::from_parts(IBig::from(n), UBig::from(d as u64)),
            Big(value) => value.clone(),
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn slowly(self, other: Self, operation: fn(RBig, RBig) -> RBig) -> Exact {
        operation(self.to_rational(), other.to_rational()).into()
    }

    #[inline(never)]
    pub(super) fn sum(self, other: Self) -> Exact {
        let small = match (self, other) {
            (Small(0, _), Small(n, d)) | (Small(n, d), Small(0, _)) => Some((n, d)),
            (Small(a, b), Small(c, d)) => unlike_sum((a, b), (c, d)),
            _ => None,
        };
        small.map_or_else(|| self.slowly(other, |a, b| a + b), |(n, d)| Exact::small(n, d))
    }

    #[inline(never)]
    pub(super) fn difference(self, other: Self) -> Exact {
        match other {
            Small(n, d) if n != i64::MIN => self.sum(Small(-n, d)),
            _ => self.slowly(other, |a, b| a - b),
        }
    }

    #[inline(never)]
    pub(super) fn product(self, other: Self) -> Exact {
        if let (Small(a, b), Small(c, d)) = (self, other)
            && let (Some(numerator), Some(denominator)) = (product(a, c), product(b, d))
        {
            return Exact::small(numerator, denominator);
        }
        self.slowly(other, |a, b| a * b)
    }

    #[inline(never)]
    pub(super) fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Small(a, b), Small(c, d)) => (a as i128 * d as i128).cmp(&(c as i128 * b as i128)),
            _ => self.to_rational().cmp(&other.to_rational()),
        }
    }
}

#[inline(always)]
pub(super) fn is_short(value: i64) -> bool {
    value as i32 as i64 == value
}

/// WebAssembly has no overflow flag, so the full check is a slow call. Most factors skip it.
#[inline(always)]
fn product(a: i64, b: i64) -> Option<i64> {
    if is_short(a) && is_short(b) { Some(a * b) } else { a.checked_mul(b) }
}

/// Adds fractions whose denominators differ, if the sum fits in machine integers.
#[inline]
fn unlike_sum((a, b): (i64, i64), (c, d): (i64, i64)) -> Option<(i64, i64)> {
    let ((a, b), (c, d)) = if b > d { ((a, b), (c, d)) } else { ((c, d), (a, b)) };
    if b % d == 0 {
        return Some((a.checked_add(product(c, b / d)?)?, b));
    }
    let shared = dashu_base::Gcd::gcd(b as u64, d as u64) as i64;
    let numerator = product(a, d / shared)?.checked_add(product(c, b / shared)?)?;
    Some((numerator, product(b, d / shared)?))
}

/// The float nearest to n/d, where one of the two has more digits than a float.
pub(super) fn long_quotient(n: i64, d: i64) -> f64 {
    let (size, d) = (n.unsigned_abs(), d as u64);
    // The quotient gets 63 or 64 bits. The last one records a remainder, which breaks ties.
    let shift = 63 + size.leading_zeros() - d.leading_zeros();
    let scaled = u128::from(size) << shift;
    let quotient = (scaled / u128::from(d)) as u64;
    let inexact = quotient.wrapping_mul(d) != scaled as u64;
    libm::scalbn((quotient | u64::from(inexact)) as f64 * n.signum() as f64, -(shift as i32))
}
