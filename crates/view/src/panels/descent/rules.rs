//! Switches between the rules of a single unit, and between batch and online learning.

use maud::{Markup, html};
use perceptron_core::{Activation, Rule};
use perceptron_lab::{Experiment, edit::Keep, experiment::Batch, message};

use super::is_linear;
use crate::ui::Ui;

/// Each rule with the unit that it trains, and the messages of its name and formula.
const RULES: [(Rule, Activation, &str, &str); 3] = [
    (Rule::Hebb, Activation::Sign, "rules-hebb", "rules-hebb-formula"),
    (Rule::HebbTarget, Activation::Sign, "rules-hebb-target", "rules-hebb-target-formula"),
    (Rule::Backprop, Activation::Linear, "rules-lms", "rules-lms-formula"),
];

pub fn set_batch(experiment: &mut Experiment, whole: bool) {
    experiment.training.batch = whole.then_some(Batch::All);
}

pub fn batch_switch(ui: &Ui) -> Markup {
    let size = ui.experiment.batch_size();
    let whole = ui.experiment.training.batch() == Batch::All;
    html! {
        fieldset.segments aria-label=(ui.t("rules-updates")) disabled[ui.is_locked("rule")] {
            @for (name, pressed, batch) in [("rules-batch", whole, true), ("rules-online", !whole && size == 1, false)] {
                (ui.toggle(ui.t(name), pressed, move |bench| bench.edit(Keep::Other, |it| set_batch(it, batch))))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let in_force =
        |rule| ui.checked.rule() == rule && (rule != Rule::Backprop || is_linear(ui.checked));
    let choose = |rule, activation| {
        move |bench: &mut crate::Workbench| {
            bench.edit(Keep::Rule, |experiment| {
                experiment.training.rule = rule;
                experiment
                    .network
                    .layers
                    .iter_mut()
                    .for_each(|layer| layer.activation = activation);
            });
            // The switch says what it has changed.
            bench
                .notice
                .retain(|change| !["changed-rule", "changed-activation"].contains(&change.id));
        }
    };
    let body = html! {
        fieldset.segments disabled[ui.is_locked("rule") || ui.is_locked("network")] {
            @for (rule, activation, name, _) in RULES { (ui.toggle(ui.t(name), in_force(rule), choose(rule, activation))) }
        }
        @if let Some((.., formula)) = RULES.into_iter().find(|(rule, ..)| in_force(*rule)) {
            p { (ui.prose(&message!(formula))) }
        }
    };
    ui.panel("linear-rules", &ui.t("rule"), html! {}, body)
}
