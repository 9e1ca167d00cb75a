//! A timeline whose entries open their lessons, and the schools of thought behind it.

use maud::{Markup, html};
use perceptron_lab::message;
use serde::Deserialize;

use crate::{bench::Local, text::prose, ui::Ui};

/// A strand of the story, which a setup can pick out.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Thread {
    Supervised,
    Unsupervised,
    Setback,
}

#[derive(Clone, Default, Deserialize)]
struct Followed(Option<Thread>);

impl Local for Followed {
    const NAME: &'static str = "thread";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// Each year has the messages `history-<year>` and `history-<year>-text`.
const ENTRIES: [(u16, &str, &[Thread]); 11] = {
    use Thread::*;
    [
        (1890, "neuron", &[Unsupervised]),
        (1943, "neuron", &[]),
        (1949, "hebb", &[Unsupervised]),
        (1956, "gates", &[]),
        (1957, "perceptron-rule", &[Supervised, Setback]),
        (1960, "hebb", &[Supervised]),
        (1969, "xor", &[Setback]),
        (1974, "gradient-descent", &[Supervised, Setback]),
        (1976, "topologies", &[Unsupervised]),
        (1982, "topologies", &[Unsupervised]),
        (1986, "backprop", &[Supervised, Setback]),
    ]
};

/// The years that some slides give otherwise.
const FOOTNOTED: [u16; 3] = [1949, 1960, 1976];

pub fn timeline(ui: &Ui) -> Markup {
    let followed = ui.bench.local::<Followed>().0;
    let threads = [
        (None, "thread-all"),
        (Some(Thread::Supervised), "thread-supervised"),
        (Some(Thread::Unsupervised), "thread-unsupervised"),
        (Some(Thread::Setback), "thread-setback"),
    ];
    let tools = html! {
        @for (thread, name) in threads {
            (ui.toggle(ui.t(name), thread == followed, move |bench| {
                bench.update_local(|followed: &mut Followed| followed.0 = thread);
            }))
        }
    };
    let shown = ENTRIES.iter().filter(|entry| followed.is_none_or(|one| entry.2.contains(&one)));
    let body = html! {
        ol {
            @for (year, lesson, _) in shown {
                li {
                    span.year { (year) @if FOOTNOTED.contains(year) { sup { "*" } } }
                    div {
                        h3 { (ui.lesson_link(lesson, ui.t(&format!("history-{year}")))) }
                        p { (prose(&ui.t(&format!("history-{year}-text")))) }
                    }
                }
            }
        }
        p.note { (ui.t("history-footnote")) }
    };
    ui.panel("timeline", &ui.t("history-timeline"), tools, body)
}

pub fn schools(ui: &Ui) -> Markup {
    let groups = [
        (ui.t("history-schools"), message!("history-schools-list")),
        (ui.t("history-computational"), message!("history-computational-list")),
        (ui.t("history-learning"), message!("history-learning-list")),
    ];
    html! {
        @for (index, (title, list)) in groups.iter().enumerate() {
            (ui.panel(&format!("schools-{index}"), title, html! {}, html! {
                ul.terms { @for line in ui.say(list).lines() { li { (prose(line)) } } }
            }))
        }
    }
}
