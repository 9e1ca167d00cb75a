//! Puts the page together: the bars at the top, and the panels in the lesson's layout.

use maud::{Markup, html};
use perceptron_lab::message;

use crate::{
    Page, Workbench,
    bench::Refusal,
    lesson::{Layout, Lesson, WORKBENCH},
    panels::{self, transport},
    text::Language,
    ui::{Icon, Ui},
};

impl Workbench {
    pub fn render(&mut self) -> Page {
        self.settle();
        let page = Ui::render(self, whole);
        self.cache.sweep();
        page
    }
}

/// The lesson's layout, less the panels that the host leaves out, plus those that it asks for.
fn layout(bench: &Workbench) -> Layout {
    let session = &bench.session;
    let mut layout = session.setup().layout.clone().unwrap_or_else(|| session.lesson.layout.clone());
    if let Some(wanted) = &bench.host.panels {
        let missing = wanted.iter().filter(|name| !layout.iter().flatten().flatten().any(|shown| shown == *name));
        let missing: Vec<_> = missing.filter(|name| panels::find(name).is_some()).map(|name| vec![name.clone()]).collect();
        layout.push(missing);
        for row in &mut layout {
            row.iter_mut().for_each(|column| column.retain(|name| wanted.contains(name)));
        }
    }
    layout
}

fn board(ui: &Ui) -> Markup {
    let column = |names: &Vec<String>| {
        let panels = names.iter().filter_map(|name| Some(panels::find(name)?(ui)));
        let panels: Vec<Markup> = panels.filter(|panel| !panel.0.is_empty()).collect();
        html! { @if !panels.is_empty() { div.column id=(format!("column-{}", names[0])) { @for panel in panels { (panel) } } } }
    };
    html! {
        @for (index, row) in layout(ui.bench).iter().enumerate() {
            div.row id=(format!("row-{index}")) { @for names in row { (column(names)) } }
        }
    }
}

fn history_buttons(ui: &Ui) -> Markup {
    let session = &ui.bench.session;
    html! {
        (ui.icon_button(Icon::Undo, &ui.t("undo"), session.can_undo(), Workbench::undo))
        (ui.icon_button(Icon::Redo, &ui.t("redo"), session.can_redo(), Workbench::redo))
    }
}

fn title_bar(ui: &Ui) -> Markup {
    html! {
        header.title-bar #title-bar {
            h1 { (ui.t("title")) }
            div.tools {
                (history_buttons(ui))
                button.icon type="button" data-set="theme" aria-label=(ui.t("theme")) title=(ui.t("theme")) { (Icon::Theme) }
                @for other in Language::ALL.into_iter().filter(|&other| other != ui.bench.host.language) {
                    button type="button" lang=(other.tag()) data-set=(format!("lang={}", other.tag())) { (other.text("language-name")) }
                }
            }
        }
    }
}

fn starting_points(ui: &Ui, lesson: &Lesson) -> Markup {
    let session = &ui.bench.session;
    let untouched = |index| index == session.setup && lesson.experiment(index) == *ui.experiment;
    html! {
        div.chips role="group" aria-label=(ui.t("starting-points")) {
            span.caption { (ui.t("starting-points")) }
            @for (index, setup) in lesson.setups.iter().enumerate() {
                (ui.toggle(ui.t(&format!("{}-{}", lesson.id, setup.id)), untouched(index), move |bench| bench.open_setup(index)))
            }
        }
    }
}

fn refusal(ui: &Ui, refusal: &Refusal) -> Markup {
    html! {
        div.refusal #refusal role="alert" {
            h2 { (ui.t("refusal-title")) }
            p { (ui.bench.host.language.explain(&refusal.problem)) }
            div.line {
                @if let Some(recoded) = &refusal.recoded {
                    @let json = recoded.to_json();
                    @let coding = if recoded.data.all_targets().any(|d| d.sign().is_lt()) { "±1" } else { "0/1" };
                    (ui.button(ui.say(&message!("refusal-recode", coding = coding)), move |bench| bench.load(&json)))
                }
                (ui.button(ui.t("refusal-default"), |bench| bench.open_setup(0)))
                @if ui.bench.session.can_undo() {
                    (ui.button(ui.t("refusal-back"), Workbench::dismiss_refusal))
                }
            }
        }
    }
}

fn whole(ui: &Ui) -> Markup {
    let (bench, host) = (ui.bench, &ui.bench.host);
    let offers_setups = bench.lesson() == WORKBENCH && host.panels.is_none() && host.locks.is_empty();
    html! {
        div.lab.site[host.site] #lab lang=(host.language.tag()) tabindex="-1"
            data-key=(ui.on(transport::shortcut)) data-keys=(transport::SHORTCUTS) {
            @if host.site { (title_bar(ui)) }
            div.bench #bench role=[host.site.then_some("main")] {
                @if let Some(refused) = &bench.refusal {
                    (refusal(ui, refused))
                } @else {
                    div.top #top {
                        @if offers_setups { (starting_points(ui, &bench.session.lesson)) }
                        @if !host.site { div.tools { (history_buttons(ui)) } }
                    }
                    (transport::bar(ui))
                    (board(ui))
                }
            }
        }
    }
}
