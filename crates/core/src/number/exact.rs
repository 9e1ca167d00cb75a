//! Exact rationals that stay in machine integers until they overflow.

use alloc::boxed::Box;
use core::{cmp::Ordering, iter::Sum, ops};

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::rational::{
    Repr::{self, Big, Small},
    is_short, long_quotient,
};

/// A rational number. Arithmetic on it never rounds.
///
/// Its fields are plain, and the slow paths take a copy of them as a `Repr`, so that the values
/// in a calculation can stay in registers. As an enum it is several times slower in WebAssembly.
pub struct Exact {
    numerator: i64,
    denominator: i64,
    /// The value, if it does not fit the other two. They are then its sign and −1.
    big: Option<Box<RBig>>,
}

impl Clone for Exact {
    #[inline]
    fn clone(&self) -> Self {
        self.copied()
    }
}

impl Drop for Exact {
    #[inline]
    fn drop(&mut self) {
        #[cold]
        #[inline(never)]
        fn release(_: Option<Box<RBig>>) {}
        if self.big.is_some() {
            release(self.big.take());
        }
    }
}

impl Exact {
    pub const ZERO: Self = Self::integer(0);
    pub const ONE: Self = Self::integer(1);

    #[inline(always)]
    pub(super) const fn small(numerator: i64, denominator: i64) -> Self {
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
        self.numerator.cmp(&0)
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.numerator == 0
    }

    pub fn abs(&self) -> Self {
        if self.sign().is_lt() { -self } else { self.clone() }
    }

    /// `None` when the divisor is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.repr().slowly(divisor.repr(), |a, b| a / b))
    }

    #[inline(always)]
    pub(super) fn copied(&self) -> Self {
        #[cold]
        #[inline(never)]
        fn boxed(value: &RBig) -> Box<RBig> {
            Box::new(value.clone())
        }
        Self { big: self.big.as_deref().map(boxed), ..*self }
    }

    #[inline(always)]
    pub(super) fn sum(&self, other: &Self) -> Self {
        let alike = self.denominator == other.denominator && self.denominator > 0;
        match self.numerator.checked_add(other.numerator) {
            Some(numerator) if alike => Self::small(numerator, self.denominator),
            // Every sum of a gradient starts from zero.
            _ if self.is_zero() => other.copied(),
            _ => self.repr().sum(other.repr()).unpacked(),
        }
    }

    #[inline(always)]
    pub(super) fn difference(&self, other: &Self) -> Self {
        let alike = self.denominator == other.denominator && self.denominator > 0;
        match self.numerator.checked_sub(other.numerator) {
            Some(numerator) if alike => Self::small(numerator, self.denominator),
            _ if other.is_zero() => self.copied(),
            _ => self.repr().difference(other.repr()).unpacked(),
        }
    }

    #[inline(always)]
    pub(super) fn product(&self, other: &Self) -> Self {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        // One test that both are small, with numerators within ±2³⁰ and denominators below 2³¹.
        match (a.wrapping_add(1 << 30) | c.wrapping_add(1 << 30) | b | d) >> 31 {
            0 => Self::small(a * c, b * d),
            _ => self.repr().product(other.repr()).unpacked(),
        }
    }

    #[inline(always)]
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        let alike = self.denominator == other.denominator && self.denominator > 0;
        match alike | self.is_zero() | other.is_zero() {
            true => self.numerator.cmp(&other.numerator),
            false => self.repr().compare(other.repr()),
        }
    }
}

impl From<RBig> for Exact {
    fn from(value: RBig) -> Self {
        match (i64::try_from(value.numerator()), i64::try_from(value.denominator())) {
            (Ok(numerator), Ok(denominator)) => Self::small(numerator, denominator),
            _ => {
                let numerator = value.numerator().cmp(&IBig::ZERO) as i64;
                Self { numerator, denominator: -1, big: Some(Box::new(value)) }
            }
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

/// The operators are calls, which keeps the code small. The pass inlines the same work.
macro_rules! operator {
    ($trait:ident, $method:ident, $inner:ident) => {
        #[inline(never)]
        fn $method(a: &Exact, b: &Exact) -> Exact {
            a.$inner(b)
        }

        impl<T: core::borrow::Borrow<Exact>> ops::$trait<T> for &Exact {
            type Output = Exact;
            #[inline]
            fn $method(self, other: T) -> Exact {
                $method(self, other.borrow())
            }
        }

        impl<T: core::borrow::Borrow<Exact>> ops::$trait<T> for Exact {
            type Output = Exact;
            #[inline]
            fn $method(self, other: T) -> Exact {
                $method(&self, other.borrow())
            }
        }
    };
}

operator!(Add, add, sum);
operator!(Sub, sub, difference);
operator!(Mul, mul, product);

impl ops::Neg for &Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        Exact::ZERO - self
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
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare(other)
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
