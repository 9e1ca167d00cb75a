//! δ at the output units, and carried back to the hidden ones.

use maud::Markup;
use perceptron_core::{Activation, Exact, Loss};
use perceptron_lab::{SampleRecord, Value};

use super::Worked;
use crate::text::Formula;

impl Worked<'_> {
    /// A unit's δ with the sign that the notation gives it.
    pub fn signed_delta(&self, record: &SampleRecord, layer: usize, unit: usize) -> Value {
        self.ui.symbols.signed_delta(&record.layers[layer].deltas[unit])
    }

    /// f′(net), from the output where the activation allows that.
    fn slope(&self, line: Formula) -> Formula {
        let output = self.output();
        match self.ui.checked.network.layers()[self.layer].activation {
            Activation::Logistic => line.num(output).sym("·(1 − ").num(output).sym(")"),
            Activation::Tanh => line.sym("(1 − ").factor(output).sym("^2)"),
            Activation::BipolarSigmoid => line.sym("½(1 − ").factor(output).sym("^2)"),
            _ => line.num(&self.record.layers[self.layer].slopes[self.unit]),
        }
    }

    fn output_delta(&self, line: Formula, slope: &str) -> Formula {
        let (symbols, targets) = (self.ui.symbols, &self.record.targets);
        let mut names = [symbols.output(self.layer, self.unit), symbols.target(self.unit)];
        // Only the number after the minus sign needs parentheses.
        let opposite = symbols.notation.opposite_delta;
        let mut values =
            [(self.output(), opposite), (&targets[self.unit], !opposite)].map(|(value, second)| {
                if second { self.ui.formula().factor(value) } else { self.ui.formula().num(value) }
            });
        let total: Exact = self
            .ui
            .experiment
            .data
            .targets
            .iter()
            .flat_map(|rows| &rows[self.record.index])
            .map(|d| d.0.clone())
            .sum();
        if self.ui.checked.network.last().activation == Activation::Softmax && total != Exact::ONE {
            names[0] += &format!("·Σ{}", &symbols.target(0)[..1]);
            values[0] = self.ui.formula().num(self.output()).sym("·").num(&total.into());
        }
        if opposite {
            names.reverse();
            values.reverse();
        }
        let ([from, to], [from_value, to_value]) = (names, values);
        let miss = self.ui.formula().markup(from_value).sym(" − ").markup(to_value);
        match (self.ui.experiment.training.loss(), self.ui.checked.network.last().activation) {
            (Loss::CrossEntropy, _) | (Loss::HalfSquared, Activation::Linear) => {
                line.sym(format!("{from} − {to} = ")).markup(miss)
            }
            (loss, _) => {
                let twice = if loss == Loss::Squared { "2" } else { "" };
                self.slope(line.sym(format!("{slope}·{twice}({from} − {to}) = ")))
                    .sym(format!("·{twice}("))
                    .markup(miss)
                    .sym(")")
            }
        }
    }

    fn hidden_delta(&self, line: Formula, slope: &str) -> Formula {
        let (network, above) = (&self.ui.checked.network, self.layer + 1);
        let upper = network.layers()[above];
        let term = |line: Formula, unit: usize| {
            let line = line.factor(&self.signed_delta(self.record, above, unit)).sym("·");
            self.weight(line, upper.row(unit).start + network.bias.slots() + self.unit, true)
        };
        let line = self.slope(line.sym(format!("{slope}·Σδw = ")));
        match upper.units {
            1 => term(line.sym("·"), 0),
            units => line.sym("·[").join(units, " + ", term).sym("]"),
        }
    }

    pub fn delta(&self) -> Markup {
        let symbols = self.ui.symbols;
        let slope = format!("{}′({})", symbols.activation(), symbols.net(self.layer, self.unit));
        let line = self.ui.formula().sym(symbols.delta(self.layer, self.unit)).sym(" = ");
        let line = if self.is_output() {
            self.output_delta(line, &slope)
        } else {
            self.hidden_delta(line, &slope)
        };
        self.line(line.equals(&self.signed_delta(self.record, self.layer, self.unit)))
    }
}
