#![cfg(not(target_arch = "wasm32"))]

mod support;

use perceptron_core::{
    Exact, Job,
    polygons::{Point, PolygonError, Region, convex_hull, region},
};
use proptest::{collection::vec, prelude::*};
use support::{net, rows, seeded};

type Lattice = [i64; 2];

fn polygon(text: &str) -> Vec<Point> {
    rows(text).into_iter().map(|point| point.try_into().unwrap()).collect()
}

fn build(polygons: &[Vec<Point>]) -> Result<Region, PolygonError> {
    Job::finish(async |pace| region(polygons, pace).await)
}

fn units(polygons: &[&str]) -> Vec<usize> {
    let polygons: Vec<_> = polygons.iter().map(|text| polygon(text)).collect();
    build(&polygons).unwrap().layers.iter().map(Vec::len).collect()
}

fn fires(region: &Region, point: Point) -> bool {
    let output = region.layers.iter().fold(point.to_vec(), |x, layer| {
        layer.iter().map(|unit| i64::from(net(unit, &x).sign().is_ge()).into()).collect()
    });
    output == [Exact::ONE]
}

fn turn(a: Lattice, b: Lattice, c: Lattice) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Whether the point (x/2, y/2) is in the closed polygon. It is if the even-odd rule holds just
/// beside it, in one of enough directions to reach between any two edges of a 0..=5 lattice.
fn covers(polygon: &[Lattice], [x, y]: Lattice) -> bool {
    const ZOOM: i64 = 100_000;
    let corner = |i: usize| polygon[i % polygon.len()].map(|value| 2 * ZOOM * value);
    let ring = (-37..=37).flat_map(|k| [[k, 37], [k, -37], [37, k], [-37, k]]);
    ring.map(|[dx, dy]| [x * ZOOM + dx, y * ZOOM + dy]).any(|p| {
        let (mut inside, mut on_a_line) = (false, false);
        for (a, b) in (0..polygon.len()).map(|i| (corner(i), corner(i + 1))) {
            on_a_line |= a != b && turn(a, b, p) == 0;
            inside ^= (a[0] > p[0]) != (b[0] > p[0]) && (turn(a, b, p) > 0) == (a[0] < b[0]);
        }
        inside && !on_a_line
    })
}

#[test]
fn a_triangle_is_three_short_lines_and_an_and() {
    let region = build(&[polygon("0 0; 0 0.5; 0 0.5; 0 1; 1.5 0")]).unwrap();
    assert_eq!(region.layers, [rows("0 0 1; -3 -2 -3; 0 1 0"), rows("2.5 1 1 1")]);
}

#[test]
fn shapes_take_few_units() {
    let square = "0 0; 2 0; 2 2; 0 2";
    assert_eq!(units(&["0 0; 2 0; 2 1; 1 1; 1 2; 0 2"]), [7, 2, 1]);
    assert_eq!(units(&["0 0; 3 0; 3 2; 2 2; 2 1; 1 1; 1 2; 0 2"])[1], 3);
    assert_eq!(units(&[square, "1 0; 3 0; 3 2; 1 2"]), [4, 1]);
    assert_eq!(units(&["1 1; 1.5 1; 1 1.5", square]), [4, 1]);
    assert_eq!(units(&[square, "3 0; 4 0; 4 2; 3 2"]), [6, 2, 1]);
}

#[test]
fn what_cannot_be_built_is_refused_with_its_cause() {
    assert_eq!(build(&[]), Err(PolygonError::NoPolygons));
    for flat in [vec![], polygon("0 0; 1 1; 2 2"), polygon("0 0; 1 0; 1 1; 1 0")] {
        let polygons = [polygon("0 0; 1 0; 0 1"), flat];
        assert_eq!(build(&polygons), Err(PolygonError::NoArea { polygon: 1 }));
    }
    let scribble = |count: i64| (0..count).map(|i| [i * i % 101, i * i * i % 103].map(Exact::from));
    assert_eq!(build(&[scribble(1001).collect()]), Err(PolygonError::TooManyVertices));
    assert_eq!(build(&[scribble(300).collect()]), Err(PolygonError::TooIntricate));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_network_fires_on_exactly_the_closed_union(
        polygons in vec(vec([0..=5_i64, 0..=5_i64], 3..9), 1..4),
    ) {
        let exact = |polygon: &Vec<Lattice>| polygon.iter().map(|p| p.map(Exact::from)).collect();
        let points = || (-1..=11).flat_map(|x| (-1..=11).map(move |y| [x, y]));
        match build(&polygons.iter().map(exact).collect::<Vec<_>>()) {
            Ok(region) => for point in points() {
                let expected = polygons.iter().any(|polygon| covers(polygon, point));
                prop_assert_eq!(fires(&region, point.map(|v| Exact::ratio(v, 2))), expected);
            },
            Err(PolygonError::NoArea { polygon }) => {
                prop_assert!(!points().any(|point| covers(&polygons[polygon], point)));
            }
            Err(error) => panic!("{error:?}"),
        }
    }

    #[test]
    fn the_hull_turns_left_at_given_points_and_holds_them_all(
        points in vec([0..5_i64, 0..5_i64], 0..12),
    ) {
        let exact: Vec<Point> = points.iter().map(|point| point.map(Exact::from)).collect();
        let hull = Job::finish(async |pace| convex_hull(&exact, pace).await);
        let hull: Vec<Lattice> = hull.into_iter().map(|p| p.map(|v| v.to_integer().unwrap())).collect();
        prop_assert_eq!(hull.first(), points.iter().min());
        prop_assert_eq!(hull.iter().max(), points.iter().max());
        for i in 0..hull.len() {
            let [a, b, c] = [0, 1, 2].map(|k| hull[(i + k) % hull.len()]);
            prop_assert!(points.contains(&a) && (a != b || hull.len() == 1));
            prop_assert!(hull.len() < 3 || turn(a, b, c) > 0);
            prop_assert!(points.iter().all(|&point| turn(a, b, point) >= 0));
        }
    }
}
