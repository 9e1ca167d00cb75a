//! The diagram's first column: a switch for each feature.

use maud::{Markup, html};
use perceptron_core::expression::Expression;
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    message,
};

use super::{MOST_UNITS, SMALL, maps::Domain};
use crate::{
    panels::playground::picture,
    text::{math, plain},
    ui::Ui,
};

/// The features on offer: each one's formula, and how it is written.
const OF_ONE: [(&str, &str); 4] =
    [("x1", "x_1"), ("x1^2", "x_1^2"), ("x1^3", "x_1^3"), ("sin(x1)", "sin x_1")];
const OF_TWO: [(&str, &str); 7] = [
    ("x1", "x_1"),
    ("x2", "x_2"),
    ("x1^2", "x_1^2"),
    ("x2^2", "x_2^2"),
    ("x1*x2", "x_1\u{200a}x_2"),
    ("sin(x1)", "sin x_1"),
    ("sin(x2)", "sin x_2"),
];

pub struct Switch {
    formula: String,
    expression: Expression,
    /// `None` for a formula that the student typed.
    notation: Option<String>,
    /// Its place among the first layer's inputs, if it is on.
    pub column: Option<usize>,
}

/// The features on offer, and then any others that the experiment has.
pub fn switches(ui: &Ui) -> Vec<Switch> {
    let inputs = ui.experiment.data.input_count();
    let owned = |(formula, notation): (&str, &str)| (formula.to_owned(), Some(notation.to_owned()));
    let offered: Vec<(String, Option<String>)> = match inputs {
        1 => OF_ONE.map(owned).into(),
        2 => OF_TWO.map(owned).into(),
        _ => (0..inputs.min(MOST_UNITS))
            .map(|input| (format!("x{}", input + 1), Some(ui.symbols.raw_input(input))))
            .collect(),
    };
    let read = |(formula, notation): (String, Option<String>)| {
        let expression = Expression::parse(&formula, inputs).ok()?;
        Some(Switch { formula, expression, notation, column: None })
    };
    let mut switches: Vec<Switch> = offered.into_iter().filter_map(read).collect();
    let present = edit::feature_texts(ui.experiment).into_iter().take(2 * MOST_UNITS);
    for (column, feature) in present.filter_map(|formula| read((formula, None))).enumerate() {
        let is_it = |it: &&mut Switch| it.column.is_none() && it.expression == feature.expression;
        if let Some(switch) = switches.iter_mut().find(is_it) {
            switch.column = Some(column);
        } else if switches.len() < MOST_UNITS {
            switches.push(Switch { column: Some(column), ..feature });
        }
    }
    switches
}

fn flip(experiment: &mut Experiment, formula: &str, column: Option<usize>) {
    match column {
        Some(column) => edit::remove_feature(experiment, column),
        None => edit::add_feature(experiment, formula),
    }
    let chosen = experiment.features.take();
    experiment.features = chosen.filter(|chosen| *chosen != edit::feature_texts(experiment));
}

fn button(ui: &Ui, switch: &Switch) -> Markup {
    let (formula, column) = (switch.formula.clone(), switch.column);
    let written = switch.notation.as_deref().map_or_else(|| formula.clone(), plain);
    let name = ui.say(&message!("playground-feature", text = written.replace('\u{200a}', "")));
    let fixed = ui.is_locked("network") || (column.is_some() && ui.checked.network.inputs() == 1);
    let click = ui.click(move |bench| bench.edit(Keep::Other, |it| flip(it, &formula, column)));
    html! {
        button.tile type="button" aria-label=(name) title=(name) aria-pressed=(column.is_some())
            aria-disabled=[fixed.then_some("true")] data-click=(click) {
            span.tag.math {
                @match &switch.notation { Some(notation) => (math(notation)), None => (switch.formula) }
            }
        }
    }
}

pub fn column(ui: &Ui, domain: &Domain, switches: &[Switch]) -> Markup {
    if let Domain::Bitmap(pixels) = domain {
        let strip = domain.strip(std::slice::from_ref(pixels), SMALL);
        return html! { div.tiles { (picture(ui, strip)) span.tile {} } };
    }
    let expressions: Vec<_> = switches.iter().map(|switch| switch.expression.clone()).collect();
    let (checked, over, key) = (ui.checked.clone(), domain.clone(), domain.bits());
    let strip = ui.bench.cache.later("feature-maps", (ui.bench.revision(), key), async move |_| {
        let tile = |feature| over.feature_tile(&checked, feature, SMALL);
        over.strip(&expressions.iter().map(tile).collect::<Vec<_>>(), SMALL)
    });
    let hidden = ui.checked.network.inputs() - switches.iter().filter_map(|it| it.column).count();
    html! {
        div.tiles role="group" aria-label=(ui.t("playground-features")) {
            @if let Some(strip) = strip.latest { (picture(ui, (*strip).clone())) }
            @for switch in switches { (button(ui, switch)) }
        }
        @if hidden > 0 { span.caption { "+" (hidden) } }
    }
}
