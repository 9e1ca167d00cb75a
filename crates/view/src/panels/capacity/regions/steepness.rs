//! From threshold units to sigmoid units and back. Each unit's weights are only scaled, so its
//! line stays where it is.

use maud::{Markup, html};
use perceptron_core::{Activation, Exact};
use perceptron_lab::{
    Checked,
    experiment::{LayerSpec, Num},
    message,
};

use crate::{Workbench, panels::capacity::whole_factor, ui::Ui};

/// `[layer][unit][w0, w1, …]`
pub type Weights = Vec<Vec<Vec<Exact>>>;

/// The largest weight of each first-layer unit. After the last stop come threshold units.
const STOPS: [i64; 12] = [4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100];

fn largest(weights: &[Exact]) -> Exact {
    weights.iter().map(Exact::abs).max().unwrap_or_default()
}

/// The stop that a network is at, or `None` for hard corners.
pub fn of(checked: &Checked) -> Option<usize> {
    let first = checked.network.layers()[0];
    let size = largest(&checked.initial[first.row(0)][checked.network.bias.slots()..]);
    // A unit with no weights has no steepness of its own, and keeps the stop in its threshold.
    let size = if size.is_zero() { checked.initial[0].abs() } else { size };
    let stop = STOPS.iter().position(|&stop| Exact::integer(stop) >= size);
    (first.activation == Activation::Logistic).then(|| stop.unwrap_or(STOPS.len() - 1))
}

/// `slots` of each unit's weights come before w1.
pub fn layers(weights: Weights, slots: usize, stop: Option<usize>) -> Vec<LayerSpec> {
    let scaled = |layer: usize, row: Vec<Exact>| -> Vec<Num> {
        let size = Some(largest(&row[slots..])).filter(|size| !size.is_zero());
        let size = size.unwrap_or_else(|| largest(&row));
        let row: Vec<Exact> =
            row.iter().map(|w| w.checked_div(&size).unwrap_or_default()).collect();
        let gain = match stop.map(|stop| STOPS[stop]) {
            None => whole_factor(row[slots..].iter()),
            Some(steepness) if layer == 0 => steepness.into(),
            // Gentler gates blend neighbouring pieces, where steep ones would open a seam.
            Some(steepness) => (4 + steepness / 10).into(),
        };
        row.iter().map(|weight| Num(weight * &gain)).collect()
    };
    let activation = if stop.is_some() { Activation::Logistic } else { Activation::Step };
    let layer = |(index, rows): (usize, Vec<Vec<Exact>>)| {
        LayerSpec::given(activation, rows.into_iter().map(|row| scaled(index, row)).collect())
    };
    weights.into_iter().enumerate().map(layer).collect()
}

fn slide(bench: &mut Workbench, stop: i64) {
    let checked = bench.checked().clone();
    let stop = usize::try_from(stop).ok().filter(|&stop| stop < STOPS.len());
    let weights = checked.network.nest(|place| checked.initial[place].clone());
    let layers = layers(weights, checked.network.bias.slots(), stop);
    bench.drag_edit("steepness", |experiment| experiment.network.layers = layers);
}

pub fn slider(ui: &Ui) -> Markup {
    let layers = ui.checked.network.layers().iter();
    let convertible = layers
        .map(|layer| layer.activation)
        .all(|activation| matches!(activation, Activation::Step | Activation::Logistic));
    let (stop, name) = (of(ui.checked), ui.t("steepness"));
    let value = match stop {
        Some(stop) => ui.say(&message!("steepness-sigmoid", value = STOPS[stop])),
        None => ui.t("steepness-hard"),
    };
    let (place, last) = (stop.unwrap_or(STOPS.len()) as i64, STOPS.len() as i64);
    html! {
        @if convertible {
            div.line.steepness {
                span { (name) } (ui.slider(&name, (place, &value), 0..=last, slide)) span.value { (value) }
            }
        }
    }
}
