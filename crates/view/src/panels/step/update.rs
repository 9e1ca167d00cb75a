//! A unit's new weights.

use maud::{Markup, html};
use perceptron_core::{Reduce, Rule};
use perceptron_lab::{SampleRecord, Step, Value, message};

use super::{Worked, weights_of};
use crate::text::Formula;

/// A longer batch is written as the chosen sample's term, and a count of the others.
const TERMS: usize = 8;

/// The samples of a step, if they are few enough to write out.
#[derive(Default)]
pub struct Batch(Vec<SampleRecord>);

impl Batch {
    pub fn of(step: &Step) -> Self {
        let samples = step.samples.iter().filter(|_| step.samples.len() <= TERMS);
        Self(samples.map(|&sample| step.before.sample(sample as usize)).collect())
    }
}

impl Worked<'_> {
    /// What one sample adds, before the factor η.
    fn term(&self, line: Formula, record: &SampleRecord, skipped: usize) -> Formula {
        let (values, unit) = (&record.layers[self.layer], self.unit);
        let line = match self.ui.checked.rule() {
            Rule::Perceptron => line
                .sym("(")
                .num(&record.targets[unit])
                .sym(" − ")
                .factor(&values.outputs[unit])
                .sym(")"),
            Rule::Backprop => line.factor(&self.signed_delta(record, self.layer, unit)),
            _ => line.factor(&values.deltas[unit].negated()),
        };
        line.sym("·").vector(&values.inputs[skipped..])
    }

    pub fn update(&self, step: &Step, Batch(batch): &Batch) -> Markup {
        let (ui, training) = (self.ui, &self.ui.experiment.training);
        let moves = |record: &&SampleRecord| {
            !training.rule.is_perceptron() || !record.last().deltas[self.unit].is_zero()
        };
        let terms: Vec<&SampleRecord> =
            if batch.is_empty() { vec![self.record] } else { batch.iter().filter(moves).collect() };
        let skipped = if training.trains_bias() { 0 } else { ui.checked.network.bias.slots() };
        let places = self.places().start + skipped..self.places().end;
        let name = ui.formula().sym(ui.symbols.row(self.layer, self.unit));
        let name = if ui.checked.network.layers().len() == 1 {
            name.sym(format!("({})", step.number))
        } else {
            name
        };
        let after = weights_of(&*step.after, places.clone());
        let fixed = html! {
            @if skipped > 0 { span.words { (ui.prose(&message!("stays-fixed", name = ui.symbols.column(0)))) } }
        };
        if terms.is_empty() {
            return self.line(html! { (name.equals_vector(&after)) (fixed) });
        }

        let weight = |line, column| self.weight(line, places.start + column, false);
        let descends = training.rule == Rule::Backprop && !ui.symbols.notation.opposite_delta;
        let mut line = name.sym(" = (").join(places.len(), ", ", weight).sym(if descends {
            ") − "
        } else {
            ") + "
        });
        line = line.factor(&training.rate().into()).sym("·");
        line = match step.samples.len() {
            1 => self.term(line, terms[0], skipped),
            count => {
                line = line
                    .sym("[")
                    .join(terms.len(), " + ", |line, index| self.term(line, terms[index], skipped));
                if batch.is_empty() {
                    line = line.sym(" + ").markup(html! { span.words { (ui.say(&message!("more-terms", count = count - 1))) } });
                }
                line.sym(if training.reduce == Some(Reduce::Mean) {
                    format!("]/{count}")
                } else {
                    "]".into()
                })
            }
        };
        if let Some(previous) =
            ui.frame.previous.as_ref().filter(|_| !training.momentum().is_zero())
        {
            let change: Vec<Value> = places.map(|place| previous.change(place)).collect();
            line = line.sym(" + ").factor(&training.momentum().into()).sym("·").vector(&change);
        }
        self.line(html! { (line.equals_vector(&after)) (fixed) })
    }
}
