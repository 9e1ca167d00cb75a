//! The JSON of an experiment with a large table, read and written a few rows at a time.

use std::{
    cell::RefCell,
    ops::Range,
    rc::{Rc, Weak},
};

use perceptron_core::Pace;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Data, Experiment, Rows};
use crate::{Problem, limits};

/// Tables with fewer inputs than this, and JSON of fewer bytes, take a millisecond or two.
const LARGE_CELLS: usize = 10_000;
const LARGE_BYTES: usize = 100_000;
/// Reading or writing a byte of JSON.
const WORK_PER_BYTE: u64 = 15;

thread_local! {
    /// The last large table that was written, since most edits leave it as it is.
    static WRITTEN: RefCell<(Weak<Data>, Rc<String>)> = RefCell::default();
}

impl Data {
    /// Whether writing the rows is slow enough to matter.
    pub fn is_large(&self) -> bool {
        self.generator.is_none() && self.inputs.len() * self.input_count() >= LARGE_CELLS
    }

    /// A large table as JSON. [`Experiment::to_json`] is quick once this has been done.
    pub async fn written(self: &Rc<Self>, pace: &Pace) -> Rc<String> {
        // `Rc::make_mut` moves what it changes away from any `Weak`.
        let (known, json) = WRITTEN.with_borrow(Clone::clone);
        if known.as_ptr() == Rc::as_ptr(self) {
            return json;
        }
        let outline = self.without_rows().to_json();
        let (mut json, mut rest) = (Vec::new(), &*outline);
        // The rows come first, so the first empty lists are theirs.
        for rows in [&self.inputs].into_iter().chain(&self.targets) {
            let before;
            (before, rest) = rest.split_at(rest.find("[]").expect("the rows are listed") + 1);
            json.extend(before.bytes());
            for (index, row) in rows.iter().enumerate() {
                let start = json.len();
                json.extend((index > 0).then_some(b','));
                serde_json::to_writer(&mut json, row).expect("a row has only numbers");
                pace.spend(WORK_PER_BYTE * (json.len() - start) as u64).await;
            }
        }
        json.extend(rest.bytes());
        let json = Rc::new(String::from_utf8(json).expect("serde_json writes UTF-8"));
        WRITTEN.set((Rc::downgrade(self), json.clone()));
        json
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("data has only string keys")
    }

    fn without_rows(&self) -> Self {
        Self {
            split: self.split.clone(),
            names: self.names.clone(),
            standardise: self.standardise,
            ..Self::listed(Rows::new(), self.targets.as_ref().map(|_| Rows::new()))
        }
    }
}

/// The rows in an experiment's JSON, found but not yet read.
#[derive(Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    data: Tables<'a>,
}

#[derive(Deserialize)]
struct Tables<'a> {
    #[serde(borrow)]
    inputs: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    targets: Vec<&'a RawValue>,
}

/// Where `rows`, which are parts of `json`, stand in it.
fn span(json: &str, rows: &[&RawValue]) -> Range<usize> {
    let start = |row: &RawValue| row.get().as_ptr().addr() - json.as_ptr().addr();
    let ends = rows.first().zip(rows.last());
    ends.map_or(0..0, |(first, last)| start(first)..start(last) + last.get().len())
}

async fn read_rows(rows: &[&RawValue], pace: &Pace) -> Option<Rows> {
    let mut read = Vec::with_capacity(rows.len());
    for row in rows {
        read.push(serde_json::from_str(row.get()).ok()?);
        pace.spend(WORK_PER_BYTE * row.get().len() as u64).await;
    }
    Some(read)
}

/// Reads the JSON without its rows, and then the rows. `None` if either has a fault.
async fn read_apart(json: &str, pace: &Pace) -> Option<Experiment> {
    let Tables { inputs, targets } = serde_json::from_str::<Outline>(json).ok()?.data;
    let mut spans = [span(json, &inputs), span(json, &targets)];
    spans.sort_by_key(|span| span.start);
    let [first, second] = spans;
    let rest = [&json[..first.start], &json[first.end..second.start], &json[second.end..]];
    let mut experiment = Experiment::from_json(&rest.concat()).ok()?;
    let data = Rc::make_mut(&mut experiment.data);
    data.inputs = read_rows(&inputs, pace).await?;
    if let Some(rows) = &mut data.targets {
        *rows = read_rows(&targets, pace).await?;
    }
    // Checking the rows is the next long stretch.
    pace.rest().await;
    Some(experiment)
}

impl Experiment {
    /// The same as [`Self::from_json`], in slices.
    pub async fn read(json: &str, pace: &Pace) -> Result<Self, Problem> {
        let is_large = (LARGE_BYTES..=limits::JSON_BYTES).contains(&json.len());
        let experiment = if is_large { read_apart(json, pace).await } else { None };
        // Only a reading of the whole can name a fault's place.
        experiment.map_or_else(|| Self::from_json(json), Ok)
    }
}
