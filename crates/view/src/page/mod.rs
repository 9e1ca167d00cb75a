//! Puts the page together: the bars at the top, the lesson's text, and its panels.

mod board;
mod lesson_text;
mod navigation;

use maud::{Markup, html};
use perceptron_lab::message;

use crate::{
    Page, Workbench,
    bench::Refusal,
    exercises,
    lesson::WORKBENCH,
    panels::{self, transport},
    parts::awaited,
    text::Language,
    ui::{Icon, Ui},
};

impl Workbench {
    pub fn render(&mut self) -> Page {
        self.settle();
        self.prepare_exercises();
        let page = Ui::render(self, whole);
        self.cache.sweep();
        page
    }
}

/// The buttons that both the site and an embedded element have.
fn tools(ui: &Ui) -> Markup {
    let session = &ui.bench.session;
    html! {
        (ui.icon_button(Icon::Undo, &ui.t("undo"), session.can_undo(), Workbench::undo))
        (ui.icon_button(Icon::Redo, &ui.t("redo"), session.can_redo(), Workbench::redo))
        (panels::export::button(ui))
        (panels::share::button(ui))
    }
}

fn title_bar(ui: &Ui) -> Markup {
    let others = Language::ALL.into_iter().filter(|&other| other != ui.bench.host.language);
    html! {
        header.title-bar #title-bar {
            span.product { (ui.t("title")) }
            @if !ui.bench.host.is_prepared() && !ui.bench.is_for_student() { (navigation::menu(ui)) }
            div.tools {
                @if !ui.bench.is_for_student() { (tools(ui)) }
                button.icon.wide-only type="button" data-set="present=on" aria-label=(ui.t("present")) title=(ui.t("present")) {
                    (Icon::Present)
                }
                button.icon type="button" data-set="theme" aria-label=(ui.t("theme")) title=(ui.t("theme")) {
                    (Icon::Theme)
                }
                @for other in others {
                    button type="button" lang=(other.tag()) data-set=(format!("lang={}", other.tag())) {
                        (other.name())
                    }
                }
            }
        }
    }
}

fn refusal(ui: &Ui, refusal: &Refusal) -> Markup {
    html! {
        div.refusal #refusal role="alert" {
            h1 { (ui.t("refusal-title")) }
            p { (ui.bench.host.language.explain(&refusal.problem)) }
            div.line {
                @if let Some(recoded) = &refusal.recoded {
                    @let json = recoded.to_json();
                    @let bipolar = recoded.data.all_targets().any(|d| d.sign().is_lt());
                    @let label = message!("refusal-recode", coding = if bipolar { "±1" } else { "0/1" });
                    (ui.button(ui.say(&label), move |bench| bench.load(&json)))
                }
                (ui.button(ui.t("refusal-default"), |bench| bench.open_setup(0)))
                @if ui.bench.session.can_undo() {
                    (ui.button(ui.t("refusal-back"), Workbench::dismiss_refusal))
                }
            }
        }
    }
}

/// A panel that is open over the page. Its heading is the message `<name>-title`.
fn dialog(ui: &Ui, name: &str) -> Markup {
    let close = |bench: &mut Workbench| bench.dialog = None;
    html! {
        dialog.(name) id=(format!("dialog-{name}")) aria-labelledby="dialog-title" data-close=(ui.click(close)) {
            // Outside `main`, a plain header would be a second banner.
            header role="none" {
                h2 #dialog-title { (ui.t(&format!("{name}-title"))) }
                (ui.icon_button(Icon::Close, &ui.t("close"), true, close))
            }
            @if ui.bench.awaits_engine { (awaited(ui)) }
            @else if let Some(panel) = panels::find(name) { (panel(ui)) }
        }
    }
}

fn lesson(ui: &Ui) -> Markup {
    let (host, lesson) = (&ui.bench.host, &ui.bench.session.lesson);
    let with_text =
        host.panels.as_ref().is_none_or(|panels| panels.iter().any(|name| name == "text"));
    let titled = !host.heading.is_empty() || (with_text && (host.site || lesson.id != WORKBENCH));
    // An exercise keeps its answers apart from the experiment, out of Reset's reach.
    let resets = (host.is_prepared() || lesson.id != WORKBENCH) && !ui.bench.shows("exercise");
    // This asks for the panels' parts, so that they are fetched along with the lesson's words.
    let board = board::board(ui);
    if lesson.id != WORKBENCH && !host.language.is_complete() {
        return awaited(ui);
    }
    html! {
        @if host.is_cut_off && !host.language.is_complete() { (awaited(ui)) }
        div.top #top {
            @if titled { (lesson_text::heading(ui)) }
            @if with_text && lesson.wide && host.locks.is_empty() { (lesson_text::starting_points(ui)) }
            @if resets || !host.site {
                div.tools { @if resets { (lesson_text::reset(ui)) } @if !host.site { (tools(ui)) } }
            }
        }
        @if !host.task.is_empty() { p.task #task dir="auto" { (host.task) } }
        @if with_text && !lesson.wide { (lesson_text::signpost(ui)) }
        div.lesson id=(format!("lesson-{}", lesson.id)) {
            @if with_text && !lesson.wide { (lesson_text::aside(ui)) }
            (board)
        }
    }
}

/// A set exercise, with nothing else to go to.
fn for_student(ui: &Ui) -> Markup {
    let (host, (title, content)) = (&ui.bench.host, exercises::student_page(ui));
    html! {
        div.lab.prepared.site[host.site] #lab lang=(host.language.tag()) tabindex="-1" data-title=(title) {
            @if host.site { (title_bar(ui)) }
            div.frame #frame { div.bench #bench role=[host.site.then_some("main")] { (content) } }
        }
    }
}

fn whole(ui: &Ui) -> Markup {
    if ui.bench.is_for_student() {
        return for_student(ui);
    }
    let (bench, host) = (ui.bench, &ui.bench.host);
    let title = match bench.lesson() {
        _ if !host.heading.is_empty() => host.heading.clone(),
        WORKBENCH => ui.t("title"),
        lesson => format!("{} · {}", lesson_text::title(ui, lesson), ui.t("title")),
    };
    html! {
        div.lab.site[host.site].prepared[host.is_prepared()] #lab lang=(host.language.tag()) tabindex="-1" data-title=(title)
            data-key=(ui.on(transport::shortcut)) data-keys=(transport::SHORTCUTS)
            data-file=(ui.on(panels::import::receive)) {
            @if host.site { (title_bar(ui)) }
            div.frame #frame {
                @if host.site && !host.is_prepared() { (navigation::list(ui)) }
                div.bench #bench role=[host.site.then_some("main")] {
                    @match &bench.refusal {
                        Some(refused) => (refusal(ui, refused)),
                        None => (lesson(ui)),
                    }
                }
            }
            @if let Some(name) = bench.dialog { (dialog(ui, name)) }
        }
    }
}
