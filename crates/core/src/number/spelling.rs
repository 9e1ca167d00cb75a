//! Exact numbers as text: reading them as people type them, and writing them out in full.

use alloc::{borrow::Cow, string::ToString};
use core::{fmt, str::FromStr};

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::Exact;

/// Why a text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Malformed,
    ZeroDenominator,
    /// Such as `1,250`, where the comma may mark decimals or thousands.
    AmbiguousComma,
    /// Longer than [`Exact::MAX_CHARACTERS`], or beyond the range of `f64`.
    OutOfRange,
}

/// Replaces what Chinese keyboards and typeset pages give with the ASCII that was meant.
pub fn plain_characters(text: &str) -> impl Iterator<Item = char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars().map(|c| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' | '–' | '—' => '-',
        '。' => '.',
        // The slash key gives the enumeration comma in Chinese input mode.
        '⁄' | '÷' | '、' => '/',
        _ => c,
    })
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (true, rest.trim_start()),
        None => (false, text.strip_prefix('+').unwrap_or(text).trim_start()),
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn parse_exponent(text: &str) -> Result<i32, NumberError> {
    let (negative, digits) = split_sign(text);
    if digits.is_empty() || !all_digits(digits) {
        return Err(NumberError::Malformed);
    }
    let size = digits.parse().ok().filter(|&size: &i32| size <= Exact::MAX_EXPONENT);
    size.map(|size| if negative { -size } else { size }).ok_or(NumberError::OutOfRange)
}

fn parse_decimal(text: &str) -> Result<Exact, NumberError> {
    let (negative, text) = split_sign(text.trim());
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent)),
        None => (text, None),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.len() + fraction.len() == 0 || !all_digits(whole) || !all_digits(fraction) {
        return Err(NumberError::Malformed);
    }
    let could_be_thousands =
        fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if could_be_thousands && exponent.is_none() && mantissa.contains(',') {
        return Err(NumberError::AmbiguousComma);
    }

    let places = fraction.len() as i32 - exponent.map_or(Ok(0), parse_exponent)?;
    let digits = whole.bytes().chain(fraction.bytes()).map(|digit| digit - b'0');
    let length = whole.trim_start_matches('0').len() + fraction.len();
    let size = if length <= 18 && (0..=18).contains(&places) {
        Exact::ratio(digits.fold(0, |n, d| n * 10 + i64::from(d)), 10_i64.pow(places as u32))
    } else {
        let digits = digits.fold(IBig::ZERO, |n, d| n * 10_u8 + d);
        let scale = UBig::from(10_u8).pow(places.unsigned_abs() as usize);
        if places < 0 { RBig::from(digits * scale) } else { RBig::from_parts(digits, scale) }.into()
    };
    Ok(if negative { -size } else { size })
}

/// Reads `0.1`, `-1/3` or `2e-3`, also with a decimal comma, a real minus or full-width digits.
impl FromStr for Exact {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let text: Cow<str> = match text.is_ascii() {
            true => text.into(),
            false => plain_characters(text).take(Self::MAX_CHARACTERS + 1).collect(),
        };
        if text.len() > Self::MAX_CHARACTERS {
            return Err(NumberError::OutOfRange);
        }
        let value = match text.split_once('/') {
            Some((above, below)) => parse_decimal(above)?
                .checked_div(&parse_decimal(below)?)
                .ok_or(NumberError::ZeroDenominator)?,
            None => parse_decimal(&text)?,
        };
        let in_range = value.extra_words() == 0 || value.to_f64().is_finite();
        // What is read must be read again once it is saved. Under ten words it is short enough.
        let can_be_saved =
            || value.extra_words() < 10 || value.to_string().len() <= Self::MAX_CHARACTERS;
        if in_range && can_be_saved() { Ok(value) } else { Err(NumberError::OutOfRange) }
    }
}

impl Exact {
    pub const MAX_CHARACTERS: usize = 1000;
    pub const MAX_EXPONENT: i32 = 400;

    /// The value of a float's shortest decimal spelling: 0.1 is one tenth. `None` if not finite.
    pub fn from_shortest(value: f64) -> Option<Self> {
        // Only one decimal of up to 15 digits can round to a float, so a match is its spelling.
        let mut scale = 1_i64;
        while (value * scale as f64).abs() < 1e15 && scale < 10_i64.pow(15) {
            let digits = (value * scale as f64 + 0.5_f64.copysign(value)) as i64;
            if digits as f64 / scale as f64 == value {
                return Some(Self::ratio(digits, scale));
            }
            scale *= 10;
        }
        parse_decimal(zmij::Buffer::new().format(value)).ok()
    }
}

/// How many decimal places a reduced fraction has, if they end.
fn decimal_places(denominator: &UBig) -> Option<usize> {
    let twos = denominator.trailing_zeros()?;
    let mut rest = denominator >> twos;
    let fives = if rest.bit_len() > 1 { rest.remove(&UBig::from(5_u8))? } else { 0 };
    rest.is_one().then_some(twos.max(fives))
}

/// Writes a decimal when it ends (`0.3`), and a reduced fraction otherwise (`1/3`).
impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(whole) = self.to_integer() {
            return write!(f, "{whole}");
        }
        if let Some((digits, places)) = self.short_decimal() {
            let (sign, scale) = (if digits < 0 { "-" } else { "" }, 10_u64.pow(places));
            let (size, places) = (digits.unsigned_abs(), places as usize);
            return write!(f, "{sign}{}.{:0places$}", size / scale, size % scale);
        }
        let (numerator, denominator) = self.to_rational().into_parts();
        match decimal_places(&denominator) {
            None => write!(f, "{numerator}/{denominator}"),
            Some(0) => write!(f, "{numerator}"),
            Some(places) => {
                let sign = if self.sign().is_lt() { "-" } else { "" };
                let scaled = numerator.unsigned_abs() * UBig::from(10_u8).pow(places) / denominator;
                let digits = scaled.to_string();
                let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
                let (whole, fraction) = digits.split_at(digits.len() - places);
                write!(f, "{sign}{whole}.{fraction}")
            }
        }
    }
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
