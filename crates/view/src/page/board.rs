//! The transport, and the panels in the lesson's layout.

use maud::{Markup, html};

use crate::{
    Workbench,
    lesson::Layout,
    panels::{self, transport},
    parts::awaited,
    ui::Ui,
};

/// The lesson's layout, less the panels that the host leaves out, plus those that it asks for.
fn layout(bench: &Workbench) -> Layout {
    let mut layout = bench.lesson_layout().clone();
    if let Some(wanted) = &bench.host.panels {
        let is_shown = |name: &String| layout.iter().flatten().flatten().any(|shown| shown == name);
        let missing = wanted.iter().filter(|name| !is_shown(name) && panels::find(name).is_some());
        layout.push(missing.map(|name| vec![name.clone()]).collect());
        for column in layout.iter_mut().flatten() {
            column.retain(|name| wanted.contains(name));
        }
    }
    layout
}

impl Workbench {
    /// The layout that the lesson gives the present setup.
    pub(crate) fn lesson_layout(&self) -> &Layout {
        let (lesson, checked) = (&self.session.lesson, self.checked());
        let deep = checked.rule().takes_steps() && checked.network.layers().len() > 1;
        let usual = lesson.deep_layout.as_ref().filter(|_| deep).unwrap_or(&lesson.layout);
        self.session.setup().layout.as_ref().unwrap_or(usual)
    }

    /// Whether a panel is in the layout.
    pub(crate) fn shows(&self, panel: &str) -> bool {
        layout(self).iter().flatten().flatten().any(|name| name == panel)
    }
}

fn column(ui: &Ui, names: &[String]) -> Markup {
    let show =
        |name: &String| transport::stand_in(ui, name).or_else(|| Some(panels::find(name)?(ui)));
    let panels = names.iter().filter_map(show);
    let panels: Vec<Markup> = panels.filter(|panel| !panel.0.is_empty()).collect();
    html! {
        @if !panels.is_empty() {
            div.column id=(format!("column-{}", names[0])) { @for panel in panels { (panel) } }
        }
    }
}

pub fn board(ui: &Ui) -> Markup {
    if ui.bench.awaits_engine {
        return html! { div.board #board { (awaited(ui)) } };
    }
    html! {
        div.board #board {
            div.panels {
                @if !ui.bench.session.lesson.no_run { (transport::bar(ui)) }
                (transport::notice(ui))
                @for (index, row) in layout(ui.bench).iter().enumerate() {
                    div.row id=(format!("row-{index}")) { @for names in row { (column(ui, names)) } }
                }
            }
        }
    }
}
