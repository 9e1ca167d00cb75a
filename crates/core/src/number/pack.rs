//! The widest number type.

use core::ops::{Add, Div, Mul, Sub};

use super::float::Float;

/// Three SIMD vectors side by side. They share each weight's load and hide each other's latency.
#[derive(Clone, Copy)]
pub struct Pack<V>([V; 3]);

impl<V> Pack<V> {
    #[inline(always)]
    fn build(vector: impl Fn(usize) -> V) -> Self {
        Self([vector(0), vector(1), vector(2)])
    }
}

macro_rules! pack_operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<V: Float> $trait for Pack<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::build(|i| self.0[i].$method(other.0[i]))
            }
        }
    )*};
}

pack_operators!(Add add, Sub sub, Mul mul, Div div);

impl<V: Float<Folded = V>> Float for Pack<V> {
    type Element = V::Element;
    type Folded = V;
    const WIDTH: usize = 3 * V::WIDTH;
    const DOUBLE: bool = V::DOUBLE;

    #[inline(always)]
    fn of(value: f64) -> Self {
        Self([V::of(value); 3])
    }
    #[inline(always)]
    fn spread(value: V::Element) -> Self {
        Self([V::spread(value); 3])
    }
    #[inline(always)]
    fn read(values: &[V::Element]) -> Self {
        let values = &values[..Self::WIDTH];
        Self::build(|i| V::read(&values[i * V::WIDTH..]))
    }
    #[inline(always)]
    fn write(self, values: &mut [V::Element]) {
        (0..3).for_each(|i| self.0[i].write(&mut values[i * V::WIDTH..]));
    }
    #[inline(always)]
    fn root(self) -> Self {
        Self::build(|i| self.0[i].root())
    }
    #[inline(always)]
    fn totals(sums: &[V]) -> V {
        V::totals(sums)
    }
    #[inline(always)]
    fn element(self, index: usize) -> V::Element {
        self.0[index / V::WIDTH].element(index % V::WIDTH)
    }
    #[inline(always)]
    fn select_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self::build(|i| self.0[i].select_less(other.0[i], then.0[i], otherwise.0[i]))
    }
    #[inline(always)]
    fn within(self, limit: f64) -> Self {
        Self::build(|i| self.0[i].within(limit))
    }
    #[inline(always)]
    fn shift_into_exponent(self) -> Self {
        Self::build(|i| self.0[i].shift_into_exponent())
    }
    fn each(self, function: fn(f64) -> f64) -> Self {
        Self::build(|i| self.0[i].each(function))
    }
    #[inline(always)]
    fn fold(self) -> V {
        self.0[0] + self.0[1] + self.0[2]
    }
}
