//! Points, half-planes and convex hulls, all exact.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::{
    Exact, Pace,
    integers::{Scaled, exact_work, primitive, to_exact},
};

pub type Point = [Exact; 2];

/// Twice the area of the triangle abc: positive when it turns left, and zero when it is flat.
async fn turn(a: &Point, b: &Point, c: &Point, pace: &Pace) -> Exact {
    let turn = (&b[0] - &a[0]) * (&c[1] - &a[1]) - (&b[1] - &a[1]) * (&c[0] - &a[0]);
    pace.spend(4 * exact_work(&turn)).await;
    turn
}

/// Each vertex with the next, and the last with the first.
pub(super) fn edges<T>(ring: &[T]) -> impl Iterator<Item = (&T, &T)> {
    ring.iter().zip(ring.iter().cycle().skip(1))
}

pub(super) async fn double_area(convex: &[Point], pace: &Pace) -> Exact {
    let mut area = Exact::ZERO;
    for (a, b) in edges(convex) {
        area = area + turn(&convex[0], a, b, pace).await;
    }
    area
}

/// The corners of the smallest convex set that holds the points, anticlockwise from the lowest of
/// the leftmost. There are two when the points lie on a line, and one when they all coincide.
pub async fn convex_hull(points: &[Point], pace: &Pace) -> Vec<Point> {
    // A tree sorts one point at a time, so the work can pause.
    let mut sorted = BTreeSet::new();
    for point in points {
        sorted.insert(point);
        pace.spend(20 * exact_work(&point[0])).await;
    }
    let mut sorted: Vec<&Point> = sorted.into_iter().collect();
    if sorted.len() == 1 {
        return points[..1].to_vec();
    }
    // Andrew's method: walk the lower side and then the upper one, keeping only left turns.
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut side: Vec<&Point> = Vec::new();
        for point in &sorted {
            while let [.., a, b] = side[..]
                && turn(a, b, point, pace).await.sign().is_le()
            {
                side.pop();
            }
            side.push(point);
        }
        side.pop();
        hull.extend(side.into_iter().cloned());
        sorted.reverse();
    }
    hull
}

/// The points where w·x − T ≥ 0, as `[T, w1, w2]` in the smallest whole numbers.
#[derive(Clone, PartialEq)]
pub(super) struct HalfPlane(pub Vec<Exact>);

impl HalfPlane {
    /// The left side of the line from `a` to `b`.
    pub async fn left_of(a: &Point, b: &Point, pace: &Pace) -> Self {
        let (w1, w2) = (&a[1] - &b[1], &b[0] - &a[0]);
        let weights = [&w1 * &a[0] + &w2 * &a[1], w1, w2];
        Self(to_exact(primitive(&Scaled::new(&weights, pace).await.whole, pace).await))
    }

    /// The half-planes whose common part is this anticlockwise convex polygon.
    pub async fn around(convex: &[Point], pace: &Pace) -> Vec<Self> {
        let mut sides = Vec::new();
        for (a, b) in edges(convex) {
            sides.push(Self::left_of(a, b, pace).await);
        }
        sides
    }

    pub fn opposite(&self) -> Self {
        Self(self.0.iter().map(|weight| -weight).collect())
    }

    pub async fn net(&self, [x, y]: &Point, pace: &Pace) -> Exact {
        let net = &self.0[1] * x + &self.0[2] * y - &self.0[0];
        pace.spend(3 * exact_work(&net)).await;
        net
    }

    /// The part of a convex polygon, or of a segment, that lies in the half-plane. It is empty
    /// when no more than a corner or an edge touches it.
    pub async fn clip(&self, convex: &[Point], pace: &Pace) -> Vec<Point> {
        let mut corners = Vec::new();
        for point in convex {
            corners.push((point, self.net(point, pace).await));
        }
        let mut part = Vec::new();
        if corners.iter().any(|(_, net)| net.sign().is_gt()) {
            for ((a, at_a), (b, at_b)) in edges(&corners) {
                if at_a.sign().is_ge() {
                    part.push((*a).clone());
                }
                if at_a.sign() as i8 * (at_b.sign() as i8) < 0
                    && let Some(share) = at_a.checked_div(&(at_a - at_b))
                {
                    part.push([0, 1].map(|i| &a[i] + (&b[i] - &a[i]) * &share));
                    pace.spend(2000 + 4 * exact_work(&share)).await;
                }
            }
        }
        // A segment crosses the line on its way out and again on its way back.
        part.dedup();
        part
    }
}
