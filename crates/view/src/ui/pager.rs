//! A long list of fields, shown a part at a time. Hundreds at once are slow to lay out.

use std::ops::Range;

use maud::{Markup, html};

use super::Ui;
use crate::{Workbench, bench::Local};

/// Each list that was turned, and its page.
#[derive(Clone, Default)]
struct Turned(Vec<(&'static str, usize)>);

impl Local for Turned {
    const NAME: &'static str = "turned";
}

/// `count` items, `size` to a page.
#[derive(Clone, Copy)]
pub struct Pages {
    pub count: usize,
    pub size: usize,
}

impl Pages {
    pub fn items(self, page: usize) -> Range<usize> {
        page * self.size..self.count.min((page + 1) * self.size)
    }
}

impl Ui<'_> {
    /// Empty if there is only one page. `label` is a message.
    pub fn page_menu(
        &self,
        label: &str,
        pages: Pages,
        page: usize,
        turn: impl Fn(&mut Workbench, usize) + 'static,
    ) -> Markup {
        let name = |items: Range<usize>| format!("{}–{}", items.start + 1, items.end);
        let all = (0..pages.count.div_ceil(pages.size)).map(|page| (page, name(pages.items(page))));
        html! {
            @if pages.count > pages.size {
                label.pair { (self.t(label)) (self.select(&self.t(label), page, all, turn)) }
            }
        }
    }

    /// The items of a list that are shown, and the menu that shows others.
    pub fn pager(&self, label: &'static str, pages: Pages) -> (Range<usize>, Markup) {
        let turned = self.bench.local::<Turned>();
        let page = turned.0.iter().find(|list| list.0 == label).map_or(0, |list| list.1);
        let page = page.min(pages.count.saturating_sub(1) / pages.size);
        let menu = self.page_menu(label, pages, page, move |bench, page| {
            bench.update_local(|all: &mut Turned| {
                all.0.retain(|list| list.0 != label);
                all.0.push((label, page));
            });
        });
        (pages.items(page), menu)
    }
}
