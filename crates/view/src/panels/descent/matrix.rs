//! A matrix between brackets, with its middle left out when it is large.

use maud::{Markup, html};
use perceptron_lab::Value;

use crate::{text::math, ui::Ui};

const MOST_ROWS: usize = 9;
const MOST_COLUMNS: usize = 7;

pub struct Matrix<'a> {
    /// As notation.
    pub name: &'a str,
    /// Rows and columns.
    pub size: [usize; 2],
    /// Gives a whole row.
    pub row: &'a dyn Fn(usize) -> Vec<Value>,
    /// Columns that stand out.
    pub marked: &'a [usize],
    /// Gives each column's heading as notation, if they have any.
    pub heading: Option<&'a dyn Fn(usize) -> String>,
}

/// The indices to show, with `None` where some are left out.
fn abridged(count: usize, most: usize) -> Vec<Option<usize>> {
    match count <= most {
        true => (0..count).map(Some).collect(),
        false => (0..most - 3).map(Some).chain([None, Some(count - 1)]).collect(),
    }
}

impl<'a> Matrix<'a> {
    pub fn new(name: &'a str, size: [usize; 2], row: &'a dyn Fn(usize) -> Vec<Value>) -> Self {
        Self { name, size, row, marked: &[], heading: None }
    }

    pub fn draw(&self, ui: &Ui) -> Markup {
        let [height, width] = self.size;
        let (rows, columns) = (abridged(height, MOST_ROWS), abridged(width, MOST_COLUMNS));
        let is_marked = |column: &Option<usize>| column.is_some_and(|at| self.marked.contains(&at));
        html! {
            div.matrix {
                span.math.name {
                    span { (math(self.name)) " =" }
                    @if height > MOST_ROWS || width > MOST_COLUMNS { small { (height) "×" (width) } }
                }
                table aria-label=(crate::text::plain(self.name)) {
                    @if let Some(heading) = self.heading {
                        thead { tr { @for column in &columns {
                            th.math scope="col" { (column.map_or(html! { "⋯" }, |at| math(&heading(at)))) }
                        } } }
                    }
                    tbody { @for row in &rows {
                        @let values = row.map(self.row);
                        tr { @for column in &columns {
                            td.marked[is_marked(column)] {
                                @match (&values, column) {
                                    (Some(values), Some(at)) => (ui.num(&values[*at])),
                                    (Some(_), None) => "⋯",
                                    (None, Some(_)) => "⋮",
                                    (None, None) => "⋱",
                                }
                            }
                        } }
                    } }
                }
            }
        }
    }
}

/// Draws a matrix that is at hand as a list of rows.
pub fn whole(ui: &Ui, name: &str, rows: &[Vec<Value>]) -> Markup {
    Matrix::new(name, [rows.len(), rows[0].len()], &|row| rows[row].clone()).draw(ui)
}
