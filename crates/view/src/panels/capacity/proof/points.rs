//! The training samples as the first layer sees them, in exact numbers.

use std::rc::Rc;

use perceptron_core::{Exact, Pace};
use perceptron_lab::{Checked, Model, Value};

use crate::{bench::Later, ui::Ui};

/// A larger table takes no time from the frame that shows an edit.
const CELLS_AT_ONCE: usize = 256;

pub struct Points {
    /// Any experiment with these samples and features. Its other settings may be out of date.
    pub source: Rc<Checked>,
    /// The workbench's revision when they were read.
    pub revision: u64,
    pub values: Vec<Vec<Exact>>,
    /// Whether the values are the floats that training uses, because the true ones are irrational.
    pub rounded: bool,
}

fn is_large(checked: &Checked) -> bool {
    checked.rows.training.len() * checked.network.inputs() > CELLS_AT_ONCE
}

impl Points {
    pub fn of(ui: &Ui) -> Later<Self> {
        // The result holds on to the table, so no other can come to have its address.
        let key = (Rc::as_ptr(&ui.experiment.data), &ui.experiment.features);
        let (source, model) = (ui.checked.clone(), ui.frame.before.clone());
        let revision = ui.bench.revision();
        let read = async move |pace: &Pace| Self::read(source, revision, &*model, pace).await;
        ui.bench.cache.later("proof-points", key, read)
    }

    async fn read(source: Rc<Checked>, revision: u64, model: &dyn Model, pace: &Pace) -> Self {
        let (rows, features) = (&source.rows.training, source.features.as_deref());
        let rounded = source.scales.is_some()
            || features.is_some_and(|features| !features.iter().all(|u| u.is_rational()));
        if is_large(&source) {
            pace.rest().await;
        }
        let mut values = Vec::with_capacity(rows.len());
        for &row in rows {
            let inputs = source.experiment.data.inputs[row as usize].iter();
            let inputs: Vec<Exact> = inputs.map(|input| input.0.clone()).collect();
            let work: u64 = features.into_iter().flatten().map(|u| u.exact_work(&inputs)).sum();
            pace.spend(work + 100 * inputs.len() as u64).await;
            let given = match features {
                _ if rounded => None,
                Some(features) => features.iter().map(|u| u.exact(&inputs)).collect(),
                None => Some(inputs),
            };
            if given.is_none() {
                let network = &source.network;
                pace.spend((2000 * network.inputs() + 20 * network.weight_count()) as u64).await;
            }
            values.push(given.unwrap_or_else(|| {
                let seen = &model.sample(row as usize).layers[0].inputs;
                seen[source.network.bias.slots()..].iter().map(Value::to_exact).collect()
            }));
        }
        Self { source, revision, values, rounded }
    }

    pub fn inputs(&self) -> usize {
        self.source.network.inputs()
    }

    pub fn outputs(&self) -> usize {
        self.source.network.last().units
    }

    pub fn are_many(&self) -> bool {
        is_large(&self.source)
    }

    /// A point's row in the table.
    pub fn row(&self, point: usize) -> usize {
        self.source.rows.training[point] as usize
    }

    pub fn targets(&self, unit: usize) -> impl Iterator<Item = &Exact> + Clone {
        let rows = self.source.experiment.data.targets.as_deref().unwrap_or_default();
        (0..self.values.len()).map(move |point| &rows[self.row(point)][unit].0)
    }
}
