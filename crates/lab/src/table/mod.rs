//! Tables as people save them, read into named columns of numbers and labels.
//!
//! Bytes become text (`text`), text becomes cells (`grid`), the first rows tell the separator and
//! the header (`layout`), and each column tells its decimal mark (`columns`). A [`Choice`] of
//! columns then gives [`Samples`], and [`starter`] a network for them.

mod choice;
mod columns;
mod grid;
mod layout;
mod number;
mod samples;
mod starter;
mod text;

use std::borrow::Cow;

use perceptron_core::{Exact, Pace};
use serde::Deserialize;

use crate::{Message, message};
pub use choice::Choice;
pub use columns::Column;
use grid::Grid;
pub use grid::Separator;
use number::Kind;
pub use number::Mark;
pub use samples::Samples;
pub use starter::starter;
pub use text::{Decode, Undecoded, marked_encoding};

pub const MOST_BYTES: usize = 40 << 20;
pub const MOST_COLUMNS: usize = 4096;
/// More than 20 MB can hold.
const MOST_CELLS: usize = 12_000_000;

/// What the user has said of a file. Whatever is left out is read off the file itself.
#[derive(Clone, Debug, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// A byte-order mark overrides this. UTF-8 without either.
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    /// Settles numbers such as `1,250`.
    pub decimal: Option<Mark>,
    /// Whether a row of names stands above the data.
    pub header: Option<bool>,
}

pub struct Table {
    pub columns: Vec<Column>,
    pub separator: Separator,
    pub has_header: bool,
    /// Rows of text above the table, such as a title.
    pub skipped: usize,
    grid: Grid,
    /// The grid's first row of data.
    first: usize,
    /// Cells that a row may have.
    width: usize,
    /// One for each of the grid's cells.
    kinds: Vec<Kind>,
}

pub async fn read(
    bytes: &[u8],
    options: &Options,
    decode: Decode,
    pace: &Pace,
) -> Result<Table, Message> {
    let text = text::decode(bytes, options.encoding.as_deref(), decode)?;
    pace.spend(10 * bytes.len() as u64).await;
    let separator = match options.separator {
        Some(separator) => separator,
        None => layout::separator(&text, pace).await,
    };
    let grid = Grid::read(&text, separator, pace).await?;
    drop(text);
    if let Some(row) = grid.open_quote {
        return Err(message!("table-open-quote", row = row));
    }
    let layout = layout::find(&grid, separator, options.header)?;
    let mut table = Table {
        columns: Vec::new(),
        separator,
        has_header: layout.header.is_some(),
        skipped: layout.header.unwrap_or(layout.first),
        grid,
        first: layout.first,
        width: layout.width,
        kinds: Vec::new(),
    };
    match table.row_count() {
        0 => return Err(message!("table-no-rows")),
        count if count > crate::limits::SAMPLES => return Err(grid::too_many_rows()),
        _ => table.read_columns(layout.header, options.decimal, pace).await?,
    }
    Ok(table)
}

/// The start of a text, for a message.
fn excerpt(text: &str) -> String {
    let cut = text.chars().nth(40).map(|_| '…');
    text.chars().take(40).chain(cut).collect()
}

impl Table {
    pub fn row_count(&self) -> usize {
        self.grid.rows.len() - self.first
    }

    /// The row's number in the file, as a spreadsheet shows it.
    pub fn row_number(&self, row: usize) -> u32 {
        self.grid.rows[self.first + row].number
    }

    fn typed(&self, row: usize, column: usize) -> (&str, Kind) {
        match self.grid.index(self.first + row, self.columns[column].place) {
            Some(index) => (self.grid.text(index), self.kinds[index]),
            None => ("", Kind::Empty),
        }
    }

    pub fn is_number(&self, row: usize, column: usize) -> bool {
        self.typed(row, column).1.is_number()
    }

    pub fn number(&self, row: usize, column: usize) -> Option<Exact> {
        let (text, kind) = self.typed(row, column);
        number::value(text, kind.mark(self.columns[column].mark)?)
    }

    /// A number of a numeric column in its exact spelling, and any other cell as it was written.
    pub fn cell(&self, row: usize, column: usize) -> Cow<'_, str> {
        let ((text, kind), Column { mark, numeric, .. }) =
            (self.typed(row, column), &self.columns[column]);
        let mark = kind.mark(*mark).filter(|_| *numeric);
        mark.and_then(|mark| number::spelling(text, mark)).unwrap_or(text.into())
    }

    /// Says so if a row has more cells than the table has columns, since they may all be shifted.
    pub fn overflow(&self, row: usize) -> Option<Message> {
        let (count, row) = (self.grid.cells(self.first + row).len(), self.row_number(row));
        (count > self.width)
            .then(|| message!("table-long-row", row = row, count = count, expected = self.width))
    }

    /// Why a cell that is no number cannot be used.
    pub fn fault(&self, row: usize, column: usize) -> Message {
        let (name, text) = (excerpt(&self.columns[column].name), self.typed(row, column).0);
        let (row, column) = (self.row_number(row), self.columns[column].place + 1);
        let id = if text.is_empty() { "table-empty-cell" } else { "table-not-a-number" };
        // Inside its quotation marks, a name such as 2024 is not taken for a count.
        message!(id, row = row, column = column, name = format!("“{name}”"), text = excerpt(text))
    }
}
