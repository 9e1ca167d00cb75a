//! What each lock holds still. Every change to the experiment passes here, whichever panel made it.

use perceptron_lab::{
    Experiment, Message,
    experiment::{LayerSpec, SampleOrder},
    message,
};

use super::Workbench;

pub const LOCKS: [&str; 5] = ["data", "network", "weights", "rate", "rule"];

/// Generated rows are not compared, because their targets follow the output unit.
fn same_data(a: &Experiment, b: &Experiment) -> bool {
    let (a, b) = (&*a.data, &*b.data);
    (&a.generator, &a.split, a.standardise) == (&b.generator, &b.split, b.standardise)
        && (a.generator.is_some() || (&a.inputs, &a.targets) == (&b.inputs, &b.targets))
}

fn same_network(a: &Experiment, b: &Experiment) -> bool {
    let shape = |layer: &LayerSpec| (layer.activation, layer.unit_count());
    a.features == b.features
        && a.network.layers.iter().map(shape).eq(b.network.layers.iter().map(shape))
}

/// Random weights stay the same by their seed, however many of them there are.
fn same_weights(a: &Experiment, b: &Experiment) -> bool {
    let [a, b] = [a, b].map(|experiment| {
        let network = &experiment.network;
        let given: Vec<_> = network.layers.iter().filter_map(|l| l.weights.as_ref()).collect();
        let frozen: Vec<_> = network.layers.iter().filter_map(|l| l.frozen.as_ref()).collect();
        (given, frozen, network.seed(), network.init.unwrap_or_default())
    });
    a == b
}

fn same_rate(a: &Experiment, b: &Experiment) -> bool {
    let (a, b) = (&a.training, &b.training);
    a.rate() == b.rate() && a.rate_changes() == b.rate_changes()
}

/// The rule and its conventions. How long it runs is not part of it.
fn same_rule(a: &Experiment, b: &Experiment) -> bool {
    let [a, b] = [a, b].map(|Experiment { network, training, numbers, .. }| {
        let order = training.order.as_ref().filter(|&order| *order != SampleOrder::Listed);
        (
            (network.bias(), network.at_zero(), network.band(), numbers.unwrap_or_default()),
            (training.rule, training.loss(), training.trains_bias()),
            (training.batch(), training.reduce.unwrap_or_default(), order),
            (training.optimizer(), training.momentum(), training.l1(), training.l2()),
        )
    });
    a == b
}

impl Workbench {
    pub(crate) fn is_locked(&self, part: &str) -> bool {
        self.host.locks.iter().any(|lock| lock == part)
    }

    /// Refuses an experiment that differs from the present one in a locked part.
    pub(crate) fn permit(&self, changed: &Experiment) -> Result<(), Message> {
        let holds = |lock: &&String| match lock.as_str() {
            "data" => !same_data(self.experiment(), changed),
            "network" => !same_network(self.experiment(), changed),
            "weights" => !same_weights(self.experiment(), changed),
            "rate" => !same_rate(self.experiment(), changed),
            "rule" => !same_rule(self.experiment(), changed),
            _ => false,
        };
        // A refusal hides the present experiment, and its buttons are the only way on.
        let broken = self.host.locks.iter().find(holds).filter(|_| self.refusal.is_none());
        broken.map_or(Ok(()), |lock| Err(message!("share-locked", part = lock)))
    }

    /// Like [`Self::permit`], for a button: a refusal is shown as a notice.
    pub(super) fn forbids(&mut self, changed: &Experiment) -> bool {
        let Err(why) = self.permit(changed) else { return false };
        self.say_unchanged(why);
        true
    }

    /// Shows why a change was not made.
    pub(crate) fn say_unchanged(&mut self, why: Message) {
        self.notice = vec![message!("not-changed"), why];
    }

    pub(crate) fn permits_setup(&self, setup: usize) -> bool {
        self.host.locks.is_empty() || self.permit(&self.session.lesson.experiment(setup)).is_ok()
    }

    /// Does what the host asks. The locks bind only the reader.
    pub(super) fn unlocked(&mut self, action: impl FnOnce(&mut Self)) {
        let locks = std::mem::take(&mut self.host.locks);
        action(self);
        self.host.locks = locks;
    }
}
