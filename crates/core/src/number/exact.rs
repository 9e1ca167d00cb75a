//! Exact rationals that stay in machine integers until they overflow.

use alloc::boxed::Box;
use core::{cmp::Ordering, iter::Sum, ops};

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// A rational number. Arithmetic on it never rounds.
///
/// Its fields are plain, and the slow paths take a copy of them as a [`Repr`], so that the values
/// in a calculation can stay in registers. As an enum it is several times slower in WebAssembly.
pub struct Exact {
    numerator: i64,
    denominator: i64,
    /// The value, if it does not fit the other two.
    big: Option<Box<RBig>>,
}

#[derive(Clone, Copy)]
enum Repr<'a> {
    /// Numerator and positive denominator. They are not reduced: decimals then keep denominators
    /// that divide each other, and a sum needs no greatest common divisor.
    Small(i64, i64),
    Big(&'a RBig),
}

use Repr::{Big, Small};

impl Repr<'_> {
    #[inline(never)]
    fn to_rational(self) -> RBig {
        match self {
            Small(n, d) => RBig::from_parts(IBig::from(n), UBig::from(d as u64)),
            Big(value) => value.clone(),
        }
    }

    #[cold]
    #[inline(never)]
    fn slowly(self, other: Self, operation: fn(RBig, RBig) -> RBig) -> Exact {
        operation(self.to_rational(), other.to_rational()).into()
    }

    #[inline(never)]
    fn sum(self, other: Self) -> Exact {
        let small = match (self, other) {
            (Small(0, _), Small(n, d)) | (Small(n, d), Small(0, _)) => Some((n, d)),
            (Small(a, b), Small(c, d)) => unlike_sum((a, b), (c, d)),
            _ => None,
        };
        small.map_or_else(|| self.slowly(other, |a, b| a + b), |(n, d)| Exact::small(n, d))
    }

    #[inline(never)]
    fn product(self, other: Self) -> Exact {
        if let (Small(a, b), Small(c, d)) = (self, other)
            && let (Some(numerator), Some(denominator)) = (product(a, c), product(b, d))
        {
            return Exact::small(numerator, denominator);
        }
        self.slowly(other, |a, b| a * b)
    }

    #[inline(never)]
    fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Small(a, b), Small(c, d)) => (a as i128 * d as i128).cmp(&(c as i128 * b as i128)),
            _ => self.to_rational().cmp(&other.to_rational()),
        }
    }
}

impl Clone for Exact {
    #[inline(always)]
    fn clone(&self) -> Self {
        #[cold]
        #[inline(never)]
        fn boxed(value: &RBig) -> Box<RBig> {
            Box::new(value.clone())
        }
        Self { big: self.big.as_deref().map(boxed), ..*self }
    }
}

impl Drop for Exact {
    #[inline(always)]
    fn drop(&mut self) {
        #[cold]
        #[inline(never)]
        fn release(_: Option<Box<RBig>>) {}
        if self.big.is_some() {
            release(self.big.take());
        }
    }
}

#[inline(always)]
fn is_short(value: i64) -> bool {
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
fn long_quotient(n: i64, d: i64) -> f64 {
    let (size, d) = (n.unsigned_abs(), d as u64);
    // The quotient gets 63 or 64 bits. The last one records a remainder, which breaks ties.
    let shift = 63 + size.leading_zeros() - d.leading_zeros();
    let scaled = u128::from(size) << shift;
    let quotient = (scaled / u128::from(d)) as u64;
    let inexact = quotient.wrapping_mul(d) != scaled as u64;
    libm::scalbn((quotient | u64::from(inexact)) as f64 * n.signum() as f64, -(shift as i32))
}

impl Exact {
    pub const ZERO: Self = Self::integer(0);
    pub const ONE: Self = Self::integer(1);

    #[inline(always)]
    const fn small(numerator: i64, denominator: i64) -> Self {
        Self { numerator, denominator, big: None }
    }

    #[inline(always)]
    fn repr(&self) -> Repr<'_> {
        self.big.as_deref().map_or(Small(self.numerator, self.denominator), Big)
    }

    /// Reads a slow path's result out of memory, field by field.
    #[inline(always)]
    fn unpacked(mut self) -> Self {
        Self { big: self.big.take(), ..self }
    }

    #[inline(always)]
    pub const fn integer(value: i64) -> Self {
        Self::small(value, 1)
    }

    /// # Panics
    /// If the denominator is not positive.
    #[inline]
    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        assert!(denominator > 0);
        Self::small(numerator, denominator)
    }

    /// The nearest decimal of so many places, up to 18. It saturates at 2⁶³ units of the last one.
    pub fn rounded(value: f64, places: u32) -> Self {
        let scale = 10_i64.pow(places);
        Self::ratio(libm::round(value * scale as f64) as i64, scale)
    }

    pub fn to_rational(&self) -> RBig {
        self.repr().to_rational()
    }

    /// The nearest float, which is infinite when the value is out of range.
    pub fn to_f64(&self) -> f64 {
        const WHOLE: u64 = 1 << f64::MANTISSA_DIGITS;
        match self.repr() {
            Small(n, d) if n.unsigned_abs() <= WHOLE && d as u64 <= WHOLE => n as f64 / d as f64,
            Small(n, d) => long_quotient(n, d),
            Big(value) => value.to_f64().value(),
        }
    }

    /// The value, if it is a whole number that fits.
    pub fn to_integer(&self) -> Option<i64> {
        match self.repr() {
            Small(n, d) if n % d == 0 => Some(n / d),
            _ => None,
        }
    }

    /// Digits and decimal places, without trailing zeros, if the value is held over a power of ten.
    pub(super) fn short_decimal(&self) -> Option<(i64, u32)> {
        let Small(mut digits, denominator) = self.repr() else { return None };
        let mut places = denominator.ilog10();
        if 10_i64.pow(places) != denominator {
            return None;
        }
        while places > 0 && digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        Some((digits, places))
    }

    /// Machine words beyond the small form: what makes arithmetic on this value slow.
    pub fn extra_words(&self) -> usize {
        use dashu_base::BitTest;
        match self.repr() {
            Small(..) => 0,
            Big(value) => (value.numerator().bit_len() + value.denominator().bit_len()) / 64 + 1,
        }
    }

    /// Puts short decimals over one denominator, which makes sums of their multiples quick.
    pub(crate) fn align(values: &mut [Self]) {
        let common = values.iter().map(|value| value.denominator).max().unwrap_or(1);
        for value in values.iter_mut().filter(|_| common <= 1_000_000) {
            if value.big.is_none() && common % value.denominator == 0 && is_short(value.numerator) {
                *value = Self::small(value.numerator * (common / value.denominator), common);
            }
        }
    }

    /// How the value compares with zero.
    #[inline]
    pub fn sign(&self) -> Ordering {
        match self.repr() {
            Small(n, _) => n.cmp(&0),
            Big(value) => value.numerator().cmp(&IBig::ZERO),
        }
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        matches!(self.repr(), Small(0, _))
    }

    pub fn abs(&self) -> Self {
        if self.sign().is_lt() { -self } else { self.clone() }
    }

    /// `None` when the divisor is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.repr().slowly(divisor.repr(), |a, b| a / b))
    }

    #[inline(always)]
    fn sum(&self, other: &Self) -> Self {
        match (self.repr(), other.repr()) {
            (Small(a, b), Small(c, d)) if b == d && a.checked_add(c).is_some() => {
                Self::small(a + c, b)
            }
            (ours, theirs) => ours.sum(theirs).unpacked(),
        }
    }

    #[inline(always)]
    fn difference(&self, other: &Self) -> Self {
        self.sum(&-other)
    }

    #[inline(always)]
    fn product(&self, other: &Self) -> Self {
        match (self.repr(), other.repr()) {
            (Small(a, b), Small(c, d)) if is_short(a) && is_short(c) && (b | d) >> 31 == 0 => {
                Self::small(a * c, b * d)
            }
            (ours, theirs) => ours.product(theirs).unpacked(),
        }
    }
}

impl From<RBig> for Exact {
    fn from(value: RBig) -> Self {
        match (i64::try_from(value.numerator()), i64::try_from(value.denominator())) {
            (Ok(numerator), Ok(denominator)) => Self::small(numerator, denominator),
            _ => Self { numerator: 0, denominator: 1, big: Some(Box::new(value)) },
        }
    }
}

impl From<i64> for Exact {
    fn from(value: i64) -> Self {
        Self::integer(value)
    }
}

impl Default for Exact {
    fn default() -> Self {
        Self::ZERO
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $inner:ident) => {
        impl<T: core::borrow::Borrow<Exact>> ops::$trait<T> for &Exact {
            type Output = Exact;
            #[inline(always)]
            fn $method(self, other: T) -> Exact {
                self.$inner(other.borrow())
            }
        }

        impl<T: core::borrow::Borrow<Exact>> ops::$trait<T> for Exact {
            type Output = Exact;
            #[inline(always)]
            fn $method(self, other: T) -> Exact {
                Exact::$inner(&self, other.borrow())
            }
        }
    };
}

operator!(Add, add, sum);
operator!(Sub, sub, difference);
operator!(Mul, mul, product);

impl ops::Neg for &Exact {
    type Output = Exact;

    #[inline(always)]
    fn neg(self) -> Exact {
        match self.repr() {
            Small(n, d) if n != i64::MIN => Exact::small(-n, d),
            other => Small(0, 1).slowly(other, |a, b| a - b).unpacked(),
        }
    }
}

impl ops::Neg for Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        -&self
    }
}

impl Sum for Exact {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}

impl Ord for Exact {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.repr(), other.repr()) {
            (Small(a, b), Small(c, d)) if (b == d) | (a == 0) | (c == 0) => a.cmp(&c),
            (ours, theirs) => ours.compare(theirs),
        }
    }
}

impl PartialOrd for Exact {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Exact {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Exact {}
