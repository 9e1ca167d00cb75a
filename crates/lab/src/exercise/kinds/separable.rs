//! Whether six points are separable, with a proof: weights, or a point in both convex hulls.

use perceptron_core::{
    Activation, Exact, Job,
    random::Random,
    separability::{Problem, Proof, separate},
};

use super::{
    between, cell, pick, unit_cells,
    weights::{judge, outputs},
    whole,
};
use crate::{
    exercise::{Cell, Kind, Variant, Verdict, engine, marking::Marker},
    message,
};

const POINTS: usize = 6;
const LARGEST: i64 = 5;

type Point = [i64; 2];

/// Three points of each class, the first three with the target 1, and the key to the proof's cells.
type Drawn = ([Point; POINTS], Vec<Option<Exact>>);

fn point(random: &mut Random) -> Point {
    [(); 2].map(|()| between(random, 0, LARGEST))
}

fn either_side(random: &mut Random) -> Option<Drawn> {
    let mut weights = vec![Exact::ratio(2 * between(random, -8, 7) + 1, 2)];
    weights.extend(whole(&[(); 2].map(|()| pick(random, &[-2, -1, 1, 2]))));
    let points = [(); 3 * POINTS].map(|()| point(random));
    let classes = outputs(&points.map(|point| whole(&point)), Activation::Step, &weights);
    let of_class = |low: bool| {
        let members = points.iter().zip(&classes).filter(move |(_, class)| class.is_zero() == low);
        members.map(|(point, _)| *point).take(POINTS / 2)
    };
    let points = of_class(false).chain(of_class(true)).collect::<Vec<_>>().try_into().ok()?;
    Some((points, weights.into_iter().map(Some).chain([None, None]).collect()))
}

/// Two points of each class lie on either side of one grid point.
fn crossing(random: &mut Random) -> Option<Drawn> {
    let centre = [(); 2].map(|()| between(random, 1, LARGEST - 1));
    let mut class = || {
        let way = [(); 2].map(|()| between(random, -2, 2));
        let along = |steps: i64| [0, 1].map(|axis| centre[axis] + steps * way[axis]);
        [along(-1), along(between(random, 1, 2)), point(random)]
    };
    let points = [class(), class()].concat().try_into().ok()?;
    Some((points, [None, None, None].into_iter().chain(centre.map(|x| Some(x.into()))).collect()))
}

pub fn draw(random: &mut Random) -> Option<Variant> {
    let is_separable = pick(random, &[0, 1]);
    let is_usable = |(points, _): &Drawn| {
        let on_grid = points.iter().flatten().all(|x| (0..=LARGEST).contains(x));
        on_grid && (0..POINTS).all(|index| !points[..index].contains(&points[index]))
    };
    // The answer is drawn once, so that each is as likely as the other.
    let draw = if is_separable == 1 { either_side } else { crossing };
    let (points, proof) = std::iter::repeat_with(|| draw(random)).flatten().find(is_usable)?;
    let mut order: [usize; POINTS] = std::array::from_fn(|index| index);
    random.shuffle(&mut order);
    let inputs = order.map(|index| whole(&points[index]));
    let targets = whole(&order.map(|index| (index < POINTS / 2).into()));
    let weights = proof[..3].iter().map(|weight| weight.clone().unwrap_or_default()).collect();
    let choice = vec![cell(0, Cell::CHOICE, "")];
    let shared_point = vec![cell(1, "x1", "x_1"), cell(1, "x2", "x_2")];
    Some(Variant {
        kind: Kind::Separable,
        experiment: engine::network((&inputs, &targets), Activation::Step, &[vec![weights]]),
        cells: [choice, unit_cells(1, "", 2), shared_point].concat(),
        key: [vec![Some(is_separable.into())], proof].concat(),
    })
}

/// A point is in a class's hull when no line parts it from that class.
fn judge_point(variant: &Variant, point: &[Exact]) -> Verdict {
    let is_outside = |class: &i64| {
        let members = variant.inputs().into_iter().zip(variant.targets());
        let members = members.filter(|(_, target)| target.to_integer() == Some(*class));
        let points: Vec<_> = [point.to_vec()].into_iter().chain(members.map(|(x, _)| x)).collect();
        let alone: Vec<bool> = (0..points.len()).map(|index| index == 0).collect();
        let proof = Job::finish(async |pace| separate(&Problem::free(&points, &alone), pace).await);
        matches!(proof, Proof::Separable { .. })
    };
    match [1, 0].into_iter().find(is_outside) {
        Some(class) => Verdict::Wrong(Some(message!("exercise-outside-hull", class = class))),
        None => Verdict::Right,
    }
}

pub fn mark(marker: &mut Marker) {
    let claims_separable = match marker.answers.get(Cell::CHOICE).map(String::as_str) {
        Some("yes") => true,
        Some("no") => false,
        _ => {
            marker.give(1, Verdict::Blank);
            return marker.give(5, Verdict::Waiting);
        }
    };
    // The choice is not marked without a proof, or a guess would give it away.
    marker.give(1, Verdict::Waiting);
    if claims_separable {
        if let Some(weights) = marker.read_all(3) {
            let verdict = judge(marker, &[vec![weights]]);
            marker.give(3, verdict);
        }
        marker.give(2, Verdict::Unused);
    } else {
        marker.give(3, Verdict::Unused);
        if let Some(point) = marker.read_all(2) {
            marker.give(2, judge_point(marker.variant, &point));
        }
    }
    let is_missing = |verdict: &Verdict| matches!(verdict, Verdict::Blank | Verdict::Unreadable(_));
    if !marker.verdicts.iter().any(is_missing) {
        marker.verdicts[0] = match claims_separable == (marker.variant.key[0] == Some(Exact::ONE)) {
            true => Verdict::Right,
            false => Verdict::Wrong(Some(message!("exercise-wrong-choice"))),
        };
    }
}
