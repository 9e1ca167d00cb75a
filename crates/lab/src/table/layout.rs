//! What the first rows tell of a table: its separator, its header, and where the data begin.

use std::collections::{BTreeMap, BTreeSet};

use perceptron_core::Pace;

use super::{
    grid::{Grid, Separator},
    number::{Kind, is_missing},
};
use crate::{Message, message};

const FIRST_ROWS: usize = 200;
const FIRST_BYTES: usize = 1 << 18;
const FIRST_CELLS: usize = 50_000;

fn is_number(cell: &str) -> bool {
    Kind::of(cell).is_number()
}

/// The most frequent value (the least of several), and how often it occurs.
fn mode(values: &mut dyn Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// How well a separator parts the first rows.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// Rows of several cells, with a number among them and no numbers left joined.
    sound: usize,
    /// Rows of the most usual length, if that is more than one cell.
    even: usize,
    numbers: usize,
    /// Whether a number has a space in it, as `0,1 100,5` leaves when parted at its commas.
    spaced: bool,
}

/// Such as `5 2` or `1,`, which a wrong separator leaves.
fn is_joined(cell: &str) -> bool {
    let separates = |c| Separator::ALL.iter().any(|separator| separator.is(c));
    cell.contains(separates)
        && cell.chars().all(|c| separates(c) || c.is_numeric() || matches!(c, '.' | '-'))
        && !is_number(cell)
}

async fn fit(start: &str, separator: Separator, pace: &Pace) -> Fit {
    let Ok(grid) = Grid::read(start, separator, pace).await else { return Fit::default() };
    let (length, even) = mode(&mut (0..grid.rows.len()).map(|row| grid.cells(row).len()));
    let mut fit = Fit { even: if length > 1 { even } else { 0 }, ..Fit::default() };
    for row in 0..grid.rows.len() {
        let cells = grid.cells(row).filter(|cell| !cell.is_empty());
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        let sound = numbers > 0 && cells.clone().count() > 1 && !cells.clone().any(is_joined);
        (fit.sound, fit.numbers) = (fit.sound + usize::from(sound), fit.numbers + numbers);
        fit.spaced |= cells.clone().any(|cell| cell.contains(' ') && is_number(cell));
        pace.spend(300 * cells.count() as u64).await;
    }
    fit
}

pub async fn separator(text: &str, pace: &Pace) -> Separator {
    let line_ends = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'\r' | b'\n'));
    let mut line_ends = line_ends.map(|(end, _)| end).enumerate();
    let enough = |&(count, end): &(usize, usize)| count > FIRST_ROWS || end > FIRST_BYTES;
    let start = &text[..line_ends.find(enough).map_or(text.len(), |(_, end)| end)];
    let mut fits = Vec::new();
    for separator in Separator::ALL {
        fits.push((separator, fit(start, separator, pace).await));
    }
    // A label may hold a full-width comma, so those part cells only where the table gains by it.
    let rank = |separator: Separator| fits[separator as usize].1;
    let rank = |separator| (rank(separator).even, rank(separator).numbers);
    let wide = rank(Separator::AnyComma) > rank(Separator::Comma);
    let plain_fails = fits[Separator::Comma as usize].1.sound == 0 && start.contains('，');
    let worse = if wide || plain_fails { Separator::Comma } else { Separator::AnyComma };
    fits.retain(|&(separator, _)| separator != worse);

    let best = fits.iter().map(|(_, fit)| fit.sound).max().unwrap_or(0);
    // Only the other rows can tell whether `1,5 a` is parted at its comma or at its space.
    let spaces = fits[fits.len() - 1].1;
    let beaten =
        |fit: &Fit| spaces.sound >= fit.sound && spaces.even + usize::from(fit.spaced) > fit.even;
    let likeliest = fits.iter().find(|(separator, fit)| match best {
        0 => fit.even > 0 && *separator != Separator::Spaces,
        _ => 2 * fit.sound > best && !(*separator == Separator::Comma && beaten(fit)),
    });
    likeliest.map_or(Separator::Comma, |&(separator, _)| separator)
}

/// Rows are counted among those of the grid.
pub struct Layout {
    pub header: Option<usize>,
    pub first: usize,
    pub width: usize,
}

/// The first rows of a grid, and what those with numbers in them have in common.
struct Start<'a> {
    grid: &'a Grid,
    rows: usize,
    /// Cells as written, and cells up to the last that holds something.
    written: usize,
    length: usize,
    numeric: Vec<usize>,
}

impl<'a> Start<'a> {
    fn new(grid: &'a Grid) -> Self {
        let widest = grid.rows.iter().take(FIRST_ROWS).map(|row| row.written).max().unwrap_or(1);
        let rows = grid.rows.len().min((FIRST_CELLS / widest).clamp(20, FIRST_ROWS));
        let mut body: Vec<usize> =
            (0..rows).filter(|&row| grid.cells(row).any(is_number)).collect();
        if body.is_empty() {
            body.extend(0..rows);
        }
        let written = mode(&mut body.iter().map(|&row| grid.rows[row].written)).0;
        let length = mode(&mut body.iter().map(|&row| grid.cells(row).len())).0;
        let mostly_numbers = |&column: &usize| {
            let numbers = body.iter().filter(|&&row| is_number(grid.cell(row, column)));
            2 * numbers.count() > body.len()
        };
        let numeric = (0..written.min(super::MOST_COLUMNS)).filter(mostly_numbers).collect();
        Self { grid, rows, written, length, numeric }
    }

    /// How many of a row's cells in the numeric columns are numbers, and how many are words.
    fn tally(&self, row: usize) -> (usize, usize) {
        let cells = self.numeric.iter().map(|&column| self.grid.cell(row, column));
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        (numbers, cells.filter(|cell| !is_missing(cell)).count() - numbers)
    }

    /// Whether a row has several cells, as a title has not.
    fn spreads(&self, row: usize) -> bool {
        let filled = self.grid.cells(row).filter(|cell| !cell.is_empty());
        filled.count() >= self.length.min(2)
    }

    fn is_comment(&self, row: usize) -> bool {
        let first = self.grid.cell(row, 0);
        first.starts_with('#') && !is_missing(first)
    }

    /// Among several rows of words, the header names the most columns and repeats no label.
    fn rank(&self, row: usize) -> (bool, usize, bool) {
        let cells = self.grid.cells(row);
        let is_name = |cell: &&str| Kind::of(cell) == Kind::Text && !cell.starts_with(['(', '[']);
        let names: BTreeSet<&str> = cells.clone().filter(is_name).collect();
        let recurs = |(column, cell): (usize, &str)| {
            !cell.is_empty() && (row + 1..self.rows).any(|row| self.grid.cell(row, column) == cell)
        };
        let fits = cells.len() - usize::from(self.grid.cell(row, 0) == "#") <= self.written;
        (fits, names.len(), !cells.enumerate().any(recurs))
    }

    fn header(&self, separator: Separator) -> Option<usize> {
        let complete = |&row: &usize| {
            let numbers = self.tally(row).0;
            numbers > 0
                && numbers == self.numeric.len()
                && self.spreads(row)
                && !self.is_comment(row)
        };
        if self.numeric.is_empty() {
            return (0..self.rows).find(|&row| self.spreads(row));
        }
        let data = (0..self.rows).find(complete).unwrap_or(self.rows);
        let names_columns = |&row: &usize| {
            let ((numbers, words), here) = (self.tally(row), &self.grid.rows[row]);
            let narrow = here.written < self.length;
            let apart =
                self.grid.rows.get(row + 1).is_some_and(|next| next.number > here.number + 1);
            // A title has spaces in it, and may have a comma.
            let is_title = match separator {
                Separator::Spaces => narrow || !self.rank(row).0,
                _ => narrow && (apart || self.is_comment(row)),
            };
            words > numbers && self.spreads(row) && !is_title
        };
        (0..data).filter(names_columns).max_by_key(|&row| self.rank(row))
    }

    /// Without a header, the first row that is no title or comment.
    fn first_data(&self, separator: Separator) -> usize {
        let is_data = |&row: &usize| {
            let ((numbers, words), written) = (self.tally(row), self.grid.rows[row].written);
            let is_title = match separator {
                Separator::Spaces => self.grid.cells(row).len() != self.length,
                _ => written < self.length,
            };
            let has_numbers = numbers > 0 && numbers >= words;
            !self.is_comment(row) && (has_numbers || self.spreads(row) && !is_title)
        };
        (0..self.rows).find(is_data).unwrap_or(0)
    }
}

pub fn find(grid: &Grid, separator: Separator, header: Option<bool>) -> Result<Layout, Message> {
    if grid.rows.is_empty() {
        return Err(message!("table-empty"));
    }
    let start = Start::new(grid);
    let (found, data) = (start.header(separator), start.first_data(separator));
    let header = match header {
        None => found,
        Some(named) => named.then(|| found.unwrap_or(data)),
    };
    let Some(header) = header else {
        return Ok(Layout { header: None, first: data, width: start.written });
    };
    let named = grid.rows[header].written;
    if named < start.length {
        let row = grid.rows[header].number;
        return Err(message!("table-short-header", row = row, count = named, cells = start.length));
    }
    Ok(Layout { header: Some(header), first: header + 1, width: named })
}
