//! The trace as a table for a file: a number to a cell, and a row for each sample of each step.

use std::{
    ops::{Range, RangeInclusive},
    rc::Rc,
};

use perceptron_core::{Exact, Pace, Rule};
use perceptron_lab::{
    Checked, Model, Replay, SampleRecord, Step, Value, experiment::name_of, message,
};

use super::formats::{Format, Heading, Sheet};
use crate::{
    Download,
    text::{Digits, Language, Notation, Symbols, shortened},
    ui::Ui,
};

const MOST_STEPS: usize = 100_000;
const MOST_VALUES: usize = 1_000_000;
/// A larger batch gets one row, with its number of samples.
const MOST_SAMPLES: usize = 16;
/// More inputs than this, or more hidden units, are left out. The row's number tells the sample.
const MOST_UNITS: usize = 64;

#[derive(Clone)]
enum Column {
    Step,
    Epoch,
    Row,
    Samples,
    Input(usize),
    Target(usize),
    Net(usize, usize),
    Output(usize, usize),
    Delta(usize, usize),
    Error,
    Change(usize),
    Weight(usize),
}

#[derive(Clone)]
pub struct Trace {
    /// Those before the weights.
    columns: Vec<(Column, Heading)>,
    weights: Range<usize>,
    /// `None` for a rule that takes no steps.
    samples_per_step: Option<usize>,
    checked: Rc<Checked>,
    notation: Notation,
    language: Language,
    digits: Digits,
}

/// What a row tells of. The first row has only the initial weights.
#[derive(Clone, Copy, Default)]
struct Line<'a> {
    step: Option<&'a Step>,
    sample: Option<&'a SampleRecord>,
    /// Only on a step's last row.
    after: Option<&'a dyn Model>,
}

fn input_note(ui: &Ui, column: usize) -> Option<String> {
    let input = column.checked_sub(ui.checked.network.bias.slots())?;
    match (&ui.experiment.features, ui.input_name(input)) {
        (Some(features), _) => Some(features[input].clone()),
        (None, name) if ui.checked.scales.is_some() => {
            let text = shortened(name.unwrap_or_default(), 40);
            Some(ui.say(&message!("export-standardised", text = text)).trim().into())
        }
        (None, name) => name.map(Into::into),
    }
}

fn sample_columns(ui: &Ui) -> Vec<(Column, Heading)> {
    let (network, symbols) = (&ui.checked.network, ui.symbols);
    let (layers, backprop) = (network.layers(), ui.checked.rule() == Rule::Backprop);
    let hidden = network.unit_count() - network.last().units;
    let shown = (if hidden > MOST_UNITS { layers.len() - 1 } else { 0 })..layers.len();
    let units = |layer: usize| (0..layers[layer].units).map(move |unit| (layer, unit));
    let mut columns = vec![(Column::Row, Heading::words(ui.t("export-row")))];
    let mut add = |column, symbol, note| columns.push((column, Heading::symbol(symbol, note)));
    for input in (0..layers[0].fan_in).filter(|_| network.inputs() <= MOST_UNITS) {
        add(Column::Input(input), symbols.input(0, input), input_note(ui, input));
    }
    for unit in 0..ui.experiment.data.target_count() {
        add(Column::Target(unit), symbols.target(unit), ui.target_name(unit).map(Into::into));
    }
    for (layer, unit) in shown.clone().flat_map(units) {
        add(Column::Net(layer, unit), symbols.net(layer, unit), None);
        add(Column::Output(layer, unit), symbols.output(layer, unit), None);
    }
    if backprop || (!ui.checked.rule().takes_steps() && ui.experiment.data.targets.is_some()) {
        add(Column::Error, "E".into(), None);
    }
    for (layer, unit) in shown.rev().flat_map(units).filter(|_| backprop) {
        add(Column::Delta(layer, unit), symbols.delta(layer, unit), None);
    }
    columns
}

impl Trace {
    pub fn new(ui: &Ui) -> Self {
        let (network, stepping) = (&ui.checked.network, ui.checked.rule().takes_steps());
        let weights = 0..if stepping { network.weight_count() } else { 0 };
        let words = |column, id| (column, Heading::words(ui.t(id)));
        let mut columns = Vec::new();
        if stepping {
            columns.extend([words(Column::Step, "step-column"), words(Column::Epoch, "epoch")]);
        }
        match stepping && ui.experiment.batch_size() > MOST_SAMPLES {
            true => columns.push(words(Column::Samples, "export-samples")),
            false => columns.extend(sample_columns(ui)),
        }
        if network.unit_count() == 1 && weights.len() <= MOST_UNITS {
            let change = |place| Heading::symbol(format!("Δ{}", ui.symbols.weight(place)), None);
            columns.extend(weights.clone().map(|place| (Column::Change(place), change(place))));
        }
        Self {
            columns,
            weights,
            samples_per_step: stepping.then(|| ui.experiment.batch_size()),
            checked: ui.checked.clone(),
            notation: ui.symbols.notation,
            language: ui.bench.host.language,
            digits: ui.bench.digits,
        }
    }

    /// How many steps one file holds.
    pub fn most_steps(&self) -> u64 {
        let rows = self.samples_per_step.filter(|&count| count <= MOST_SAMPLES).unwrap_or(1);
        let values = rows * self.columns.len() + self.weights.len();
        (MOST_VALUES / values).clamp(1, MOST_STEPS) as u64
    }

    fn symbols(&self) -> Symbols<'_> {
        Symbols { checked: &self.checked, notation: self.notation }
    }

    fn value(&self, column: &Column, Line { step, sample, after }: Line) -> Option<Value> {
        let count = |count: u64| Value::Exact(Exact::integer(count as i64));
        Some(match *column {
            Column::Step => count(step.map_or(0, |step| step.number)),
            Column::Epoch => count(step?.epoch),
            Column::Row => count(sample?.index as u64 + 1),
            Column::Samples => count(step?.samples.len() as u64),
            Column::Input(input) => sample?.layers[0].inputs[input].clone(),
            Column::Target(unit) => sample?.targets[unit].clone(),
            Column::Net(layer, unit) => sample?.layers[layer].nets[unit].clone(),
            Column::Output(layer, unit) => sample?.layers[layer].outputs[unit].clone(),
            Column::Delta(layer, unit) => {
                self.symbols().signed_delta(&sample?.layers[layer].deltas[unit])
            }
            Column::Error => sample?.error.clone()?,
            Column::Change(place) => after.and(step)?.change(place),
            Column::Weight(place) => after?.weight(place),
        })
    }

    /// Adds a row, and gives the work that it took.
    fn add(&self, sheet: &mut Sheet, line: Line) -> u64 {
        let weights = self.weights.clone().filter(|_| line.after.is_some()).map(Column::Weight);
        let columns = self.columns.iter().map(|(column, _)| column.clone()).chain(weights);
        let cells = sheet.add(&mut columns.map(|column| self.value(&column, line)));
        1500 * cells as u64 + 20 * self.checked.network.weight_count() as u64
    }

    async fn fill(
        &self,
        sheet: &mut Sheet,
        replay: &(dyn Replay + 'static),
        range: RangeInclusive<u64>,
        pace: &Pace,
    ) {
        let start = replay.model(0, pace).await;
        let Some(batch) = self.samples_per_step else {
            for row in range {
                let sample = Some(&start.sample(row as usize - 1));
                pace.spend(self.add(sheet, Line { sample, ..Line::default() })).await;
            }
            return;
        };
        if *range.start() == 1 {
            self.add(sheet, Line { after: Some(&*start), ..Line::default() });
        }
        let mut add_step = |step: Step| {
            let last = Line { step: Some(&step), sample: None, after: Some(&*step.after) };
            if batch > MOST_SAMPLES {
                pace.charge(self.add(sheet, last));
                return true;
            }
            for (index, &row) in step.samples.iter().enumerate() {
                let sample = Some(&step.before.sample(row as usize));
                let after = last.after.filter(|_| index + 1 == step.samples.len());
                pace.charge(self.add(sheet, Line { sample, after, ..last }));
            }
            true
        };
        replay.walk(range, pace, &mut add_step).await;
    }

    pub async fn file(
        &self,
        format: Format,
        replay: &(dyn Replay + 'static),
        range: RangeInclusive<u64>,
        pace: &Pace,
    ) -> Download {
        let mut headings: Vec<_> =
            self.columns.iter().map(|(_, heading)| heading.clone()).collect();
        for place in self.weights.clone() {
            headings.push(Heading::symbol(self.symbols().weight(place), None));
            pace.spend(1000).await;
        }
        let mut sheet = Sheet::new(format, self.digits, headings);
        self.fill(&mut sheet, replay, range.clone(), pace).await;

        let rule = name_of(self.checked.rule());
        let caption = match self.samples_per_step {
            Some(_) => message!("export-caption", rule = rule),
            None => message!("export-caption-outputs", rule = rule),
        };
        let rounded = sheet.is_rounded.then(|| self.language.text("export-rounded"));
        let caption = [self.language.say(&caption)].into_iter().chain(rounded);
        let caption = caption.collect::<Vec<_>>().join(&self.language.gap());
        let kind = if self.samples_per_step.is_some() { "trace" } else { "outputs" };
        sheet.file(&format!("{kind}-{}-{}", range.start(), range.end()), &caption, pace).await
    }
}
