//! Experiments that only evaluate a network, which panels make for themselves.

use std::rc::Rc;

use perceptron_core::{Exact, Pace};
use perceptron_lab::{
    Checked, Model, Run,
    experiment::{Data, to_rows},
};

/// Samples of two classes, with targets 0 and 1.
pub fn two_classes(samples: impl Iterator<Item = (Vec<Exact>, bool)>) -> Rc<Data> {
    let (inputs, targets): (Vec<_>, Vec<_>) =
        samples.map(|(x, high)| (x, vec![i64::from(high).into()])).unzip();
    Rc::new(Data::listed(to_rows(&inputs), Some(to_rows(&targets))))
}

/// Bit r of `outputs` is the target in row r, and x1 is a row number's highest bit.
pub fn truth_table(inputs: usize, outputs: usize) -> Rc<Data> {
    let x = |row: usize| (0..inputs).rev().map(|bit| ((row >> bit & 1) as i64).into()).collect();
    two_classes((0..1 << inputs).map(|row| (x(row), outputs >> row & 1 == 1)))
}

/// The network with its initial weights.
pub async fn model(checked: &Checked, pace: &Pace) -> Rc<dyn Model> {
    Run::new(checked).replay.model(0, pace).await
}
