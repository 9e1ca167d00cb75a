//! What the teacher chooses: title, task, panels, locks, step and language.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{experiment::Count, message};

use super::choose;
use crate::{
    Workbench,
    bench::LOCKS,
    lesson::WORKBENCH,
    panels,
    share::Share,
    text::Language,
    ui::{Event, Ui},
};

/// The panels that any lesson with a run can show.
const COMMON_PANELS: [&str; 7] =
    ["data", "settings", "network", "step", "boundary", "trace", "error"];
/// An attribute with no names would mean the lesson's own panels.
const NO_PANELS: &str = "none";

#[derive(Default)]
pub struct Choices {
    heading: String,
    task: String,
    /// The lesson that `panels` were chosen for.
    lesson: String,
    /// `None` for the lesson's own.
    panels: Option<Vec<String>>,
    locks: Vec<String>,
    lang: String,
    at_step: bool,
    /// The step that was shown when the dialog opened. Training may move on behind it.
    step: u64,
    /// The name and title of each panel that can be chosen.
    offered: Vec<(String, String)>,
    /// Written out once when the dialog opens, since it may be long.
    pub(super) content: Rc<Share>,
    /// The site's address, once it has been typed.
    pub(super) site: Option<String>,
    /// The field whose button was pressed last, and whether the clipboard took its text.
    pub(super) copied: Option<(&'static str, bool)>,
    pub(super) large_code: bool,
}

fn words(list: &str) -> Vec<String> {
    list.split_whitespace().map(Into::into).collect()
}

fn own_panels(bench: &Workbench) -> Vec<String> {
    let named = bench.lesson_layout().iter().flatten().flatten().cloned();
    ["text".into()].into_iter().chain(named).collect()
}

/// `None` for a panel that has nothing to show.
fn panel_title(bench: &Workbench, name: &str) -> Option<String> {
    if name == "text" {
        let id = if bench.session.lesson.wide { "share-setups" } else { "lesson-text" };
        return Some(bench.host.language.text(id));
    }
    let page = Ui::render(bench, panels::find(name)?);
    (!page.html.is_empty()).then(|| page.last_title.unwrap_or_else(|| name.into()))
}

/// Adds or removes a name, and keeps the order of `all`.
fn toggled<'a>(all: impl Iterator<Item = &'a str>, chosen: &[String], name: &str) -> Vec<String> {
    let stays = |other: &&str| chosen.iter().any(|chosen| chosen == other) != (*other == name);
    all.filter(stays).map(Into::into).collect()
}

impl Choices {
    pub fn of(share: &Share) -> Self {
        Self {
            heading: share.heading.clone(),
            task: share.task.clone(),
            lesson: if share.lesson.is_empty() { WORKBENCH } else { &share.lesson }.into(),
            panels: Some(words(&share.panels)).filter(|panels| !panels.is_empty()),
            locks: words(&share.lock),
            lang: share.lang.clone(),
            at_step: share.step.is_some(),
            ..Self::default()
        }
    }

    /// Brings the choices in line with the lesson that is open now.
    pub(super) fn refresh(&mut self, bench: &Workbench) {
        if self.lesson != bench.lesson() {
            (self.lesson, self.panels) = (bench.lesson().into(), None);
        }
        let common = COMMON_PANELS.iter().filter(|_| !bench.session.lesson.no_run);
        let mut names = own_panels(bench);
        names.extend(common.map(|&name| name.into()).chain(self.panels.iter().flatten().cloned()));
        self.offered.clear();
        for name in names {
            if !self.offered.iter().any(|(offered, _)| *offered == name) {
                self.offered.extend(panel_title(bench, &name).map(|title| (name, title)));
            }
        }
        self.step = bench.position();
        (self.content, self.copied, self.large_code) = (Rc::new(bench.share()), None, false);
    }

    fn shown(&self, bench: &Workbench) -> Vec<String> {
        self.panels.clone().unwrap_or_else(|| own_panels(bench))
    }

    fn toggle_panel(&mut self, own: &[String], name: &str) {
        let offered = || self.offered.iter().map(|(name, _)| name.as_str());
        let shown = toggled(offered(), self.panels.as_deref().unwrap_or(own), name);
        self.panels = (shown != toggled(offered(), own, "")).then_some(shown);
    }

    /// The choices as a share with no content.
    pub(super) fn look(&self, bench: &Workbench) -> Share {
        if bench.has_handout() {
            return Share { lang: self.lang.clone(), ..Share::default() };
        }
        Share {
            heading: self.heading.trim().into(),
            task: self.task.trim().into(),
            panels: match self.panels.as_deref() {
                Some([]) => NO_PANELS.into(),
                panels => panels.unwrap_or_default().join(" "),
            },
            lock: self.locks.join(" "),
            lang: self.lang.clone(),
            step: (self.at_step && has_steps(bench)).then_some(Count(self.step)),
            ..Share::default()
        }
    }
}

fn has_steps(bench: &Workbench) -> bool {
    !bench.session.lesson.no_run && bench.checked().rule().takes_steps()
}

/// The handler of a field that takes any text.
pub fn typing(ui: &Ui, keep: fn(&mut Choices, String)) -> usize {
    ui.on(move |bench, event| {
        if let Event::Input(text) = event {
            choose(bench, |choices| keep(choices, text));
        }
    })
}

fn panel_boxes(ui: &Ui, choices: &Choices) -> Markup {
    let shown = choices.shown(ui.bench);
    html! {
        @for (name, title) in &choices.offered {
            @let own_name = name.clone();
            (ui.checkbox(title, shown.contains(name), move |bench, _| {
                let own = own_panels(bench);
                choose(bench, |choices| choices.toggle_panel(&own, &own_name));
            }))
        }
    }
}

fn lock_boxes(ui: &Ui, choices: &Choices) -> Markup {
    html! {
        @for lock in LOCKS {
            @let locked = choices.locks.iter().any(|chosen| chosen == lock);
            (ui.checkbox(ui.say(&message!("share-lock", part = lock)), locked, move |bench, _| {
                choose(bench, |choices| choices.locks = toggled(LOCKS.into_iter(), &choices.locks, lock));
            }))
        }
    }
}

fn language_menu(ui: &Ui, choices: &Choices) -> Markup {
    let named = Language::ALL.map(|one| (one.tag().to_owned(), one.name().to_owned()));
    let options = [(String::new(), ui.t("share-own-language"))].into_iter().chain(named);
    ui.select(&ui.t("share-language"), choices.lang.clone(), options, |bench, tag| {
        choose(bench, |choices| choices.lang = tag);
    })
}

pub fn form(ui: &Ui, choices: &Choices) -> Markup {
    let at_step = ui.say(&message!("share-at-step", step = choices.step));
    html! {
        div.choices {
            // A set exercise has its own title and task, and no panels.
            @if !ui.bench.has_handout() {
                label.stack {
                    span { (ui.t("share-heading")) }
                    input #share-heading type="text" value=(choices.heading) autocomplete="off"
                        data-input=(typing(ui, |choices, text| choices.heading = text));
                }
                div.stack {
                    label for="share-task" { (ui.t("share-task")) }
                    // The parser drops a text area's first line break.
                    textarea #share-task rows="3" data-input=(typing(ui, |choices, text| choices.task = text)) {
                        "\n" (choices.task)
                    }
                }
                fieldset { legend { (ui.t("share-panels")) } div.boxes { (panel_boxes(ui, choices)) } }
                fieldset { legend { (ui.t("share-locks")) } div.boxes { (lock_boxes(ui, choices)) } }
            }
            div.boxes {
                label.pair { (ui.t("share-language")) (language_menu(ui, choices)) }
                @if has_steps(ui.bench) {
                    (ui.checkbox(at_step, choices.at_step, |bench, on| choose(bench, |choices| choices.at_step = on)))
                }
            }
        }
    }
}
