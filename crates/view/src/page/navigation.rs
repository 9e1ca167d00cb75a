//! The ways to another lesson.

use maud::{Markup, Render, html};

use super::lesson_text::title;
use crate::{lesson::COURSE, ui::Ui};

fn all_lessons() -> impl Iterator<Item = &'static str> {
    COURSE.iter().flat_map(|part| &part.lessons).map(String::as_str)
}

pub fn lesson_after(id: &str) -> Option<&'static str> {
    all_lessons().skip_while(|&other| other != id).nth(1)
}

impl Ui<'_> {
    /// On the site this is a true link, which can be copied or opened in a new tab. A page that
    /// a teacher has prepared has no way back, so there it is only its label.
    pub fn lesson_link(&self, id: &str, label: impl Render) -> Markup {
        let (host, target) = (&self.bench.host, id.to_owned());
        let open = self.click(move |bench| bench.open_lesson(&target));
        let current = (self.bench.lesson() == id).then_some("page");
        html! {
            @if host.is_prepared() {
                span { (label) }
            } @else if host.site {
                a href=(format!("#lesson={id}&lang={}", host.language.tag())) aria-current=[current]
                    data-click=(open) { (label) }
            } @else {
                button.link type="button" data-click=(open) { (label) }
            }
        }
    }
}

/// Beside the page, where it is wide.
pub fn list(ui: &Ui) -> Markup {
    html! {
        nav #lessons aria-label=(ui.t("lessons")) {
            @for part in COURSE.iter() {
                p { (ui.t(&format!("part-{}", part.id))) }
                ul { @for id in &part.lessons { li { (ui.lesson_link(id, title(ui, id))) } } }
            }
        }
    }
}

/// In the title bar, where it is narrow.
pub fn menu(ui: &Ui) -> Markup {
    let current = all_lessons().find(|&id| id == ui.bench.lesson()).unwrap_or_default();
    let options = all_lessons().map(|id| (id, title(ui, id)));
    html! { span.lesson-menu { (ui.select(&ui.t("lessons"), current, options, |bench, id| bench.open_lesson(id))) } }
}
