//! The number types that a network can run on: exact, `f64`, `f32`, and SIMD lanes of the floats.

mod elementary;
mod exact;
mod float;
mod pack;
mod rational;
mod spelling;

use alloc::boxed::Box;

use crate::{
    Plan,
    worker::{Work, Worker},
};
pub use exact::Exact;
pub use pack::Pack;
pub use spelling::{NumberError, plain_characters};

/// One value for each of [`Number::LANES`] samples. Lanes never affect each other, and each gets
/// the bits that its scalar would.
pub trait Number: Clone {
    type Scalar: Scalar;
    /// A running sum over samples: one SIMD vector, or a single number.
    type Sum: Number<Scalar = Self::Scalar>;
    const LANES: usize;
    /// Whether values live in registers, so that working on two units at once saves loads.
    const IN_REGISTERS: bool;

    fn integer(value: i32) -> Self;
    fn half() -> Self;
    fn splat(value: &Self::Scalar) -> Self;
    /// Fills the lanes from the start of `values`.
    fn load(values: &[Self::Scalar]) -> Self;
    /// Writes the lanes to the start of `values`.
    fn store(self, values: &mut [Self::Scalar]);
    fn lane(&self, index: usize) -> Self::Scalar;

    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn over(&self, other: &Self) -> Self;
    fn if_less(&self, other: &Self, then: Self, otherwise: Self) -> Self;

    fn square_root(&self) -> Self;
    fn exp(&self) -> Self;
    fn ln(&self) -> Self;
    fn tanh(&self) -> Self;
    /// The same bits as [`Self::tanh`] of each.
    #[inline(always)]
    fn tanh_of_each(values: &[Self], results: &mut [Self]) {
        results.iter_mut().zip(values).for_each(|(result, value)| *result = value.tanh());
    }
    fn logistic(&self) -> Self;

    /// Zero where the value is finite, and NaN elsewhere. Summing these needs no branch.
    fn nan_unless_finite(&self) -> Self;

    fn empty_sum() -> Self::Sum;
    fn add_to(&self, sum: &mut Self::Sum);
    fn total(sum: &Self::Sum) -> Self::Scalar;
    /// Empties as many sums as one has lanes, and gives their totals side by side.
    fn take_totals(sums: &mut [Self::Sum]) -> Self::Sum;
}

/// Does `work` in place on floats. On exact numbers, whose arithmetic is long, it is one shared
/// call: for the parts of the pass that they hardly use.
#[inline(always)]
pub(crate) fn inline_for_floats<N: Number, T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if N::IN_REGISTERS { work() } else { apart(work) }
}

/// A single number, such as a weight.
pub trait Scalar: Number<Scalar = Self, Sum = Self> + PartialOrd + 'static {
    /// The type that carries several samples at once.
    type Wide: Number<Scalar = Self>;
    /// The rough cost of a multiplication and an addition, in the unit of [`crate::Pace`].
    const COST: u64;
    const IS_EXACT: bool;

    fn from_exact(value: &Exact) -> Self;
    /// `None` unless the value is finite in this type.
    fn from_f64(value: f64) -> Option<Self>;
    fn to_f64(&self) -> f64;
    fn as_exact(&self) -> Option<&Exact>;
    /// Readies values to be summed, without changing them.
    fn align(_: &mut [Self]) {}

    /// The hot loops, for up to so many samples at once. Making them here and not in generic code has
    /// them compiled once, in this crate, which is the one that is optimised for speed.
    #[doc(hidden)]
    fn worker(plan: &Plan<Self>, weights: &[Self], samples: usize) -> Box<dyn Work<Self>>;

    #[inline(always)]
    fn is_zero(&self) -> bool {
        *self == Self::integer(0)
    }

    #[inline(always)]
    fn is_finite(&self) -> bool {
        self.nan_unless_finite().is_zero()
    }
}

impl Exact {
    /// Transcendental functions have no exact value, so experiments that use one run on floats.
    /// A direct caller gets the float's value, saturated.
    fn through_float(&self, function: fn(&f64) -> f64) -> Self {
        let value = function(&self.to_f64()).clamp(f64::MIN, f64::MAX);
        Self::from_shortest(value).unwrap_or_default()
    }
}

impl Number for Exact {
    type Scalar = Self;
    type Sum = Self;
    const LANES: usize = 1;
    const IN_REGISTERS: bool = false;

    #[inline(always)]
    fn integer(value: i32) -> Self {
        Self::integer(value.into())
    }
    #[inline(always)]
    fn half() -> Self {
        Self::ratio(1, 2)
    }
    #[inline(always)]
    fn splat(value: &Self) -> Self {
        value.copied()
    }
    #[inline(always)]
    fn load(values: &[Self]) -> Self {
        values[0].copied()
    }
    #[inline(always)]
    fn store(self, values: &mut [Self]) {
        values[0] = self;
    }
    #[inline(always)]
    fn lane(&self, _: usize) -> Self {
        self.copied()
    }
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Exact::sum(self, other)
    }
    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.difference(other)
    }
    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        Exact::product(self, other)
    }
    fn over(&self, other: &Self) -> Self {
        self.checked_div(other).expect("the pass divides by counts and exponentials only")
    }
    #[inline(always)]
    fn if_less(&self, other: &Self, then: Self, otherwise: Self) -> Self {
        if self.compare(other).is_lt() { then } else { otherwise }
    }
    fn square_root(&self) -> Self {
        self.through_float(Number::square_root)
    }
    fn exp(&self) -> Self {
        self.through_float(Number::exp)
    }
    fn ln(&self) -> Self {
        self.through_float(Number::ln)
    }
    fn tanh(&self) -> Self {
        self.through_float(Number::tanh)
    }
    fn logistic(&self) -> Self {
        self.through_float(Number::logistic)
    }
    #[inline(always)]
    fn nan_unless_finite(&self) -> Self {
        Self::ZERO
    }
    #[inline(always)]
    fn empty_sum() -> Self {
        Self::ZERO
    }
    #[inline(always)]
    fn add_to(&self, sum: &mut Self) {
        if !self.is_zero() {
            *sum = if sum.is_zero() { self.copied() } else { sum.plus(self) };
        }
    }
    #[inline(always)]
    fn total(sum: &Self) -> Self {
        sum.clone()
    }
    #[inline(always)]
    fn take_totals(sums: &mut [Self]) -> Self {
        core::mem::take(&mut sums[0])
    }
}

impl Scalar for Exact {
    type Wide = Self;
    const COST: u64 = 16;
    const IS_EXACT: bool = true;

    fn from_exact(value: &Exact) -> Self {
        value.clone()
    }
    fn from_f64(value: f64) -> Option<Self> {
        Self::from_shortest(value)
    }
    fn to_f64(&self) -> f64 {
        Exact::to_f64(self)
    }
    #[inline(always)]
    fn as_exact(&self) -> Option<&Exact> {
        Some(self)
    }
    #[inline(always)]
    fn is_zero(&self) -> bool {
        Exact::is_zero(self)
    }
    fn align(values: &mut [Self]) {
        Exact::align(values);
    }
    #[inline(never)]
    fn worker(plan: &Plan<Self>, weights: &[Self], _: usize) -> Box<dyn Work<Self>> {
        Box::new(Worker::<Self>::new(plan, weights))
    }
}
