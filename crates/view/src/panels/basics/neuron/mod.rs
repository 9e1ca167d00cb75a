//! A nerve cell beside the McCulloch–Pitts unit. Pointing at a part lights its counterpart.

mod cell;
mod unit;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{SampleRecord, Value, message};
use serde::Deserialize;

use super::is_plain_unit;
use crate::{
    bench::Local,
    panels::network,
    plot::Class,
    text::prose,
    ui::{Link, Ui},
};

/// The cell is drawn with this many synapses.
const INPUTS: usize = 3;
const PARTS: [&str; 4] = ["dendrite", "synapse", "body", "axon"];

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Drawing {
    /// The part that stays lit when nothing is pointed at.
    part: Option<String>,
    /// Whether T is drawn as the weight of x0 = −1.
    threshold_as_weight: bool,
}

impl Local for Drawing {
    const NAME: &'static str = "neuron";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

pub fn fits(ui: &Ui) -> bool {
    is_plain_unit(ui)
        && ui.experiment.data.input_count() == INPUTS
        && ui.checked.network.last().activation == Activation::Step
}

/// The unit at work, as both pictures show it.
struct Neuron<'a> {
    ui: &'a Ui<'a>,
    record: SampleRecord,
    threshold_as_weight: bool,
    lit: Option<&'static str>,
}

impl<'a> Neuron<'a> {
    fn new(ui: &'a Ui<'a>) -> Self {
        let drawing = ui.bench.local::<Drawing>();
        let pointed = match ui.bench.hover {
            Some(Link::Part(part)) => Some(part),
            Some(Link::Weight(0)) => Some("body"),
            Some(Link::Weight(_)) => Some("synapse"),
            _ => None,
        };
        let lit = PARTS.into_iter().find(|&part| pointed.or(drawing.part.as_deref()) == Some(part));
        Self { ui, record: ui.sample(), threshold_as_weight: drawing.threshold_as_weight, lit }
    }

    /// Counting x0.
    fn input(&self, index: usize) -> &Value {
        &self.record.last().inputs[index]
    }

    /// Counting T.
    fn weight(&self, index: usize) -> Value {
        self.ui.frame.before.weight(index)
    }

    /// The name of the ink for a weight's sign.
    fn sign(&self, index: usize) -> &'static str {
        Class::ink_of_weight(self.weight(index).to_f64()).name()
    }

    /// From 0 to 1, for the size of what stands for a weight.
    fn strength(&self, index: usize) -> f64 {
        (self.weight(index).to_f64().abs() / 2.0).min(1.0)
    }

    fn fires(&self) -> bool {
        !self.record.last().outputs[0].is_zero()
    }

    fn pin(&self, part: &'static str) -> usize {
        self.ui.click(move |bench| {
            bench.update_local(|drawing: &mut Drawing| {
                drawing.part = (drawing.part.as_deref() != Some(part)).then(|| part.into());
            });
        })
    }

    fn part(&self, part: &'static str, content: Markup) -> Markup {
        html! {
            g.part.(part).lit[self.lit == Some(part)] data-link=(self.ui.link(Link::Part(part)))
                data-click=(self.pin(part)) { (content) }
        }
    }
}

/// The net input and the output, with the numbers put in.
pub fn working(ui: &Ui) -> Markup {
    let neuron = Neuron::new(ui);
    let (first, general) = match neuron.threshold_as_weight {
        true => (0, "net = Σw_i\u{200a}x_i = "),
        false => (1, "net = Σw_i\u{200a}x_i − T = "),
    };
    let sum = ui.formula().sym(general).join(
        neuron.record.last().inputs.len() - first,
        " + ",
        |line, term| {
            line.factor(&neuron.weight(first + term)).sym("·").factor(neuron.input(first + term))
        },
    );
    let sum = if first == 0 { sum } else { sum.sym(" − ").factor(&neuron.weight(0)) };
    let verdict = if neuron.fires() { message!("neuron-fires") } else { message!("neuron-rests") };
    html! {
        p.formula #neuron-net { (sum.equals(&neuron.record.last().nets[0])) }
        @if fits(ui) { p.formula #neuron-output role="status" { (ui.prose(&verdict)) } }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if !fits(ui) {
        return network::panel(ui);
    }
    let (neuron, drawing) = (Neuron::new(ui), ui.bench.local::<Drawing>());
    let tools = ui.checkbox(
        ui.prose(&message!("neuron-threshold-as-weight")),
        neuron.threshold_as_weight,
        |bench, on| bench.update_local(|drawing: &mut Drawing| drawing.threshold_as_weight = on),
    );
    let body = html! {
        div.twins { (neuron.cell()) (neuron.unit()) }
        div.chips {
            @for part in PARTS {
                button.lit[neuron.lit == Some(part)] type="button" data-click=(neuron.pin(part))
                    aria-pressed=(drawing.part.as_deref() == Some(part)) data-link=(ui.link(Link::Part(part))) {
                    span { (prose(&ui.t(&format!("neuron-{part}-pair")))) }
                }
            }
        }
        p.explanation aria-live="polite" { (prose(&ui.t(&format!("neuron-{}-text", neuron.lit.unwrap_or("any"))))) }
    };
    ui.panel("neuron", &ui.t("neuron-title"), tools, body)
}

/// What the model keeps of a brain.
pub fn kept(ui: &Ui) -> Markup {
    let parts = ["dendrite", "synapse", "synapse", "synapse", "body", "body"].map(Link::Part);
    let body = html! {
        p { (ui.prose(&message!("neuron-kept-intro"))) }
        ol.terms {
            @for (line, part) in ui.t("neuron-kept-list").lines().zip(parts) {
                li data-link=(ui.link(part)) { (prose(line)) }
            }
        }
    };
    ui.panel("neuron-kept", &ui.t("neuron-kept"), html! {}, body)
}
