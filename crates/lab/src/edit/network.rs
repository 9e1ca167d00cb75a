//! Changes to the layers and their initial weights.

use std::rc::Rc;

use perceptron_core::{
    Activation, Bias, Exact, Position,
    random::{Init, Random, Stream},
};

use crate::{
    Checked, Experiment,
    experiment::{Count, LayerSpec, Num},
};

/// Writes out all the initial weights, given as a flat list in the shape of `checked`.
pub fn set_weights(
    experiment: &mut Experiment,
    checked: &Checked,
    weight: impl Fn(usize) -> Exact,
) {
    let nested = checked.network.nest(|place| Num(weight(place)));
    for (layer, rows) in experiment.network.layers.iter_mut().zip(nested) {
        (layer.weights, layer.units) = (Some(Rc::new(rows)), None);
    }
}

/// Sets one initial weight. The others keep their values, drawn or typed.
pub fn set_weight(experiment: &mut Experiment, checked: &Checked, place: usize, value: &Exact) {
    set_weights(experiment, checked, |at| {
        if at == place { value } else { &checked.initial[at] }.clone()
    });
}

pub fn randomise(experiment: &mut Experiment, seed: u64) {
    experiment.network.seed = Some(Count(seed));
    for layer in &mut experiment.network.layers {
        let frozen = layer.frozen.take();
        *layer = LayerSpec { frozen, ..LayerSpec::random(layer.activation, layer.unit_count()) };
    }
}

/// Draws all the initial weights anew, spread as `init` has it.
pub fn set_init(experiment: &mut Experiment, init: Init) {
    experiment.network.init = Some(init).filter(|&init| init != Init::Small);
    randomise(experiment, experiment.network.seed());
}

/// Freezes or thaws one weight. Thawing a w0 under `trainBias: false` leaves the others frozen.
pub fn set_frozen(experiment: &mut Experiment, checked: &Checked, place: usize, frozen: bool) {
    let is_w0 = |place| checked.network.position(place).index < checked.network.bias.slots();
    if is_w0(place) && !frozen {
        experiment.training.train_bias = None;
    }
    let by_train_bias = |place| !experiment.training.trains_bias() && is_w0(place);
    let others = checked.frozen.iter().copied().filter(|&other| other != place);
    let places = others.chain(frozen.then_some(place)).filter(|&place| !by_train_bias(place));
    let layers = &mut experiment.network.layers;
    layers.iter_mut().for_each(|layer| layer.frozen = None);
    for Position { layer, unit, index } in places.map(|place| checked.network.position(place)) {
        let weight = vec![Count(unit as u64), Count(index as u64)];
        layers[layer].frozen.get_or_insert_default().push(weight);
    }
}

/// Gives each frozen weight, by its unit and index, a new index, or thaws it.
fn move_frozen(layer: &mut LayerSpec, moved: impl Fn(usize, usize) -> Option<usize>) {
    let weights = layer.frozen.take().into_iter().flatten().filter_map(|weight| {
        let index = moved(weight[0].to_usize(), weight[1].to_usize())?;
        Some(vec![weight[0], Count(index as u64)])
    });
    layer.frozen = Some(weights.collect::<Vec<_>>()).filter(|weights| !weights.is_empty());
}

/// Fits each written-out row to the layer below it. New links get small random weights.
pub(super) fn reshape(experiment: &mut Experiment) {
    let (seed, slots) = (experiment.network.seed(), experiment.network.bias().slots());
    let mut below = experiment.feature_count();
    for (index, layer) in experiment.network.layers.iter_mut().enumerate() {
        for (unit, row) in layer.weights.iter_mut().flat_map(Rc::make_mut).enumerate() {
            let mut random = Random::new(seed + unit as u64, Stream::Weights { layer: index });
            let drawn: Vec<_> =
                (0..below + slots).map(|_| random.small_weight(layer.activation)).collect();
            row.truncate(drawn.len());
            row.extend(drawn.into_iter().skip(row.len()).map(Num));
        }
        let units = layer.unit_count();
        move_frozen(layer, |unit, index| (unit < units && index < below + slots).then_some(index));
        below = units;
    }
}

pub fn resize_layer(experiment: &mut Experiment, index: usize, units: usize) {
    let layer = &mut experiment.network.layers[index];
    match &mut layer.weights {
        Some(rows) => Rc::make_mut(rows).resize(units, Vec::new()),
        None => layer.units = Some(Count(units as u64)),
    }
    reshape(experiment);
}

/// A layer that gets other inputs starts afresh: its old weights would mean nothing.
pub(super) fn redraw(layer: &mut LayerSpec) {
    *layer = LayerSpec::random(layer.activation, layer.unit_count());
}

/// Adds a hidden layer just before the output layer.
pub fn add_layer(experiment: &mut Experiment) {
    let layers = &mut experiment.network.layers;
    let last = layers.len() - 1;
    redraw(&mut layers[last]);
    let added = match (last.checked_sub(1), layers[last].activation) {
        (Some(hidden), _) => {
            LayerSpec::random(layers[hidden].activation, layers[hidden].unit_count())
        }
        (None, Activation::Linear | Activation::Softmax) => LayerSpec::random(Activation::Tanh, 2),
        (None, activation) => LayerSpec::random(activation, 2),
    };
    layers.insert(last, added);
}

pub fn remove_layer(experiment: &mut Experiment, hidden: usize) {
    experiment.network.layers.remove(hidden);
    redraw(&mut experiment.network.layers[hidden]);
}

/// Changes what w0 is. Between threshold and bias the network stays the same: b = −T.
pub fn set_bias(experiment: &mut Experiment, bias: Bias) {
    let old = experiment.network.bias.replace(bias).unwrap_or_default();
    for layer in &mut experiment.network.layers {
        move_frozen(layer, |_, index| (index + bias.slots()).checked_sub(old.slots()));
    }
    let layers = experiment.network.layers.iter_mut();
    for row in layers.flat_map(|layer| &mut layer.weights).flat_map(Rc::make_mut) {
        match (old, bias) {
            _ if old == bias => {}
            (Bias::None, _) => row.insert(0, Num::default()),
            (_, Bias::None) => drop(row.remove(0)),
            _ => row[0].0 = -&row[0].0,
        }
    }
}

/// The features as text: the inputs themselves when none are given.
pub fn feature_texts(experiment: &Experiment) -> Vec<String> {
    let inputs = || (1..=experiment.data.input_count()).map(|input| format!("x{input}")).collect();
    experiment.features.clone().unwrap_or_else(inputs)
}

pub fn add_feature(experiment: &mut Experiment, text: &str) {
    experiment.features = Some([feature_texts(experiment), vec![text.into()]].concat());
    reshape(experiment);
}

/// Removes a feature with its weights. When the last one goes, the inputs take its place.
pub fn remove_feature(experiment: &mut Experiment, index: usize) {
    let mut features = feature_texts(experiment);
    features.remove(index);
    experiment.features = Some(features).filter(|features| !features.is_empty());
    let column = index + experiment.network.bias().slots();
    for row in experiment.network.layers[0].weights.iter_mut().flat_map(Rc::make_mut) {
        row.remove(column);
    }
    move_frozen(&mut experiment.network.layers[0], |_, index| {
        (index != column).then(|| index - usize::from(index > column))
    });
    reshape(experiment);
}
