//! The equation of one unit's dividing line, and the same solved for one variable.

use maud::{Markup, html};
use perceptron_core::{Activation, Exact};
use perceptron_lab::Value;

use crate::ui::Ui;

fn quotient(above: &Value, below: &Value) -> Value {
    match (above, below) {
        (Value::Exact(above), Value::Exact(below)) => {
            above.checked_div(below).unwrap_or_default().into()
        }
        _ => Value::Float(above.to_f64() / below.to_f64() + 0.0),
    }
}

/// `None` where the unit has no line, or no simple equation for it.
pub fn of(ui: &Ui, unit: usize) -> Option<Markup> {
    let (network, model) = (&ui.checked.network, &ui.frame.before);
    let level = match network.last().activation {
        Activation::Step | Activation::Sign => Exact::ZERO,
        Activation::Linear => Exact::from_shortest(ui.bench.classes.levels[unit])?,
        _ => return None,
    };
    let row = network.last().row(unit);
    let [first, second] = [2, 1]
        .map(|from_end| (ui.checked.features.is_none()).then(|| model.weight(row.end - from_end)));
    let (first, second) = (first?, second?);
    let constant = match network.bias.x0() {
        Some(-1) => model.weight(row.start).negated(),
        Some(_) => model.weight(row.start),
        None => Exact::ZERO.into(),
    };
    let level = Value::from(level);
    let rest = level.minus(&constant);
    let solved = match (first.is_zero(), second.is_zero()) {
        (true, true) => return None,
        (_, true) => ui.formula().sym("x_1 = ").sum(&[(quotient(&rest, &first), "")]),
        _ => ui
            .formula()
            .sym("x_2 = ")
            .sum(&[(quotient(&first.negated(), &second), "x_1"), (quotient(&rest, &second), "")]),
    };
    let general =
        ui.formula().sum(&[(first, "x_1"), (second, "x_2"), (constant, "")]).sym(" = ").num(&level);
    Some(html! { (general) span.math { " ⇔ " } (solved) })
}
