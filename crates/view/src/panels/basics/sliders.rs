//! A slider and a field for each weight of one unit, and for its inputs if there is one sample.

use std::{ops::RangeInclusive, rc::Rc};

use maud::{Markup, html};
use perceptron_core::Exact;
use perceptron_lab::{Checked, Experiment, edit, experiment::Num, message};

use super::is_plain_unit;
use crate::{
    Workbench,
    panels::settings,
    text::math,
    ui::{Link, Ui, spelling},
};

const MOST_INPUTS: usize = 8;

type Set = Rc<dyn Fn(&mut Experiment, &Checked, Exact)>;

/// One number of the experiment. Its slider moves in tenths, and its field takes any value.
struct Dial<'a> {
    symbol: String,
    value: &'a Exact,
    tenths: RangeInclusive<i64>,
    link: Link,
    set: Set,
}

impl Dial<'_> {
    fn row(self, ui: &Ui, remark: Markup) -> Markup {
        let Self { symbol, value, tenths, link, set } = self;
        let name = symbol.replace('_', "");
        let (id, text) = (format!("dial-{name}"), spelling(value));
        let gesture = id.clone();
        let apply = move |bench: &mut Workbench, value: Exact| {
            let checked = bench.checked().clone();
            bench.try_edit(&gesture, |experiment| set(experiment, &checked, value))
        };
        let slide = apply.clone();
        let stop = ((value.to_f64() * 10.0).round() as i64).clamp(*tenths.start(), *tenths.end());
        html! {
            div.slider-row.lit[ui.is_lit(link)] data-link=(ui.link(link)) {
                label.math for=(id) { (math(&symbol)) }
                (ui.slider(&ui.say(&message!("dial-slider", name = name)), (stop, &text), tenths, move |bench, stop| {
                    if let Err(why) = slide(bench, Exact::ratio(stop, 10)) {
                        bench.say_unchanged(why);
                    }
                }))
                (ui.field(&id, &name, &text, move |bench, text| apply(bench, Num::parse(text)?.0)))
                (remark)
            }
        }
    }
}

fn input(ui: &Ui, column: usize, tenths: RangeInclusive<i64>) -> Markup {
    let dial = Dial {
        symbol: ui.symbols.raw_input(column),
        value: &ui.experiment.data.inputs[0][column].0,
        tenths,
        link: Link::Part("dendrite"),
        set: Rc::new(move |experiment, _, value| {
            edit::set_input(experiment, 0, column, Num(value))
        }),
    };
    dial.row(ui, html! {})
}

fn weight(ui: &Ui, place: usize, with_remark: bool) -> Markup {
    let value = &ui.checked.initial[place];
    let remark = match (place, value.sign() as i8) {
        (0, _) => "dial-threshold",
        (_, 1) => "dial-excitatory",
        (_, 0) => "dial-unconnected",
        _ => "dial-inhibitory",
    };
    let dial = Dial {
        symbol: ui.symbols.weight(place),
        value,
        tenths: -30..=30,
        link: Link::Weight(place),
        set: Rc::new(move |experiment, checked, value| {
            edit::set_weight(experiment, checked, place, &value);
        }),
    };
    dial.row(ui, html! { @if with_remark { span.caption { (ui.t(remark)) } } })
}

pub fn panel(ui: &Ui) -> Markup {
    let (data, inputs) = (&ui.experiment.data, ui.experiment.data.input_count());
    if !is_plain_unit(ui) || inputs > MOST_INPUTS || ui.checked.rule().takes_steps() {
        return settings::panel(ui);
    }
    // A McCulloch–Pitts unit's inputs are other such units' outputs.
    let one_sample = data.inputs.len() == 1;
    let is_cell = one_sample && super::neuron::fits(ui);
    let body = html! {
        div.slider-rows {
            @if one_sample {
                fieldset disabled[ui.is_locked("data")] {
                    @for column in 0..inputs { (input(ui, column, if is_cell { 0..=10 } else { -20..=20 })) }
                }
            }
            fieldset.remarked[is_cell] disabled[ui.is_locked("weights")] {
                @for place in (1..=inputs).chain([0]) { (weight(ui, place, is_cell)) }
            }
        }
        (ui.field_error(&["dial-"]))
        @if one_sample { (super::neuron::working(ui)) }
    };
    let title = ui.t(if one_sample { "dials-with-inputs" } else { "dials" });
    ui.panel("sliders", &title, html! {}, body)
}
