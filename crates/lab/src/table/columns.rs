//! Each column's name, whether it holds numbers, and its decimal mark.

use perceptron_core::Pace;

use super::{
    MOST_COLUMNS, Separator, Table,
    number::{Kind, Mark, is_missing},
};
use crate::{Message, message};

pub struct Column {
    /// x1, x2, … where the file gives none.
    pub name: String,
    pub is_named: bool,
    /// Whether at least half of its values are numbers.
    pub numeric: bool,
    /// Whether any of its values is not.
    pub(super) has_words: bool,
    /// Among the file's columns, of which those with nothing in them are left out here.
    pub(super) place: usize,
    pub(super) mark: Mark,
}

/// What a column's cells are. The arrays go by [`Mark`].
#[derive(Clone, Default)]
struct Tally {
    filled: usize,
    numbers: usize,
    words: usize,
    /// Whether some cell can have only this decimal mark.
    proven: [bool; 2],
    /// The first row in which this mark may stand before decimals or thousands.
    doubtful: [Option<usize>; 2],
}

impl Tally {
    fn count(&mut self, row: usize, text: &str, kind: Kind) {
        self.filled += usize::from(kind != Kind::Empty);
        self.numbers += usize::from(kind.is_number());
        match kind {
            Kind::Text => self.words += usize::from(!is_missing(text)),
            Kind::Only(mark) => self.proven[mark as usize] = true,
            Kind::Either(mark) => _ = self.doubtful[mark as usize].get_or_insert(row),
            Kind::Empty | Kind::Unmarked => {}
        }
    }

    fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers >= self.words
    }

    /// The decimal mark, by this column's other cells or else by what the `table` has proven.
    /// Where nothing settles it, gives the row that is in doubt.
    fn mark(&self, table: [bool; 2], separator: Separator) -> Result<Mark, usize> {
        // Spreadsheets write semicolons where the comma is the decimal mark.
        let semicolons = separator == Separator::Semicolon;
        match (self.proven, table, self.doubtful) {
            (_, _, [None, None]) | ([true, false], ..) => Ok(Mark::Point),
            ([false, true], ..) => Ok(Mark::Comma),
            ([true, true], _, [_, Some(row)] | [Some(row), _]) => Err(row),
            (_, [true, false], _) | (_, [true, true], [_, None]) => Ok(Mark::Point),
            (_, [false, true], [None, _]) => Ok(Mark::Comma),
            (_, [false, false], [None, _]) if semicolons => Ok(Mark::Comma),
            (_, [false, false], [_, None]) if !semicolons => Ok(Mark::Point),
            (_, _, [_, Some(row)] | [Some(row), _]) => Err(row),
        }
    }
}

impl Table {
    /// The header's cells, without the `#` that NumPy and gnuplot put before them.
    fn names(&self, header: usize) -> Vec<&str> {
        let mut names: Vec<&str> = self.grid.cells(header).collect();
        if names[0] == "#" && self.separator == Separator::Spaces {
            if names.len() > self.grid.cells(self.first).len() {
                names.remove(0);
            }
        } else {
            names[0] = names[0].strip_prefix("# ").unwrap_or(names[0]);
        }
        names
    }

    pub(super) async fn read_columns(
        &mut self,
        header: Option<usize>,
        decimal: Option<Mark>,
        pace: &Pace,
    ) -> Result<(), Message> {
        let mut tallies = vec![Tally::default(); self.width.min(MOST_COLUMNS)];
        self.kinds = vec![Kind::Empty; self.grid.cell_count()];
        for row in self.first..self.grid.rows.len() {
            let indices = (0..).map_while(|place| self.grid.index(row, place));
            let mut work = 0;
            for (index, tally) in indices.zip(&mut tallies) {
                let text = self.grid.text(index);
                self.kinds[index] = Kind::of(text);
                tally.count(row, text, self.kinds[index]);
                work += 40 + 20 * text.len() as u64;
            }
            pace.spend(work).await;
        }

        let numeric = tallies.iter().filter(|tally| tally.is_numeric());
        let proven = [0, 1].map(|mark| numeric.clone().any(|tally| tally.proven[mark]));
        let names = header.map(|header| self.names(header)).unwrap_or_default();
        let mut columns = Vec::new();
        for (place, tally) in tallies.iter().enumerate() {
            let name = names.get(place).copied().unwrap_or_default();
            if name.is_empty() && tally.filled == 0 {
                continue;
            }
            let mark = match decimal.map_or_else(|| tally.mark(proven, self.separator), Ok) {
                Err(row) if tally.is_numeric() => {
                    let (text, row) = (self.grid.cell(row, place), self.grid.rows[row].number);
                    return Err(message!(
                        "table-ambiguous",
                        row = row,
                        column = place + 1,
                        text = text
                    ));
                }
                mark => mark.unwrap_or(Mark::Point),
            };
            columns.push(Column {
                name: if name.is_empty() { format!("x{}", columns.len() + 1) } else { name.into() },
                is_named: !name.is_empty(),
                numeric: tally.is_numeric(),
                has_words: tally.words > 0,
                place,
                mark,
            });
        }
        self.columns = columns;
        if self.columns.is_empty() { Err(message!("table-empty")) } else { Ok(()) }
    }
}
