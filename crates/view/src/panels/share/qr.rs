//! The link as a QR code.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Choices, choose, outputs::Made};
use crate::{Download, Workbench, ui::Ui};

/// Light modules that the standard asks for on each side.
const QUIET_ZONE: i32 = 4;

/// An SVG file, black on white in either theme. `None` if the link is too long for a code.
pub fn picture(link: &str) -> Option<Markup> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox=(format!("0 0 {side} {side}"))
            shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) {}
        }
    })
}

fn shown(ui: &Ui, code: &Markup) -> Markup {
    html! { div.code role="img" aria-label=(ui.t("share-code")) { (code) } }
}

/// The size button has one id in both views, and so keeps the focus.
fn buttons(ui: &Ui, code: &Markup, large: bool) -> Markup {
    let resize = ui.click(move |bench| choose(bench, |choices| choices.large_code = !large));
    let svg = code.0.clone();
    let save = move |bench: &mut Workbench| {
        let (name, bytes) = ("perceptron-lab-qr.svg".into(), svg.clone().into_bytes());
        bench.downloads.push(Download { name, media_type: "image/svg+xml", bytes });
    };
    html! {
        div.line.small {
            button #share-resize type="button" data-click=(resize) {
                (ui.t(if large { "share-back" } else { "share-enlarge" }))
            }
            (ui.button(ui.t("share-save-code"), save))
        }
    }
}

pub fn small(ui: &Ui, made: &Made) -> Markup {
    html! {
        div.qr {
            @match &made.code {
                Ok(code) => { (shown(ui, code)) (buttons(ui, code, false)) }
                Err(why) => p.code.note { (ui.t(why)) }
            }
        }
    }
}

/// For a projector.
pub fn large(ui: &Ui, choices: &Choices, made: &Made) -> Markup {
    html! {
        div.qr.large #share-large {
            h3 { (choices.look(ui.bench).heading) }
            @if let Ok(code) = &made.code { (shown(ui, code)) (buttons(ui, code, true)) }
        }
    }
}
