//! How large an Experiment's network is, and how long its run.

use super::{Batch, Experiment, LayerSpec, SampleOrder};
use crate::limits;

impl Experiment {
    /// How many values feed the first layer.
    pub fn feature_count(&self) -> usize {
        self.features.as_ref().map_or(self.data.input_count(), Vec::len)
    }

    /// Samples in one epoch.
    pub fn epoch_length(&self) -> usize {
        match &self.training.order {
            Some(SampleOrder::Picked(rows)) => rows.len(),
            _ => self.data.inputs.len() - self.data.test_count(),
        }
    }

    /// Samples in one step.
    pub fn batch_size(&self) -> usize {
        match self.training.batch() {
            Batch::All => self.epoch_length(),
            Batch::Size(size) => size.to_usize().min(self.epoch_length()),
        }
    }

    pub fn steps_per_epoch(&self) -> u64 {
        self.epoch_length().div_ceil(self.batch_size()) as u64
    }

    pub fn weight_count(&self) -> usize {
        let units = self.network.layers.iter().map(LayerSpec::unit_count);
        let below = [self.feature_count()].into_iter().chain(units.clone());
        let fan_ins = below.map(|below| below.saturating_add(self.network.bias().slots()));
        units
            .zip(fan_ins)
            .fold(0, |sum, (units, fan_in)| units.saturating_mul(fan_in).saturating_add(sum))
    }

    /// The samples that an epoch trains on or measures, whichever are more.
    pub(crate) fn epoch_load(&self) -> usize {
        self.epoch_length().max(self.data.inputs.len())
    }

    /// The largest `maxEpochs` that the limits allow.
    pub fn most_epochs(&self) -> u64 {
        let epoch_work = self.weight_count() as f64 * self.epoch_load() as f64;
        limits::EPOCHS.min((limits::WORK / epoch_work) as u64)
    }

    /// How many steps from the start the runs of two experiments are sure to have in common.
    pub(crate) fn steps_shared_with(&self, other: &Self) -> u64 {
        let (ours, theirs) = (&self.training, &other.training);
        let mut alike = other.clone();
        alike.training.rate_changes.clone_from(&ours.rate_changes);
        (alike.training.max_epochs, alike.training.max_steps) = (ours.max_epochs, ours.max_steps);
        // Without a target error, a run passes through all that it would with one.
        alike.training.target_error = theirs.target_error.clone().or(ours.target_error.clone());
        if alike != *self {
            return 0;
        }
        let changes = [ours.rate_changes(), theirs.rate_changes()];
        let same = changes[0].iter().zip(changes[1]).take_while(|(a, b)| a == b).count();
        let parting = changes.into_iter().filter_map(|changes| changes.get(same));
        parting.map(|change| change.from_step.0 - 1).fold(other.last_step(), u64::min)
    }

    /// The step at which the run reaches its limit.
    pub fn last_step(&self) -> u64 {
        let training = &self.training;
        let steps = training.max_epochs().saturating_mul(self.steps_per_epoch());
        let steps = steps.min(training.max_steps.map_or(u64::MAX, |steps| steps.0));
        if training.rule.takes_steps() { steps } else { 0 }
    }
}
