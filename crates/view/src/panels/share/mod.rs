//! The Share dialog: choices and a preview above, and what they give below.

mod choices;
mod outputs;
mod qr;

use maud::{Markup, html};

pub use choices::Choices;

use crate::{
    Workbench,
    ui::{Event, Icon, Ui},
};

pub fn button(ui: &Ui) -> Markup {
    html! {
        button.share type="button" aria-label=(ui.t("share-title")) title=(ui.t("share-title"))
            data-click=(ui.click(open)) { (Icon::Share) span.wide-only { (ui.t("share-title")) } }
    }
}

pub fn open(bench: &mut Workbench) {
    bench.playback.playing = false;
    bench.notice.clear();
    let mut choices = bench.sharing.choices.take().unwrap_or_else(|| Choices::of(&bench.share()));
    choices.refresh(bench);
    (bench.sharing.choices, bench.dialog) = (Some(choices), Some("share"));
}

fn choose(bench: &mut Workbench, change: impl FnOnce(&mut Choices)) {
    if let Some(choices) = &mut bench.sharing.choices {
        choices.copied = None;
        change(choices);
    }
}

fn open_file(bench: &mut Workbench, event: Event) {
    if let Event::File { bytes, .. } = event {
        bench.open_file(&bytes);
    }
}

/// The place for a second element, which the host fills with the lesson and the experiment.
fn preview(ui: &Ui, choices: &Choices) -> Markup {
    html! {
        div.preview {
            h3 #share-preview-title { (ui.t("share-preview")) }
            div.window {
                div role="group" aria-labelledby="share-preview-title" tabindex="0" {
                    div #share-preview inert data-look=(choices.look(ui.bench).to_json()) {}
                }
            }
        }
    }
}

pub fn dialog(ui: &Ui) -> Markup {
    let Some(choices) = &ui.bench.sharing.choices else { return html! {} };
    let made = outputs::made(ui, choices);
    html! {
        @if choices.large_code {
            (qr::large(ui, choices, &made))
        } @else {
            div.sharing #sharing {
                (choices::form(ui, choices))
                (preview(ui, choices))
                (outputs::all(ui, choices, &made))
            }
        }
    }
}
