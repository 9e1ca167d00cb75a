//! The network as JSON. Its `network` and `features` can stand in an Experiment as they are.

use perceptron_lab::{
    Checked, Model, Value,
    experiment::{Num, VERSION, name_of},
};
use serde::Serialize;

use crate::{Download, text::Language};

/// JSON, which for lists of numbers and strings is Python too.
pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("it has only string keys")
}

/// A JSON number, or a string where no float has that exact value.
pub fn literal(value: Value) -> String {
    match value {
        Value::Exact(exact) => json(&Num(exact)),
        float => float.to_string(),
    }
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// Each layer's activation, and its weights with a line for each unit.
pub fn layers(checked: &Checked, model: &dyn Model, indent: &str) -> Vec<(String, String)> {
    let layer = |layer: &perceptron_core::Layer| {
        let row = |unit| list(layer.row(unit).map(|place| literal(model.weight(place))));
        let rows: Vec<_> = (0..layer.units).map(|unit| format!("{indent}{}", row(unit))).collect();
        (name_of(layer.activation), rows.join(",\n"))
    };
    checked.network.layers().iter().map(layer).collect()
}

pub fn file(checked: &Checked, model: &dyn Model, step: u64, _: Language) -> Download {
    let (experiment, spec) = (&checked.experiment, &checked.experiment.network);
    let layer = |(activation, rows): (String, String)| {
        format!("      {{ \"activation\": \"{activation}\", \"weights\": [\n{rows}\n      ] }}")
    };
    let layers: Vec<String> = layers(checked, model, "        ").into_iter().map(layer).collect();
    let network = format!(
        "{{\n    \"bias\": {}, \"atZero\": {}, \"band\": {},\n    \"layers\": [\n{}\n    ]\n  }}",
        json(&spec.bias()),
        json(&spec.at_zero()),
        literal(spec.band().into()),
        layers.join(",\n"),
    );
    let scale = |scale: &perceptron_lab::Scale| {
        format!("{{ \"mean\": {:?}, \"deviation\": {:?} }}", scale.mean, scale.deviation)
    };
    let fields = [
        ("version", Some(VERSION.to_string())),
        ("step", Some(step.to_string())),
        ("names", experiment.data.names.as_ref().map(json)),
        ("scales", checked.scales.as_ref().map(|scales| list(scales.iter().map(scale)))),
        ("features", experiment.features.as_ref().map(json)),
        ("network", Some(network)),
    ];
    let fields =
        fields.into_iter().filter_map(|(key, value)| Some(format!("  \"{key}\": {}", value?)));
    let text = format!("{{\n{}\n}}\n", fields.collect::<Vec<_>>().join(",\n"));
    Download { name: "weights.json".into(), media_type: "application/json", bytes: text.into() }
}
