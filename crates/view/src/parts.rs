//! Code and text that the first screen does not need. The build moves them into wasm files of their
//! own, the parts, and the site fetches a part when it is asked for. Elsewhere all are there at once.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use maud::{Markup, html};
use perceptron_lab::{Message, message};
#[doc(hidden)]
pub use wasm_split_helpers as splitter;

use crate::{Workbench, ui::Ui};

/// Gives a function, or `None` while its part is on its way. What only such functions use goes
/// into their part.
#[macro_export]
macro_rules! from_part {
    ($part:ident, $function:path as $signature:ty) => {{
        use $crate::parts::splitter;
        #[splitter::wasm_split($part, fallible, wasm_split_path = splitter)]
        fn $part() -> Result<$signature, splitter::SplitLoaderError> {
            Ok($function)
        }
        $crate::parts::at_once($part()).ok()
    }};
}

/// A panel of a part. A notice holds its place until that has arrived.
macro_rules! panel_in {
    ($part:ident, $panel:path) => {
        |ui| {
            let panel = $crate::from_part!($part, $panel as fn(&Ui) -> Markup);
            $crate::parts::with_words(ui.bench, panel).unwrap_or($crate::parts::awaited)(ui)
        }
    };
}
pub(crate) use panel_in;

/// `www/src/parts.ts` says at once whether a part is there, so this never waits.
#[doc(hidden)]
pub fn at_once<T>(answer: impl Future<Output = T>) -> T {
    let (mut answer, mut context) = (pin!(answer), Context::from_waker(Waker::noop()));
    loop {
        if let Poll::Ready(answer) = answer.as_mut().poll(&mut context) {
            return answer;
        }
    }
}

/// Keeps back a function that shows text until all of the language has arrived too.
pub(crate) fn with_words<F>(bench: &Workbench, function: Option<F>) -> Option<F> {
    bench.host.language.is_complete().then_some(function)?
}

/// Why something is not shown yet.
pub(crate) fn excuse(ui: &Ui) -> Message {
    if ui.bench.host.is_cut_off { message!("awaited-lost") } else { message!("awaited-loading") }
}

pub(crate) fn awaited(ui: &Ui) -> Markup {
    let is_lost = ui.bench.host.is_cut_off;
    html! {
        div.panel.awaited.lost[is_lost] {
            p role="status" { (ui.say(&excuse(ui))) }
            // Any click makes the host fetch what is missing.
            @if is_lost { button type="button" { (ui.t("awaited-retry")) } }
        }
    }
}
