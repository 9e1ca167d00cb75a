//! How many Boolean functions are separable, counted while the page is open.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{
    Exact,
    census::{Census, census},
};
use perceptron_lab::message;

use crate::{
    text::{Digits, grouped, math},
    ui::Ui,
};

/// The counts for 1, 2, … inputs, as far as they have been made. They are made in turn.
fn counted(ui: &Ui) -> Vec<Rc<Option<Census>>> {
    let count = |inputs: usize| {
        let work = async move |pace: &_| census(inputs, pace).await;
        ui.bench.cache.later(&format!("census-{inputs}"), (), work).ready()
    };
    (1..=Census::MAX_INPUTS).map_while(count).collect()
}

fn cells(found: &Census) -> Markup {
    let share = 100.0 * found.separable as f64 / found.functions as f64;
    html! {
        td {
            @if found.functions <= 1 << 16 { (grouped(found.functions as u64)) }
            @else { (math(&format!("2^{}", found.functions.ilog2()))) }
        }
        td { strong { (grouped(found.separable as u64)) } }
        td { (Digits::Places(2).show(&Exact::from_shortest(share).unwrap_or_default().into())) "%" }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let counted = counted(ui);
    let found = |inputs: usize| -> Option<Census> { **counted.get(inputs - 1)? };
    let body = html! {
        table {
            thead { tr {
                th scope="col" { (ui.prose(&message!("counts-inputs"))) }
                @for title in ["counts-functions", "counts-separable", "counts-share"] {
                    th scope="col" { (ui.t(title)) }
                }
            } }
            tbody {
                @for inputs in 1..=Census::MAX_INPUTS {
                    tr.now[inputs == ui.experiment.data.input_count()] {
                        td { (inputs) }
                        @match found(inputs) {
                            Some(found) => (cells(&found)),
                            None => td.note colspan="3" { (ui.t("counts-counting")) },
                        }
                    }
                }
            }
        }
        @if let Some(last) = found(Census::MAX_INPUTS) {
            p.note { (ui.prose(&message!("counts-dropped-digit", count = last.separable))) }
        }
    };
    let tools = html! {
        @if counted.len() < Census::MAX_INPUTS {
            progress aria-label=(ui.t("counts-counting")) max=(Census::MAX_INPUTS) value=(counted.len()) {}
        } @else {
            span.caption { (ui.t("counts-computed")) }
        }
    };
    ui.panel("counts", &ui.t("counts-title"), tools, body)
}
