//! The stretch of a run that is written out. A rule that takes no steps has its samples instead.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use perceptron_lab::{experiment::Count, message};

use super::Choices;
use crate::ui::Ui;

/// The chosen stretch, cut to `most` steps, and the controls that choose it.
pub fn range(ui: &Ui, most: u64) -> (RangeInclusive<u64>, Markup) {
    let (kind, total) = match ui.checked.rule().takes_steps() {
        true => ("steps", ui.bench.last_step_shown()),
        false => ("rows", ui.experiment.data.inputs.len() as u64),
    };
    let choices = ui.bench.local::<Choices>();
    let first = choices.first.unwrap_or(1).clamp(1, total.max(1));
    let wanted = choices.last.unwrap_or(total).max(first).min(total);
    let last = wanted.min(first + most - 1);
    let field = |id: &'static str, value: u64, low: u64, set: fn(&mut Choices, u64)| {
        let name = ui.say(&message!(id, kind = kind));
        let field = ui.field(id, &name, &value.to_string(), move |bench, text| {
            let number =
                Some(Count::parse(text)?.0).filter(|number| (low..=total).contains(number));
            let number = number.ok_or(message!("problem-between", low = low, high = total))?;
            bench.update_local(|choices: &mut Choices| set(choices, number));
            Ok(())
        });
        html! { label.pair { (name) (field) } }
    };
    let controls = html! {
        div.line.stretch {
            (field("export-first", first, 1, |choices, first| {
                (choices.first, choices.last) = (Some(first), choices.last.filter(|&last| last >= first));
            }))
            (field("export-last", last, first, |choices, last| choices.last = Some(last)))
            span.hint { (ui.say(&message!("export-total", total = total, kind = kind))) }
        }
        div #export-limit {
            (ui.field_error(&["export-"]))
            @if last < wanted {
                p.hint { (ui.say(&message!("export-most", most = most, kind = kind, next = last + 1))) }
            }
        }
    };
    (first..=last, controls)
}
