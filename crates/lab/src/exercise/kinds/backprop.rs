//! One step of backpropagation in a 2-2-1 network of logistic units.

use std::ops::Range;

use perceptron_core::{Activation, Exact, Rule, Tie, random::Random};

use super::{cell, full_key, layered_cells, pick, tenths, whole};
use crate::{
    Experiment, Value,
    exercise::{
        Kind, Slip, Variant, Verdict,
        engine::{self, Matrix},
        marking::{Marker, Work},
        slip::made,
    },
};

const HIDDEN: Range<usize> = 0..6;
const OUTPUT: Range<usize> = 6..9;

/// δ = φ′ · ∂E/∂output, from numbers that need not be those of any run.
fn delta(output: &Exact, blame: Exact, slips: &[Slip]) -> Exact {
    let unit =
        if slips.contains(&Slip::NoSlope) { Activation::Linear } else { Activation::Logistic };
    unit.slope(&Exact::ZERO, output) * blame
}

/// A unit's weights after a step with the given δ. The rule ΔW = ηdX takes it, with d = −δ.
fn updated(
    (weights, inputs, delta): (&[Exact], &[Exact], &Exact),
    rate: Exact,
    slips: &[Slip],
) -> Option<Vec<Exact>> {
    let adds = slips.contains(&Slip::Reversed) || slips.contains(&Slip::OppositeDelta);
    let sample = (&[inputs.to_vec()][..], &[if adds { delta.clone() } else { -delta }][..]);
    let unit = engine::network(sample, Activation::Linear, &[vec![weights.to_vec()]]);
    let step = engine::steps(&made(slips, &engine::trained(unit, Rule::HebbTarget, rate)), 1).pop();
    Some(engine::weights_after(&step?, 0..weights.len()))
}

fn hidden_deltas(z: &[Exact], (upper, weights): (&Exact, &[Exact]), slips: &[Slip]) -> Vec<Exact> {
    z.iter().zip(&weights[1..]).map(|(z, weight)| delta(z, upper * weight, slips)).collect()
}

/// Every weight moves, and hidden deltas from updated weights are off, by more than any rounding.
pub fn draw(random: &mut Random) -> Option<Variant> {
    let inputs = [(); 2].map(|()| Exact::ratio(pick(random, &[-2, -1, 1, 2, 4]), 2));
    let target = whole(&[pick(random, &[0, 1])]);
    let layers = [vec![tenths(random, 3), tenths(random, 3)], vec![tenths(random, 3)]];
    let network = engine::network((&[inputs.to_vec()], &target), Activation::Logistic, &layers);
    let experiment =
        engine::trained(network, Rule::Backprop, Exact::ratio(pick(random, &[5, 8]), 10));
    let step = engine::steps(&experiment, 1).pop()?;
    let record = step.before.sample(0);
    let [hidden, output] = [&record.layers[0], &record.layers[1]];
    let upper = (&output.deltas[0].to_exact(), &engine::weights_after(&step, OUTPUT)[..]);
    let late = hidden_deltas(&engine::exacts(&hidden.outputs), upper, &[]);
    if late.iter().zip(&hidden.deltas).any(|(a, b)| (a.to_f64() - b.to_f64()).abs() < 0.0007)
        || (0..OUTPUT.end).any(|place| step.change(place).to_f64().abs() < 0.002)
    {
        return None;
    }
    let passes = [
        &hidden.nets,
        &hidden.outputs,
        &output.nets,
        &output.outputs,
        &output.deltas,
        &hidden.deltas,
    ];
    let mut key: Vec<Exact> = passes.into_iter().flatten().map(Value::to_exact).collect();
    key.extend([OUTPUT, HIDDEN].into_iter().flat_map(|layer| engine::weights_after(&step, layer)));
    let names = [
        (0, "a1", "a_1"),
        (0, "a2", "a_2"),
        (1, "z1", "z_1"),
        (1, "z2", "z_2"),
        (2, "b", "b"),
        (2, "y", "y"),
        (3, "delta", "δ^(2)"),
        (4, "delta1", "δ_1^(1)"),
        (4, "delta2", "δ_2^(1)"),
    ];
    let mut cells = names.map(|(line, id, symbol)| cell(line, id, symbol)).to_vec();
    cells.extend(
        [layered_cells(5, None), layered_cells(6, Some(1)), layered_cells(6, Some(2))].concat(),
    );
    Some(Variant { kind: Kind::Backprop, experiment, cells, key: full_key(key) })
}

fn logistic(nets: &[Exact]) -> Matrix {
    let mut outputs = nets.to_vec();
    Activation::Logistic.apply(&Tie::default(), nets, &mut outputs);
    vec![outputs]
}

fn nets(experiment: &Experiment, slips: &[Slip]) -> Matrix {
    let records = engine::records(&made(slips, experiment));
    records.iter().map(|record| engine::exacts(&record.layers[0].nets)).collect()
}

/// Marks deltas. After a δ of 0 the rest would take no working, so the student goes on from one
/// only if it is a small δ roughly rounded.
fn mark_deltas(marker: &mut Marker, count: usize, slips: &[Slip], work: Work) -> Vec<Exact> {
    let first = marker.verdicts.len();
    let mut own = marker.part(count, slips, work);
    let key = marker.variant.key[first..].iter().flatten();
    for ((own, key), verdict) in own.iter_mut().zip(key).zip(&marker.verdicts[first..]) {
        let is_rounded = matches!(
            verdict,
            Verdict::Slipped(slips) | Verdict::Repeated(slips) if *slips == [Slip::Rounding]
        );
        if own.is_zero() && !is_rounded {
            *own = key.clone();
        }
    }
    own
}

pub fn mark(marker: &mut Marker) {
    use Slip::*;
    let (variant, experiment) = (marker.variant, &marker.variant.experiment);
    let a = marker.part(2, &[ThresholdSign], &|slips| nets(experiment, slips));
    let z = marker.part(2, &[], &|_| logistic(&a));
    let sample = (&[z.clone()][..], &variant.targets()[..]);
    let output_unit = engine::network(sample, Activation::Logistic, &[variant.weights(1)]);
    let b = marker.part(1, &[ThresholdSign], &|slips| nets(&output_unit, slips));
    let y = marker.part(1, &[], &|_| logistic(&b)).remove(0);
    let upper = mark_deltas(marker, 1, &[OppositeDelta, NoSlope, NoHalf], &|slips| {
        let sign = if slips.contains(&OppositeDelta) { -1 } else { 1 };
        let factor = Exact::from(if slips.contains(&NoHalf) { 2 * sign } else { sign });
        vec![vec![delta(&y, factor * (&y - &variant.targets()[0]), slips)]]
    });
    let (rate, old_output) = (|| experiment.training.rate(), variant.weights(1).remove(0));
    let new_output = |slips: &[Slip]| updated((&old_output, &z, &upper[0]), rate(), slips);
    let lower = mark_deltas(marker, 2, &[UpdatedWeights, NoSlope], &|slips| {
        let late = slips.contains(&UpdatedWeights);
        let weights = if late { new_output(&[]) } else { Some(old_output.clone()) };
        weights.iter().map(|weights| hidden_deltas(&z, (&upper[0], weights), slips)).collect()
    });
    // Adding the change is part of the habit of the opposite δ, and no second slip.
    let opposite = marker.verdicts.contains(&Verdict::Slipped(vec![OppositeDelta]));
    let adding = if opposite { OppositeDelta } else { Reversed };
    let slips = [adding, ThresholdSign, NoRate, FixedThreshold];
    marker.part(OUTPUT.len(), &slips, &|slips| new_output(slips).into_iter().collect());
    let (x, old_hidden) = (variant.inputs().remove(0), variant.weights(0));
    marker.part(HIDDEN.len(), &slips, &|slips| {
        let units = old_hidden.iter().zip(&lower);
        let units = units.map(|(weights, delta)| updated((weights, &x, delta), rate(), slips));
        units.collect::<Option<Matrix>>().map(|units| units.concat()).into_iter().collect()
    });
}
