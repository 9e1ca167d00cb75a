//! A unit's new weights.

use std::ops::Range;

use maud::{Markup, html};
use perceptron_core::{Adam, Carried, Exact, Reduce, Rule, Update};
use perceptron_lab::{SampleRecord, Step, Value, experiment::OptimizerKind, message};

use super::{Worked, weights_of};
use crate::text::Formula;

/// A longer batch is written as the chosen sample's term, and a count of the others.
const TERMS: usize = 10;

/// The samples of a step, if they are few enough to write out.
#[derive(Default)]
pub struct Batch(Vec<SampleRecord>);

impl Batch {
    pub fn of(step: &Step) -> Self {
        let samples = step.samples.iter().filter(|_| step.samples.len() <= TERMS);
        Self(samples.map(|&sample| step.before.sample(sample as usize)).collect())
    }
}

/// The samples whose terms are written out.
struct Written<'a> {
    terms: Vec<&'a SampleRecord>,
    /// Whether the step has others.
    unwritten: bool,
    /// 1 if w0 is left out of the vectors, because it is not trained.
    skipped: usize,
}

/// What the optimizer did with each of a unit's weights.
struct Updates {
    places: Range<usize>,
    list: Vec<Update<Value>>,
}

impl Updates {
    fn each(&self, read: impl Fn(usize, &Update<Value>) -> Value) -> Vec<Value> {
        self.places.clone().zip(&self.list).map(|(place, update)| read(place, update)).collect()
    }
}

fn sign(weight: Value) -> Value {
    let sign = if weight.is_zero() { 0.0 } else { weight.to_f64().signum() };
    Value::Float(sign)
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

    /// Whether the terms are those of −ΔW, and not of ΔW.
    fn descends(&self) -> bool {
        self.ui.checked.rule() == Rule::Backprop && !self.ui.symbols.notation.opposite_delta
    }

    /// The terms of the step's samples, or the chosen one's and a count of the others.
    fn terms(&self, line: Formula, step: &Step, written: &Written) -> Formula {
        let Written { terms, unwritten, skipped } = written;
        let line = line.join(terms.len(), " + ", |line, at| self.term(line, terms[at], *skipped));
        let others = || self.ui.say(&message!("more-terms", count = step.samples.len() - 1));
        if *unwritten { line.sym(" + ").markup(html! { span.words { (others()) } }) } else { line }
    }

    /// `−η·[…]/n`, for a step that is nothing more than that.
    fn direct(&self, line: Formula, step: &Step, written: &Written) -> Formula {
        let line =
            line.sym(if self.descends() { " − " } else { " + " }).factor(&step.rate).sym("·");
        match (step.samples.len(), self.ui.experiment.training.reduce) {
            (1, _) => self.terms(line, step, written),
            (count, Some(Reduce::Mean)) => {
                self.terms(line.sym("["), step, written).sym(format!("]/{count}"))
            }
            _ => self.terms(line.sym("["), step, written).sym("]"),
        }
    }

    /// The sum over the batch, and from it the gradient g with its penalties.
    fn gradient(&self, step: &Step, written: &Written, updates: &Updates) -> Markup {
        let (ui, training) = (self.ui, &self.ui.experiment.training);
        let signed = |sum: &Value| if self.descends() { sum.clone() } else { sum.negated() };
        let sums = updates.each(|_, update| signed(&update.sum));
        let name = if training.rule == Rule::Backprop { "ΣδX = " } else { "ΣΔW/η = " };
        let sum = self.terms(ui.formula().sym(name), step, written).equals_vector(&sums);

        let penalised = |part: fn(Value) -> Value| {
            updates.each(|place, update| match update.penalty {
                Some(_) => part(step.before.weight(place)),
                None => Exact::ZERO.into(),
            })
        };
        let masked = updates.list.iter().any(|update| update.frozen);
        let mut line = ui.formula().sym(if masked { "g = [" } else { "g = " });
        line = line.sym(if self.descends() { "" } else { "−" }).vector(&sums);
        if updates.list.iter().any(|update| update.mean.is_some()) {
            line = line.sym(format!("/{}", step.samples.len()));
        }
        let penalties = [(training.l1(), penalised(sign)), (training.l2(), penalised(|w| w))];
        let mut notes = Vec::new();
        for ((strength, vector), note) in penalties.into_iter().zip(["update-l1", "update-l2"]) {
            if !strength.is_zero() {
                line = line.sym(" + ").factor(&strength.into()).sym("·").vector(&vector);
                notes.push(message!(note));
            }
        }
        if masked {
            let mask = updates.each(|_, update| Exact::integer((!update.frozen).into()).into());
            line = line.sym("] ⊙ ").vector(&mask);
            notes.push(message!("update-frozen"));
        }
        let line = line.equals_vector(&updates.each(|_, update| update.gradient.clone()));
        html! {
            (self.line(sum))
            (self.line(html! { (line) @for note in &notes { span.words { (ui.prose(note)) } } }))
        }
    }

    /// Adam's two moments, and the same with their bias taken out. Gives the latter too.
    fn moments(&self, step: &Step, updates: &Updates) -> (Markup, [Vec<Value>; 2]) {
        let gradient = updates.each(|_, update| update.gradient.clone());
        let [(m, m_hat), (v, v_hat)] = [(0, "m", ""), (1, "v", "^2")].map(|(which, name, power)| {
            let [before, after, corrected] = [0, 1, 2].map(|stage| {
                updates.each(|_, update| match &update.carried {
                    Carried::Adam { before, after, corrected, .. } => {
                        [before, after, corrected][stage][which].clone()
                    }
                    _ => Exact::ZERO.into(),
                })
            });
            let beta = &Adam::BETAS[which];
            let blend = self.ui.formula().sym(format!("{name} = {beta}·")).vector(&before);
            let blend = blend.sym(format!(" + {}·", Exact::ONE - beta)).vector(&gradient).sym(power);
            let unbiased = self.ui.formula().sym(format!("{name}′ = {name}/(1 − {beta}^{})", step.number));
            let lines = html! {
                (self.line(blend.equals_vector(&after))) (self.line(unbiased.equals_vector(&corrected)))
            };
            (lines, corrected)
        });
        (html! { (m) (v) }, [m_hat, v_hat])
    }

    /// The lines that lead up to the change, and `line` with the change written after it.
    fn staged(
        &self,
        line: Formula,
        step: &Step,
        written: &Written,
        updates: &Updates,
    ) -> (Markup, Formula) {
        let gradient = self.gradient(step, written, updates);
        let line = line.sym(" − ").factor(&step.rate).sym("·");
        if self.ui.experiment.training.optimizer() != OptimizerKind::Adam {
            return (gradient, line.vector(&updates.each(|_, update| update.gradient.clone())));
        }
        let (moments, [m, v]) = self.moments(step, updates);
        let epsilon = Value::Float(Adam::EPSILON.to_f64());
        let line = line.vector(&m).sym("/(√").vector(&v).sym(" + ").num(&epsilon).sym(")");
        (html! { (gradient) (moments) }, line)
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
        let line = name.sym(" = (").join(places.len(), ", ", weight).sym(")");
        let written = Written { terms, unwritten: batch.is_empty(), skipped };
        let updates = Updates { list: places.clone().map(|at| step.update(at)).collect(), places };
        let is_direct = |update: &Update<Value>| {
            !update.frozen
                && update.penalty.is_none()
                && !matches!(update.carried, Carried::Adam { .. })
        };
        let (stages, mut line) = match !written.unwritten && updates.list.iter().all(is_direct) {
            true => (html! {}, self.direct(line, step, &written)),
            false => self.staged(line, step, &written, &updates),
        };
        if let Some(previous) =
            ui.frame.previous.as_ref().filter(|_| !training.momentum().is_zero())
        {
            let change = updates.each(|place, _| previous.change(place));
            line = line.sym(" + ").factor(&training.momentum().into()).sym("·").vector(&change);
        }
        html! { (stages) (self.line(html! { (line.equals_vector(&after)) (fixed) })) }
    }
}
