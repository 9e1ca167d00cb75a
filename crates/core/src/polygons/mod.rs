//! From drawn polygons to the threshold network that fires on exactly that region.
//!
//! One unit fires on a half-plane. A convex polygon with k sides is the AND of k half-planes, a
//! unit with weights 1 and T = k − ½. Any other shape is the OR of convex pieces, a unit with
//! weights 1 and T = ½. So two hidden layers are enough for any region with straight edges.

mod geometry;
mod pieces;

use alloc::{vec, vec::Vec};
use core::iter::once;

pub use geometry::{Point, convex_hull};

use crate::{Exact, Pace};

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// `[layer][unit][T, w1, …]` of `step` units, with net = w·x − T, that fire at net ≥ 0.
    /// The layers are the lines, one AND per piece, and an OR if there are several pieces.
    pub layers: Vec<Vec<Vec<Exact>>>,
}

impl Region {
    /// Over all polygons together.
    pub const MAX_VERTICES: usize = 1000;
    pub const MAX_PIECES: usize = 1000;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonError {
    NoPolygons,
    /// This polygon encloses nothing, as when its vertices lie on one line.
    NoArea {
        polygon: usize,
    },
    /// More than [`Region::MAX_VERTICES`].
    TooManyVertices,
    /// The edges cut the region into more than [`Region::MAX_PIECES`].
    TooIntricate,
}

/// A unit that fires when at least `needed` of the chosen inputs do.
fn gate(needed: usize, chosen: impl Iterator<Item = bool>) -> Vec<Exact> {
    let threshold = Exact::ratio(2 * needed as i64 - 1, 2);
    once(threshold).chain(chosen.map(|chosen| i64::from(chosen).into())).collect()
}

/// The network for the union of the polygons, boundary included.
///
/// They may be concave, overlap, and wind either way. One that crosses itself is filled by the
/// even-odd rule, and a spike with no width is left out.
pub async fn region(polygons: &[Vec<Point>], pace: &Pace) -> Result<Region, PolygonError> {
    if polygons.is_empty() {
        return Err(PolygonError::NoPolygons);
    }
    if polygons.iter().map(Vec::len).sum::<usize>() > Region::MAX_VERTICES {
        return Err(PolygonError::TooManyVertices);
    }
    let pieces = pieces::convex_pieces(polygons, pace).await?;

    let mut lines = Vec::new();
    for side in pieces.iter().flat_map(|piece| &piece.sides) {
        if !lines.contains(&side) {
            lines.push(side);
        }
        pace.spend(10 * lines.len() as u64).await;
    }
    let mut ands = Vec::new();
    for piece in &pieces {
        ands.push(gate(piece.sides.len(), lines.iter().map(|line| piece.sides.contains(line))));
        pace.spend(10 * (lines.len() * piece.sides.len()) as u64).await;
    }
    let mut layers = vec![lines.into_iter().map(|line| line.0.clone()).collect(), ands];
    if pieces.len() > 1 {
        layers.push(vec![gate(1, pieces.iter().map(|_| true))]);
    }
    Ok(Region { layers })
}
