//! A sheet and a key on paper for each student of a class list.

use std::{collections::HashSet, rc::Rc};

use maud::{Markup, PreEscaped, html};
use perceptron_lab::{
    Message,
    exercise::{Assignment, Kind, Student, class_list, identity},
    message,
};

use super::{
    Store, sheet,
    teacher::{text_area, with_teacher},
    title,
};
use crate::{Workbench, text::Language, ui::Ui};

/// Drawing a variant and writing out its sheet, in the unit of [`perceptron_core::Pace`].
const WORK_PER_SHEET: u64 = 1_000_000;

const LIST_KEY: &str = "class";

#[derive(Clone, Copy, PartialEq, Hash)]
enum Pages {
    Sheets,
    Keys,
}

pub struct Class {
    list: String,
    /// Whether the list would outlast a reload.
    is_held: bool,
    /// Empty while the list is refused.
    students: Rc<[Student]>,
    /// The first name that picks the same variant as an earlier one.
    twice: Option<String>,
    refused: Option<(usize, Message)>,
    printing: Option<Pages>,
}

impl Class {
    pub fn resume(store: &dyn Store) -> Self {
        Self::of(&store.held(LIST_KEY).unwrap_or_default(), store)
    }

    /// Names are held for the tab only, so that none stay behind on a lecture hall's computer.
    fn of(list: &str, store: &dyn Store) -> Self {
        let is_held = store.hold(LIST_KEY, list);
        let read = class_list(list);
        let students: Rc<[Student]> = read.as_deref().unwrap_or_default().into();
        let mut seen = HashSet::new();
        let twice = students.iter().find(|student| !seen.insert(identity(&student.id)));
        let twice = twice.map(|student| student.id.clone());
        Self { list: list.into(), is_held, students, twice, refused: read.err(), printing: None }
    }
}

fn page(language: Language, exercise: &Assignment, student: &Student, pages: Pages) -> Markup {
    let is_key = pages == Pages::Keys;
    let is_open = matches!(exercise.kind, Kind::Weights | Kind::Separable | Kind::Xor);
    html! {
        article.printed-exercise.with-key[is_key] {
            header {
                h1 {
                    (title(language, exercise))
                    @if is_key { " · " (language.text("exercise-key")) }
                }
                strong { (student.name) }
                span.note { (language.text("exercise-seed")) " " (exercise.seed.0) }
            }
            @if !is_key { p.words { (exercise.task.trim()) } }
            (sheet::on_paper(language, &exercise.variant(&student.id), is_key))
            @if is_key && is_open { p.note { (language.text("exercise-key-note")) } }
        }
    }
}

/// Makes the pages that have been asked for, and prints them when they are ready.
pub fn advance(bench: &mut Workbench) {
    let (language, Some(teacher)) = (bench.host.language, &bench.desk.teacher) else { return };
    let Some(pages) = teacher.class.printing else { return };
    let (exercise, students) = (teacher.exercise.clone(), teacher.class.students.clone());
    let mut name = title(language, &exercise);
    let key = (
        pages,
        language,
        students.clone(),
        exercise.kind,
        exercise.seed.0,
        name.clone(),
        exercise.task.clone(),
    );
    let later = bench.cache.later("exercise-pages", key, async move |pace| {
        let mut all = String::new();
        for student in students.iter() {
            all += &page(language, &exercise, student, pages).0;
            pace.spend(WORK_PER_SHEET).await;
        }
        all
    });
    let Some(all) = later.ready() else { return };
    if pages == Pages::Keys {
        name += &format!(" - {}", language.text("exercise-key"));
    }
    bench.print(&name, PreEscaped(all.to_string()));
    with_teacher(bench, |teacher| teacher.class.printing = None);
}

pub fn panel(ui: &Ui) -> Markup {
    let Some(teacher) = &ui.bench.desk.teacher else { return html! {} };
    let class = &teacher.class;
    let list = text_area(ui, ("exercise-class-list", 4), &class.list, |bench, list| {
        let class = Class::of(list, &*bench.desk.store);
        with_teacher(bench, |teacher| teacher.class = class);
        Ok(())
    });
    let print = |pages, label| {
        let order = move |bench: &mut Workbench| {
            with_teacher(bench, |teacher| teacher.class.printing = Some(pages));
        };
        html! {
            button type="button" aria-disabled=[class.students.is_empty().then_some("true")]
                data-click=(ui.click(order)) { (ui.t(label)) }
        }
    };
    let keeping = if class.is_held { "exercise-class-held" } else { "exercise-class-not-held" };
    let body = html! {
        div.stacked { (list) }
        p.note { (ui.t("exercise-class-note")) (ui.gap()) (ui.t(keeping)) }
        div.line {
            (print(Pages::Sheets, "exercise-print-sheets"))
            (print(Pages::Keys, "exercise-print-keys"))
        }
        p.note.words role="status" {
            @if let Some((line, cause)) = &class.refused {
                span.bad { (ui.say(&message!("exercise-class-line", number = line, text = ui.say(cause)))) }
            } @else if class.printing.is_some() {
                (ui.t("exercise-preparing"))
            } @else if !class.students.is_empty() {
                (ui.say(&message!("exercise-class-count", count = class.students.len())))
                @if let Some(name) = &class.twice {
                    (ui.gap()) (ui.say(&message!("exercise-class-twice", text = name)))
                }
            }
        }
    };
    ui.panel("exercise-class", &ui.t("exercise-class-title"), html! {}, body)
}
