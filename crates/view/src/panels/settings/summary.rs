//! The conventions in force, in one line.

use maud::{Markup, html};
use perceptron_core::{AtZero, Bias, Reduce, Rule};
use perceptron_lab::{
    Arithmetic,
    experiment::{Batch, OptimizerKind, SampleOrder, name_of},
    message,
};

use crate::ui::Ui;

pub fn line(ui: &Ui) -> Markup {
    let (network, training) = (&ui.experiment.network, &ui.experiment.training);
    let (rule, batch) = (training.rule, ui.experiment.batch_size());
    let has_ties = network.layers.iter().any(|layer| layer.activation.is_threshold());
    let opposite = rule == Rule::Backprop && ui.symbols.notation.opposite_delta;
    let reduce = if training.reduce == Some(Reduce::Mean) { "mean" } else { "sum" };
    let frozen: usize = network.layers.iter().flat_map(|layer| &layer.frozen).map(Vec::len).sum();
    let (changes, tested) = (training.rate_changes().len(), ui.checked.rows.test.len());
    let penalised = !training.l1().is_zero() || !training.l2().is_zero();
    let miss = if ui.symbols.notation.course_letters { "y − t" } else { "d − o" };
    let stepping = [
        (!training.trains_bias() && network.bias() != Bias::None)
            .then(|| message!("in-force-frozen", name = ui.symbols.column(0))),
        (batch > 1).then(|| match training.batch() {
            Batch::All => message!("in-force-whole-batch", reduce = reduce),
            Batch::Size(_) => message!("in-force-batch", count = batch, reduce = reduce),
        }),
        match training.order {
            Some(SampleOrder::Shuffled) => Some(message!("in-force-shuffled")),
            Some(SampleOrder::Picked(_)) => Some(message!("in-force-picked")),
            _ => None,
        },
        (!training.momentum().is_zero())
            .then(|| message!("in-force-momentum", momentum = training.momentum())),
        (!training.l1().is_zero()).then(|| message!("in-force-l1", strength = training.l1())),
        (!training.l2().is_zero()).then(|| message!("in-force-l2", strength = training.l2())),
        (frozen > 0).then(|| message!("in-force-frozen-weights", count = frozen)),
        (changes > 0).then(|| message!("in-force-rate-changes", count = changes)),
        (tested > 0).then(|| message!("in-force-test", count = tested)),
    ];
    let parts = [
        Some(match training.optimizer() {
            OptimizerKind::Adam => message!("in-force-adam"),
            OptimizerKind::Sgd if penalised => message!("in-force-gradient"),
            OptimizerKind::Sgd if opposite => message!("in-force-rule", rule = "opposite"),
            OptimizerKind::Sgd => message!("in-force-rule", rule = name_of(rule)),
        }),
        (rule == Rule::Backprop)
            .then(|| message!("in-force-loss", loss = name_of(training.loss()), miss = miss)),
        Some(message!("in-force-bias", bias = name_of(network.bias()))),
        has_ties.then(|| match network.at_zero() {
            AtZero::Zero if !network.band().is_zero() => {
                message!("in-force-band", band = network.band())
            }
            at_zero => message!("in-force-tie", tie = name_of(at_zero)),
        }),
    ];
    let arithmetic = match ui.checked.arithmetic() {
        Arithmetic::Exact => "in-force-exact",
        Arithmetic::F64 => "numbers-f64",
        Arithmetic::F32 => "numbers-f32",
    };
    let parts =
        parts.into_iter().chain(stepping.into_iter().filter(|_| rule.takes_steps())).flatten();
    html! { @for part in parts { span { (ui.prose(&part)) } " · " } span { (ui.t(arithmetic)) } }
}
