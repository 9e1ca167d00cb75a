//! Checks backpropagation's ∂E/∂w against two forward passes: [E(w + h) − E(w − h)] / 2h.

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{Message, Value, landscape::Landscape, message};

use super::floats;
use crate::{
    bench::Local,
    panels::step::walk::{chosen_weight, weight_picker},
    text::{Digits, Formula},
    ui::Ui,
};

/// The choices of h, as powers of a tenth.
const POWERS: [u8; 7] = [0, 1, 2, 4, 6, 10, 14];

#[derive(Clone)]
struct Nudge(u8);

impl Default for Nudge {
    fn default() -> Self {
        Self(4)
    }
}

impl Local for Nudge {
    const NAME: &'static str = "gradient-check";
}

fn nudge(power: u8) -> f64 {
    1.0 / 10_u64.pow(power.into()) as f64
}

/// E(w + h), E(w − h) and Σδx, over the samples of the step and from the weights before it.
fn measure(ui: &Ui, place: usize, h: f64) -> Option<[f64; 3]> {
    let (checked, frame) = (ui.checked.clone(), ui.bench.frame.clone());
    let key = (ui.bench.revision(), frame.position, place, h.to_bits());
    let later = ui.bench.cache.later("gradient-check", key, async move |pace| {
        let rows = frame.step.as_ref().map_or(&checked.rows.training, |step| &step.samples);
        let mut landscape = Landscape::new(&checked, rows, pace).await?;
        let mut weights = floats(&checked, &*frame.before);
        let slope = match &frame.step {
            Some(step) => step.update(place).sum.to_f64(),
            None => landscape.gradient(&weights, pace).await[place],
        };
        let weight = weights[place];
        weights[place] = weight + h;
        let above = landscape.error(&weights, pace).await;
        weights[place] = weight - h;
        Some([above, landscape.error(&weights, pace).await, slope])
    });
    (*later.latest?).filter(|found| found.iter().all(|number| number.is_finite()))
}

fn verdict(estimate: f64, slope: f64, error: f64, h: f64) -> (&'static str, Message) {
    let gap = (estimate - slope).abs();
    let rounding = 8.0 * f64::EPSILON * error / h;
    let shown = Digits::Places(2).label(gap);
    match gap {
        _ if gap <= 1e-4 * slope.abs() + 1e-10 => ("good", message!("check-agrees", gap = shown)),
        _ if gap <= rounding => ("bad", message!("check-rounding", gap = shown)),
        _ => ("bad", message!("check-coarse", gap = shown)),
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if ui.checked.rule() != Rule::Backprop {
        return html! {};
    }
    let (place, power) = (chosen_weight(ui), ui.bench.local::<Nudge>().0);
    let (h, name) = (nudge(power), ui.symbols.weight(place));
    let choices = POWERS.map(|at| (at, format!("h = {}", Digits::default().label(nudge(at)))));
    let tools = html! {
        (weight_picker(ui, &ui.t("check-weight")))
        (ui.select(&ui.t("check-nudge"), power, choices, |bench, power| {
            bench.update_local(|nudge: &mut Nudge| nudge.0 = power);
        }))
    };
    // The two errors differ only far to the right.
    let line = |start: &str, value: f64| {
        Formula::new(Digits::Places(10)).sym(start).equals(&Value::Float(value + 0.0))
    };
    let body = html! {
        @if let Some([above, below, slope]) = measure(ui, place, h) {
            @let estimate = (above - below) / (2.0 * h);
            @let (tone, verdict) = verdict(estimate, slope, above.max(below), h);
            div {
                p.formula { (line(&format!("E_[+] = E({name} + h)"), above)) }
                p.formula { (line(&format!("E_[−] = E({name} − h)"), below)) }
                p.formula.estimate { (line("(E_[+] − E_[−])/2h", estimate)) }
                p.formula.exact {
                    span.lead { (ui.t("rule-backprop")) }
                    (line(&format!("∂E/∂{name}"), slope))
                }
            }
            p.(tone) { (ui.prose(&verdict)) }
        } @else {
            p.hint { (ui.t(if ui.bench.is_busy() { "descent-pending" } else { "slope-overflow" })) }
        }
    };
    ui.panel("gradient-check", &ui.t("check-title"), tools, body)
}
