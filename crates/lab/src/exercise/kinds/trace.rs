//! Six steps of the perceptron rule: net, o and the new weights of each.

use perceptron_core::{Activation, AtZero, Exact, Rule, Tie, random::Random};

use super::{between, cell, full_key, pick, tenths, unit_cells, whole};
use crate::{
    Value,
    exercise::{
        Kind, Slip, Variant,
        engine::{self, Matrix},
        marking::Marker,
        slip::made,
    },
};

const SAMPLES: usize = 3;
const STEPS: usize = 6;

/// The samples are separable. One step has net = 0, and three or four correct the weights.
pub fn draw(random: &mut Random) -> Option<Variant> {
    let points = [(); SAMPLES].map(|()| [between(random, -2, 2), between(random, -2, 2)]);
    let targets = [(); SAMPLES].map(|()| pick(random, &[-1, 1]));
    let (weights, rate) = (tenths(random, 3), Exact::ratio(pick(random, &[1, 2, 5]), 10));
    let [[ax, ay], [bx, by], [cx, cy]] = points;
    let in_line = (bx - ax) * (cy - ay) == (by - ay) * (cx - ax);
    if in_line || points.contains(&[0, 0]) || targets == [targets[0]; SAMPLES] {
        return None;
    }
    let samples = (&points.map(|point| whole(&point))[..], &whole(&targets)[..]);
    let unit = engine::network(samples, Activation::Sign, &[vec![weights]]);
    let experiment = engine::trained(unit, Rule::Perceptron, rate);
    let (mut cells, mut key, mut ties, mut corrections) = (Vec::new(), Vec::new(), 0, 0);
    for (line, step) in engine::steps(&experiment, STEPS).iter().enumerate() {
        let (record, prefix) = (step.before.sample(line % SAMPLES), format!("{}.", step.number));
        cells.extend(["net", "o"].map(|name| cell(line, format!("{prefix}{name}"), name)));
        cells.extend(unit_cells(line, &prefix, 2));
        key.extend([&record.last().nets[0], &record.last().outputs[0]].map(Value::to_exact));
        key.extend(engine::weights_after(step, 0..3));
        ties += usize::from(record.last().nets[0].is_zero());
        corrections += step.corrections;
    }
    let variant = Variant { kind: Kind::Trace, experiment, cells, key: full_key(key) };
    (ties == 1 && (3..=4).contains(&corrections)).then_some(variant)
}

fn sign(net: &Exact, at_zero: AtZero) -> Vec<Exact> {
    let mut output = vec![Exact::ZERO];
    let tie = Tie { at_zero, band: Exact::ZERO };
    Activation::Sign.apply(&tie, std::slice::from_ref(net), &mut output);
    output
}

pub fn mark(marker: &mut Marker) {
    let variant = marker.variant;
    let (inputs, targets) = (variant.inputs(), variant.targets());
    // The student's weights before each step so far.
    let mut history = variant.weights(0);
    for line in 0..STEPS {
        let sample = (&inputs[line % SAMPLES..][..1], &targets[line % SAMPLES..][..1]);
        let unit = |weights: &[Exact], slips: &[Slip]| {
            let unit = engine::network(sample, Activation::Sign, &[vec![weights.to_vec()]]);
            let rate = variant.experiment.training.rate();
            made(slips, &engine::trained(unit, Rule::Perceptron, rate))
        };
        let starts = |slips: &[Slip]| match slips.contains(&Slip::StaleWeights) {
            true => &history[..line],
            false => &history[line..],
        };
        let net = marker.part(1, &[Slip::ThresholdSign, Slip::StaleWeights], &|slips| {
            let records = starts(slips).iter().flat_map(|w| engine::records(&unit(w, slips)));
            records.map(|record| engine::exacts(&record.last().nets)).collect()
        });
        let output = marker.part(1, &[Slip::SignOfZero], &|slips| {
            let ties =
                if slips.is_empty() { &[AtZero::High][..] } else { &[AtZero::Low, AtZero::Zero] };
            ties.iter().map(|&at_zero| sign(&net[0], at_zero)).collect()
        });
        let update = |slips: &[Slip]| -> Matrix {
            // From zero weights the tie rule alone decides o, so a step gives ΔW for the student's o.
            let mut from_zero = unit(&whole(&[0; 3]), slips);
            let mut ties = [AtZero::High, AtZero::Low, AtZero::Zero].into_iter();
            from_zero.network.at_zero = ties.find(|&tie| sign(&Exact::ZERO, tie) == output);
            if from_zero.network.at_zero.is_none() {
                return Vec::new();
            }
            let Some(step) = engine::steps(&from_zero, 1).pop() else { return Vec::new() };
            let change = engine::weights_after(&step, 0..3);
            let way = Exact::from(if slips.contains(&Slip::Reversed) { -1 } else { 1 });
            let moved =
                |w: &Vec<Exact>| w.iter().zip(&change).map(|(w, dw)| w + &way * dw).collect();
            starts(slips).iter().map(moved).collect()
        };
        let slips = [
            Slip::MissingTwo,
            Slip::ThresholdSign,
            Slip::Reversed,
            Slip::NoRate,
            Slip::FixedThreshold,
            Slip::StaleWeights,
        ];
        let weights = marker.part(3, &slips, &update);
        history.push(weights);
    }
}
