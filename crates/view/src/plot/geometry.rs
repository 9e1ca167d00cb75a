//! Lines and convex cells in a plot's plane.

use super::Point;

/// The points where `normal · point + offset = 0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub normal: Point,
    pub offset: f64,
}

pub fn rectangle([[left, bottom], [right, top]]: [Point; 2]) -> Vec<Point> {
    vec![[left, bottom], [right, bottom], [right, top], [left, top]]
}

/// The point `part` of the way from `a` to `b`.
pub fn between(a: Point, b: Point, part: f64) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * part)
}

pub fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

pub fn centre(corners: &[Point]) -> Point {
    [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64)
}

/// The nearest of some things, each given after its distance, if it is within reach.
pub fn nearest<T>(things: impl Iterator<Item = (f64, T)>, reach: f64) -> Option<T> {
    let near = things.filter(|(distance, _)| *distance <= reach);
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

impl Line {
    pub fn value(&self, [x, y]: Point) -> f64 {
        self.normal[0] * x + self.normal[1] * y + self.offset
    }

    /// The parts of a convex cell above and below the line, if the line runs through its inside.
    pub fn split(&self, cell: &[Point]) -> Option<[Vec<Point>; 2]> {
        // Corners within rounding of the line count as on it, so that no slivers arise.
        let reach = cell.iter().map(|&corner| self.value(corner).abs()).fold(0.0, f64::max);
        let value = |point| {
            Some(self.value(point)).filter(|value| value.abs() > reach * 1e-9).unwrap_or(0.0)
        };
        let [mut above, mut below] = [Vec::new(), Vec::new()];
        for (a, b) in edges(cell) {
            let (here, next) = (value(a), value(b));
            above.extend((here >= 0.0).then_some(a));
            below.extend((here <= 0.0).then_some(a));
            if (here < 0.0 && next > 0.0) || (here > 0.0 && next < 0.0) {
                let crossing = between(a, b, here / (here - next));
                above.push(crossing);
                below.push(crossing);
            }
        }
        (reach > 0.0 && above.len() > 2 && below.len() > 2).then_some([above, below])
    }

    /// The ends of the part that lies in a rectangle.
    pub fn within(&self, corners: [Point; 2]) -> Option<[Point; 2]> {
        let [above, below] = self.split(&rectangle(corners))?;
        let mut shared = above.into_iter().filter(|corner| below.contains(corner));
        Some([shared.next()?, shared.next()?])
    }
}
