//! Where the table comes from, and how its bytes and cells are read.

use maud::{Markup, html};
use perceptron_lab::{
    Message, limits, message,
    table::{self, Mark, Separator, Table},
};

use super::{Import, Source, bring, reread};
use crate::{
    Workbench,
    ui::{Event, Ui},
};

/// The first three are offered at once when the bytes do not fit.
const ENCODINGS: [&str; 10] = [
    "UTF-8",
    "GB18030",
    "Windows-1252",
    "UTF-16LE",
    "UTF-16BE",
    "Big5",
    "Shift_JIS",
    "EUC-KR",
    "Windows-1250",
    "Windows-1251",
];

pub fn inlet(ui: &Ui, import: &Import) -> Markup {
    let typing = ui.on(|bench, event| {
        if let Event::Input(text) = event {
            bring(bench, String::new(), text.as_bytes().into(), text);
        }
    });
    let has_file = import.source.is_some() && import.typed.is_empty();
    let limits = message!("import-limits", rows = limits::SAMPLES, size = table::MOST_BYTES >> 20);
    html! {
        div.inlet {
            div.line {
                label.button { (ui.t("import-open")) input.unseen #import-file type="file"; }
                span.hint { (ui.t("import-drop")) }
            }
            // HTML drops a first line break, so this one keeps the user's.
            textarea #import-text rows=(if has_file { 2 } else { 6 }) wrap="off"
                aria-label=(ui.t("import-paste")) placeholder=(ui.t("import-placeholder"))
                spellcheck="false" autocapitalize="off" data-paste data-input=(typing) { "\n" (import.typed) }
            @if import.source.is_none() { p.hint { (ui.say(&limits)) } }
        }
    }
}

fn set_encoding(bench: &mut Workbench, encoding: &str) {
    reread(bench, |options| options.encoding = Some(encoding.into()));
}

fn chosen_encoding(import: &Import) -> &'static str {
    let chosen = import.options.encoding.as_deref();
    ENCODINGS.into_iter().find(|&known| Some(known) == chosen).unwrap_or(ENCODINGS[0])
}

fn encoding(ui: &Ui, import: &Import, source: &Source) -> Markup {
    let (name, marked) = (ui.t("import-encoding"), table::marked_encoding(&source.bytes));
    let offered = ENCODINGS.into_iter().filter(|&known| marked.is_none_or(|own| own == known));
    let offered = offered.map(|label| (label, label.to_owned()));
    let current = marked.unwrap_or(chosen_encoding(import));
    html! { label.pair { (name) (ui.select(&name, current, offered, set_encoding)) } }
}

fn separator(ui: &Ui, import: &Import, table: Option<&Table>) -> Markup {
    let current = import.options.separator.or(table.map(|table| table.separator));
    let named = |separator: Separator| {
        let label = message!("import-separator-name", separator = format!("{separator:?}"));
        (Some(separator), ui.say(&label))
    };
    let unknown = current.is_none().then(|| (None, ui.t("import-automatic")));
    let offered = unknown.into_iter().chain(Separator::ALL.map(named));
    let name = ui.t("import-separator");
    html! {
        label.pair {
            (name)
            (ui.select(&name, current, offered, |bench, separator| {
                reread(bench, |options| options.separator = separator);
            }))
        }
    }
}

fn decimal_marks(ui: &Ui, import: &Import) -> Markup {
    html! {
        @for (mark, label) in [(Mark::Point, "import-point"), (Mark::Comma, "import-comma")] {
            (ui.toggle(ui.t(label), import.options.decimal == Some(mark), move |bench| {
                reread(bench, |options| options.decimal = Some(mark));
            }))
        }
    }
}

fn set_header(bench: &mut Workbench, header: bool) {
    reread(bench, |options| options.header = Some(header));
}

/// The source's name and size, and the way in which it is read.
pub fn summary(ui: &Ui, import: &Import, source: &Source, table: Option<&Table>) -> Markup {
    let size = |table: &Table| {
        message!("import-size", rows = table.row_count(), columns = table.columns.len())
    };
    html! {
        p.source {
            strong { @if source.name.is_empty() { (ui.t("import-pasted")) } @else { (source.name) } }
            @if let Some(table) = table {
                span.hint { " · " (ui.say(&size(table))) }
                @if table.skipped > 0 {
                    span.hint { " · " (ui.say(&message!("import-skipped", count = table.skipped))) }
                }
            }
        }
        div.line.small.spread #import-options {
            @if !source.name.is_empty() { (encoding(ui, import, source)) }
            (separator(ui, import, table))
            @if let Some(header) = table.map(|table| table.has_header).or(import.options.header) {
                (ui.checkbox(ui.t("import-header"), header, set_header))
            }
            @if import.options.decimal.is_some() {
                span.segments role="group" aria-label=(ui.t("import-decimal")) {
                    (decimal_marks(ui, import))
                }
            }
        }
    }
}

/// Why the table cannot be read, with whatever could settle it one click away.
pub fn refusal(ui: &Ui, import: &Import, refusal: &Message) -> Markup {
    let others = ENCODINGS.into_iter().take(3).filter(|&other| other != chosen_encoding(import));
    html! {
        div.trouble #import-refusal role="alert" {
            p { (ui.say(refusal)) }
            div.line {
                @match refusal.id {
                    "table-misfit" => @for other in others {
                        @let label = ui.say(&message!("import-read-as", text = other));
                        (ui.button(label, move |bench| set_encoding(bench, other)))
                    },
                    "table-ambiguous" => (decimal_marks(ui, import)),
                    "table-short-header" | "table-no-rows" => {
                        (ui.button(ui.t("import-no-header"), |bench| set_header(bench, false)))
                    },
                    _ => {},
                }
            }
        }
    }
}
