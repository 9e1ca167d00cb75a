//! The basis functions u(x) that feed the first layer, each typed as a formula.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::expression::Expression;
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    experiment::Num,
    limits, message,
};

use crate::{
    text::math,
    ui::{Icon, Pages, Ui},
};

const AT_ONCE: usize = 40;

/// The simplest product or power of the inputs that is not yet a basis function.
fn suggestion(experiment: &Experiment) -> String {
    let (texts, inputs) = (edit::feature_texts(experiment), experiment.data.input_count());
    let read = |text: &String| Expression::parse(text, inputs).ok();
    let present: Vec<_> = texts.iter().map(read).collect();
    let name = |input: usize| if inputs == 1 { "x".into() } else { format!("x{input}") };
    let plain = (1..=inputs).map(name);
    let products = (1..=inputs).flat_map(|b| (1..b).map(move |a| format!("x{a}*x{b}")));
    let powers = (2..=Expression::MAX_DEGREE)
        .flat_map(|power| (1..=inputs).map(move |input| format!("{}^{power}", name(input))));
    let mut candidates = plain.chain(products).chain(powers);
    candidates.find(|text| !present.contains(&read(text))).unwrap_or_else(|| "x1".into())
}

/// Typed weights get a 0 for the new function, so that the network starts as it did.
fn add(experiment: &mut Experiment) {
    edit::add_feature(experiment, &suggestion(experiment));
    let rows = experiment.network.layers[0].weights.iter_mut().flat_map(Rc::make_mut);
    rows.filter_map(|row| row.last_mut()).for_each(|weight| *weight = Num::default());
}

fn entry(ui: &Ui, index: usize, text: &str, removable: bool) -> Markup {
    let id = format!("feature-{index}");
    let gesture = id.clone();
    let field = ui.field(&id, &ui.numbered("features-name", index), text, move |bench, text| {
        let mut texts = edit::feature_texts(bench.experiment());
        texts[index] = text.into();
        bench.try_edit(&gesture, |experiment| experiment.features = Some(texts))
    });
    html! {
        li {
            label.math for=(id) { (math(&format!("u_{} =", index + 1))) }
            (field)
            (ui.icon_button(Icon::Remove, &ui.numbered("features-remove", index), removable, move |bench| {
                bench.edit(Keep::Other, |experiment| edit::remove_feature(experiment, index));
            }))
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (texts, locked) = (edit::feature_texts(ui.experiment), ui.is_locked("network"));
    let (shown, pager) = ui.pager("features-title", Pages { count: texts.len(), size: AT_ONCE });
    let tools = html! {
        (pager)
        @if let Some(x0) = ui.checked.network.bias.x0() {
            span.caption.math { (math(if x0 < 0 { "u_0 = −1" } else { "u_0 = 1" })) }
        }
        @if !locked && texts.len() < limits::INPUTS {
            (ui.button(ui.t("features-add"), |bench| bench.edit(Keep::Other, add)))
        }
    };
    let body = html! {
        fieldset disabled[locked] {
            ul.feature-list {
                @for index in shown { (entry(ui, index, &texts[index], texts.len() > 1)) }
            }
        }
        div #features-error { (ui.field_error(&["feature-"])) }
        @if !locked {
            p.hint { (ui.say(&message!("features-hint", inputs = ui.experiment.data.input_count()))) }
        }
    };
    ui.panel("features", &ui.t("features-title"), tools, body)
}

/// The panel, but only for an experiment that has basis functions.
pub fn if_any(ui: &Ui) -> Markup {
    html! { @if ui.experiment.features.is_some() { (panel(ui)) } }
}
