//! The chosen columns of a table as an Experiment's data.

use std::{cmp::Ordering, collections::BTreeMap, rc::Rc};

use perceptron_core::{Exact, Pace, number::plain_characters};

use super::{Choice, Table, excerpt, number::is_missing};
use crate::{
    Message, Partition, Scale,
    experiment::{Data, Names, Num, Rows, Split},
    limits, message,
};

/// Faults that are spelled out. The rest are counted.
const FAULTS: usize = 4;
/// Tables from this many rows on hold a fifth of them out for testing.
const ENOUGH_TO_SPLIT: usize = 50;

pub struct Samples {
    /// The rows without a fault, or why they will not do. They are standardised if they need it.
    pub data: Result<Rc<Data>, Message>,
    pub faults: Vec<Message>,
    pub bad_rows: usize,
    /// Each class's label and number of rows, in the order of the targets.
    pub classes: Vec<(String, usize)>,
    /// What standardising would use.
    pub scales: Vec<Scale>,
}

impl Samples {
    /// Two labels that differ only in case, width or a full stop, and may be meant as one.
    pub fn lookalikes(&self) -> Option<[&str; 2]> {
        let mut seen = BTreeMap::new();
        self.classes.iter().find_map(|(label, _)| {
            let plain: String = plain_characters(label).flat_map(char::to_lowercase).collect();
            Some([seen.insert(plain.trim_end_matches('.').to_owned(), &**label)?, label])
        })
    }
}

/// Whether an input is so large, small or far from 0 that it would train badly as it is.
fn needs_standardising(scale: &Scale) -> bool {
    scale.mean.abs() + scale.deviation > 2.0 || scale.deviation < 0.1
}

/// Numbers by their value, and words by their code points.
fn label_order(a: &str, b: &str) -> Ordering {
    a.parse::<Exact>().ok().cmp(&b.parse().ok()).then(a.cmp(b))
}

/// Numbers the classes in the order in which they are met.
#[derive(Default)]
struct Labels {
    numbers: BTreeMap<String, usize>,
    of_rows: Vec<usize>,
}

impl Labels {
    fn push(&mut self, label: &str) {
        let (known, next) = (self.numbers.get(label).copied(), self.numbers.len());
        if known.is_none() && next <= limits::UNITS {
            self.numbers.insert(label.into(), next);
        }
        self.of_rows.push(known.unwrap_or(next));
    }

    /// The classes in order with their sizes, and each row's place among them.
    fn sorted(self) -> (Vec<(String, usize)>, Vec<usize>) {
        let mut labels: Vec<_> = self.numbers.into_iter().collect();
        labels.sort_by(|a, b| label_order(&a.0, &b.0));
        let mut places = vec![0; labels.len()];
        labels.iter().enumerate().for_each(|(place, (_, number))| places[*number] = place);
        let mut classes: Vec<_> = labels.into_iter().map(|(label, _)| (label, 0)).collect();
        let rows: Vec<usize> = self.of_rows.into_iter().map(|number| places[number]).collect();
        rows.iter().for_each(|&class| classes[class].1 += 1);
        (classes, rows)
    }
}

impl Table {
    fn row_fault(&self, row: usize, choice: &Choice) -> Option<impl FnOnce() -> Message> {
        let target = self.typed(row, choice.target).0;
        let has_target = match (choice.classes, self.columns[choice.target].numeric) {
            (true, true) => !is_missing(target),
            (true, false) => !target.is_empty(),
            (false, _) => self.is_number(row, choice.target),
        };
        let input = choice.inputs.iter().copied().find(|&column| !self.is_number(row, column));
        let (overflow, column) =
            (self.overflow(row), input.or((!has_target).then_some(choice.target)));
        (overflow.is_some() || column.is_some())
            .then_some(move || overflow.unwrap_or_else(|| self.fault(row, column.unwrap_or(0))))
    }

    pub async fn samples(&self, choice: &Choice, pace: &Pace) -> Samples {
        let (mut faults, mut good) = (Vec::new(), Vec::new());
        for row in 0..self.row_count() {
            match self.row_fault(row, choice) {
                Some(fault) if faults.len() < FAULTS => faults.push(fault()),
                Some(_) => {}
                None => good.push(row),
            }
            pace.spend(100 + 20 * choice.inputs.len() as u64).await;
        }
        let (bad_rows, mut classes) = (self.row_count() - good.len(), Vec::new());
        let mut data = self.data(choice, &good, &mut classes, pace).await;
        let mut scales = Vec::new();
        if let Ok(rows) = &mut data {
            pace.spend(200 * good.len() as u64).await;
            match Scale::of_inputs(rows, &Partition::of(rows).training) {
                Ok(found) => {
                    rows.standardise = found.iter().any(needs_standardising).then_some(true);
                    scales = found;
                }
                Err(problem) => data = Err(problem.message),
            }
        }
        Samples { data: data.map(Rc::new), faults, bad_rows, classes, scales }
    }

    async fn numbers(&self, rows: &[usize], columns: &[usize], pace: &Pace) -> Rows {
        let mut all = Vec::with_capacity(rows.len());
        for &row in rows {
            let number = |&column| Num(self.number(row, column).expect("faulty rows are left out"));
            let numbers: Vec<Num> = columns.iter().map(number).collect();
            let work = numbers.iter().map(|number| 300 + 1000 * number.0.extra_words() as u64);
            pace.spend(work.sum()).await;
            all.push(numbers);
        }
        all
    }

    /// One column of 0 and 1 for two classes, and a column each for more.
    async fn class_targets(
        &self,
        choice: &Choice,
        rows: &[usize],
        classes: &mut Vec<(String, usize)>,
        pace: &Pace,
    ) -> Result<Rows, Message> {
        let (column, mut labels) = (&self.columns[choice.target], Labels::default());
        for &row in rows {
            // Among words, 1 and 01 are different labels. Among numbers they are one.
            match column.has_words {
                true => labels.push(self.typed(row, choice.target).0),
                false => labels.push(&self.cell(row, choice.target)),
            }
            pace.spend(300).await;
        }
        let (count, text) = (labels.numbers.len(), excerpt(&column.name));
        if count > limits::UNITS {
            return Err(message!("table-too-many-classes", text = text, limit = limits::UNITS));
        } else if count < 2 {
            return Err(message!("table-one-class", text = text));
        }
        let of_rows;
        (*classes, of_rows) = labels.sorted();
        let own_columns = if count == 2 { 1..2 } else { 0..count };
        within_limit(rows.len(), choice.inputs.len() + own_columns.len())?;
        let mut targets = Vec::with_capacity(rows.len());
        for class in of_rows {
            targets.push(own_columns.clone().map(|own| i64::from(own == class).into()).collect());
            pace.spend(100 + 10 * count as u64).await;
        }
        Ok(targets)
    }

    async fn data(
        &self,
        choice: &Choice,
        rows: &[usize],
        classes: &mut Vec<(String, usize)>,
        pace: &Pace,
    ) -> Result<Data, Message> {
        if choice.inputs.is_empty() {
            return Err(message!("table-no-inputs"));
        } else if choice.inputs.len() > limits::INPUTS {
            return Err(message!("table-too-many-inputs", limit = limits::INPUTS));
        } else if rows.is_empty() {
            return Err(message!("table-no-good-rows"));
        }
        within_limit(rows.len(), choice.inputs.len() + 1)?;
        let targets = match choice.classes {
            true => self.class_targets(choice, rows, classes, pace).await?,
            false => self.numbers(rows, &[choice.target], pace).await,
        };
        let name = |&column: &usize| self.columns[column].name.clone();
        let labels: Vec<String> = classes.iter().map(|(label, _)| label.clone()).collect();
        let names = Names {
            inputs: self.has_header.then(|| choice.inputs.iter().map(name).collect()),
            targets: (self.has_header && labels.len() <= 2).then(|| vec![name(&choice.target)]),
            classes: Some(labels).filter(|labels| choice.classes && labels != &["0", "1"]),
        };
        let split = Split { test: Exact::ratio(1, 5).into(), seed: None };
        Ok(Data {
            names: Some(names).filter(|names| *names != Names::default()),
            split: (rows.len() >= ENOUGH_TO_SPLIT).then_some(split),
            ..Data::listed(self.numbers(rows, &choice.inputs, pace).await, Some(targets))
        })
    }
}

fn within_limit(rows: usize, columns: usize) -> Result<(), Message> {
    match rows * columns <= limits::CELLS {
        true => Ok(()),
        false => Err(message!(
            "table-too-many-values",
            rows = rows,
            columns = columns,
            limit = limits::CELLS
        )),
    }
}
