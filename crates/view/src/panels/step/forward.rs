//! Net input, output and error.

use maud::{Markup, html};
use perceptron_core::{Activation, Loss, Rule};
use perceptron_lab::{SampleRecord, message};

use super::Worked;
use crate::{text::Formula, ui::Ui};

impl Worked<'_> {
    pub fn net(&self) -> Markup {
        let (values, places) = (&self.record.layers[self.layer], self.places());
        let term = |line, column| {
            self.weight(line, places.start + column, column > 0)
                .sym("·")
                .factor(&values.inputs[column])
        };
        let line = self.ui.formula().sym(self.ui.symbols.net(self.layer, self.unit)).sym(" = ");
        self.line(line.join(places.len(), " + ", term).equals(&values.nets[self.unit]))
    }

    /// `o = f(net) = …`
    fn applied(&self) -> Formula {
        let nets = &self.record.layers[self.layer].nets;
        let (line, net) = (
            self.ui.formula().sym(self.ui.symbols.output(self.layer, self.unit)).sym(" = "),
            &nets[self.unit],
        );
        let call = |line: Formula, name: &str| line.sym(name).sym("(").num(net).sym(")");
        let line = match self.ui.checked.network.layers()[self.layer].activation {
            Activation::Linear => {
                return self
                    .ui
                    .formula()
                    .sym(self.ui.symbols.output(self.layer, self.unit))
                    .equals(self.output());
            }
            Activation::Step => call(line, "step"),
            Activation::Sign => call(line, "sgn"),
            Activation::Tanh => call(line, "tanh"),
            Activation::Relu => line.sym("max(0, ").num(net).sym(")"),
            Activation::HardTanh | Activation::Piecewise => {
                call(line, self.ui.symbols.activation())
            }
            Activation::Logistic => line.sym("1/(1 + exp(").num(&net.negated()).sym("))"),
            Activation::BipolarSigmoid => line.sym("2/(1 + exp(").num(&net.negated()).sym(")) − 1"),
            Activation::Softmax => {
                let terms = |line: Formula, unit: usize| line.sym("exp(").num(&nets[unit]).sym(")");
                call(line, "exp").sym("/(").join(nets.len(), " + ", terms).sym(")")
            }
        };
        line.equals(self.output())
    }

    pub fn activation(&self) -> Markup {
        self.line(self.applied())
    }

    /// The output, and under a perceptron rule whether it calls for a correction.
    pub fn judgement(&self) -> Markup {
        let (ui, rule, values) = (self.ui, self.ui.checked.rule(), self.record.last());
        if !rule.is_perceptron() {
            return self.activation();
        }
        let (target, moves) =
            (&self.record.targets[self.unit], !values.deltas[self.unit].is_zero());
        let verdict = match (rule == Rule::PerceptronMargin, moves) {
            (true, true) => "margin-missed",
            (true, false) => "margin-kept",
            (false, true) => "output-wrong",
            (false, false) => "output-right",
        };
        let (symbol, net) = (ui.symbols.target(self.unit), ui.symbols.net(self.layer, self.unit));
        let verdict = message!(verdict, symbol = symbol, target = target, net = net);
        self.line(html! { (self.applied()) span.words { (ui.prose(&verdict)) } })
    }
}

/// The sample's own error.
pub fn error(ui: &Ui, record: &SampleRecord) -> Markup {
    let Some(error) = &record.error else { return html! {} };
    let (outputs, targets, count) = (&record.last().outputs, &record.targets, record.targets.len());
    let square = |line: Formula, unit: usize| {
        line.sym("(").num(&targets[unit]).sym(" − ").factor(&outputs[unit]).sym(")^2")
    };
    let surprise =
        |line: Formula, unit: usize| line.num(&targets[unit]).sym("·ln ").factor(&outputs[unit]);
    let both_ways = |line, unit: usize| {
        surprise(line, unit)
            .sym(" + (1 − ")
            .num(&targets[unit])
            .sym(")·ln(1 − ")
            .num(&outputs[unit])
            .sym(")")
    };
    let line = ui.formula().sym("E = ");
    let line = match (ui.experiment.training.loss(), ui.checked.network.last().activation) {
        (Loss::HalfSquared, _) if count == 1 => square(line.sym("½"), 0),
        (Loss::HalfSquared, _) => line.sym("½[").join(count, " + ", square).sym("]"),
        (Loss::Squared, _) => line.join(count, " + ", square),
        (Loss::CrossEntropy, Activation::Softmax) => {
            line.sym("−[").join(count, " + ", surprise).sym("]")
        }
        (Loss::CrossEntropy, _) => line.sym("−[").join(count, " + ", both_ways).sym("]"),
    };
    html! { p.formula { (line.equals(error)) } }
}
