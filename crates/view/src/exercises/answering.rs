//! A sheet to type in, with its marks, diagnoses and hints.

use maud::{Markup, html};
use perceptron_lab::{
    exercise::{Cell, Verdict, limits},
    experiment::name_of,
    message,
};

use super::{
    attempt::{Attempt, Role},
    sheet::{self, Sheet},
};
use crate::{
    text::{math, plain, prose},
    ui::{Event, Icon, Ui},
};

pub const HINTS: u8 = 3;

fn look(verdict: Option<&Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Right) => "right",
        Some(Verdict::Follows | Verdict::Repeated(_)) => "follows",
        Some(Verdict::Slipped(_) | Verdict::Wrong(_) | Verdict::Unreadable(_)) => "wrong",
        _ => "open",
    }
}

fn choice(ui: &Ui, attempt: &Attempt, role: Role) -> Markup {
    let chosen = attempt.paper.answers.get(Cell::CHOICE);
    html! {
        span.segments {
            @for (value, label) in sheet::CHOICES {
                (ui.toggle(ui.t(label), chosen.is_some_and(|chosen| chosen == value), move |bench| {
                    role.change(bench, |attempt| drop(attempt.paper.write(Cell::CHOICE, value)));
                }))
            }
        }
    }
}

fn slot(ui: &Ui, attempt: &Attempt, role: Role, index: usize) -> Markup {
    let (variant, look) = (&attempt.variant, look(attempt.verdict(index)));
    let (cell, id) = (&variant.cells[index], variant.cells[index].id.clone());
    let line = sheet::line_name(ui.bench.host.language, variant, index);
    let name = ui.say(&message!("exercise-cell", line = line, symbol = plain(&cell.symbol)));
    let typed = ui.on(move |bench, event| {
        if let Event::Input(text) = event {
            // The field's `maxlength` keeps out all that would be refused.
            role.change(bench, |attempt| drop(attempt.paper.write(&id, &text)));
        }
    });
    html! {
        span.slot.(look) {
            @if cell.id == Cell::CHOICE {
                (choice(ui, attempt, role))
            } @else {
                input id=(format!("answer-{}", cell.id)) type="text" aria-label=(name)
                    value=[attempt.paper.answers.get(&cell.id)] maxlength=(limits::ANSWER)
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next"
                    aria-invalid=[(look == "wrong").then_some("true")] data-input=(typed)
                    aria-describedby=[(look != "open").then(|| format!("verdict-{look}"))];
            }
            @match look {
                "right" => (Icon::Right),
                "wrong" => (Icon::Wrong),
                _ => {},
            }
        }
    }
}

fn diagnosis(ui: &Ui, verdict: &Verdict) -> Option<Markup> {
    Some(match verdict {
        Verdict::Slipped(slips) => html! {
            @for slip in slips { (prose(&ui.t(&format!("exercise-slip-{}", name_of(slip))))) (ui.gap()) }
        },
        Verdict::Wrong(Some(message)) => ui.prose(message),
        Verdict::Wrong(None) => html! { (ui.t("exercise-wrong")) },
        Verdict::Unreadable(message) => html! { (ui.say(message)) },
        _ => return None,
    })
}

/// Cells of one line that are wrong in the same way share an entry.
fn diagnoses(ui: &Ui, attempt: &Attempt, verdicts: &[Verdict]) -> Markup {
    let cells = &attempt.variant.cells;
    let faulty: Vec<usize> =
        (0..cells.len()).filter(|&at| look(verdicts.get(at)) == "wrong").collect();
    let alike =
        |&a: &usize, &b: &usize| cells[a].line == cells[b].line && verdicts[a] == verdicts[b];
    let line = |at| sheet::line_name(ui.bench.host.language, &attempt.variant, at);
    html! {
        @if !faulty.is_empty() {
            ul.diagnoses #verdict-wrong {
                @for group in faulty.chunk_by(alike) {
                    @let symbols: Vec<&str> = group.iter().map(|&at| &*cells[at].symbol).collect();
                    li {
                        strong {
                            @if line(group[0]) == line(group[group.len() - 1]) { (line(group[0])) " " }
                            // Weights that are tried on the table are right or wrong together.
                            @if attempt.marking().is_some_and(|marking| marking.samples.is_empty()) {
                                span.math { (math(&symbols.join(", "))) }
                            }
                        }
                        " " (diagnosis(ui, &verdicts[group[0]]).unwrap_or_default())
                    }
                }
            }
        }
    }
}

fn feedback(ui: &Ui, attempt: &Attempt) -> Markup {
    let Some(marking) = attempt.marking() else { return html! {} };
    let (verdicts, count) = (&marking.verdicts, marking.lines.len());
    let blanks = verdicts.iter().filter(|&verdict| *verdict == Verdict::Blank).count();
    let is_perfect = marking.marks() == count && attempt.paper.checked;
    html! {
        p.score {
            strong.good[is_perfect] {
                (ui.say(&message!("exercise-marks", marks = marking.marks(), count = count)))
            }
            @if !attempt.paper.checked {
                span.note { (ui.t("exercise-changed")) }
            } @else if is_perfect {
                span.good { (ui.t("exercise-all-right")) }
            } @else if blanks > 0 {
                span { (ui.say(&message!("exercise-blank", count = blanks))) }
            }
        }
        (diagnoses(ui, attempt, verdicts))
        @if verdicts.iter().any(|verdict| look(Some(verdict)) == "follows") {
            p.note #verdict-follows { (ui.t("exercise-follows")) }
        }
        span #verdict-right hidden { (ui.t("exercise-row-right")) }
    }
}

fn hints(ui: &Ui, attempt: &Attempt) -> Markup {
    let (language, variant) = (ui.bench.host.language, &attempt.variant);
    html! {
        div.hints role="log" aria-label=(ui.t("exercise-hints")) {
            @for number in 1..=attempt.paper.hints.min(HINTS) {
                p { (sheet::hint(language, variant, number)) }
            }
        }
    }
}

/// `tools` stand beside the buttons that check and hint.
pub fn form(ui: &Ui, attempt: &Attempt, role: Role, tools: Markup) -> Markup {
    let sheet = Sheet {
        language: ui.bench.host.language,
        variant: &attempt.variant,
        slot: &|index| slot(ui, attempt, role, index),
        answers: Some(&attempt.paper.answers),
        samples: attempt.marking().map_or(&[], |marking| &marking.samples),
    };
    let next = attempt.paper.hints.saturating_add(1);
    let hint = ui.click(move |bench| role.change(bench, |attempt| attempt.paper.hints = next));
    let check = ui.click(move |bench| role.change(bench, Attempt::check));
    html! {
        div.exercise-form #exercise-form {
            (sheet.render())
            div.line {
                button.primary #exercise-check type="button" data-click=(check) { (ui.t("exercise-check")) }
                button #exercise-hint type="button" aria-disabled=[(next > HINTS).then_some("true")]
                    data-click=(hint) {
                    (ui.say(&message!("exercise-hint", number = next.min(HINTS), count = HINTS)))
                }
                (tools)
            }
            div.feedback #exercise-feedback role="status" { (feedback(ui, attempt)) }
            (hints(ui, attempt))
            @if let Some(problem) = &attempt.unreadable {
                @let cause = ui.bench.host.language.explain(problem);
                p.field-error { (ui.say(&message!("exercise-unreadable-progress", text = cause))) }
            }
        }
    }
}
