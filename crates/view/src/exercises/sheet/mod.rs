//! A variant's question, with a place for each answer. It serves the screen and paper alike.

mod figures;
mod layouts;

use maud::{Markup, html};
use perceptron_core::{Activation, Exact};
use perceptron_lab::{
    SampleRecord,
    exercise::{Answers, Cell, Kind, Variant},
    message,
};

use crate::text::{Language, prose};

/// The answers to whether points are separable, and the messages that name them.
pub const CHOICES: [(&str, &str); 2] =
    [("yes", "exercise-is-separable"), ("no", "exercise-not-separable")];

pub struct Sheet<'a> {
    pub language: Language,
    pub variant: &'a Variant,
    /// The place for a cell's answer, by its index.
    pub slot: &'a dyn Fn(usize) -> Markup,
    /// `None` on a blank sheet, which has room for either proof.
    pub answers: Option<&'a Answers>,
    /// What the answer's weights do with each sample, if that is known.
    pub samples: &'a [SampleRecord],
}

fn number(value: &impl ToString) -> String {
    value.to_string().replace('-', "−")
}

impl Sheet<'_> {
    pub fn render(&self) -> Markup {
        let (variant, experiment) = (self.variant, &self.variant.experiment);
        let low = if experiment.network.layers[0].activation == Activation::Step { 0 } else { -1 };
        let args = [("rate", experiment.training.rate().to_string()), ("low", low.to_string())];
        let task = self.language.find(&format!("exercise-{}-task", variant.kind.name()), &args);
        html! {
            p.question { (prose(&task.unwrap_or_default())) }
            div.sheet data-kind=(variant.kind.name()) { (layouts::of(self)) }
        }
    }
}

/// A sheet with empty boxes, or with its key in them.
pub fn on_paper(language: Language, variant: &Variant, with_key: bool) -> Markup {
    let key = with_key.then(|| variant.key());
    let slot = |index: usize| {
        let id = &variant.cells[index].id;
        let answer = key.as_ref().and_then(|key| key.get(id));
        html! {
            @if id == Cell::CHOICE {
                @for (value, label) in CHOICES {
                    span.pair {
                        span.box.tick { @if answer.is_some_and(|answer| answer == value) { "×" } }
                        (language.text(label))
                    }
                }
            } @else {
                span.box { (answer.map(number).unwrap_or_default()) }
            }
        }
    };
    let samples = key.as_ref().map(|key| variant.mark(key).samples).unwrap_or_default();
    Sheet { language, variant, slot: &slot, answers: key.as_ref(), samples: &samples }.render()
}

/// What the line of working that holds a cell is called.
pub fn line_name(language: Language, variant: &Variant, cell: usize) -> String {
    let number = variant.cells[cell].line + 1;
    match (variant.kind, cell) {
        (Kind::Trace, _) => language.say(&message!("exercise-step-number", number = number)),
        (Kind::Weights, _) | (Kind::Separable, 0) => language.text("exercise-your-answer"),
        (Kind::Separable, _) => language.text("exercise-your-proof"),
        (Kind::Xor, 0..3) => language.say(&message!("exercise-hidden-unit", number = 2)),
        (Kind::Xor, _) => language.text("exercise-output-unit"),
        (kind, _) => language.text(&format!("exercise-{}-line-{number}", kind.name())),
    }
}

/// Hints count from 1. The last may begin the first net input, from given numbers only.
pub fn hint(language: Language, variant: &Variant, step: u8) -> Markup {
    let factor = |value: &Exact| match value.sign().is_lt() {
        true => format!("({})", number(value)),
        false => number(value),
    };
    let id = format!("exercise-{}-hint-{step}", variant.kind.name());
    let mut args = Vec::new();
    if matches!(variant.kind, Kind::Trace | Kind::Backprop) {
        let inputs = [Exact::integer(-1)].into_iter().chain(variant.inputs().remove(0));
        let terms = variant.weights(0).remove(0).into_iter().zip(inputs);
        let terms: Vec<_> = terms.map(|(w, x)| format!("{}·{}", factor(&w), factor(&x))).collect();
        args.push(("sum", terms.join(" + ")));
    }
    prose(&language.find(&id, &args).unwrap_or_default())
}
