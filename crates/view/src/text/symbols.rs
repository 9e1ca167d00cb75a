//! What each quantity of a network is called, as notation for [`super::math`].

use perceptron_core::{Bias, Network, Position};
use perceptron_lab::{Checked, Value};
use serde::{Deserialize, Serialize};

/// A book's choice of symbols. It changes no number in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Notation {
    /// δ = −∂E/∂net, so that Δw = +ηδx.
    pub opposite_delta: bool,
    /// Hidden units a and z, outputs b and y, targets t, features u and activation φ, in place of
    /// net, y, o, d, x and f.
    pub course_letters: bool,
}

#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    pub checked: &'a Checked,
    pub notation: Notation,
}

/// Numbers a symbol from 1, unless it is the only one of its kind.
fn numbered(letter: &str, index: usize, count: usize) -> String {
    if count == 1 { letter.into() } else { format!("{letter}_{}", index + 1) }
}

/// The number of inputs and of each layer's units, such as `2–4–1`.
pub fn shape<S>(network: &Network<S>) -> String {
    let units = network.layers().iter().map(|layer| format!("–{}", layer.units));
    network.inputs().to_string() + &units.collect::<String>()
}

impl Symbols<'_> {
    fn depth(&self) -> usize {
        self.checked.network.layers().len()
    }

    fn units(&self, layer: usize) -> usize {
        self.checked.network.layers()[layer].units
    }

    fn letter(&self, usual: &'static str, course: &'static str) -> &'static str {
        if self.notation.course_letters { course } else { usual }
    }

    /// Marks the layer, where there are more than `unmarked` layers to tell apart.
    fn in_layer(&self, symbol: String, layer: usize, unmarked: usize) -> String {
        if self.depth() > unmarked { format!("{symbol}^({})", layer + 1) } else { symbol }
    }

    pub fn activation(&self) -> &'static str {
        self.letter("f", "φ")
    }

    pub fn raw_input(&self, index: usize) -> String {
        format!("x_{}", index + 1)
    }

    /// A component of a layer's X, counting x0 if there is one.
    pub fn input(&self, layer: usize, column: usize) -> String {
        let letter = if self.checked.features.is_some() { "u" } else { "x" };
        match (column.checked_sub(self.checked.network.bias.slots()), layer.checked_sub(1)) {
            (None, _) => format!("{letter}_0"),
            (Some(unit), Some(below)) => self.output(below, unit),
            (Some(index), None) => format!("{letter}_{}", index + 1),
        }
    }

    pub fn net(&self, layer: usize, unit: usize) -> String {
        let hidden = layer + 1 < self.depth();
        let letter = self.letter("net", if hidden { "a" } else { "b" });
        let symbol = numbered(letter, unit, self.units(layer));
        self.in_layer(symbol, layer, if self.notation.course_letters { 2 } else { 1 })
    }

    pub fn output(&self, layer: usize, unit: usize) -> String {
        match layer + 1 < self.depth() {
            true => self.in_layer(format!("{}_{}", self.letter("y", "z"), unit + 1), layer, 2),
            false => numbered(self.letter("o", "y"), unit, self.units(layer)),
        }
    }

    pub fn target(&self, unit: usize) -> String {
        numbered(self.letter("d", "t"), unit, self.checked.network.last().units)
    }

    pub fn delta(&self, layer: usize, unit: usize) -> String {
        self.in_layer(numbered("δ", unit, self.units(layer)), layer, 1)
    }

    /// ∂E/∂net, or a sum of its multiples, with the sign that the notation gives δ.
    pub fn signed_delta(&self, delta: &Value) -> Value {
        if self.notation.opposite_delta { delta.negated() } else { delta.clone() }
    }

    /// A unit's weight vector.
    pub fn row(&self, layer: usize, unit: usize) -> String {
        self.in_layer(numbered("W", unit, self.units(layer)), layer, 1)
    }

    /// A weight within its unit: T or b, then w1, w2 and so on.
    pub fn column(&self, column: usize) -> String {
        match (self.checked.network.bias, column) {
            (Bias::Threshold, 0) => "T".into(),
            // The course's b is an output's net input.
            (Bias::Bias, 0) => self.letter("b", "w_0").into(),
            (bias, _) => format!("w_{}", column + 1 - bias.slots()),
        }
    }

    /// A weight within the network, by its place in the flat list.
    pub fn weight(&self, place: usize) -> String {
        let Position { layer, unit, index } = self.checked.network.position(place);
        let (unit, symbol) = (unit + 1, self.column(index));
        let symbol = match symbol.split_once('_') {
            _ if self.units(layer) == 1 => symbol,
            Some((letter, input)) if unit > 9 || input.len() > 1 => {
                format!("{letter}_[{unit},{input}]")
            }
            Some((letter, input)) => format!("{letter}_{unit}{input}"),
            None => format!("{symbol}_{unit}"),
        };
        self.in_layer(symbol, layer, 1)
    }
}
