//! How each kind is drawn and marked.

mod backprop;
mod least_squares;
mod separable;
mod trace;
mod weights;
mod xor;

use perceptron_core::{Exact, random::Random};

use super::{Cell, Kind, Variant, marking::Marker};

pub(super) fn draw(kind: Kind, random: &mut Random) -> Option<Variant> {
    match kind {
        Kind::Trace => trace::draw(random),
        Kind::Weights => weights::draw(random),
        Kind::Separable => separable::draw(random),
        Kind::Xor => Some(xor::draw(random)),
        Kind::LeastSquares => least_squares::draw(random),
        Kind::Backprop => backprop::draw(random),
    }
}

pub(super) fn mark(marker: &mut Marker) {
    match marker.variant.kind {
        Kind::Trace => trace::mark(marker),
        Kind::Weights => weights::mark(marker),
        Kind::Separable => separable::mark(marker),
        Kind::Xor => xor::mark(marker),
        Kind::LeastSquares => least_squares::mark(marker),
        Kind::Backprop => backprop::mark(marker),
    }
}

fn pick(random: &mut Random, choices: &[i64]) -> i64 {
    choices[random.below(choices.len() as u32) as usize]
}

fn between(random: &mut Random, low: i64, high: i64) -> i64 {
    low + i64::from(random.below((high - low + 1) as u32))
}

/// From ±0.1 to ±0.9.
fn tenths(random: &mut Random, count: usize) -> Vec<Exact> {
    (0..count).map(|_| Exact::ratio(pick(random, &[-1, 1]) * between(random, 1, 9), 10)).collect()
}

fn whole(numbers: &[i64]) -> Vec<Exact> {
    numbers.iter().map(|&number| number.into()).collect()
}

fn cell(line: usize, id: impl Into<String>, symbol: impl Into<String>) -> Cell {
    Cell { id: id.into(), symbol: symbol.into(), line }
}

/// The cells of a unit's T, w1, w2 and so on.
fn unit_cells(line: usize, prefix: &str, inputs: usize) -> Vec<Cell> {
    let weights = (1..=inputs).map(|i| cell(line, format!("{prefix}w{i}"), format!("w_{i}")));
    [cell(line, format!("{prefix}T"), "T")].into_iter().chain(weights).collect()
}

/// The same for a unit of a 2-2-1 network: hidden unit 1 or 2, or else the output.
fn layered_cells(line: usize, hidden: Option<usize>) -> Vec<Cell> {
    let (prefix, unit, layer) = match hidden {
        Some(unit) => (format!("hidden{unit}."), unit.to_string(), 1),
        None => ("output.".into(), String::new(), 2),
    };
    let mut cells = unit_cells(line, &prefix, 2);
    for (index, cell) in cells.iter_mut().enumerate() {
        cell.symbol = match (index, hidden) {
            (0, None) => format!("T^({layer})"),
            (0, _) => format!("T_{unit}^({layer})"),
            _ => format!("w_{unit}{index}^({layer})"),
        };
    }
    cells
}

/// Every combination of `low` and 1, counting upwards.
fn truth_table(inputs: usize, low: i64) -> Vec<Vec<Exact>> {
    let level = |row: usize, bit: usize| Exact::from(if row >> bit & 1 == 1 { 1 } else { low });
    (0..1 << inputs).map(|row| (0..inputs).rev().map(|bit| level(row, bit)).collect()).collect()
}

fn full_key(values: Vec<Exact>) -> Vec<Option<Exact>> {
    values.into_iter().map(Some).collect()
}
