//! Exact rationals that stay in machine integers until they overflow.

use alloc::boxed::Box;
use core::{cmp::Ordering, iter::Sum, ops};

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// A rational number. Arithmetic on it never rounds.
#[derive(Clone)]
pub struct Exact(Repr);

#[derive(Clone)]
enum Repr {
    /// Numerator and positive denominator. They are not reduced: decimals then keep denominators
    /// that divide each other, and a sum needs no greatest common divisor.
    Small(i64, i64),
    Big(Box<RBig>),
}

use Repr::{Big, Small};

/// WebAssembly has no overflow flag, so the full check is a slow call. Most factors skip it.
#[inline(always)]
fn product(a: i64, b: i64) -> Option<i64> {
    if a as i32 as i64 == a && b as i32 as i64 == b { Some(a * b) } else { a.checked_mul(b) }
}

/// Adds fractions whose denominators differ, if the sum fits in machine integers.
#[inline]
fn unlike_sum((a, b): (i64, i64), (c, d): (i64, i64)) -> Option<Repr> {
    let ((a, b), (c, d)) = if b > d { ((a, b), (c, d)) } else { ((c, d), (a, b)) };
    if b % d == 0 {
        return Some(Small(a.checked_add(product(c, b / d)?)?, b));
    }
    let shared = dashu_base::Gcd::gcd(b as u64, d as u64) as i64;
    let numerator = product(a, d / shared)?.checked_add(product(c, b / shared)?)?;
    Some(Small(numerator, product(b, d / shared)?))
}

impl Exact {
    pub const ZERO: Self = Self::integer(0);
    pub const ONE: Self = Self::integer(1);

    pub const fn integer(value: i64) -> Self {
        Self(Small(value, 1))
    }

    /// # Panics
    /// If the denominator is not positive.
    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        assert!(denominator > 0);
        Self(Small(numerator, denominator))
    }

    /// The nearest decimal of so many places, up to 18. It saturates at 2⁶³ units of the last one.
    pub fn rounded(value: f64, places: u32) -> Self {
        let scale = 10_i64.pow(places);
        Self::ratio(libm::round(value * scale as f64) as i64, scale)
    }

    pub fn to_rational(&self) -> RBig {
        match &self.0 {
            Small(n, d) => RBig::from_parts(IBig::from(*n), UBig::from(*d as u64)),
            Big(value) => (**value).clone(),
        }
    }

    /// The nearest float, which is infinite when the value is out of range.
    pub fn to_f64(&self) -> f64 {
        const WHOLE: u64 = 1 << f64::MANTISSA_DIGITS;
        match self.0 {
            Small(n, d) if n.unsigned_abs() <= WHOLE && d as u64 <= WHOLE => n as f64 / d as f64,
            _ => self.to_rational().to_f64().value(),
        }
    }

    /// The value, if it is a whole number that fits.
    pub fn to_integer(&self) -> Option<i64> {
        match self.0 {
            Small(n, d) if n % d == 0 => Some(n / d),
            _ => None,
        }
    }

    /// Machine words beyond the small form: what makes arithmetic on this value slow.
    pub fn extra_words(&self) -> usize {
        use dashu_base::BitTest;
        match &self.0 {
            Small(..) => 0,
            Big(value) => (value.numerator().bit_len() + value.denominator().bit_len()) / 64 + 1,
        }
    }

    /// How the value compares with zero.
    #[inline]
    pub fn sign(&self) -> Ordering {
        match &self.0 {
            Small(n, _) => n.cmp(&0),
            Big(value) => value.numerator().cmp(&IBig::ZERO),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Small(0, _))
    }

    pub fn abs(&self) -> Self {
        if self.sign().is_lt() { -self } else { self.clone() }
    }

    /// `None` when the divisor is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| self.slowly(divisor, |a, b| a / b))
    }

    #[cold]
    fn slowly(&self, other: &Self, operation: fn(RBig, RBig) -> RBig) -> Self {
        operation(self.to_rational(), other.to_rational()).into()
    }

    #[inline(always)]
    fn sum(&self, other: &Self) -> Self {
        let small = match (&self.0, &other.0) {
            (&Small(a, b), &Small(c, d)) if b == d => a.checked_add(c).map(|n| Small(n, b)),
            (&Small(0, _), &Small(n, d)) | (&Small(n, d), &Small(0, _)) => Some(Small(n, d)),
            (&Small(a, b), &Small(c, d)) => unlike_sum((a, b), (c, d)),
            _ => None,
        };
        small.map_or_else(|| self.slowly(other, |a, b| a + b), Self)
    }

    #[inline(always)]
    fn difference(&self, other: &Self) -> Self {
        self.sum(&-other)
    }

    #[inline(always)]
    fn product(&self, other: &Self) -> Self {
        if let (&Small(a, b), &Small(c, d)) = (&self.0, &other.0)
            && let (Some(numerator), Some(denominator)) = (product(a, c), product(b, d))
        {
            return Self(Small(numerator, denominator));
        }
        self.slowly(other, |a, b| a * b)
    }
}

impl From<RBig> for Exact {
    fn from(value: RBig) -> Self {
        match (i64::try_from(value.numerator()), i64::try_from(value.denominator())) {
            (Ok(numerator), Ok(denominator)) => Self(Small(numerator, denominator)),
            _ => Self(Big(Box::new(value))),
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
        match self.0 {
            Small(n, d) if n != i64::MIN => Exact(Small(-n, d)),
            _ => Exact::ZERO.slowly(self, |a, b| a - b),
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
        #[cold]
        fn slowly(a: &Exact, b: &Exact) -> Ordering {
            a.to_rational().cmp(&b.to_rational())
        }
        match (&self.0, &other.0) {
            (&Small(a, b), &Small(c, d)) if b == d || a == 0 || c == 0 => a.cmp(&c),
            (&Small(a, b), &Small(c, d)) => (a as i128 * d as i128).cmp(&(c as i128 * b as i128)),
            _ => slowly(self, other),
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
