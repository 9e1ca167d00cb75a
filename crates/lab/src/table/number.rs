//! Cells as numbers, with either decimal mark and with their thousands apart.

use std::borrow::Cow;

use perceptron_core::{Exact, number::plain_characters};
use serde::Deserialize;

/// What stands before the decimals. The other mark may then set the thousands apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Point,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Text,
    /// A number with neither mark in it.
    Unmarked,
    /// A number only if this is the decimal mark.
    Only(Mark),
    /// Such as `1,250`, in which this mark may stand before decimals or thousands.
    Either(Mark),
}

/// An optional minus, digits, and perhaps a mark and more digits: nearly every cell.
struct Plain<'a> {
    negative: bool,
    whole: &'a str,
    mark: Option<Mark>,
    fraction: &'a str,
}

impl<'a> Plain<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let end = digits.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(digits.len());
        let (whole, rest) = digits.split_at(end);
        let (mark, fraction) = match rest.as_bytes() {
            [] => (None, ""),
            [b'.', _, ..] => (Some(Mark::Point), &rest[1..]),
            [b',', _, ..] => (Some(Mark::Comma), &rest[1..]),
            _ => return None,
        };
        let fits = end > 0 && text.len() < 100 && fraction.bytes().all(|b| b.is_ascii_digit());
        fits.then_some(Self { negative: digits.len() < text.len(), whole, mark, fraction })
    }

    fn with_decimal_mark(text: &'a str, mark: Mark) -> Option<Self> {
        Self::read(text).filter(|plain| plain.mark.is_none_or(|own| own == mark))
    }
}

fn leads_thousands(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

impl Kind {
    pub fn of(text: &str) -> Self {
        match Plain::read(text) {
            Some(Plain { mark: None, .. }) => return Self::Unmarked,
            Some(Plain { mark: Some(mark), whole, fraction, .. }) => {
                let either = fraction.len() == 3 && leads_thousands(whole);
                return if either { Self::Either(mark) } else { Self::Only(mark) };
            }
            None if text.is_empty() => return Self::Empty,
            None if text.starts_with(char::is_alphabetic) => return Self::Text,
            None => {}
        }
        match (value(text, Mark::Point), value(text, Mark::Comma)) {
            (None, None) => Self::Text,
            (Some(_), None) => Self::Only(Mark::Point),
            (None, Some(_)) => Self::Only(Mark::Comma),
            (point, comma) if point == comma => Self::Unmarked,
            _ => Self::Either(if text.contains(',') { Mark::Comma } else { Mark::Point }),
        }
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Self::Empty | Self::Text)
    }

    /// The decimal mark to read the cell with, given its column's. `None` if it is no number.
    pub fn mark(self, column: Mark) -> Option<Mark> {
        if let Self::Only(mark) = self { Some(mark) } else { self.is_number().then_some(column) }
    }
}

pub fn value(text: &str, mark: Mark) -> Option<Exact> {
    if mark == Mark::Point && Plain::with_decimal_mark(text, mark).is_some() {
        return text.parse().ok();
    }
    // In a table these stand between numbers, and never inside one.
    if text.len() > Exact::MAX_CHARACTERS || text.contains(['，', '、']) || text.ends_with(',') {
        return None;
    }
    let text: String = plain_characters(text).collect();
    let (sign, text) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    let other = if mark == Mark::Point { ',' } else { '.' };
    let parts_thousands = |c: char| c == other || c.is_whitespace() || matches!(c, '\'' | '’');
    let text = text.trim_start();
    let end = text.find(|c: char| !c.is_ascii_digit() && !parts_thousands(c));
    let (whole, rest) = text.split_at(end.unwrap_or(text.len()));
    let groups: Vec<&str> = whole.split(parts_thousands).collect();
    // The space in the mixed number 1 100/200 does not part thousands.
    let grouped = || leads_thousands(groups[0]) && !rest.contains(['/', 'e', 'E']);
    let fits = groups.len() == 1 || (grouped() && groups[1..].iter().all(|three| three.len() == 3));
    let spelled = || [sign, &groups.concat(), &rest.replace(',', ".")].concat();
    (fits && !rest.contains(other)).then(spelled)?.parse().ok()
}

/// What [`value`] prints as. A plain decimal only loses its needless zeros, which is far quicker.
pub fn spelling(text: &str, mark: Mark) -> Option<Cow<'_, str>> {
    let Some(plain) = Plain::with_decimal_mark(text, mark) else {
        return Some(value(text, mark)?.to_string().into());
    };
    let (whole, fraction) =
        (plain.whole.trim_start_matches('0'), plain.fraction.trim_end_matches('0'));
    let is_zero = whole.is_empty() && fraction.is_empty();
    let parts = [
        if plain.negative && !is_zero { "-" } else { "" },
        if whole.is_empty() { "0" } else { whole },
        if fraction.is_empty() { "" } else { "." },
        fraction,
    ];
    Some(parts.concat().into())
}

/// Whether a cell is a usual way of saying that there is no value.
pub fn is_missing(text: &str) -> bool {
    const WORDS: [&str; 12] =
        ["", "-", "?", ".", "na", "n/a", "nan", "null", "none", "inf", "-inf", "缺失"];
    let spreadsheet_error = text.starts_with('#') && (text.ends_with(['!', '?']) || text == "#N/A");
    spreadsheet_error || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}
