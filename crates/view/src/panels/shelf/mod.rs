//! The textbook shelf: worked examples by book, each with what its book prints.
//!
//! A setup's `state.printed` names the book, and lists the printed values by their JSON pointer
//! into the result of a run.

mod printed;

use maud::{Markup, html};
use perceptron_lab::message;

use crate::{Workbench, lesson::Setup, parts::panel_in, text::prose, ui::Ui};

fn book(setup: &Setup) -> Option<&str> {
    setup.state.get("printed")?.get("book")?.as_str()
}

/// Each pointer with its printed value.
fn values(setup: &Setup) -> Option<Vec<(String, String)>> {
    let values = setup.state.get("printed")?.get("values")?.as_object()?;
    values.iter().map(|(pointer, value)| Some((pointer.clone(), value.as_str()?.into()))).collect()
}

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "shelf" => panel_in!(basics, shelf),
        "printed" => panel_in!(basics, source),
        _ => return None,
    })
}

fn own(ui: &Ui, part: &str) -> String {
    ui.t(&format!("lesson-{}-{part}", ui.bench.lesson()))
}

/// A list where there is room, and a menu where there is not.
fn shelf(ui: &Ui) -> Markup {
    let session = &ui.bench.session;
    let cases = session.lesson.setups.iter().enumerate();
    let cases: Vec<_> =
        cases.filter_map(|(index, setup)| Some((index, book(setup)?, &setup.id))).collect();
    if cases.is_empty() || !ui.bench.host.locks.is_empty() {
        return html! {};
    }
    let title = |book: &str| ui.t(&format!("book-{book}"));
    let options = cases
        .iter()
        .map(|(index, book, id)| (*index, format!("{} · {}", title(book), own(ui, id))));
    let body = html! {
        div.menu { (ui.select(&ui.t("shelf-example"), session.setup, options, Workbench::open_setup)) }
        div.books {
            @for cases in cases.chunk_by(|a, b| a.1 == b.1) {
                div role="group" aria-label=(title(cases[0].1)) {
                    h3 { (title(cases[0].1)) }
                    @for &(index, _, id) in cases {
                        (ui.toggle(own(ui, id), index == session.setup, move |bench| bench.open_setup(index)))
                    }
                }
            }
        }
    };
    ui.panel("shelf", &ui.t("shelf-title"), html! {}, body)
}

fn source(ui: &Ui) -> Markup {
    let (index, setup) = (ui.bench.session.setup, ui.bench.session.setup());
    let Some((book, values)) = book(setup).zip(values(setup)) else { return html! {} };
    let source = ui.t(&format!("book-{book}-credit"));
    let tools = html! {
        @if ui.bench.is_edited() { (ui.button(ui.t("printed-restore"), move |bench| bench.open_setup(index))) }
    };
    let body = html! {
        p.credit {
            strong { (own(ui, &setup.id)) } " "
            span.note { (ui.say(&message!("printed-credit", source = source))) }
        }
        p { (prose(&own(ui, &format!("{}-note", setup.id)))) }
        (printed::table(ui, values))
        details {
            summary { (ui.t("symbol-key")) }
            ul.symbols { @for line in own(ui, "key").lines() { li { (prose(line)) } } }
        }
    };
    ui.panel("printed", &ui.t("printed-title"), tools, body)
}
