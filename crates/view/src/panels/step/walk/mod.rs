//! One sample walked through the network, a stage at a time: forward, backward, update.

mod changes;
mod laws;

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{SampleRecord, message};

use super::{UNITS_AT_ONCE, Worked, digits_picker, forward, sample_picker};
use crate::{
    Workbench,
    bench::Local,
    panels::{
        descent::batch_switch,
        network::{Stage, diagram},
    },
    text::plain,
    ui::{Icon, Selection, Ui},
};

/// The menu lists at most this many weights.
const MOST_CHOICES: usize = 300;

#[derive(Clone, Default)]
struct Walk {
    /// Counts the stages from 0.
    stage: usize,
    /// The place of the weight whose change is spelled out and checked, if not the last.
    weight: Option<usize>,
}

impl Local for Walk {
    const NAME: &'static str = "walk";
}

pub fn chosen_weight(ui: &Ui) -> usize {
    ui.bench.local::<Walk>().weight.unwrap_or(usize::MAX).min(ui.checked.initial.len() - 1)
}

fn choose_weight(bench: &mut Workbench, place: usize) {
    bench.update_local(|walk: &mut Walk| walk.weight = Some(place));
}

/// The weights on offer: all of them, or in a large network those of the chosen unit.
fn weights_on_offer(ui: &Ui, most: usize) -> std::ops::Range<usize> {
    let (network, (layer, unit)) = (&ui.checked.network, ui.unit());
    match network.weight_count() {
        count if count <= most => 0..count,
        _ => network.layers()[layer].row(unit),
    }
}

pub fn weight_picker(ui: &Ui, name: &str) -> Markup {
    let (chosen, offered) = (chosen_weight(ui), weights_on_offer(ui, MOST_CHOICES));
    let places = offered.clone().chain((!offered.contains(&chosen)).then_some(chosen));
    ui.select(name, chosen, places.map(|at| (at, plain(&ui.symbols.weight(at)))), choose_weight)
}

fn stages(ui: &Ui) -> Vec<Stage> {
    let layers = 0..ui.checked.network.layers().len();
    let backward = layers.clone().rev().map(Stage::Backward);
    layers.map(Stage::Forward).chain(backward).chain([Stage::Update]).collect()
}

fn stage_name(ui: &Ui, stage: Stage) -> String {
    ui.say(&match stage {
        Stage::Forward(layer) => message!("walk-forward", layer = ui.layer_name(layer)),
        Stage::Backward(layer) => message!("walk-backward", layer = ui.layer_name(layer)),
        Stage::Update => message!("update"),
    })
}

/// Going on from the update begins the next step, and going back from the first stage undoes one.
fn stage_bar(ui: &Ui, stages: &[Stage], current: usize) -> Markup {
    let go = |stage: usize, steps: i64| {
        move |bench: &mut Workbench| {
            bench.step_by(steps);
            bench.update_local(|walk: &mut Walk| walk.stage = stage);
        }
    };
    let (last, position) = (stages.len() - 1, ui.bench.position());
    let back = if current > 0 { go(current - 1, 0) } else { go(last, -1) };
    let on = if current < last { go(current + 1, 0) } else { go(0, 1) };
    let ended = current == last && ui.bench.is_at_end();
    html! {
        div.line.stages {
            (ui.icon_button(Icon::Back, &ui.t("walk-previous"), current > 0 || position > 1, back))
            button.primary type="button" aria-disabled=[ended.then_some("true")] data-click=(ui.click(on)) {
                (ui.t("walk-next")) (Icon::Step)
            }
            span.line.small role="group" aria-label=(ui.t("walk-stages")) {
                @for (index, stage) in stages.iter().enumerate() {
                    (ui.toggle(stage_name(ui, *stage), index == current, go(index, 0)))
                }
            }
        }
    }
}

fn working<'a>(ui: &'a Ui<'a>, record: &'a SampleRecord, stage: Stage) -> Markup {
    let (Stage::Forward(layer) | Stage::Backward(layer)) = stage else {
        return changes::working(ui, record);
    };
    let count = ui.checked.network.layers()[layer].units;
    let chosen = ui.bench.local::<Selection>().unit.min(count - 1);
    let names = (0..count).map(|unit| (unit, plain(&ui.symbols.output(layer, unit))));
    let choose = move |bench: &mut Workbench, unit| bench.select_unit(layer, unit);
    let units = if count > UNITS_AT_ONCE { chosen..chosen + 1 } else { 0..count };
    let is_output = layer + 1 == record.layers.len();
    html! {
        @if count > UNITS_AT_ONCE {
            label.pair { (ui.t("unit")) (ui.select(&ui.t("unit"), chosen, names, choose)) }
        }
        @for unit in units.map(|unit| Worked { ui, record, layer, unit }) {
            @if stage == Stage::Forward(layer) {
                (unit.net()) (unit.activation())
            } @else {
                (unit.delta())
            }
        }
        @if stage == Stage::Forward(layer) && is_output { (forward::error(ui, record)) }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if ui.checked.rule() != Rule::Backprop {
        return html! { (crate::panels::network::panel(ui)) (super::panel(ui)) };
    }
    let (stages, record) = (stages(ui), ui.sample());
    let current = ui.bench.local::<Walk>().stage.min(stages.len() - 1);
    let stage = stages[current];
    let targets = ui.formula().join(record.targets.len(), ", ", |line, unit| {
        line.sym(ui.symbols.target(unit)).sym(" = ").num(&record.targets[unit])
    });
    let body = html! {
        (stage_bar(ui, &stages, current))
        div.walked {
            div.picture {
                (diagram::at_stage(ui, stage))
                p.note { (ui.t("walk-target")) (ui.gap()) (targets) }
            }
            div.stage role="group" aria-label=(ui.t("working")) {
                div aria-live=(if ui.bench.is_playing() { "off" } else { "polite" }) { (laws::of(ui, stage)) }
                div #walk-error { (ui.field_error(&["walk-", "step-"])) }
                div { (working(ui, &record, stage)) }
            }
        }
    };
    let tools = html! { (sample_picker(ui)) (batch_switch(ui)) (digits_picker(ui)) };
    ui.panel("walk", &ui.t("walk-title"), tools, body)
}
