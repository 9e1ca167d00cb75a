//! Floats and SIMD vectors of them, reduced to operations that round alike on every platform.

use alloc::boxed::Box;
use core::ops::{Add, Div, Mul, Sub};

use wide::{f32x4, f64x2};

use super::{Exact, Number, Pack, Scalar, elementary};
use crate::{
    Plan,
    worker::{Work, Worker},
};

pub trait Float:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Element: Scalar + Copy;
    type Folded: Float<Element = Self::Element>;
    const WIDTH: usize;
    const DOUBLE: bool;

    fn of(value: f64) -> Self;
    fn spread(value: Self::Element) -> Self;
    fn read(values: &[Self::Element]) -> Self;
    fn write(self, values: &mut [Self::Element]);
    fn element(self, index: usize) -> Self::Element;
    fn root(self) -> Self;
    fn select_less(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Any result will do for NaN.
    fn within(self, limit: f64) -> Self;
    /// Moves the low bits of the significand into the exponent.
    fn shift_into_exponent(self) -> Self;
    fn each(self, function: fn(f64) -> f64) -> Self;
    /// Sums a [`Pack`]'s vectors into one.
    fn fold(self) -> Self::Folded;
    /// The totals of as many sums as one has lanes, each added from left to right.
    fn totals(sums: &[Self::Folded]) -> Self::Folded;
}

macro_rules! float {
    ($scalar:ty, $vector:ty, $width:literal, $double:literal) => {
        impl Float for $scalar {
            type Element = Self;
            type Folded = Self;
            const WIDTH: usize = 1;
            const DOUBLE: bool = $double;

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn spread(value: Self) -> Self {
                value
            }
            #[inline(always)]
            fn read(values: &[Self]) -> Self {
                values[0]
            }
            #[inline(always)]
            fn write(self, values: &mut [Self]) {
                values[0] = self;
            }
            /// Without `std`, only the vector reaches the processor's own instruction.
            #[inline(always)]
            fn root(self) -> Self {
                <$vector>::splat(self).sqrt().element(0)
            }
            #[inline(always)]
            fn totals(sums: &[Self]) -> Self {
                sums[0]
            }
            #[inline(always)]
            fn element(self, _: usize) -> Self {
                self
            }
            #[inline(always)]
            fn select_less(self, other: Self, then: Self, otherwise: Self) -> Self {
                if self < other { then } else { otherwise }
            }
            #[inline(always)]
            fn within(self, limit: f64) -> Self {
                self.clamp(Self::of(-limit), Self::of(limit))
            }
            #[inline(always)]
            fn shift_into_exponent(self) -> Self {
                Self::from_bits(self.to_bits() << (Self::MANTISSA_DIGITS - 1))
            }
            fn each(self, function: fn(f64) -> f64) -> Self {
                function(self.into()) as Self
            }
            #[inline(always)]
            fn fold(self) -> Self {
                self
            }
        }

        impl Float for $vector {
            type Element = $scalar;
            type Folded = Self;
            const WIDTH: usize = $width;
            const DOUBLE: bool = $double;

            #[inline(always)]
            fn of(value: f64) -> Self {
                Self::splat(value as $scalar)
            }
            #[inline(always)]
            fn spread(value: $scalar) -> Self {
                Self::splat(value)
            }
            #[inline(always)]
            fn read(values: &[$scalar]) -> Self {
                Self::from_array(
                    *values.first_chunk().expect("columns are padded to whole vectors"),
                )
            }
            #[inline(always)]
            fn write(self, values: &mut [$scalar]) {
                values[..$width].copy_from_slice(&self.to_array());
            }
            #[inline(always)]
            fn root(self) -> Self {
                self.sqrt()
            }
            #[inline(always)]
            fn totals(sums: &[Self]) -> Self {
                let lanes = Self::transpose(*sums.first_chunk().expect("a sum for each lane"));
                lanes[1..].iter().fold(lanes[0], |total, lane| total + *lane)
            }
            #[inline(always)]
            fn element(self, index: usize) -> $scalar {
                self.to_array()[index]
            }
            #[inline(always)]
            fn select_less(self, other: Self, then: Self, otherwise: Self) -> Self {
                self.simd_lt(other).select(then, otherwise)
            }
            #[inline(always)]
            fn within(self, limit: f64) -> Self {
                self.fast_max(Self::of(-limit)).fast_min(Self::of(limit))
            }
            #[inline(always)]
            fn shift_into_exponent(self) -> Self {
                Self::from_bits(self.to_bits() << (<$scalar>::MANTISSA_DIGITS - 1))
            }
            fn each(self, function: fn(f64) -> f64) -> Self {
                Self::from_array(self.to_array().map(|value| value.each(function)))
            }
            #[inline(always)]
            fn fold(self) -> Self {
                self
            }
        }

        impl Scalar for $scalar {
            type Wide = Pack<$vector>;
            const COST: u64 = 1;
            const IS_EXACT: bool = false;

            fn from_exact(value: &Exact) -> Self {
                value.to_f64() as Self
            }
            fn from_f64(value: f64) -> Option<Self> {
                Some(value as Self).filter(|value| Self::is_finite(*value))
            }
            #[inline(always)]
            fn to_f64(&self) -> f64 {
                (*self).into()
            }
            #[inline(always)]
            fn as_exact(&self) -> Option<&Exact> {
                None
            }
            #[inline(never)]
            fn worker(plan: &Plan<Self>, weights: &[Self], samples: usize) -> Box<dyn Work<Self>> {
                match samples {
                    1 => Box::new(Worker::<Self>::new(plan, weights)),
                    // One vector holds the batch, and gives the same bits as three.
                    ..=4 if $width == 4 => Box::new(Worker::<$vector>::new(plan, weights)),
                    _ => Box::new(Worker::<Self::Wide>::new(plan, weights)),
                }
            }
        }
    };
}

float!(f64, f64x2, 2, true);
float!(f32, f32x4, 4, false);

impl<F: Float> Number for F {
    type Scalar = F::Element;
    type Sum = F::Folded;
    const LANES: usize = F::WIDTH;
    const IN_REGISTERS: bool = true;

    #[inline(always)]
    fn integer(value: i32) -> Self {
        Self::of(value.into())
    }
    #[inline(always)]
    fn half() -> Self {
        Self::of(0.5)
    }
    #[inline(always)]
    fn splat(value: &F::Element) -> Self {
        Self::spread(*value)
    }
    #[inline(always)]
    fn load(values: &[F::Element]) -> Self {
        Self::read(values)
    }
    #[inline(always)]
    fn store(self, values: &mut [F::Element]) {
        self.write(values);
    }
    #[inline(always)]
    fn lane(&self, index: usize) -> F::Element {
        self.element(index)
    }
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        *self + *other
    }
    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        *self - *other
    }
    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        *self * *other
    }
    #[inline(always)]
    fn over(&self, other: &Self) -> Self {
        *self / *other
    }
    #[inline(always)]
    fn if_less(&self, other: &Self, then: Self, otherwise: Self) -> Self {
        self.select_less(*other, then, otherwise)
    }
    #[inline(always)]
    fn square_root(&self) -> Self {
        self.root()
    }
    #[inline(never)]
    fn exp(&self) -> Self {
        elementary::exp(*self)
    }
    #[inline(never)]
    fn ln(&self) -> Self {
        self.each(libm::log)
    }
    #[inline(always)]
    fn tanh(&self) -> Self {
        elementary::tanh(*self)
    }
    #[inline(always)]
    fn tanh_of_each(values: &[Self], results: &mut [Self]) {
        elementary::tanh_of_each(values, results);
    }
    #[inline(always)]
    fn logistic(&self) -> Self {
        elementary::logistic(*self)
    }
    #[inline(always)]
    fn nan_unless_finite(&self) -> Self {
        *self * Self::of(0.0)
    }
    #[inline(always)]
    fn empty_sum() -> F::Folded {
        Float::of(0.0)
    }
    #[inline(always)]
    fn add_to(&self, sum: &mut F::Folded) {
        *sum = *sum + self.fold();
    }
    /// Adds the lanes from left to right: `wide`'s own reduction varies by platform.
    #[inline(always)]
    fn total(sum: &F::Folded) -> F::Element {
        (1..F::Folded::WIDTH).fold(sum.element(0), |total, i| total.plus(&sum.element(i)))
    }
    #[inline(always)]
    fn take_totals(sums: &mut [F::Folded]) -> F::Folded {
        let totals = F::totals(sums);
        sums[..F::Folded::WIDTH].fill(Self::empty_sum());
        totals
    }
}
