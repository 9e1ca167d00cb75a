//! Exercises on the page: practice, the student's side of a set exercise, and the teacher's side.
//!
//! A link carries only the [`Handout`]. Names and answers stay on the [`Desk`], out of reach of
//! links and of Undo, and are kept in the host's [`Store`].

mod answering;
mod attempt;
mod class;
mod marks;
mod practice;
mod scorm;
mod sheet;
mod store;
mod student;
mod teacher;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{
    Message, Problem,
    exercise::{Assignment, Kind, Paper},
    message,
};
use serde::Deserialize;

use crate::{
    Download, Workbench,
    bench::Local,
    from_part,
    parts::{awaited, panel_in, with_words},
    text::Language,
    ui::{Event, Ui},
};
pub use practice::invitation;
pub use store::Store;

const LESSON: &str = "exercises";
const PRACTICE_SETUP: usize = 0;
const TEACHER_SETUP: usize = 1;

pub struct Desk {
    pub store: Rc<dyn Store>,
    practice: practice::Practice,
    seat: Option<student::Seat>,
    teacher: Option<teacher::Teacher>,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            store: Rc::new(store::Nowhere),
            practice: Default::default(),
            seat: None,
            teacher: None,
        }
    }
}

/// The exercise file in a link. It is read later, so that a bad one can be explained.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
struct Handout {
    file: serde_json::Value,
    /// Whether it is being written here. Whoever opens a link to it gets the student's side.
    #[serde(skip)]
    authored: bool,
}

impl Local for Handout {
    const NAME: &'static str = "assignment";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn kept(&self) -> Option<serde_json::Value> {
        Some(self.file.clone())
    }
}

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "exercise" => panel_in!(tools, practice::panel),
        practice::DIALOG => panel_in!(tools, practice::body),
        "exercise-set" => panel_in!(tools, teacher::panel),
        "exercise-preview" => panel_in!(tools, teacher::preview),
        "exercise-class" => panel_in!(tools, class::panel),
        "exercise-marking" => panel_in!(tools, marks::panel),
        "exercise-marks" => panel_in!(tools, marks::table),
        _ => return None,
    })
}

impl Workbench {
    /// Whether the view holds an exercise that a teacher has set.
    pub(crate) fn has_handout(&self) -> bool {
        self.lesson() == LESSON && !self.local::<Handout>().file.is_null()
    }

    /// Whether the page is to show that exercise and nothing else.
    pub(crate) fn is_for_student(&self) -> bool {
        self.has_handout() && !self.local::<Handout>().authored && self.refusal.is_none()
    }

    /// The title of that exercise, while the teacher is writing it.
    pub(crate) fn handout_title(&self) -> Option<String> {
        let teacher = self.desk.teacher.as_ref().filter(|_| self.has_handout())?;
        Some(title(self.host.language, &teacher.exercise))
    }

    /// Opens an exercise file on the teacher's side. False if the bytes are no such file.
    pub(crate) fn open_exercise_file(&mut self, bytes: &[u8]) -> bool {
        let paper = Paper::from_bytes(bytes).ok().filter(|_| !self.host.is_prepared());
        let Some(paper) = paper else { return false };
        self.dialog = None;
        self.open_lesson(LESSON);
        teacher::open(self, paper.exercise);
        true
    }

    /// Brings the desk in line with what is about to be shown.
    pub(crate) fn prepare_exercises(&mut self) {
        if (self.lesson() == LESSON || self.dialog == Some(practice::DIALOG))
            && let Some(prepare) =
                with_words(self, from_part!(tools, prepare as fn(&mut Workbench)))
        {
            prepare(self);
        }
    }
}

fn prepare(bench: &mut Workbench) {
    if bench.is_for_student() {
        student::prepare(bench);
    } else if bench.lesson() == LESSON && bench.session.setup == TEACHER_SETUP {
        teacher::prepare(bench);
    } else {
        practice::prepare(bench);
    }
}

/// The title and the content of a set exercise's page.
pub fn student_page(ui: &Ui) -> (String, Markup) {
    let page = from_part!(tools, student::page as fn(&Ui) -> (String, Markup));
    with_words(ui.bench, page).map_or_else(|| (ui.t("title"), awaited(ui)), |page| page(ui))
}

fn kind_name(language: Language, kind: Kind) -> String {
    language.text(&format!("exercise-{}", kind.name()))
}

/// The teacher's title, or else the kind's name.
fn title(language: Language, exercise: &Assignment) -> String {
    match exercise.title.trim() {
        "" => kind_name(language, exercise.kind),
        title => title.into(),
    }
}

fn download(name: &str, extension: &str, media_type: &'static str, bytes: Vec<u8>) -> Download {
    let name: String = name.chars().take(60).collect();
    Download { name: format!("{name}.{extension}"), media_type, bytes }
}

fn paper_file(name: &str, paper: &Paper) -> Download {
    download(name, "json", "application/json", paper.to_json().into_bytes())
}

/// The handler for a chosen or dropped file. It gets the file's name and what it holds.
fn on_paper(ui: &Ui, open: fn(&mut Workbench, String, Result<Paper, Problem>)) -> usize {
    ui.on(move |bench, event| {
        if let Event::File { name, bytes } = event {
            open(bench, name, Paper::from_bytes(&bytes));
        }
    })
}

fn file_button(ui: &Ui, label: &str, multiple: bool, handler: usize) -> Markup {
    html! {
        label.button {
            (ui.t(label))
            input.unseen type="file" accept=".json,application/json" multiple[multiple]
                data-file=(handler);
        }
    }
}

/// Why a file was not opened: its name, and the problem.
fn file_error(ui: &Ui, refused: Option<&(String, Problem)>) -> Markup {
    html! {
        @if let Some((file, problem)) = refused {
            @let cause = ui.bench.host.language.explain(problem);
            p.field-error role="alert" {
                (ui.say(&message!("exercise-in-file", text = file, cause = cause)))
            }
        }
    }
}

fn other_exercise(language: Language, other: &Assignment) -> Message {
    message!("exercise-other-exercise", kind = kind_name(language, other.kind), text = other.seed.0)
}

/// The switch between the lesson's two sides.
fn sides(ui: &Ui) -> Markup {
    let sides = [(PRACTICE_SETUP, "exercise-side-practise"), (TEACHER_SETUP, "exercise-side-set")];
    html! {
        @if ui.bench.lesson() == LESSON {
            span.segments role="group" aria-label=(ui.t("exercise-sides")) {
                @for (setup, label) in sides {
                    @let open = ui.bench.session.setup == setup;
                    (ui.toggle(ui.t(label), open, move |bench| if !open { bench.open_setup(setup) }))
                }
            }
        }
    }
}
