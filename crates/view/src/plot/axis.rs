//! An axis: a range that is always finite and never empty, and round numbers along it.

use perceptron_core::Exact;

use crate::text::{Digits, plain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Linear,
    /// Ticks at whole numbers only.
    Whole,
    /// The coordinates are logarithms to base 10.
    Log,
    /// No ticks, label or margin.
    Bare,
}

#[derive(Clone, PartialEq)]
pub struct Axis {
    pub min: f64,
    pub max: f64,
    pub label: String,
    pub scale: Scale,
}

/// The least of 1, 2 and 5 times a power of ten that is at least `size`, exactly.
pub fn round_step(size: f64) -> Exact {
    let power = libm::log10(size.clamp(1e-300, 1e307)).floor();
    let steps = [1, 2, 5, 10].map(|digit| format!("{digit}e{power}").parse().unwrap_or(Exact::ONE));
    steps.iter().find(|step| step.to_f64() >= size).unwrap_or(&steps[3]).clone()
}

/// The least and the greatest value. Of no values, the first is the greater.
pub fn extent(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
}

impl Axis {
    pub fn new(min: f64, max: f64, label: impl Into<String>, scale: Scale) -> Self {
        const FAR: f64 = 1e306;
        let (min, max) =
            if min <= max { (min.clamp(-FAR, FAR), max.clamp(-FAR, FAR)) } else { (0.0, 1.0) };
        let too_narrow = max - min <= (min.abs() * 1e-9).max(1e-290);
        let margin = if too_narrow { (min.abs() * 0.1).max(0.5) } else { 0.0 };
        Self { min: min - margin, max: max + margin, label: label.into(), scale }
    }

    /// Holds the values with `padding` times their span to spare, and ends on round numbers.
    pub fn around(
        values: impl IntoIterator<Item = f64>,
        padding: f64,
        label: impl Into<String>,
    ) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let [min, max] = extent(finite);
        let tight = Self::new(min, max, "", Scale::Linear);
        let (step, spare) = (round_step(tight.span() / 12.0).to_f64(), tight.span() * padding);
        let (min, max) = ((tight.min - spare) / step + 1e-9, (tight.max + spare) / step - 1e-9);
        Self::new(min.floor() * step, max.ceil() * step, label, Scale::Linear)
    }

    pub fn span(&self) -> f64 {
        self.max - self.min
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// The coordinate that lies `part` of the way along.
    pub fn at(&self, part: f64) -> f64 {
        self.min + self.span() * part
    }

    /// The short decimal nearest to a coordinate, for what is clicked or dragged.
    pub fn snap(&self, value: f64) -> Exact {
        let step = round_step(self.span() / 100.0);
        let steps = (value.clamp(self.min, self.max) / step.to_f64()).round();
        step * Exact::integer(steps as i64)
    }

    /// At most about `count` places, with their labels.
    pub fn ticks(&self, count: f64) -> Vec<(f64, String)> {
        let step = round_step(self.span() / count.max(1.0)).to_f64();
        let step = match self.scale {
            Scale::Bare => return Vec::new(),
            Scale::Linear => step,
            Scale::Whole | Scale::Log => step.max(1.0),
        };
        let (first, last) =
            ((self.min / step - 1e-9).ceil() as i64, (self.max / step + 1e-9).floor() as i64);
        let digits = Digits::Places(first.unsigned_abs().max(1).ilog10() as usize + 4);
        let tick = |index: i64| {
            let value = index as f64 * step + 0.0;
            match self.scale {
                Scale::Log => (value, plain(&format!("10^[{}]", digits.label(value)))),
                _ => (value, digits.label(value)),
            }
        };
        (first..=last).map(tick).collect()
    }
}
