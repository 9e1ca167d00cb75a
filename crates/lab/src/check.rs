//! The conditions that an Experiment must meet beyond the types of its fields.

use perceptron_core::{Activation, AtZero, Exact, Loss, Rule};

use crate::{
    Experiment, Message, Problem,
    experiment::{
        Batch, Count, Data, Generator, Num, OptimizerKind, SampleOrder, Training, name_of,
    },
    limits, message,
};

pub type Verdict = Result<(), Problem>;

fn require(holds: bool, path: &str, message: impl FnOnce() -> Message) -> Verdict {
    if holds { Ok(()) } else { Err(message().at(path)) }
}

pub fn count_within(count: usize, limit: usize, path: &str) -> Verdict {
    require(count > 0, path, || message!("problem-none"))?;
    require(count <= limit, path, || message!("problem-too-many", count = count, limit = limit))
}

pub fn row_lengths(rows: &[Vec<Num>], expected: usize, path: &str, id: &'static str) -> Verdict {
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
    names(&experiment.data)?;
    settings(experiment)?;
    work(experiment)
}

pub fn generator(generator: &Generator) -> Verdict {
    count_within(generator.count(), limits::GENERATED_SAMPLES, "data.generator.count")?;
    within_unit_range(&generator.noise(), "data.generator.noise")?;
    let Some(classes) = generator.classes else { return Ok(()) };
    let path = "data.generator.classes";
    match generator.kind.class_choice() {
        Some(choice) => require(choice.contains(&classes.to_usize()), path, || {
            message!("problem-between", low = choice.start(), high = choice.end())
        }),
        None => Err(message!("problem-no-class-choice", kind = name_of(generator.kind)).at(path)),
    }
}

fn names(data: &Data) -> Verdict {
    let Some(names) = &data.names else { return Ok(()) };
    let lists = [
        ("data.names.inputs", &names.inputs, data.input_count()),
        ("data.names.targets", &names.targets, data.target_count()),
        ("data.names.classes", &names.classes, data.target_count().max(2)),
    ];
    lists.into_iter().try_for_each(|(path, names, expected)| {
        let count = names.as_ref().map_or(expected, Vec::len);
        require(count == expected, path, || {
            message!("problem-name-count", count = count, expected = expected)
        })
    })
}

fn data(experiment: &Experiment) -> Verdict {
    let data = &experiment.data;
    data.generator.iter().try_for_each(generator)?;
    let leaves_some = |share| (Exact::ZERO..Exact::ONE).contains(share);
    let splits = data.split.as_ref().is_none_or(|split| leaves_some(&split.test.0));
    require(splits, "data.split.test", || message!("problem-test-share"))?;
    count_within(data.inputs.len(), limits::SAMPLES, "data.inputs")?;
    count_within(data.input_count(), limits::INPUTS, "data.inputs[0]")?;
    row_lengths(&data.inputs, data.input_count(), "data.inputs", "problem-row-length")?;
    count_within(experiment.feature_count(), limits::INPUTS, "features")?;
    let columns = data.input_count().max(experiment.feature_count()) + data.target_count();
    count_within(data.inputs.len().saturating_mul(columns), limits::CELLS, "data")
}

fn network(experiment: &Experiment) -> Verdict {
    let network = &experiment.network;
    count_within(network.layers.len(), limits::LAYERS, "network.layers")?;
    let mut below = experiment.feature_count();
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
        let exists = |weight: &Vec<Count>| matches!(weight[..], [unit, at] if unit.to_usize() < units && at.to_usize() < fan_in);
        if let Some(at) = layer.frozen.iter().flatten().position(|weight| !exists(weight)) {
            let message = message!("problem-no-such-weight", unit = units - 1, index = fan_in - 1);
            return Err(message.at(format!("network.layers[{index}].frozen[{at}]")));
        }
        below = units;
    }
    let weights = experiment.weight_count();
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
        ("training.momentum", training.momentum.is_some()),
        ("training.targetError", training.target_error.is_some()),
        ("training.optimizer", training.optimizer.is_some()),
        ("training.l1", training.l1.is_some()),
        ("training.l2", training.l2.is_some()),
    ];
    for (path, given) in backprop_fields {
        require(!given || rule == Rule::Backprop, path, || {
            message!("problem-backprop-only", rule = name_of(rule))
        })?;
    }
    let freezing = layers.iter().position(|layer| layer.frozen.is_some());
    let freezing = freezing.map(|index| format!("network.layers[{index}].frozen"));
    match freezing.or((!training.trains_bias()).then(|| "training.trainBias".into())) {
        Some(path) if rule == Rule::LeastSquares => {
            Err(message!("problem-not-for-rule", rule = name_of(rule)).at(path))
        }
        _ => Ok(()),
    }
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
    if data.generator.is_some() {
        let (last, expected) = (experiment.network.layers.len() - 1, data.target_count());
        require(outputs == expected, &format!("network.layers[{last}]"), || {
            message!("problem-generator-outputs", count = outputs, expected = expected)
        })?;
    }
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
    updates(training)?;
    let reachable = training.target_error.as_ref().is_none_or(|error| error.0.sign().is_ge());
    require(reachable, "training.targetError", || message!("problem-at-least", limit = 0))?;
    require(training.max_epochs() <= limits::EPOCHS, "training.maxEpochs", || {
        message!("problem-too-large", limit = limits::EPOCHS)
    })?;
    if let Some(SampleOrder::Picked(rows)) = &training.order {
        require(experiment.data.split.is_none(), "training.order", || {
            message!("problem-order-split")
        })?;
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

fn within_unit_range(value: &Exact, path: &str) -> Verdict {
    let fits = (Exact::ZERO..=Exact::ONE).contains(value);
    require(fits, path, || message!("problem-between", low = 0, high = 1))
}

fn updates(training: &Training) -> Verdict {
    within_unit_range(&training.momentum(), "training.momentum")?;
    let both = training.optimizer() == OptimizerKind::Adam && !training.momentum().is_zero();
    require(!both, "training.momentum", || message!("problem-adam-momentum"))?;
    for (path, strength) in [("training.l1", training.l1()), ("training.l2", training.l2())] {
        require(strength.sign().is_ge(), path, || message!("problem-at-least", limit = 0))?;
    }
    count_within(
        training.rate_changes().len().max(1),
        limits::RATE_CHANGES,
        "training.rateChanges",
    )?;
    let mut earlier = 0;
    for (index, change) in training.rate_changes().iter().enumerate() {
        let path = |field| format!("training.rateChanges[{index}].{field}");
        require(change.from_step.0 > earlier, &path("fromStep"), || {
            message!("problem-at-least", limit = earlier + 1)
        })?;
        require(change.rate.0.sign().is_gt(), &path("rate"), || message!("problem-rate"))?;
        earlier = change.from_step.0;
    }
    Ok(())
}

/// The cap on the product of the sizes.
fn work(experiment: &Experiment) -> Verdict {
    let epochs = experiment.last_step().div_ceil(experiment.steps_per_epoch());
    let most = experiment.most_epochs();
    require(epochs <= most, "training.maxEpochs", || {
        let (weights, samples) = (experiment.weight_count(), experiment.epoch_load());
        message!(
            "problem-too-much-work",
            weights = weights,
            samples = samples,
            epochs = epochs,
            most = most
        )
    })
}
