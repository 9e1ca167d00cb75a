//! Where each kind puts what is given, and what is asked.

use std::ops::Range;

use maud::{Markup, html};
use perceptron_core::Exact;
use perceptron_lab::{
    SampleRecord,
    exercise::{Cell, Kind},
    message,
};

use super::{Sheet, figures, line_name, number};
use crate::{
    plot::Class,
    text::{Digits, math},
    ui::{Icon, class_mark},
};

pub fn of(sheet: &Sheet) -> Markup {
    match sheet.variant.kind {
        Kind::Trace => trace(sheet),
        Kind::Weights => html! { (truth_table(sheet)) div.asked { (line(sheet, 0..4)) } },
        Kind::Separable => separable(sheet),
        Kind::Xor => html! {
            div.given { (figures::network(sheet.language, "o")) (truth_table(sheet)) }
            div.asked { (units(sheet, 1)) }
        },
        Kind::LeastSquares => least_squares(sheet),
        Kind::Backprop => backprop(sheet),
    }
}

fn headings(symbols: &[&str]) -> Markup {
    html! { @for symbol in symbols { th.math scope="col" { (math(symbol)) } } }
}

fn numbers(values: &[Exact]) -> Markup {
    html! { @for value in values { td { (number(value)) } } }
}

fn slots(sheet: &Sheet, cells: Range<usize>) -> Markup {
    html! { @for cell in cells { td.entry { ((sheet.slot)(cell)) } } }
}

/// `symbol = [box]` for each cell.
fn equations(sheet: &Sheet, cells: Range<usize>) -> Markup {
    html! {
        div.equations {
            @for cell in cells {
                span.pair {
                    span.math { (math(&sheet.variant.cells[cell].symbol)) " =" } ((sheet.slot)(cell))
                }
            }
        }
    }
}

fn named(name: &str, content: Markup) -> Markup {
    html! { div.working-line { span.caption { (name) } (content) } }
}

fn line(sheet: &Sheet, cells: Range<usize>) -> Markup {
    named(&line_name(sheet.language, sheet.variant, cells.start), equations(sheet, cells))
}

fn trace(sheet: &Sheet) -> Markup {
    let (variant, language) = (sheet.variant, sheet.language);
    let (inputs, targets) = (variant.inputs(), variant.targets());
    html! {
        table {
            thead { tr {
                th scope="col" { (language.text("exercise-step")) }
                (headings(&["x_1", "x_2", "d", "net", "o", "T", "w_1", "w_2"]))
            } }
            tbody {
                tr {
                    th scope="row" { "0" }
                    td.caption colspan="5" { (language.text("exercise-start")) }
                    (numbers(&variant.weights(0)[0]))
                }
                @for step in 0..variant.cells.len() / 5 {
                    tr {
                        th scope="row" { (step + 1) }
                        (numbers(&inputs[step % inputs.len()]))
                        td { (number(&targets[step % inputs.len()])) }
                        (slots(sheet, 5 * step..5 * step + 5))
                    }
                }
            }
        }
    }
}

/// What the answer's own weights make of a sample.
fn outcome(sheet: &Sheet, record: &SampleRecord) -> Markup {
    let shown =
        if record.layers.len() > 1 { &record.layers[0].outputs } else { &record.last().nets };
    let is_right = record.last().outputs == record.targets;
    let (icon, word) = if is_right {
        (Icon::Right, "exercise-row-right")
    } else {
        (Icon::Wrong, "exercise-row-wrong")
    };
    html! {
        @for value in shown.iter().chain(&record.last().outputs) {
            td { (Digits::default().label(value.to_f64())) }
        }
        td.good[is_right].bad[!is_right] { span role="img" aria-label=(sheet.language.text(word)) { (icon) } }
    }
}

fn truth_table(sheet: &Sheet) -> Markup {
    let (variant, inputs) = (sheet.variant, sheet.variant.inputs());
    let own: &[&str] = if variant.kind == Kind::Xor { &["z_1", "z_2", "o"] } else { &["net", "o"] };
    html! {
        table.samples {
            thead { tr {
                (headings(&["x_1", "x_2", "x_3"][..inputs[0].len()])) (headings(&["d"]))
                @if !sheet.samples.is_empty() { (headings(own)) td {} }
            } }
            tbody {
                @for (row, target) in variant.targets().iter().enumerate() {
                    tr {
                        (numbers(&inputs[row]))
                        td.target { (number(target)) " " (class_mark(Class::of_side(*target == Exact::ONE))) }
                        @if let Some(record) = sheet.samples.get(row) { (outcome(sheet, record)) }
                    }
                }
            }
        }
    }
}

/// The three units of a 2-2-1 network, of which the first so many are given.
fn units(sheet: &Sheet, given: usize) -> Markup {
    let (language, variant) = (sheet.language, sheet.variant);
    let hidden = |number: usize| language.say(&message!("exercise-hidden-unit", number = number));
    let names = [hidden(1), hidden(2), language.text("exercise-output-unit")];
    let weights = [variant.weights(0), variant.weights(1)].concat();
    html! {
        table.units {
            thead { tr { td {} (headings(&["T", "w_1", "w_2"])) } }
            tbody {
                @for (unit, name) in names.iter().enumerate() {
                    tr {
                        th scope="row" { (name) }
                        @if unit < given {
                            (numbers(&weights[unit]))
                        } @else {
                            (slots(sheet, 3 * (unit - given)..3 * (unit - given + 1)))
                        }
                    }
                }
            }
        }
    }
}

fn separable(sheet: &Sheet) -> Markup {
    let chosen = sheet.answers.map(|answers| answers.get(Cell::CHOICE).map_or("", String::as_str));
    let proof = |id, cells| named(&sheet.language.text(id), equations(sheet, cells));
    html! {
        (truth_table(sheet))
        (figures::plane(sheet))
        div.asked {
            (named(&sheet.language.text("exercise-your-answer"), html! { div.equations { ((sheet.slot)(0)) } }))
            @match chosen {
                None => { (proof("exercise-if-separable", 1..4)) (proof("exercise-if-not-separable", 4..6)) }
                Some("yes") => (line(sheet, 1..4)),
                Some("no") => (line(sheet, 4..6)),
                Some(_) => {},
            }
        }
    }
}

fn least_squares(sheet: &Sheet) -> Markup {
    let variant = sheet.variant;
    let matrix = |symbol: &str, cells: Range<usize>| {
        let name = line_name(sheet.language, variant, cells.start);
        named(
            &name,
            html! {
                span.pair {
                    span.math { (math(symbol)) " =" }
                    span.bracketed.square[cells.len() == 4] { @for cell in cells { ((sheet.slot)(cell)) } }
                }
            },
        )
    };
    html! {
        div.given {
            table.samples { tbody {
                @for (symbol, values) in [("x", variant.inputs().concat()), ("t", variant.targets())] {
                    tr { th.math scope="row" { (math(symbol)) } (numbers(&values)) }
                }
            } }
            (figures::fit(sheet))
        }
        div.asked {
            (matrix("U^[T]U", 0..4)) (matrix("U^[T]T", 4..6)) (line(sheet, 6..8)) (line(sheet, 8..9))
        }
    }
}

fn backprop(sheet: &Sheet) -> Markup {
    let variant = sheet.variant;
    let values =
        [variant.inputs().concat(), variant.targets(), vec![variant.experiment.training.rate()]];
    let new_weights = |cells: Range<usize>| {
        let name = line_name(sheet.language, variant, cells.start);
        let units = cells.step_by(3).map(|first| equations(sheet, first..first + 3));
        named(&name, html! { div.by-unit { @for unit in units { (unit) } } })
    };
    html! {
        div.given {
            (figures::network(sheet.language, "y"))
            table.samples {
                thead { tr { (headings(&["x_1", "x_2", "t", "η"])) } }
                tbody { tr { (numbers(&values.concat())) } }
            }
            (units(sheet, 3))
        }
        div.asked {
            @for cells in [0..2, 2..4, 4..6, 6..7, 7..9] { (line(sheet, cells)) }
            (new_weights(9..12)) (new_weights(12..18))
        }
    }
}
