//! The bar of training settings: η, activation, optimizer, penalties, batch, start and stop.

use maud::{Markup, html};
use perceptron_core::{Activation, Exact, Rule, random::Init};
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    experiment::{Batch, Count, Num, OptimizerKind, Training, name_of},
    message,
};

use super::including;
use crate::{
    Workbench,
    panels::settings,
    text::grouped,
    ui::{Ui, spelling},
};

const BATCHES: [u64; 8] = [1, 2, 5, 10, 20, 30, 50, 100];
/// In ten-thousandths.
const PENALTIES: [i64; 9] = [0, 1, 3, 10, 30, 100, 300, 1000, 10_000];
const EPOCH_LIMITS: [u64; 4] = [100, 1000, 10_000, 100_000];
/// More changes of η than this are counted and not listed.
const LISTED_CHANGES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Plain,
    Momentum,
    Adam,
}

fn knob(label: &str, control: Markup) -> Markup {
    html! { div.knob { span.caption aria-hidden="true" { (label) } (control) } }
}

/// A labelled menu that edits the experiment.
fn menu<T: Clone + PartialEq + 'static>(
    ui: &Ui,
    id: &str,
    current: T,
    options: impl IntoIterator<Item = (T, String)>,
    set: impl Fn(&mut Experiment, T) + 'static,
) -> Markup {
    let (name, choose) = (ui.t(id), move |bench: &mut Workbench, option| {
        bench.edit(Keep::Activations, |experiment| set(experiment, option))
    });
    knob(&name, ui.select(&name, current, options, choose))
}

/// One activation for all the hidden layers. Each also has a menu of its own in the diagram.
fn activation(ui: &Ui) -> Markup {
    let [hidden @ .., _] = ui.checked.network.layers() else { return html! {} };
    let Some(first) = hidden.first() else { return html! {} };
    let shared = Some(first.activation).filter(|&one| hidden.iter().all(|l| l.activation == one));
    let options = super::network::activations(ui, first.activation, false);
    let options = options.map(|(activation, name)| (Some(activation), name));
    let mixed = shared.is_none().then(|| (None, ui.t("playground-mixed")));
    let set = |experiment: &mut Experiment, activation: Option<Activation>| {
        for layer in experiment.network.layers.iter_mut().rev().skip(1) {
            layer.activation = activation.unwrap_or(layer.activation);
        }
    };
    menu(ui, "playground-activation", shared, mixed.into_iter().chain(options), set)
}

fn method(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    let momentum = Some(training.momentum()).filter(|momentum| !momentum.is_zero());
    let current = match (training.optimizer(), &momentum) {
        (OptimizerKind::Adam, _) => Method::Adam,
        (OptimizerKind::Sgd, Some(_)) => Method::Momentum,
        (OptimizerKind::Sgd, None) => Method::Plain,
    };
    let momentum = momentum.unwrap_or(Exact::ratio(9, 10));
    let options = [
        (Method::Plain, ui.t("playground-plain")),
        (Method::Momentum, ui.say(&message!("playground-momentum", momentum = momentum))),
        (Method::Adam, "Adam".into()),
    ];
    menu(ui, "playground-optimizer", current, options, move |experiment, method| {
        let kind = if method == Method::Adam { OptimizerKind::Adam } else { OptimizerKind::Sgd };
        edit::set_optimizer(experiment, kind);
        experiment.training.momentum = (method == Method::Momentum).then(|| Num(momentum.clone()));
    })
}

fn penalty(ui: &Ui, id: &str, now: Exact, field: fn(&mut Training) -> &mut Option<Num>) -> Markup {
    let strengths = including(PENALTIES.map(|parts| Exact::ratio(parts, 10_000)), now.clone());
    let options = strengths.into_iter().map(|strength| (strength.clone(), spelling(&strength)));
    menu(ui, id, now, options, move |experiment, strength| {
        *field(&mut experiment.training) = (!strength.is_zero()).then_some(Num(strength));
    })
}

/// A menu of counts, and last a choice that stands for no count.
fn counts(usual: &[u64], present: Option<u64>, none: String) -> Vec<(Option<u64>, String)> {
    let counts = including(usual.iter().copied(), present.unwrap_or(usual[0]));
    counts.into_iter().map(|count| (Some(count), grouped(count))).chain([(None, none)]).collect()
}

fn batch(ui: &Ui) -> Markup {
    let size = match ui.experiment.training.batch() {
        Batch::Size(size) => Some(size.0),
        Batch::All => None,
    };
    let options = counts(&BATCHES, size, ui.t("playground-batch-all"));
    menu(ui, "playground-batch", size, options, |experiment, size| {
        experiment.training.batch = Some(size.map_or(Batch::All, |size| Batch::Size(Count(size))));
    })
}

fn start(ui: &Ui) -> Markup {
    let network = &ui.experiment.network;
    let drawn = network.layers.iter().all(|layer| layer.weights.is_none());
    let current = drawn.then(|| network.init.unwrap_or_default());
    let options = [Init::Small, Init::Xavier, Init::He]
        .map(|init| (Some(init), ui.t(&format!("playground-init-{}", name_of(init)))));
    let typed = (!drawn).then(|| (None, ui.t("playground-init-typed")));
    let set = |experiment: &mut Experiment, init: Option<Init>| {
        init.into_iter().for_each(|init| edit::set_init(experiment, init));
    };
    let redraw = |bench: &mut Workbench| {
        let seed = (bench.host.new_seed)();
        bench.edit(Keep::Other, |experiment| edit::randomise(experiment, seed));
    };
    html! {
        (menu(ui, "playground-init", current, typed.into_iter().chain(options), set))
        (ui.button(ui.t("playground-redraw"), redraw))
    }
}

fn length(ui: &Ui) -> Markup {
    let limit = (!ui.bench.is_endless()).then(|| ui.experiment.training.max_epochs());
    let options = counts(&EPOCH_LIMITS, limit, ui.t("playground-endless"));
    menu(ui, "playground-epochs", limit, options, |experiment, limit| {
        edit::make_endless(experiment);
        if let Some(epochs) = limit {
            experiment.training.max_epochs = Some(Count(epochs));
        }
    })
}

fn target_error(ui: &Ui) -> Markup {
    let (name, target) = (ui.t("playground-target"), &ui.experiment.training.target_error);
    let value = target.as_ref().map(|target| spelling(&target.0)).unwrap_or_default();
    let field = ui.field("tuning-target", &name, &value, |bench, text| {
        let target =
            Some(text).filter(|text| !text.trim().is_empty()).map(Num::parse).transpose()?;
        bench.try_edit("tuning-target", |experiment| experiment.training.target_error = target)
    });
    html! { div title=(ui.t("playground-target-hint")) { (knob(&name, field)) } }
}

/// The changes of η that the run has, and a way to be rid of them.
fn schedule(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    let (changes, rate) = (training.rate_changes(), ui.bench.rate());
    let unlisted = changes.len().saturating_sub(LISTED_CHANGES);
    let label = ui.prose(&message!("playground-rate-reset", rate = rate));
    let reset = move |bench: &mut Workbench| {
        bench.edit(Keep::Other, |experiment| edit::change_rate(experiment, 0, rate.clone()));
    };
    html! {
        @if !changes.is_empty() {
            span.note {
                (ui.prose(&message!("playground-rate-first", rate = training.rate())))
                @if unlisted > 0 { " → …" }
                @for change in &changes[unlisted..] {
                    " → " (ui.say(&message!("playground-rate-from", rate = change.rate.0, step = change.from_step.0)))
                }
            }
            @if !ui.is_locked("rate") { (ui.button(html! { span { (label) } }, reset)) }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    if !training.rule.takes_steps() {
        return html! {};
    }
    let backprop = training.rule == Rule::Backprop;
    let body = html! {
        div.knobs {
            div #tuning-rate { (settings::rate(ui)) }
            fieldset #tuning-network disabled[ui.is_locked("network")] { (activation(ui)) }
            fieldset #tuning-rule disabled[ui.is_locked("rule")] {
                @if backprop {
                    (method(ui))
                    (penalty(ui, "playground-l1", training.l1(), |training| &mut training.l1))
                    (penalty(ui, "playground-l2", training.l2(), |training| &mut training.l2))
                }
                (batch(ui))
            }
            fieldset #tuning-start disabled[ui.is_locked("weights")] { (start(ui)) }
            fieldset #tuning-stop disabled[ui.is_locked("rule")] {
                (length(ui))
                @if backprop { (target_error(ui)) }
            }
        }
        div #tuning-error { (ui.field_error(&["tuning-"])) }
        div.line.small #tuning-schedule { (schedule(ui)) }
    };
    ui.panel("tuning", &ui.t("playground-tuning"), html! {}, body)
}
