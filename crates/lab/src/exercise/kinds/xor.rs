//! XOR from two layers. The first hidden unit is given, and cuts off one corner of the square.

use perceptron_core::{Exact, random::Random};

use super::{
    between, full_key, layered_cells, pick, truth_table,
    weights::{judge, threshold_unit},
    whole,
};
use crate::exercise::{Kind, Slip, Variant, Verdict, engine, marking::Marker};

/// A unit that fires only at the corner that its weights point to, or with `sign` −1 only elsewhere.
fn cut_off(weights: [i64; 2], low: i64, sign: i64) -> Vec<Exact> {
    let highest: i64 = weights.iter().map(|&weight| weight.max(weight * low)).sum();
    let threshold = Exact::ratio(sign * (2 * highest - 1), 2);
    [vec![threshold], whole(&weights.map(|weight| sign * weight))].concat()
}

pub fn draw(random: &mut Random) -> Variant {
    let low = pick(random, &[0, -1]);
    let corner = [(); 2].map(|()| pick(random, &[-1, 1]));
    let (weights, sign) = (corner.map(|way| way * between(random, 1, 3)), pick(random, &[-1, 1]));
    let opposite = cut_off(corner.map(|way| -way), low, 1);
    // The output tells the two samples that neither unit cuts off from the two that one does.
    let output = cut_off([-sign, -1], low, corner[0] * corner[1]);
    let key = full_key([opposite.clone(), output.clone()].concat());
    let layers = [vec![cut_off(weights, low, sign), opposite], vec![output]];
    let samples = (&truth_table(2, low)[..], &whole(&[low, 1, 1, low])[..]);
    Variant {
        kind: Kind::Xor,
        experiment: engine::network(samples, threshold_unit(low), &layers),
        cells: [layered_cells(0, Some(2)), layered_cells(0, None)].concat(),
        key,
    }
}

pub fn mark(marker: &mut Marker) {
    let Some(own) = marker.read_all(6) else { return };
    let given = marker.variant.weights(0).swap_remove(0);
    let layers = |own: &[Exact]| [vec![given.clone(), own[..3].to_vec()], vec![own[3..].to_vec()]];
    // A student who takes T for a bias may still read the given unit rightly.
    let mut as_biases = own.clone();
    for place in [0, 3] {
        as_biases[place] = -&own[place];
    }
    let works_as_biases = judge(marker, &layers(&as_biases)) == Verdict::Right;
    let verdict = match judge(marker, &layers(&own)) {
        Verdict::Wrong(_) if works_as_biases => Verdict::Slipped(vec![Slip::ThresholdSign]),
        verdict => verdict,
    };
    marker.give(6, verdict);
}
