//! Vectors, a plane and a box in three dimensions, and how they look from a direction.

use serde::Deserialize;

use crate::plot::{
    Point,
    geometry::{Line, rectangle},
};

pub type Vector = [f64; 3];

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn length(a: Vector) -> f64 {
    libm::hypot(libm::hypot(a[0], a[1]), a[2])
}

/// `from + times · along`
pub fn moved(from: Vector, along: Vector, times: f64) -> Vector {
    [0, 1, 2].map(|axis| from[axis] + times * along[axis])
}

/// The direction from which the scene is seen, in degrees. The third axis points up.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camera {
    /// Around the third axis, from the first towards the second.
    pub turn: f64,
    /// Above the plane of the first two.
    pub tilt: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { turn: -32.0, tilt: 13.0 }
    }
}

impl Camera {
    fn facing(direction: Vector) -> Self {
        let [x, y, z] = direction;
        let tilt = libm::atan2(z, libm::hypot(x, y));
        Self { turn: libm::atan2(y, x).to_degrees(), tilt: tilt.to_degrees() }
    }

    /// After the scene is pushed rightwards and upwards by so many degrees.
    pub fn pushed(self, [right, up]: Point) -> Self {
        let turn = (self.turn - right + 180.0).rem_euclid(360.0) - 180.0;
        Self { turn, tilt: (self.tilt - up).clamp(-90.0, 90.0) }
    }

    /// Unit vectors rightwards, upwards and towards the viewer.
    pub fn axes(self) -> [Vector; 3] {
        let (sin, cos) = libm::sincos(self.turn.to_radians());
        let (rise, run) = libm::sincos(self.tilt.to_radians());
        [[-sin, cos, 0.0], [-cos * rise, -sin * rise, run], [cos * run, sin * run, rise]]
    }

    /// The nearest direction that lies in a plane, from which the plane looks like a line.
    pub fn along(self, plane: &Flat) -> Self {
        let [right, _, eye] = self.axes();
        let in_plane = |from| moved(from, plane.normal, -dot(from, plane.normal));
        Self::facing(in_plane(if length(in_plane(eye)) > 1e-6 { eye } else { right }))
    }
}

/// The points where `normal · point + offset = 0`, with a normal of length 1.
#[derive(Clone, Copy)]
pub struct Flat {
    pub normal: Vector,
    offset: f64,
}

impl Flat {
    pub fn new(normal: Vector, offset: f64) -> Option<Self> {
        let size = length(normal);
        let flat = Self { normal: normal.map(|part| part / size), offset: offset / size };
        (size.is_normal() && flat.offset.is_finite()).then_some(flat)
    }

    /// The distance to a point, which is positive on the normal's side.
    pub fn height(&self, point: Vector) -> f64 {
        dot(self.normal, point) + self.offset
    }

    pub fn foot(&self, point: Vector) -> Vector {
        moved(point, self.normal, -self.height(point))
    }

    /// The least level rectangle in the plane on which all of the box ±`half` has its foot.
    pub fn sheet(&self, half: Vector) -> [Vector; 4] {
        let ([u, v, _], origin) = (Camera::facing(self.normal).axes(), self.foot([0.0; 3]));
        let [across, up] = [u, v].map(|way| dot(way.map(f64::abs), half));
        [[-across, -up], [across, -up], [across, up], [-across, up]]
            .map(|[a, b]| moved(moved(origin, u, a), v, b))
    }

    /// The corners of the part that lies in the box from `−half` to `half`. None if it misses.
    pub fn within(&self, half: Vector) -> Vec<Vector> {
        let ([u, v, _], origin) = (Camera::facing(self.normal).axes(), self.foot([0.0; 3]));
        let reach = 2.0 * length(half);
        let mut cell = rectangle([[-reach; 2], [reach; 2]]);
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let (normal, offset) = ([sign * u[axis], sign * v[axis]], sign * origin[axis]);
            let face = Line { normal, offset: offset + half[axis] };
            match face.split(&cell) {
                Some([inside, _]) => cell = inside,
                None if cell.iter().any(|&corner| face.value(corner) < -1e-6) => return Vec::new(),
                None => {}
            }
        }
        cell.iter().map(|&[a, b]| moved(moved(origin, u, a), v, b)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_cube_is_cut_in_a_hexagon_a_triangle_a_square_or_not_at_all() {
        let corners = |normal, offset| Flat::new(normal, offset).unwrap().within([1.0; 3]).len();
        assert_eq!([0.0, -2.0, -4.0].map(|offset| corners([1.0; 3], offset)), [6, 3, 0]);
        assert_eq!([0.5, 1.5].map(|offset| corners([0.0, 0.0, 1.0], offset)), [4, 0]);
        assert!(Flat::new([0.0; 3], 1.0).is_none());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_cut_lies_on_the_box_and_is_a_line_when_seen_edge_on(
            normal in prop::array::uniform3(-2.0..2.0),
            offset in -1.0..1.0,
            turn in -180.0..180.0,
        ) {
            let (flat, half) = (Flat::new(normal, offset).unwrap(), [1.0, 0.5, 0.7]);
            for corner in flat.within(half) {
                let outermost = (0..3).map(|i| corner[i].abs() / half[i]).fold(0.0, f64::max);
                prop_assert!((dot(normal, corner) + offset).abs() < 1e-9);
                prop_assert!((outermost - 1.0).abs() < 1e-6);
            }
            let [_, _, eye] = Camera { turn, tilt: 20.0 }.along(&flat).axes();
            prop_assert!(dot(eye, normal).abs() < 1e-9);
        }
    }
}
