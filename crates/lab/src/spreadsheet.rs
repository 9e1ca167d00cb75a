//! CSV for spreadsheets, in which the user's words stay text.

use std::borrow::Cow;

use perceptron_core::number::plain_characters;

/// Spreadsheets show a longer whole number with an exponent, and save it so.
const LONGEST_NUMBER: usize = 11;

/// Puts an apostrophe before what a spreadsheet would run as a formula, or change as it does
/// `007`, `1-23` or a long student number.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    let plain: String = plain_characters(text.trim_start()).collect();
    let is_formula = plain.starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_numeric = plain.contains(|c: char| c.is_ascii_digit())
        && plain.chars().all(|c| c.is_ascii_digit() || " .,:/-+%eE".contains(c));
    let survives = text.len() <= LONGEST_NUMBER
        && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    if is_formula || (is_numeric && !survives) { format!("'{text}").into() } else { text.into() }
}

/// Begins with a byte order mark, without which Excel does not read UTF-8.
pub fn csv(rows: &[Vec<String>]) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().flexible(true).from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row).expect("memory can be written to");
    }
    writer.into_inner().expect("memory can be written to")
}
