//! Cuts polygons into few convex pieces.
//!
//! A polygon's hull is cut along the lines of its own edges until no edge runs through a cell.
//! Each cell is then wholly inside or wholly outside, however the edges cross or touch. Last, any
//! two pieces whose union is convex are joined.

use alloc::{vec, vec::Vec};

use super::{
    PolygonError, Region,
    geometry::{HalfPlane, Point, convex_hull, double_area, edges},
};
use crate::{Exact, Pace};

/// An edge of the polygon, or the part of it that runs through one cell.
struct Edge<'a> {
    line: &'a HalfPlane,
    ends: Vec<Point>,
}

/// The even-odd rule: a ray from an inside point crosses an odd number of edges.
async fn is_inside(cell: &[Point], polygon: &[Point], lines: &[HalfPlane], pace: &Pace) -> bool {
    let centre = [0, 1].map(|i| (&cell[0][i] + &cell[1][i] + &cell[2][i]) * Exact::ratio(1, 3));
    let mut inside = false;
    for ((a, b), line) in edges(polygon).zip(lines) {
        let rises = b[1] > centre[1];
        if (a[1] > centre[1]) != rises {
            inside ^= line.net(&centre, pace).await.sign().is_gt() == rises;
        }
    }
    pace.spend(2000 + 40 * polygon.len() as u64).await;
    inside
}

/// Of a few edges spread over the list, the one whose line cuts the fewest others in two.
async fn best_cut<'a>(edges: &[Edge<'a>], pace: &Pace) -> Option<&'a HalfPlane> {
    const TRIED: usize = 12;
    let mut scores = Vec::new();
    for cut in edges.iter().step_by(edges.len() / TRIED + 1) {
        let (mut severed, mut imbalance) = (0, 0);
        for edge in edges {
            let a = cut.line.net(&edge.ends[0], pace).await.sign() as i32;
            let b = cut.line.net(&edge.ends[1], pace).await.sign() as i32;
            severed += i32::from(a * b < 0);
            imbalance += (a + b).signum();
        }
        scores.push((cut.line, 8 * severed + imbalance.abs()));
    }
    scores.into_iter().min_by_key(|&(_, score)| score).map(|(line, _)| line)
}

/// The convex cells that make up one polygon.
async fn cells(polygon: &[Point], pace: &Pace) -> Result<Vec<Vec<Point>>, PolygonError> {
    let hull = convex_hull(polygon, pace).await;
    if hull.len() < 3 {
        return Ok(Vec::new());
    }
    let rim = HalfPlane::around(&hull, pace).await;
    let lines = HalfPlane::around(polygon, pace).await;
    let mut inner = Vec::new();
    for ((a, b), line) in edges(polygon).zip(&lines) {
        if a != b && !rim.contains(line) && !rim.contains(&line.opposite()) {
            inner.push(Edge { line, ends: vec![a.clone(), b.clone()] });
        }
        pace.spend(20 * rim.len() as u64).await;
    }

    let mut inside = Vec::new();
    let mut uncut = vec![(hull, inner)];
    while let Some((cell, crossing)) = uncut.pop() {
        if let Some(cut) = best_cut(&crossing, pace).await {
            for side in [cut, &cut.opposite()] {
                let mut remaining = Vec::new();
                for Edge { line, ends } in &crossing {
                    let ends = side.clip(ends, pace).await;
                    remaining.extend((!ends.is_empty()).then_some(Edge { line, ends }));
                }
                uncut.push((side.clip(&cell, pace).await, remaining));
            }
        } else if is_inside(&cell, polygon, &lines, pace).await {
            inside.push(cell);
            if inside.len() > Region::MAX_PIECES {
                return Err(PolygonError::TooIntricate);
            }
        }
    }
    Ok(inside)
}

/// A convex polygon, with what is asked of it again and again.
pub(super) struct Piece {
    pub corners: Vec<Point>,
    pub sides: Vec<HalfPlane>,
    /// The least and the greatest value of each coordinate.
    spans: [(Option<Exact>, Option<Exact>); 2],
}

impl Piece {
    async fn new(points: &[Point], pace: &Pace) -> Self {
        let corners = convex_hull(points, pace).await;
        let values = |i: usize| corners.iter().map(move |corner| corner[i].clone());
        let spans = [0, 1].map(|i| (values(i).min(), values(i).max()));
        Self { sides: HalfPlane::around(&corners, pace).await, corners, spans }
    }

    /// The union is convex when it has the area of its hull.
    async fn joins(&self, other: &Self, pace: &Pace) -> bool {
        pace.spend(50).await;
        if self.spans.iter().zip(&other.spans).any(|(a, b)| a.1 < b.0 || b.1 < a.0) {
            return false;
        }
        let mut common = other.corners.clone();
        for side in &self.sides {
            common = side.clip(&common, pace).await;
        }
        // Without common area, the two can only be joined along a common line.
        if common.is_empty() && !self.sides.iter().any(|a| other.sides.contains(&a.opposite())) {
            return false;
        }
        let hull = convex_hull(&[&self.corners[..], &other.corners].concat(), pace).await;
        double_area(&hull, pace).await + double_area(&common, pace).await
            == double_area(&self.corners, pace).await + double_area(&other.corners, pace).await
    }
}

/// Adds a cell, after joining it with every piece that leaves it convex.
async fn add(pieces: &mut Vec<Piece>, cell: &[Point], pace: &Pace) {
    let mut new = Piece::new(cell, pace).await;
    let mut next = 0;
    while let Some(old) = pieces.get(next) {
        if new.joins(old, pace).await {
            new = Piece::new(&[new.corners, pieces.remove(next).corners].concat(), pace).await;
            next = 0;
        } else {
            next += 1;
        }
    }
    pieces.push(new);
}

pub(super) async fn convex_pieces(
    polygons: &[Vec<Point>],
    pace: &Pace,
) -> Result<Vec<Piece>, PolygonError> {
    let mut pieces = Vec::new();
    for (index, polygon) in polygons.iter().enumerate() {
        let cells = cells(polygon, pace).await?;
        if cells.is_empty() {
            return Err(PolygonError::NoArea { polygon: index });
        }
        for cell in cells {
            add(&mut pieces, &cell, pace).await;
        }
        if pieces.len() > Region::MAX_PIECES {
            return Err(PolygonError::TooIntricate);
        }
    }
    Ok(pieces)
}
