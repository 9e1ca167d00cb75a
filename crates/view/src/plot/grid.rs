//! A square grid of points over a plot, for heat maps and their contours.

use std::rc::Rc;

use contour::ContourBuilder;

use super::{Image, Ink, Mark, Point};

/// The grid overhangs the plot by this many cells, so that contours close out of sight.
const OVERHANG: usize = 2;

pub struct Grid {
    /// The plot's lower left and upper right corners.
    pub corners: [Point; 2],
    /// Cells along each side of the plot.
    pub cells: usize,
}

impl Grid {
    /// Cells along each side of the grid.
    pub fn side(&self) -> usize {
        self.cells + 2 * OVERHANG
    }

    /// The coordinates of a place that is counted in cells.
    fn at(&self, cell: Point) -> Point {
        let [low, high] = self.corners;
        let step = |axis: usize| (high[axis] - low[axis]) / self.cells as f64;
        [0, 1].map(|axis| low[axis] + (cell[axis] - OVERHANG as f64) * step(axis))
    }

    pub fn centre(&self, column: usize, row: usize) -> Point {
        self.at([column as f64 + 0.5, row as f64 + 0.5])
    }

    /// Of a value for each cell, row by row from the bottom, those within the plot.
    pub fn in_sight<'a>(&self, values: &'a [f64]) -> impl Iterator<Item = f64> + Clone + use<'a> {
        let cells = self.cells;
        let rows = values.chunks(self.side()).skip(OVERHANG).take(cells);
        rows.flat_map(move |row| &row[OVERHANG..][..cells]).copied()
    }

    /// The lines along which such values cross `level`.
    pub fn contours(&self, values: &[f64], level: f64) -> Vec<Vec<Point>> {
        let builder = ContourBuilder::new(self.side(), self.side(), true);
        let lines = builder.lines(values, &[level]).unwrap_or_default();
        let rings = lines.iter().flat_map(|line| line.geometry().iter());
        rings.map(|ring| ring.coords().map(|cell| self.at([cell.x, cell.y])).collect()).collect()
    }

    pub fn image(&self, pixels: Vec<(Ink, u8)>) -> Mark {
        let corners = [self.at([0.0; 2]), self.at([self.side() as f64; 2])];
        Mark::Image(Rc::new(Image { corners, width: self.side(), pixels }))
    }
}
