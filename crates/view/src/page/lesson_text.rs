//! A lesson's words. Its messages are `lesson-<id>-` followed by:
//!
//! - `title`, and `lead` for one line below it;
//! - `text`: paragraphs with blank lines between them;
//! - `key`, if it has one: a line for each symbol;
//! - a setup's id for its button, and that with `-note` for what to look at once it is open.

use maud::{Markup, html};
use perceptron_lab::message;

use super::navigation::lesson_after;
use crate::{text::prose, ui::Ui};

pub fn title(ui: &Ui, lesson: &str) -> String {
    ui.t(&format!("lesson-{lesson}-title"))
}

fn own(ui: &Ui, part: &str) -> String {
    ui.t(&format!("lesson-{}-{part}", ui.bench.lesson()))
}

fn optional(ui: &Ui, part: &str) -> Option<String> {
    ui.bench.host.language.find(&format!("lesson-{}-{part}", ui.bench.lesson()), &[])
}

pub fn reset(ui: &Ui) -> Markup {
    let hint = ui.t(if ui.bench.host.is_prepared() { "share-reset" } else { "reset-lesson" });
    html! {
        button type="button" title=(hint) data-click=(ui.click(crate::Workbench::reset)) {
            (ui.t("reset"))
        }
    }
}

pub fn heading(ui: &Ui) -> Markup {
    let given = &ui.bench.host.heading;
    let title = if given.is_empty() { own(ui, "title") } else { given.clone() };
    html! {
        div.heading {
            @if ui.bench.host.site { h1 { (title) } } @else { h2 { (title) } }
            @if given.is_empty() { p { (prose(&own(ui, "lead"))) } }
        }
    }
}

/// The setups of a lesson that has no text beside it.
pub fn starting_points(ui: &Ui) -> Markup {
    let (session, edited) = (&ui.bench.session, ui.bench.is_edited());
    let setups = session.lesson.setups.iter().enumerate();
    let options = setups.map(|(index, setup)| (Some(index), own(ui, &setup.id)));
    let options = edited.then(|| (None, ui.t("own-edits"))).into_iter().chain(options);
    let choose = |bench: &mut crate::Workbench, setup: Option<usize>| {
        setup.into_iter().for_each(|setup| bench.open_setup(setup));
    };
    html! {
        div.chips role="group" aria-label=(ui.t("starting-points")) {
            span.caption { (ui.t("starting-points")) }
            // A phone shows the menu in place of the buttons.
            (ui.select(&ui.t("starting-points"), (!edited).then_some(session.setup), options, choose))
            @for (index, setup) in session.lesson.setups.iter().enumerate() {
                (ui.toggle(own(ui, &setup.id), index == session.setup && !edited, move |bench| bench.open_setup(index)))
            }
        }
    }
}

fn things_to_try(ui: &Ui) -> Markup {
    let session = &ui.bench.session;
    let setups = session.lesson.setups.iter().enumerate().skip(1);
    let permitted: Vec<_> = setups.filter(|&(index, _)| ui.bench.permits_setup(index)).collect();
    html! {
        @if !permitted.is_empty() { h2 { (ui.t("things-to-try")) } }
        ul.tries {
            @for (index, setup) in permitted {
                @let open = index == session.setup;
                li data-jump="top" {
                    (ui.toggle(html! { span { (prose(&own(ui, &setup.id))) } }, open, move |bench| bench.open_setup(index)))
                    @if let Some(note) = optional(ui, &format!("{}-note", setup.id)).filter(|_| open) {
                        p { (prose(&note)) }
                    }
                }
            }
        }
    }
}

/// Where the text stands below the panels: the way down to it, and the note of what is being tried.
pub fn signpost(ui: &Ui) -> Markup {
    let session = &ui.bench.session;
    let note = optional(ui, &format!("{}-note", session.setup().id)).filter(|_| session.setup > 0);
    html! {
        div.signpost #signpost {
            @if let Some(note) = note { p { (prose(&note)) } }
            button.link type="button" data-jump="text" { (ui.t("to-the-text")) }
        }
    }
}

pub fn aside(ui: &Ui) -> Markup {
    let host = &ui.bench.host;
    let next = lesson_after(ui.bench.lesson()).filter(|_| host.site && !host.is_prepared());
    html! {
        section.text #text aria-label=(ui.t("lesson-text")) tabindex="0" {
            @for paragraph in own(ui, "text").split("\n\n") {
                @let is_formula = paragraph.starts_with('$') && paragraph[1..].find('$') == Some(paragraph.len() - 2);
                p.display[is_formula] { (prose(paragraph)) }
            }
            @if ui.bench.session.lesson.setups.len() > 1 { (things_to_try(ui)) }
            @if let Some(key) = optional(ui, "key") {
                h2 { (ui.t("symbol-key")) }
                ul.symbols { @for line in key.lines() { li { (prose(line)) } } }
            }
            (crate::exercises::invitation(ui))
            @if let Some(next) = next {
                p.next { (ui.lesson_link(next, ui.say(&message!("next-lesson", title = title(ui, next))))) }
            }
        }
    }
}
