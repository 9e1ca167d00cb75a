//! The McCulloch–Pitts unit, laid out like the cell beside it.

use maud::{Markup, html};
use perceptron_lab::Value;

use super::{INPUTS, Neuron};
use crate::text::{Digits, plain};

/// The height of the middle of the unit.
const MIDDLE: f64 = 116.0;

impl Neuron<'_> {
    fn equation(&self, symbol: &str, value: &Value) -> String {
        let shown = Digits::Places(2).show(&Value::Float(value.to_f64()));
        format!("{} {} {}", plain(symbol), if shown.full.is_some() { "≈" } else { "=" }, shown.text)
    }

    /// The inputs that are drawn, each with its height.
    fn rows(&self) -> Vec<(usize, f64)> {
        match self.threshold_as_weight {
            true => (0..=INPUTS).map(|index| (index, 32.0 + 56.0 * index as f64)).collect(),
            false => {
                (1..=INPUTS).map(|index| (index, MIDDLE + 69.0 * (index as f64 - 2.0))).collect()
            }
        }
    }

    fn input_line(&self, index: usize, y: f64) -> Markup {
        let path = format!("M64 {y}H156C186 {y} 180 {MIDDLE} 216 {MIDDLE}");
        html! {
            path.reach d=(path) {}
            path.line d=(path) stroke-width=(format!("{:.1}", 1.0 + 3.5 * self.strength(index))) {}
            rect.box x="1" y=(y - 13.0) width="66" height="26" rx="13" {}
            text.middle x="34" y=(y) { (self.equation(&format!("x_{index}"), self.input(index))) }
        }
    }

    fn weight_box(&self, index: usize, y: f64) -> Markup {
        let symbol = if index == 0 { "w_0 = T".into() } else { format!("w_{index}") };
        let width = if index == 0 { 92.0 } else { 76.0 };
        html! {
            rect.box.(self.sign(index)) x="80" y=(y - 13.0) width=(width) height="26" rx="4" {}
            text.middle x=(80.0 + width / 2.0) y=(y) { (self.equation(&symbol, &self.weight(index))) }
        }
    }

    pub(super) fn unit(&self) -> Markup {
        let (layer, rows) = (self.record.last(), self.rows());
        let body = html! {
            circle.box cx="252" cy=(MIDDLE) r="40" {}
            path.leader d="M252 76v80" {}
            text.middle.sum x="233" y=(MIDDLE) { "Σ" }
            path.step d="M258 127h12v-22h12" {}
            text.middle x="252" y="171" { (self.equation("net", &layer.nets[0])) }
            @if !self.threshold_as_weight { text.middle x="252" y="62" { (self.equation("T", &self.weight(0))) } }
        };
        let output = html! {
            path.reach d="M296 116H340" {}
            path.line d="M292 116H338m-8 -5l8 5l-8 5" stroke-width="2" {}
            rect.box.on[self.fires()] x="341" y="103" width="58" height="26" rx="13" {}
            text.middle.on[self.fires()] x="370" y=(MIDDLE) { (self.equation("o", &layer.outputs[0])) }
        };
        html! {
            svg.diagram.model viewBox="0 0 400 220" role="img" aria-label=(self.ui.t("neuron-describe-unit")) {
                (self.part("dendrite", html! { @for &(index, y) in &rows { (self.input_line(index, y)) } }))
                (self.part("synapse", html! { @for &(index, y) in rows.iter().filter(|row| row.0 > 0) { (self.weight_box(index, y)) } }))
                (self.part("axon", output))
                (self.part("body", html! { @if let (0, y) = rows[0] { (self.weight_box(0, y)) } (body) }))
            }
        }
    }
}
