//! Any weights with which one unit computes a truth table of three inputs.

use perceptron_core::{Activation, Exact, random::Random};

use super::{between, full_key, pick, truth_table, unit_cells, whole};
use crate::{
    exercise::{
        Kind, Slip, Variant, Verdict,
        engine::{self, Matrix},
        marking::Marker,
        slip::made,
    },
    message,
};

const INPUTS: usize = 3;

/// `step` where the low level is 0, and `sign` where it is −1.
pub fn threshold_unit(low: i64) -> Activation {
    if low == 0 { Activation::Step } else { Activation::Sign }
}

/// What a unit with these weights gives for each of the inputs.
pub fn outputs(inputs: &[Vec<Exact>], activation: Activation, weights: &[Exact]) -> Vec<Exact> {
    let unknown = vec![Exact::ONE; inputs.len()];
    let unit = engine::network((inputs, &unknown), activation, &[vec![weights.to_vec()]]);
    engine::records(&unit).iter().map(|record| record.last().outputs[0].to_exact()).collect()
}

/// The table is that of a unit with small weights, and every input matters to it.
pub fn draw(random: &mut Random) -> Option<Variant> {
    let low = pick(random, &[0, -1]);
    let (inputs, activation) = (truth_table(INPUTS, low), threshold_unit(low));
    let mut weights = vec![Exact::ratio(2 * between(random, -4, 3) + 1, 2)];
    weights.extend(whole(&[(); INPUTS].map(|()| pick(random, &[-2, -1, 1, 2]))));
    let targets = outputs(&inputs, activation, &weights);
    let matters =
        |bit: usize| (0..targets.len()).any(|row| targets[row] != targets[row ^ 1 << bit]);
    (0..INPUTS).all(matters).then(|| Variant {
        kind: Kind::Weights,
        experiment: engine::network((&inputs, &targets), activation, &[vec![weights.clone()]]),
        cells: unit_cells(0, "", INPUTS),
        key: full_key(weights),
    })
}

/// Runs the student's network on the variant's samples.
pub fn judge(marker: &mut Marker, layers: &[Matrix]) -> Verdict {
    let variant = marker.variant;
    let activation = variant.experiment.network.layers[0].activation;
    let network = engine::network((&variant.inputs(), &variant.targets()), activation, layers);
    marker.samples = engine::records(&network);
    let wrong = marker.samples.iter().filter(|record| !engine::is_right(record)).count();
    let works =
        |slip: &Slip| engine::records(&made(&[*slip], &network)).iter().all(engine::is_right);
    match wrong {
        _ if marker.samples.is_empty() => Verdict::Wrong(None),
        0 => Verdict::Right,
        _ if wrong == marker.samples.len() => Verdict::Slipped(vec![Slip::SwappedClasses]),
        _ => match [Slip::SignOfZero, Slip::ThresholdSign].into_iter().find(works) {
            Some(slip) => Verdict::Slipped(vec![slip]),
            None => Verdict::Wrong(Some(message!("exercise-rows-wrong", count = wrong))),
        },
    }
}

pub fn mark(marker: &mut Marker) {
    if let Some(weights) = marker.read_all(INPUTS + 1) {
        let verdict = judge(marker, &[vec![weights]]);
        marker.give(INPUTS + 1, verdict);
    }
}
