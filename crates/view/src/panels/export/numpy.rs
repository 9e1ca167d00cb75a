//! A script that works out the network's outputs with NumPy, in the run's own kind of numbers.

use perceptron_core::{Activation, AtZero, Tie};
use perceptron_lab::{Arithmetic, Checked, Model, Scale, experiment::name_of, message};

use super::weights::{json, layers, list, literal};
use crate::{Download, text::Language};

/// The script prints the outputs of this many samples, or of fewer where they are long.
const SAMPLES: usize = 500;
const SAMPLE_VALUES: usize = 5000;

fn threshold(tie: &Tie<perceptron_core::Exact>, low: i32) -> String {
    match tie.at_zero {
        AtZero::High => format!("np.where(u >= 0, 1, {low})"),
        AtZero::Low => format!("np.where(u > 0, 1, {low})"),
        AtZero::Zero => {
            let band = format!("numbers([{}])", literal(tie.band.clone().into()));
            format!("np.where(u > {band}, 1, np.where(u < -{band}, {low}, 0))")
        }
    }
}

/// Python for f(u), where u has a row for each sample.
fn activation(checked: &Checked, activation: Activation) -> String {
    let body = match activation {
        Activation::Step => &threshold(&checked.network.tie, 0),
        Activation::Sign => &threshold(&checked.network.tie, -1),
        Activation::Linear => "u",
        Activation::Relu => "np.maximum(u, 0)",
        Activation::HardTanh => "np.clip(u, -1, 1)",
        Activation::Piecewise => "np.where(2 * u >= 1, 1, np.where(2 * u <= -1, -1, u))",
        Activation::Logistic => "np.exp(-np.logaddexp(0, -u))  # 1 / (1 + e^-u)",
        Activation::BipolarSigmoid => "np.tanh(u / 2)  # 2 / (1 + e^-u) - 1",
        Activation::Tanh => "np.tanh(u)",
        Activation::Softmax => "np.exp(u - np.logaddexp.reduce(u, axis=1, keepdims=True))",
    };
    format!("def {}(u):\n    return {body}\n\n\n", name_of(activation).replace('-', "_"))
}

/// The lines of `predict` that turn the inputs into what the first layer is fed.
fn preparation(checked: &Checked, comment: &dyn Fn(&str) -> String) -> String {
    let exact = checked.arithmetic() == Arithmetic::Exact;
    // Inputs are standardised and put through the features in 64 bits, even for a 32-bit network.
    let mut lines = match exact && checked.scales.is_none() {
        true => String::from("    X = numbers(X)\n"),
        false => String::from("    X = numbers(X, float)\n"),
    };
    if let Some(scales) = &checked.scales {
        let each =
            |part: fn(&Scale) -> f64| list(scales.iter().map(|it| format!("{:?}", part(it))));
        lines += &format!("    {}", comment("export-script-standardise"));
        lines += &format!("    X = (X - {}) / {}\n", each(|it| it.mean), each(|it| it.deviation));
        if exact {
            let unit = format!("10**{}", Scale::EXACT_PLACES);
            lines += &format!("    X = numbers(np.trunc(X * {unit} + np.sign(X) / 2)) / {unit}\n");
        }
    }
    if let Some(features) = &checked.features {
        let row = list(features.iter().map(|feature| feature.python(exact)));
        lines += &format!("    X = [{row} for x in X]\n");
    }
    lines
}

fn predict(checked: &Checked, comment: &dyn Fn(&str) -> String) -> String {
    let (network, arithmetic) = (&checked.network, checked.arithmetic());
    let has_jumps = |layer: &perceptron_core::Layer| {
        layer.activation.is_threshold() || layer.activation == Activation::Piecewise
    };
    let mut lines = String::from("def predict(X):\n") + &preparation(checked, comment);
    lines += "    for f, W in LAYERS:\n        X, W = numbers(X), numbers(W)\n";
    if let Some(x0) = network.bias.x0() {
        lines += &format!("        X = np.insert(X, 0, {x0}, axis=1)  # x0\n");
    }
    if arithmetic != Arithmetic::Exact && network.layers().iter().any(has_jumps) {
        lines += &format!("        {}", comment("export-script-order"));
        lines += "        X = f(sum(np.outer(x, w) for x, w in zip(X.T, W.T)))\n";
    } else {
        lines += "        X = f(X @ W.T)\n";
    }
    lines + "    return X\n"
}

pub fn file(checked: &Checked, model: &dyn Model, step: u64, language: Language) -> Download {
    let (data, network) = (&checked.experiment.data, &checked.network);
    let comment = |id: &str| format!("# {}\n", language.text(id));
    let kind = match checked.arithmetic() {
        Arithmetic::Exact => "object",
        Arithmetic::F64 => "np.float64",
        Arithmetic::F32 => "np.float32",
    };
    let mut script = format!("# {}\n", language.say(&message!("export-script-title", step = step)));
    script += "from fractions import Fraction\n\nimport numpy as np\n\n\n";
    script += &format!(
        "def numbers(values, kind={kind}):\n    {}    \
        return np.frompyfunc(lambda v: Fraction(str(v)), 1, 1)(np.array(values, object)).astype(kind)\n\n\n",
        comment(if kind == "object" { "export-script-exact" } else { "export-script-floats" }),
    );
    let is_used =
        |&used: &Activation| network.layers().iter().any(|layer| layer.activation == used);
    script
        .extend(Activation::ALL.into_iter().filter(is_used).map(|used| activation(checked, used)));

    script += &comment("export-script-layers");
    script += "LAYERS = [\n";
    for (activation, rows) in layers(checked, model, "        ") {
        script += &format!("    ({}, [\n{rows},\n    ]),\n", activation.replace('-', "_"));
    }
    script += "]\n";
    // The user's words go only into string literals.
    if let Some(names) = &data.names {
        script += &format!("NAMES = {}\n", json(names));
    }
    script += &format!("\n\n{}\n\n", predict(checked, &comment));

    let count = (SAMPLE_VALUES / data.input_count()).clamp(1, SAMPLES).min(data.inputs.len());
    let samples = message!("export-script-samples", count = count, total = data.inputs.len());
    script += &format!("# {}\nINPUTS = [", language.say(&samples));
    let mut width = usize::MAX;
    for row in &data.inputs[..count] {
        let row = list(row.iter().map(json));
        width = width.saturating_add(row.len() + 2);
        if width > 96 {
            (script, width) = (script + "\n   ", row.len() + 5);
        }
        script += &format!(" {row},");
    }
    script += "\n]\n\nif __name__ == \"__main__\":\n    for outputs in predict(INPUTS):\n        print(*outputs)\n";
    Download { name: "network.py".into(), media_type: "text/x-python", bytes: script.into() }
}
