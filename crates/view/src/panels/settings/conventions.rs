//! The rule, and the conventions in which textbooks differ.

use maud::{Markup, html};
use perceptron_core::{AtZero, Bias, Exact, Loss, Reduce, Rule, number::plain_characters};
use perceptron_lab::{
    Experiment, Message,
    edit::{self, Keep},
    experiment::{Batch, Count, Num, Numbers, SampleOrder, name_of},
    message,
};
use serde::Serialize;

use crate::ui::{Ui, spelling};

/// A menu of variants. Its name is the message `id`, and its options are `id-<variant>`.
fn menu<T: Copy + PartialEq + Serialize + 'static>(
    ui: &Ui,
    id: &str,
    (current, options): (T, &[T]),
    keep: Keep,
    set: fn(&mut Experiment, T),
) -> Markup {
    let options =
        options.iter().map(|&option| (option, ui.t(&format!("{id}-{}", name_of(option)))));
    let choose = move |bench: &mut crate::Workbench, option| {
        bench.edit(keep, |experiment| set(experiment, option))
    };
    labelled(ui, id, ui.select(&ui.t(id), current, options, choose))
}

fn labelled(ui: &Ui, id: &str, control: Markup) -> Markup {
    html! { label.setting id=(format!("setting-{id}")) { span { (ui.t(id)) } (control) } }
}

/// A field that `set` reads into the experiment.
fn entry(
    ui: &Ui,
    id: &str,
    value: String,
    set: fn(&mut Experiment, &str) -> Result<(), Message>,
) -> Markup {
    let field = format!("convention-{id}");
    let gesture = field.clone();
    let control = ui.field(&field, &ui.t(id), &value, move |bench, text| {
        let mut edited = bench.experiment().clone();
        set(&mut edited, text)?;
        bench.try_edit(&gesture, |experiment| *experiment = edited)
    });
    html! { (labelled(ui, id, control)) div { (ui.field_error(&[&field])) } }
}

/// An empty field means none.
fn optional<T>(text: &str, parse: fn(&str) -> Result<T, Message>) -> Result<Option<T>, Message> {
    Some(text).filter(|text| !text.trim().is_empty()).map(parse).transpose()
}

fn number(value: Option<&Num>) -> String {
    value.map(|value| spelling(&value.0)).unwrap_or_default()
}

/// Row numbers from 1, as the table counts them.
fn parse_order(text: &str) -> Result<SampleOrder, Message> {
    let text: String = plain_characters(&text.replace('、', ",")).collect();
    let row = |word| {
        Count::parse(word)?
            .0
            .checked_sub(1)
            .map(Count)
            .ok_or(message!("problem-at-least", limit = 1))
    };
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    words.map(row).collect::<Result<_, _>>().map(SampleOrder::Picked)
}

fn presentation(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    let order = training.order.clone().unwrap_or(SampleOrder::Listed);
    let picked = match &order {
        SampleOrder::Picked(rows) => rows.clone(),
        _ => (0..ui.experiment.data.inputs.len().min(32) as u64).map(Count).collect(),
    };
    let rows = picked.iter().map(|row| (row.0 + 1).to_string()).collect::<Vec<_>>().join(" ");
    let orders = [
        (SampleOrder::Listed, ui.t("order-listed")),
        (SampleOrder::Shuffled, ui.t("order-shuffled")),
        (SampleOrder::Picked(picked), ui.t("order-picked")),
    ];
    let whole = training.batch() == Batch::All;
    html! {
        (labelled(ui, "order", ui.select(&ui.t("order"), order.clone(), orders, |bench, order| {
            bench.edit(Keep::Other, |experiment| experiment.training.order = Some(order));
        })))
        @if matches!(order, SampleOrder::Picked(_)) {
            (entry(ui, "order-rows", rows, |experiment, text| parse_order(text).map(|order| experiment.training.order = Some(order))))
        }
        (ui.checkbox(ui.t("whole-batch"), whole, |bench, whole| {
            bench.edit(Keep::Other, |experiment| experiment.training.batch = whole.then_some(Batch::All));
        }))
        @if let Batch::Size(size) = training.batch() {
            (entry(ui, "batch", size.0.to_string(), |experiment, text| {
                Count::parse(text).map(|size| experiment.training.batch = Some(Batch::Size(size)))
            }))
        }
        @if ui.experiment.batch_size() > 1 {
            (menu(ui, "reduce", (training.reduce.unwrap_or_default(), &[Reduce::Sum, Reduce::Mean]), Keep::Other, |experiment, reduce| {
                experiment.training.reduce = Some(reduce);
            }))
        }
    }
}

fn stopping(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    html! {
        (entry(ui, "max-epochs", training.max_epochs().to_string(), |experiment, text| {
            Count::parse(text).map(|epochs| experiment.training.max_epochs = Some(epochs))
        }))
        (entry(ui, "max-steps", training.max_steps.map(|steps| steps.0.to_string()).unwrap_or_default(), |experiment, text| {
            optional(text, Count::parse).map(|steps| experiment.training.max_steps = steps)
        }))
        @if training.rule == Rule::Backprop {
            (entry(ui, "target-error", number(training.target_error.as_ref()), |experiment, text| {
                optional(text, Num::parse).map(|error| experiment.training.target_error = error)
            }))
            (entry(ui, "momentum", spelling(&training.momentum()), |experiment, text| {
                Num::parse(text).map(|momentum| experiment.training.momentum = Some(momentum))
            }))
        }
    }
}

fn units(ui: &Ui) -> Markup {
    let (network, training) = (&ui.experiment.network, &ui.experiment.training);
    let at_zero = (network.at_zero(), &[AtZero::High, AtZero::Low, AtZero::Zero][..]);
    html! {
        (menu(ui, "bias", (network.bias(), &[Bias::Threshold, Bias::Bias, Bias::None]), Keep::Other, edit::set_bias))
        @if training.rule.takes_steps() && network.bias() != Bias::None {
            (ui.checkbox(ui.t("train-bias"), training.trains_bias(), |bench, train| {
                bench.edit(Keep::Other, |experiment| experiment.training.train_bias = (!train).then_some(false));
            }))
        }
        @if network.layers.iter().any(|layer| layer.activation.is_threshold()) {
            (menu(ui, "at-zero", at_zero, Keep::Other, |experiment, at_zero| experiment.network.at_zero = Some(at_zero)))
            @if network.at_zero() == AtZero::Zero {
                (entry(ui, "band", spelling(&network.band()), |experiment, text| {
                    Num::parse(text).map(|band| experiment.network.band = Some(band).filter(|band| band.0 != Exact::ZERO))
                }))
            }
        }
    }
}

pub fn form(ui: &Ui) -> Markup {
    let training = &ui.experiment.training;
    let losses = (training.loss(), &[Loss::HalfSquared, Loss::Squared, Loss::CrossEntropy][..]);
    let numbers = (
        ui.experiment.numbers.unwrap_or_default(),
        &[Numbers::Auto, Numbers::F64, Numbers::F32][..],
    );
    html! {
        fieldset.form disabled[ui.is_locked("rule")] {
            (menu(ui, "rule", (training.rule, &Rule::ALL), Keep::Rule, |experiment, rule| experiment.training.rule = rule))
            (units(ui))
            @if training.rule == Rule::Backprop {
                (menu(ui, "loss", losses, Keep::Loss, |experiment, loss| experiment.training.loss = Some(loss)))
                (ui.checkbox(ui.prose(&message!("opposite-delta")), ui.symbols.notation.opposite_delta, |bench, opposite| {
                    bench.session.notation.opposite_delta = opposite;
                }))
            }
            @if training.rule.takes_steps() { (presentation(ui)) (stopping(ui)) }
            (menu(ui, "numbers", numbers, Keep::Other, |experiment, numbers| experiment.numbers = Some(numbers)))
        }
    }
}
