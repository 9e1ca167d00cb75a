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

/// What a unit's threshold or bias adds to its net.
fn constant(ui: &Ui, unit: usize) -> Value {
    let (network, model) = (&ui.checked.network, &ui.frame.before);
    match network.bias.x0() {
        Some(-1) => model.weight(network.last().row(unit).start).negated(),
        Some(_) => model.weight(network.last().row(unit).start),
        None => Exact::ZERO.into(),
    }
}

/// The boundary of a threshold unit of more than two inputs, if it has one that fits on a line.
pub fn hyperplane(ui: &Ui, unit: usize) -> Option<Markup> {
    const MOST_INPUTS: usize = 6;
    let (checked, layer) = (ui.checked, ui.checked.network.last());
    if !checked.takes_raw_inputs()
        || !layer.activation.is_threshold()
        || checked.network.inputs() > MOST_INPUTS
    {
        return None;
    }
    let names: Vec<_> = (0..checked.network.inputs()).map(|x| ui.symbols.raw_input(x)).collect();
    let weights = layer.row(unit).skip(checked.network.bias.slots());
    let weights = weights.map(|place| ui.frame.before.weight(place));
    let mut terms: Vec<_> = weights.zip(names.iter().map(String::as_str)).collect();
    terms.iter().find(|(weight, _)| !weight.is_zero())?;
    terms.push((constant(ui, unit), ""));
    Some(html! { (ui.formula().sum(&terms).sym(" = 0")) })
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
    if !ui.checked.takes_raw_inputs() {
        return None;
    }
    let [first, second] = [2, 1].map(|from_end| model.weight(row.end - from_end));
    let constant = constant(ui, unit);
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
