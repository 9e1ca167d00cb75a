//! Which columns are the inputs and the target.

use std::collections::BTreeSet;

use perceptron_core::random::{Random, Stream};

use super::Table;

/// A suggestion looks at about this many rows, spread over the table.
const ROWS: usize = 500;
const TARGET_NAMES: [&str; 6] = ["class", "label", "target", "类别", "标签", "期望输出"];
const COUNTER_NAMES: [&str; 8] = ["id", "index", "no", "no.", "#", "row", "序号", "编号"];

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Choice {
    /// In rising order.
    pub inputs: Vec<usize>,
    pub target: usize,
    /// Whether the target's values name classes, or are numbers to fit.
    pub classes: bool,
}

impl Table {
    fn is_called(&self, column: usize, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(&self.columns[column].name))
    }

    /// Whether a column holds a few values again and again.
    fn repeats(&self, column: usize) -> bool {
        // Rows at even steps could all fall on one class of a table that takes them in turn.
        let (count, mut random) = (self.row_count(), Random::new(1, Stream::Data));
        let rows = (0..count.min(ROWS))
            .map(|row| if count > ROWS { random.below(count as u32) as usize } else { row });
        let cells = rows.map(|row| self.cell(row, column)).filter(|cell| !cell.is_empty());
        let cells: Vec<_> = cells.collect();
        let values: BTreeSet<&str> = cells.iter().map(|cell| &**cell).collect();
        let whole = !values.iter().any(|value| value.contains('.'));
        match (self.columns[column].numeric, values.len()) {
            (_, 0 | 1) => false,
            (true, 2) => true,
            (true, count) => whole && count <= 10 && 3 * count <= cells.len(),
            (false, count) => count <= 50 && count < cells.len(),
        }
    }

    /// Whether a column is best taken as classes when it is the target.
    pub fn holds_classes(&self, column: usize) -> bool {
        !self.columns[column].numeric
            || self.repeats(column)
            || self.is_called(column, &TARGET_NAMES[..2])
    }

    /// Whether a column only numbers the rows, as pandas and R write one without a name.
    fn is_counter(&self, column: usize) -> bool {
        let unnamed = column == 0 && self.has_header && !self.columns[0].is_named;
        unnamed || self.is_called(column, &COUNTER_NAMES)
    }

    /// The likeliest choice: labels or else the last column as the target, and the other numbers
    /// as inputs.
    pub fn suggest(&self) -> Choice {
        let (all, last) = (0..self.columns.len(), self.columns.len() - 1);
        let (numbers, words): (Vec<usize>, Vec<usize>) =
            all.clone().partition(|&column| self.columns[column].numeric);
        let target = (all.clone().rfind(|&column| self.is_called(column, &TARGET_NAMES)))
            .or(self.repeats(last).then_some(last))
            .or_else(|| words.iter().rev().take(20).copied().find(|&column| self.repeats(column)))
            .or((self.row_count() <= 20 && self.columns[last].has_words).then_some(last))
            .unwrap_or(numbers.last().copied().unwrap_or(last));
        let mut inputs: Vec<usize> = numbers.into_iter().filter(|&other| other != target).collect();
        if !inputs.iter().all(|&column| self.is_counter(column)) {
            inputs.retain(|&column| !self.is_counter(column));
        }
        Choice { inputs, target, classes: self.holds_classes(target) }
    }
}
