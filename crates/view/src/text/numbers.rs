//! Numbers for reading: real minus signs, few digits, and a mark on whatever was rounded.

use maud::{Markup, Render, html};
use perceptron_lab::Value;

use super::plain;

/// How many decimal places a rounded number keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Digits {
    Places(usize),
    All,
}

impl Default for Digits {
    fn default() -> Self {
        Self::Places(4)
    }
}

/// A number as it is displayed.
pub struct Shown {
    pub text: String,
    /// The whole value, if `text` is rounded.
    pub full: Option<String>,
}

/// A whole number with its thousands apart, from five digits on.
pub fn grouped(count: u64) -> String {
    let mut digits = count.to_string();
    if digits.len() > 4 {
        for end in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(end, ',');
        }
    }
    digits
}

/// Rounds to `places` decimals, or to a few significant digits where that tells more.
fn rounded(value: f64, places: usize) -> String {
    let trimmed = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text.to_owned(),
    };
    let scientific = format!("{value:.*e}", places.max(2) - 1);
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    match exponent.parse::<isize>().unwrap_or(0) {
        power @ -4..=5 => {
            let places = places as isize;
            let places = if power < 0 {
                places.max(places - 2 - power)
            } else {
                places.min(places + 2 - power)
            };
            trimmed(&format!("{value:.*}", places.max(0) as usize))
        }
        _ => format!("{}e{exponent}", trimmed(mantissa)),
    }
}

fn typeset(number: &str) -> String {
    let number = number.replace('-', "−");
    match number.split_once('e') {
        Some((mantissa, exponent)) => plain(&format!("{mantissa}×10^[{exponent}]")),
        None => number,
    }
}

impl Digits {
    pub fn show(self, value: &Value) -> Shown {
        let (full, float) = (value.to_string(), value.to_f64());
        let whole = |text: &str| Shown { text: typeset(text), full: None };
        match (self, value) {
            (_, Value::Float(_)) if !float.is_finite() => {
                whole(if float < 0.0 { "-∞" } else { "∞" })
            }
            (Self::All, _) => whole(&full),
            (Self::Places(places), Value::Exact(_))
                if full.len() <= places + 9 || !float.is_normal() =>
            {
                whole(&full)
            }
            (Self::Places(places), _) => {
                let short = rounded(float, places);
                // A float a few bits from a short decimal, as 0.1 + 0.2 is, stands for that decimal.
                let near = |short: f64| (short - float).abs() <= float.abs() * 4.0 * f64::EPSILON;
                let same = matches!(value, Value::Float(_)) && short.parse().is_ok_and(near);
                Shown { text: typeset(&short), full: (!same).then(|| typeset(&full)) }
            }
        }
    }

    /// A float for a label.
    pub fn label(self, value: f64) -> String {
        self.show(&Value::Float(value + 0.0)).text
    }
}

impl Render for Shown {
    fn render(&self) -> Markup {
        html! {
            @match &self.full {
                Some(full) => span.rounded title=(full) { (self.text) },
                None => (self.text),
            }
        }
    }
}
