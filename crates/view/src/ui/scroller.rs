//! A table that scrolls through any number of rows while the page holds only those in view.

use std::ops::Range;

use maud::{Markup, html};

use super::{Event, Ui};
use crate::bench::Local;

/// As in the style sheet.
const ROW_PIXELS: u64 = 28;
const VISIBLE_ROWS: u64 = 8;
/// Browsers cap an element's height, Firefox at about 17 million pixels.
const MOST_PIXELS: u64 = 8_000_000;

/// For each table that was scrolled by hand: the row it was following then, and its first row.
#[derive(Clone, Default)]
struct Scrolled(Vec<(&'static str, (u64, u64))>);

impl Local for Scrolled {
    const NAME: &'static str = "scrolled";
}

/// The part of a table that is in view.
pub struct Window {
    name: &'static str,
    total: u64,
    followed: u64,
    pub rows: Range<u64>,
}

impl Window {
    fn hidden(&self) -> u64 {
        self.total - (self.rows.end - self.rows.start)
    }
}

impl Ui<'_> {
    /// Keeps the row `followed` in view, until the table is scrolled by hand.
    pub fn window(&self, name: &'static str, total: u64, followed: u64) -> Window {
        let scrolled = self.bench.local::<Scrolled>();
        let first = match scrolled.0.iter().find(|table| table.0 == name).map(|table| table.1) {
            Some((then, first))
                if then == followed || (first..first + VISIBLE_ROWS).contains(&followed) =>
            {
                first
            }
            _ => followed.saturating_sub(VISIBLE_ROWS / 2),
        };
        let first = first.min(total.saturating_sub(VISIBLE_ROWS));
        Window { name, total, followed, rows: first..total.min(first + VISIBLE_ROWS) }
    }

    /// Remembers the window, so that a click on a row does not move the rows under the pointer.
    pub fn hold(&self, window: &Window) -> impl Fn(&mut crate::Workbench, u64) + Clone + use<> {
        let (name, followed) = (window.name, window.followed);
        move |bench, first| {
            bench.update_local(|all: &mut Scrolled| {
                all.0.retain(|table| table.0 != name);
                all.0.push((name, (followed, first)));
            });
        }
    }

    /// `head` is the header's cells, and `body` the rows of `window`.
    pub fn scroller(&self, window: &Window, label: &str, head: Markup, body: Markup) -> Markup {
        let (hidden, hold) = (window.hidden(), self.hold(window));
        let scroll = self.on(move |bench, event| {
            if let Event::Scroll(part) = event {
                hold(bench, (part * hidden as f64).round() as u64);
            }
        });
        let height = ((window.total + 1) * ROW_PIXELS).min(MOST_PIXELS);
        let at = |row: u64| (row as f64 - 0.5) / hidden.max(1) as f64;
        html! {
            div.scroller.tall[hidden > 0] id=(format!("scroller-{}", window.name)) role="group" aria-label=(label) tabindex="0"
                data-scroll=(scroll)
                data-between=(format!("{} {}", at(window.rows.start), at(window.rows.start + 1))) {
                table aria-rowcount=(window.total + 1) { thead { tr aria-rowindex="1" { (head) } } tbody { (body) } }
                svg.spacer width="1" height=(height) aria-hidden="true" {}
            }
        }
    }
}
