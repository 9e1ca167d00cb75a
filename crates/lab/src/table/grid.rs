//! From text to rows of cells.

use std::ops::Range;

use perceptron_core::Pace;
use serde::Deserialize;

use super::{MOST_CELLS, MOST_COLUMNS};
use crate::{Message, limits, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// Full-width commas, and plain ones among them.
    AnyComma,
    Bar,
    /// Any run of spaces and tabs.
    Spaces,
}

impl Separator {
    /// Those that cells are least likely to hold come first.
    pub const ALL: [Self; 6] =
        [Self::Tab, Self::Semicolon, Self::Comma, Self::AnyComma, Self::Bar, Self::Spaces];

    pub(super) fn is(self, c: char) -> bool {
        match self {
            Self::Tab => c == '\t',
            Self::Semicolon => c == ';',
            Self::Comma => c == ',',
            Self::AnyComma => matches!(c, ',' | '，'),
            Self::Bar => c == '|',
            Self::Spaces => matches!(c, ' ' | '\t' | '\u{3000}'),
        }
    }
}

/// No UTF-8 text holds this byte.
const DELIMITER: u8 = 0xff;
/// Room for a header and what stands above it.
const SPARE_ROWS: usize = 200;

/// Rewrites text as CSV that the `csv` crate reads: it knows only separators of one byte, and no
/// spaces before a quote. Each line ends in a delimiter, so that blank lines count as rows too.
/// Also gives the row of a quote that is never closed, and would swallow the rows after it.
async fn strict_csv(text: &str, separator: Separator, pace: &Pace) -> (Vec<u8>, Option<u32>) {
    enum At {
        Start,
        Plain,
        Quoted,
        Closed,
    }
    let mut csv = Vec::with_capacity(text.len() + text.len() / 8);
    let (mut at, mut row, mut spans_lines, mut previous) = (At::Start, 1, false, '\0');
    for (index, c) in text.chars().enumerate() {
        if index % 4096 == 0 {
            pace.spend(4096 * 8).await;
        }
        if std::mem::replace(&mut previous, c) == '\r' && c == '\n' {
            continue;
        }
        let c = if c == '\r' { '\n' } else { c };
        at = match (&at, c) {
            (At::Quoted, '"') => At::Closed,
            (At::Start | At::Closed, '"') => At::Quoted,
            (At::Quoted, _) => {
                spans_lines |= c == '\n';
                At::Quoted
            }
            (_, '\n') => {
                csv.push(DELIMITER);
                (row, spans_lines) = (row + 1, false);
                At::Start
            }
            (At::Start, _) if is_blank(c) && (separator == Separator::Spaces || c != '\t') => {
                continue;
            }
            _ if separator.is(c) => {
                csv.push(DELIMITER);
                (at, spans_lines) = (At::Start, false);
                continue;
            }
            (At::Start, '\t') => continue,
            (At::Closed, _) if spans_lines && !is_blank(c) => return (csv, Some(row)),
            _ => At::Plain,
        };
        match c.is_ascii() {
            true => csv.push(c as u8),
            false => csv.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    csv.push(DELIMITER);
    (csv, matches!(at, At::Quoted).then_some(row))
}

/// What cannot be seen at the ends of a cell.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub fn too_many_rows() -> Message {
    message!("table-too-many-rows", limit = limits::SAMPLES)
}

pub struct Row {
    /// From 1, blank rows included.
    pub number: u32,
    /// Cells as written, with the empty ones at the end.
    pub written: usize,
    cells: Range<usize>,
}

/// The rows that hold something. A row ends with its last cell that is not empty.
#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    pub open_quote: Option<u32>,
    text: String,
    /// Where in `text` each cell ends.
    ends: Vec<u32>,
}

/// Whether a cell is empty, or part of a line drawn across the table or of a code fence.
fn is_decoration(cell: &str) -> bool {
    let is_rule = cell.bytes().all(|byte| b"-=:+".contains(&byte));
    cell.is_empty() || cell.starts_with("```") || (is_rule && cell.len() >= 3)
}

impl Grid {
    pub async fn read(text: &str, separator: Separator, pace: &Pace) -> Result<Self, Message> {
        let (csv, open_quote) = strict_csv(text, separator, pace).await;
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(DELIMITER)
            .has_headers(false)
            .flexible(true)
            .from_reader(&csv[..]);
        let mut grid = Self { open_quote, ..Self::default() };
        let (mut record, mut number) = (csv::ByteRecord::new(), 0);
        while reader.read_byte_record(&mut record).expect("flexible records from memory") {
            number += 1;
            let cells = || {
                record.iter().map(|cell| str::from_utf8(cell).unwrap_or("").trim_matches(is_blank))
            };
            let from_end = cells().rev().position(|cell| !cell.is_empty());
            let length = record.len() - from_end.unwrap_or(record.len());
            if length > MOST_COLUMNS {
                return Err(message!("table-too-many-columns", row = number, limit = MOST_COLUMNS));
            }
            if !cells().all(is_decoration) {
                let start = grid.ends.len();
                for cell in cells().take(length) {
                    grid.text.push_str(cell);
                    grid.ends.push(grid.text.len() as u32);
                }
                let written = length.max(record.len() - 1);
                grid.rows.push(Row { number, written, cells: start..start + length });
            }
            if grid.rows.len() > limits::SAMPLES + SPARE_ROWS {
                return Err(too_many_rows());
            } else if grid.ends.len() > MOST_CELLS {
                return Err(message!("table-too-many-cells", limit = MOST_CELLS));
            }
            pace.spend(100 + 60 * record.len() as u64 + 4 * record.as_slice().len() as u64).await;
        }
        Ok(grid)
    }

    pub fn cell_count(&self) -> usize {
        self.ends.len()
    }

    /// A cell's place among all the cells.
    pub fn index(&self, row: usize, column: usize) -> Option<usize> {
        self.rows[row].cells.clone().nth(column)
    }

    pub fn text(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.index(row, column).map_or("", |index| self.text(index))
    }

    pub fn cells(&self, row: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.rows[row].cells.clone().map(|index| self.text(index))
    }
}
