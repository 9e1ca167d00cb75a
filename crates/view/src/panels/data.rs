//! The truth table or sample table, with what the network makes of each row.

use std::ops::Range;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{
    SampleRecord, Value,
    edit::{self, Keep},
    experiment::Num,
    limits, message,
};

use super::{class_column, import};
use crate::{
    plot::Class,
    text::{math, plain},
    ui::{Icon, Link, Pages, Ui, class_mark, column_heading},
};

/// Hidden layers up to this wide get a column for each unit.
const HIDDEN_COLUMNS: usize = 4;
const INPUTS_AT_ONCE: usize = 16;

/// The hidden units whose outputs the table shows: those of small threshold or given networks.
fn hidden_units(ui: &Ui) -> Range<usize> {
    match ui.checked.network.layers() {
        [hidden, _] if hidden.units <= HIDDEN_COLUMNS && !ui.checked.rule().takes_steps() => {
            0..hidden.units
        }
        _ => 0..0,
    }
}

/// A linear unit's net input is its output, and needs no column of its own.
fn shows_nets(ui: &Ui) -> bool {
    ui.checked.network.last().activation != Activation::Linear
}

fn head(ui: &Ui, inputs: Range<usize>) -> Markup {
    let (symbols, last) = (ui.symbols, ui.checked.network.layers().len() - 1);
    let outputs = 0..ui.checked.network.last().units;
    html! {
        @for input in inputs {
            th.math scope="col" { (column_heading(ui.input_name(input), &symbols.raw_input(input))) }
        }
        @if class_column::names(ui).is_some() {
            th scope="col" { (ui.t("data-class")) }
        } @else if ui.experiment.data.targets.is_some() {
            @for unit in outputs.clone() {
                th.math scope="col" title=(ui.t("target")) {
                    (column_heading(ui.target_name(unit), &symbols.target(unit)))
                }
            }
        }
        @for unit in hidden_units(ui) { th.math scope="col" { (math(&symbols.output(0, unit))) } }
        @for unit in outputs {
            @if shows_nets(ui) { th.math scope="col" title=(ui.t("net-input")) { (math(&symbols.net(last, unit))) } }
            th.math scope="col" title=(ui.t("output")) { (math(&symbols.output(last, unit))) }
        }
        th scope="col" { span.unseen { (ui.t("right-or-wrong")) } }
        th scope="col" { span.unseen { (ui.t("remove")) } }
    }
}

fn cell_name(ui: &Ui, symbol: &str, row: usize) -> String {
    ui.say(&message!("cell", name = plain(symbol), row = row + 1))
}

fn target(ui: &Ui, row: usize, unit: usize, value: &Num) -> Markup {
    let name = cell_name(ui, &ui.symbols.target(unit), row);
    // Smooth units may be given any target, so theirs can be typed as well as flipped.
    let typed = !ui.checked.network.last().activation.is_threshold();
    let field = || {
        ui.number_field(
            &format!("data-d-{row}-{unit}"),
            &name,
            &value.0,
            move |experiment, value| {
                edit::set_target(experiment, row, unit, value);
            },
        )
    };
    html! {
        span.target {
            @if let Some([_, high]) = &ui.bench.classes.coding {
                @let class = Class::of_side(value.0 == *high);
                @let label = ui.class_name(class).filter(|_| ui.experiment.data.target_count() == 1);
                @if let Some(label) = label { span.class-name { (label) } }
                @let flip = ui.click(move |bench| bench.edit(Keep::Other, |experiment| edit::flip_target(experiment, row, unit)));
                button.flip.(class.ink().name()) type="button" data-click=(flip)
                    aria-label=(ui.say(&message!("flip", cell = name, value = value.0))) {
                    (class_mark(class))
                    @if !typed { (ui.num(&value.0.clone().into())) }
                }
            } @else { span {} }
            @if typed || ui.bench.classes.coding.is_none() { (field()) }
        }
    }
}

fn verdict(ui: &Ui, record: &SampleRecord) -> Markup {
    html! {
        @match ui.bench.classes.is_right(&record.last().outputs, &record.targets, record.corrects) {
            Some(true) => span.good role="img" aria-label=(ui.t("right")) { (Icon::Right) },
            Some(false) => span.bad role="img" aria-label=(ui.t("wrong")) { (Icon::Wrong) },
            None => {}
        }
    }
}

fn row(ui: &Ui, row: usize, inputs: Range<usize>, current: bool, select: usize) -> Markup {
    let (data, record) = (&ui.experiment.data, ui.frame.before.sample(row));
    let number = |value: &Value| html! { td data-click=(select) { (ui.num(value)) } };
    let link = Link::Sample(row);
    html! {
        tr.now[current].lit[ui.is_lit(link)] data-link=(ui.link(link)) aria-rowindex=(row + 2) {
            @for column in inputs {
                @let name = cell_name(ui, &ui.symbols.raw_input(column), row);
                td {
                    (ui.number_field(&format!("data-x-{row}-{column}"), &name, &data.inputs[row][column].0, move |experiment, value| {
                        edit::set_input(experiment, row, column, value);
                    }))
                }
            }
            @if let Some(names) = class_column::names(ui) {
                td { (class_column::cell(ui, names, row)) }
            } @else {
                @for (unit, value) in data.targets.iter().flat_map(|rows| &rows[row]).enumerate() {
                    td { (target(ui, row, unit, value)) }
                }
            }
            @for unit in hidden_units(ui) { (number(&record.layers[0].outputs[unit])) }
            @for (net, output) in record.last().nets.iter().zip(&record.last().outputs) {
                @if shows_nets(ui) { (number(net)) }
                (number(output))
            }
            td.mark {
                @if ui.checked.rows.is_test(row) { span.caption { (ui.t("playground-test-row")) } " " }
                (verdict(ui, &record))
            }
            td.mark {
                (ui.icon_button(Icon::Remove, &ui.numbered("remove-row", row), data.inputs.len() > 1, move |bench| {
                    bench.edit(Keep::Other, |experiment| edit::remove_row(experiment, row));
                }))
            }
        }
    }
}

fn coding_switch(ui: &Ui) -> Markup {
    html! {
        @if let Some([current, _]) = &ui.bench.classes.coding {
            span.segments role="group" aria-label=(ui.t("coding")) {
                @for (low, label) in [(0, "0/1"), (-1, "±1")] {
                    (ui.toggle(label, *current == low.into(), move |bench| {
                        bench.edit(Keep::Activations, |experiment| edit::set_coding(experiment, low));
                    }))
                }
            }
        }
    }
}

fn shape(ui: &Ui, show_last_row: impl Fn(&mut crate::Workbench) + 'static) -> Markup {
    let inputs = ui.experiment.data.input_count();
    html! {
        div.line.small {
            (ui.button(ui.t("add-row"), move |bench| {
                bench.edit(Keep::Other, |experiment| edit::add_row(experiment, vec![Num::default(); inputs], None));
                show_last_row(bench);
            }))
            span.pair {
                (ui.t("inputs"))
                (ui.stepper([ui.t("remove-input"), ui.t("add-input")], inputs, 1..=limits::INPUTS, move |bench, count| {
                    bench.edit(Keep::Other, if count > inputs { edit::add_input } else { edit::remove_input });
                }))
            }
            span.pair {
                (ui.t("outputs"))
                (ui.stepper([ui.t("remove-output"), ui.t("add-output")], ui.checked.network.last().units, 1..=limits::UNITS, |bench, count| {
                    bench.edit(Keep::Other, |experiment| edit::set_outputs(experiment, count));
                }))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (data, current) = (&ui.experiment.data, ui.sample_index());
    // A table that scrolls follows the step's sample, and not the pointer that is over it.
    let followed = ui.frame.step.as_ref().map_or(0, |step| step.samples[0]);
    let window = ui.window("data", data.inputs.len() as u64, followed.into());
    let rows = window.rows.clone().map(|index| index as usize);
    let select = |sample| ui.click(move |bench| bench.select_sample(sample));
    let title = ui.t(if data.truth_table_low().is_some() { "truth-table" } else { "samples" });
    let hold = ui.hold(&window);
    let (inputs, pager) =
        ui.pager("inputs", Pages { count: data.input_count(), size: INPUTS_AT_ONCE });
    let rows = html! {
        @for index in rows { (row(ui, index, inputs.clone(), index == current, select(index))) }
    };
    let body = html! {
        fieldset disabled[ui.is_locked("data")] {
            (ui.scroller(&window, &title, head(ui, inputs), rows))
            (ui.field_error(&["data-"]))
            @if !ui.is_locked("data") { (shape(ui, move |bench| hold(bench, u64::MAX / 2))) }
        }
        (import::notes(ui))
    };
    let tools = html! {
        @if ui.frame.position > 0 { span.caption { (ui.t("before-this-step")) } }
        (pager)
        @if !ui.is_locked("data") { (coding_switch(ui)) }
        (import::button(ui))
    };
    ui.panel("data", &title, tools, body)
}
