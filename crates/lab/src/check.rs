//! The conditions that an Experiment must meet beyond the types of its fields.

use perceptron_core::{Activation, AtZero, Exact, Loss, Rule};

use crate::{
    Experiment, Message, Problem,
    experiment::{Batch, Count, Num, SampleOrder, name_of},
    limits, message,
};

pub type Verdict = Result<(), Problem>;

fn require(holds: bool, path: &str, message: impl FnOnce() -> Message) -> Verdict {
    if holds { Ok(()) } else { Err(message().at(path)) }
}

fn count_within(count: usize, limit: usize, path: &str) -> Verdict {
    require(count > 0, path, || message!("problem-none"))?;
    require(count <= limit, path, || message!("problem-too-many", count = count, limit = limit))
}

fn row_lengths(rows: &[Vec<Num>], expected: usize, path: &str, id: &'static str) -> Verdict {
    match rows.iter().position(|row| row.len() != expected) {
        Some(row) => {
            Err(message!(id, count = rows[row].len(), expected = expected)
                .at(format!("{path}[{row}]")))
        }
        None => Ok(()),
    }
}

pub fn all(experiment: &Experiment) -> Verdict {
    data(experiment)?;
    network(experiment)?;
    rule(experiment)?;
    loss(experiment)?;
    targets(experiment)?;
    settings(experiment)
}

fn data(experiment: &Experiment) -> Verdict {
    let data = &experiment.data;
    count_within(data.inputs.len(), limits::SAMPLES, "data.inputs")?;
    count_within(data.input_count(), limits::INPUTS, "data.inputs[0]")?;
    row_lengths(&data.inputs, data.input_count(), "data.inputs", "problem-row-length")?;
    count_within(experiment.feature_count(), limits::INPUTS, "features")?;
    let targets = data.targets.iter().flatten().next().map_or(0, Vec::len);
    let columns = data.input_count().max(experiment.feature_count()) + targets;
    count_within(data.inputs.len().saturating_mul(columns), limits::CELLS, "data")
}

fn network(experiment: &Experiment) -> Verdict {
    let network = &experiment.network;
    count_within(network.layers.len(), limits::LAYERS, "network.layers")?;
    let (mut below, mut weights) = (experiment.feature_count(), 0);
    for (index, layer) in network.layers.iter().enumerate() {
        let path = format!("network.layers[{index}]");
        let (units, fan_in) = (layer.unit_count(), below + network.bias().slots());
        let one_of_them = layer.weights.is_some() != layer.units.is_some();
        require(one_of_them, &path, || message!("problem-weights-or-units"))?;
        let path = format!("{path}.{}", if layer.units.is_some() { "units" } else { "weights" });
        count_within(units, limits::UNITS, &path)?;
        if let Some(rows) = &layer.weights {
            let id =
                if fan_in > below { "problem-weight-count" } else { "problem-weight-count-bare" };
            row_lengths(rows, fan_in, &path, id)?;
        }
        (below, weights) = (units, weights + units * fan_in);
    }
    require(weights <= limits::WEIGHTS, "network.layers", || {
        message!("problem-too-many-weights", count = weights, limit = limits::WEIGHTS)
    })?;
    let band = network.band();
    require(band.sign().is_ge(), "network.band", || message!("problem-at-least", limit = 0))?;
    let band_applies = band.is_zero() || network.at_zero() == AtZero::Zero;
    require(band_applies, "network.band", || message!("problem-band"))
}

/// The activations that a rule can train.
pub fn suits(rule: Rule, activation: Activation) -> bool {
    match rule {
        Rule::Perceptron => activation.is_threshold(),
        Rule::PerceptronTarget | Rule::PerceptronMargin => activation == Activation::Sign,
        Rule::LeastSquares => activation == Activation::Linear,
        Rule::Backprop => !activation.is_threshold(),
        Rule::Hebb | Rule::HebbTarget | Rule::None => true,
    }
}

fn rule(experiment: &Experiment) -> Verdict {
    let (training, layers) = (&experiment.training, &experiment.network.layers);
    let rule = training.rule;
    require(layers.len() == 1 || rule.allows_hidden_layers(), "network.layers", || {
        message!("problem-one-layer", rule = name_of(rule), count = layers.len())
    })?;
    for (index, layer) in layers.iter().enumerate() {
        let path = format!("network.layers[{index}].activation");
        require(suits(rule, layer.activation), &path, || {
            let known = Activation::ALL.into_iter().filter(|&other| suits(rule, other));
            let known = known.map(name_of).collect::<Vec<_>>().join(", ");
            let found = name_of(layer.activation);
            message!("problem-rule-activation", rule = name_of(rule), found = found, known = known)
        })?;
    }
    let backprop_fields = [
        ("training.momentum", &training.momentum),
        ("training.targetError", &training.target_error),
    ];
    for (path, field) in backprop_fields {
        require(field.is_none() || rule == Rule::Backprop, path, || {
            message!("problem-backprop-only", rule = name_of(rule))
        })?;
    }
    require(training.trains_bias() || rule != Rule::LeastSquares, "training.trainBias", || {
        message!("problem-not-for-rule", rule = name_of(rule))
    })
}

fn loss(experiment: &Experiment) -> Verdict {
    let layers = &experiment.network.layers;
    let cross_entropy = experiment.training.loss() == Loss::CrossEntropy;
    let last = layers.len() - 1;
    if let Some(index) = layers.iter().position(|layer| layer.activation == Activation::Softmax) {
        let path = format!("network.layers[{index}].activation");
        require(index == last, &path, || message!("problem-softmax-last"))?;
        return require(cross_entropy, "training.loss", || message!("problem-softmax-loss"));
    }
    let fits = !cross_entropy || layers[last].activation == Activation::Logistic;
    require(fits, "training.loss", || message!("problem-cross-entropy"))
}

/// Why the rule or the loss cannot work with a target, if it cannot.
pub fn target_objection(experiment: &Experiment) -> impl Fn(&Exact) -> Option<Message> + use<> {
    let (network, rule) = (&experiment.network, experiment.training.rule);
    let activation = network.layers[network.layers.len() - 1].activation;
    let cross_entropy = experiment.training.loss() == Loss::CrossEntropy;
    let mut allowed = vec![Exact::integer(activation.low().unwrap_or(0).into()), Exact::ONE];
    if rule == Rule::Perceptron
        && activation == Activation::Sign
        && network.at_zero() == AtZero::Zero
    {
        allowed.insert(1, Exact::ZERO);
    }
    move |target| {
        if rule.is_perceptron() && !allowed.contains(target) {
            let known = allowed.iter().map(Exact::to_string).collect::<Vec<_>>().join(", ");
            let (rule, activation) = (name_of(rule), name_of(activation));
            Some(message!(
                "problem-target",
                rule = rule,
                activation = activation,
                known = known,
                found = target
            ))
        } else if cross_entropy && !(Exact::ZERO..=Exact::ONE).contains(target) {
            Some(message!("problem-target-probability", found = target))
        } else {
            None
        }
    }
}

fn targets(experiment: &Experiment) -> Verdict {
    let (data, rule) = (&experiment.data, experiment.training.rule);
    let Some(targets) = &data.targets else {
        let needed = || message!("problem-needs-targets", rule = name_of(rule));
        return require(!rule.needs_targets(), "data.targets", needed);
    };
    require(targets.len() == data.inputs.len(), "data.targets", || {
        message!("problem-target-rows", count = targets.len(), expected = data.inputs.len())
    })?;
    let outputs = experiment.network.layers.last().map_or(0, |layer| layer.unit_count());
    row_lengths(targets, outputs, "data.targets", "problem-target-count")?;
    let objection = target_objection(experiment);
    match data.all_targets().enumerate().find_map(|(at, target)| Some((at, objection(target)?))) {
        Some((at, why)) => Err(why.at(format!("data.targets[{}][{}]", at / outputs, at % outputs))),
        None => Ok(()),
    }
}

fn settings(experiment: &Experiment) -> Verdict {
    let training = &experiment.training;
    require(training.rate().sign().is_gt(), "training.rate", || message!("problem-rate"))?;
    let empty_batch = training.batch == Some(Batch::Size(Count(0)));
    require(!empty_batch, "training.batch", || message!("problem-batch"))?;
    let momentum_fits = (Exact::ZERO..=Exact::ONE).contains(&training.momentum());
    require(momentum_fits, "training.momentum", || message!("problem-between", low = 0, high = 1))?;
    let reachable = training.target_error.as_ref().is_none_or(|error| error.0.sign().is_ge());
    require(reachable, "training.targetError", || message!("problem-at-least", limit = 0))?;
    require(training.max_epochs() <= limits::EPOCHS, "training.maxEpochs", || {
        message!("problem-too-large", limit = limits::EPOCHS)
    })?;
    if let Some(SampleOrder::Picked(rows)) = &training.order {
        count_within(rows.len(), limits::ORDER_LENGTH, "training.order")?;
        let samples = experiment.data.inputs.len();
        if let Some(at) = rows.iter().position(|row| row.to_usize() >= samples) {
            let path = format!("training.order[{at}]");
            return Err(message!("problem-no-such-sample", count = samples).at(path));
        }
        let columns = experiment.feature_count() + 1;
        count_within(rows.len().saturating_mul(columns), limits::CELLS, "training.order")?;
    }
    Ok(())
}

/// The cap on the product of the sizes.
pub fn work(experiment: &Experiment, weights: usize) -> Verdict {
    let samples = experiment.epoch_length().max(experiment.data.inputs.len());
    let epochs = experiment.last_step().div_ceil(experiment.steps_per_epoch());
    require(
        weights as f64 * samples as f64 * epochs as f64 <= limits::WORK,
        "training.maxEpochs",
        || {
            let most = (limits::WORK / (weights as f64 * samples as f64)) as u64;
            message!(
                "problem-too-much-work",
                weights = weights,
                samples = samples,
                epochs = epochs,
                most = most
            )
        },
    )
}
