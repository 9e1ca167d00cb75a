//! Marking a class's answer files. A file is trusted for its answers and nothing else.

use std::collections::HashMap;

use maud::{Markup, html};
use perceptron_lab::{
    Problem,
    exercise::{Assignment, Marking, Paper, identity, limits},
    experiment::name_of,
    message,
    spreadsheet::{csv, text_cell},
};

use super::{
    download, file_button, kind_name, on_paper, other_exercise,
    teacher::{self, Teacher, with_teacher},
    title,
};
use crate::{Workbench, text::Language, ui::Ui};

const COLUMNS: [&str; 7] = ["student", "score", "marks", "out-of", "slips", "file", "note"];
/// The page lists this many files, and the CSV all.
const SHOWN: usize = 200;

struct Marked {
    paper: Paper,
    identity: String,
    /// Against the variant of the paper's own exercise.
    marking: Marking,
}

pub struct Handed {
    file: String,
    read: Result<Marked, Problem>,
}

impl Handed {
    fn paper(&self) -> Result<&Paper, &Problem> {
        self.read.as_ref().map(|marked| &marked.paper)
    }

    fn answering(&self, exercise: &Assignment) -> Option<&Marked> {
        self.read.as_ref().ok().filter(|marked| marked.paper.exercise.has_same_variants(exercise))
    }
}

fn add(bench: &mut Workbench, file: String, paper: Result<Paper, Problem>) {
    let read = paper.and_then(|paper| {
        let student = paper.student.as_ref().ok_or(message!("exercise-no-student").at(""))?;
        let marking = paper.exercise.variant(student).mark(&paper.answers);
        Ok(Marked { identity: identity(student), marking, paper })
    });
    let new = Handed { file, read };
    with_teacher(bench, |Teacher { handed, .. }| {
        let is_known = handed.iter().any(|old| old.file == new.file && old.paper() == new.paper());
        if !is_known && handed.len() < limits::STUDENTS {
            handed.push(new);
        }
    });
}

/// The cells under [`COLUMNS`], for each file.
fn rows(language: Language, teacher: &Teacher) -> impl Iterator<Item = [String; 7]> {
    let mut files = HashMap::<&str, usize>::new();
    for marked in teacher.handed.iter().filter_map(|one| one.answering(&teacher.exercise)) {
        *files.entry(&marked.identity).or_default() += 1;
    }
    teacher.handed.iter().map(move |handed| {
        let student = handed.paper().ok().and_then(|paper| paper.student.clone());
        let marked = handed.answering(&teacher.exercise);
        let note = match (handed.paper(), marked) {
            (Err(problem), _) => language.explain(problem),
            (Ok(paper), None) => language.say(&other_exercise(language, &paper.exercise)),
            (_, Some(marked)) if files[&*marked.identity] > 1 => {
                language.text("exercise-handed-in-twice")
            }
            _ => String::new(),
        };
        let [score, marks, out_of, slips] =
            marked.map_or_else(Default::default, |Marked { marking, .. }| {
                let name = |slip| language.text(&format!("exercise-slip-{}-name", name_of(slip)));
                let slips: Vec<String> = marking.slips().into_iter().map(name).collect();
                let [score, marks, out_of] =
                    [marking.score(), marking.marks(), marking.lines.len()].map(|n| n.to_string());
                [score, marks, out_of, slips.join("; ")]
            });
        [student.unwrap_or_default(), score, marks, out_of, slips, handed.file.clone(), note]
    })
}

fn headings(language: Language) -> [String; 7] {
    COLUMNS.map(|column| language.text(&format!("exercise-column-{column}")))
}

fn save(bench: &mut Workbench) {
    let (language, Some(teacher)) = (bench.host.language, &bench.desk.teacher) else { return };
    let rows = [headings(language)].into_iter().chain(rows(language, teacher));
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.map(|cell| text_cell(&cell).into()).into()).collect();
    let name = title(language, &teacher.exercise);
    bench.downloads.push(download(&name, "csv", "text/csv", csv(&rows)));
}

pub fn panel(ui: &Ui) -> Markup {
    let add = on_paper(ui, add);
    let body = html! {
        div.dropping data-file=(add) {
            (file_button(ui, "exercise-add-files", true, add))
            p.note { (ui.t("exercise-marking-note")) }
        }
    };
    ui.panel("exercise-marking", &ui.t("exercise-marking-title"), html! {}, body)
}

pub fn table(ui: &Ui) -> Markup {
    let teacher = ui.bench.desk.teacher.as_ref().filter(|teacher| !teacher.handed.is_empty());
    let (language, Some(teacher)) = (ui.bench.host.language, teacher) else { return html! {} };
    let (name, count) = (ui.t("exercise-marks-title"), teacher.handed.len());
    let other = teacher
        .handed
        .iter()
        .find_map(|one| one.paper().ok().filter(|_| one.answering(&teacher.exercise).is_none()));
    let tools = html! {
        @if let Some(other) = other.map(|paper| paper.exercise.clone()) {
            @let kind = kind_name(language, other.kind);
            (ui.button(ui.say(&message!("exercise-adopt", kind = kind, text = other.seed.0)), move |bench| {
                teacher::set(bench, |exercise| *exercise = other.clone());
            }))
        }
        button.primary type="button" data-click=(ui.click(save)) { (ui.t("exercise-save-marks")) }
        (ui.button(ui.t("exercise-clear-files"), |bench| with_teacher(bench, |teacher| teacher.handed.clear())))
    };
    let body = html! {
        div.marks role="group" aria-label=(name) tabindex="0" {
            table {
                thead { tr { @for heading in headings(language) { th scope="col" { (heading) } } } }
                tbody {
                    @for row in rows(language, teacher).take(SHOWN) { tr { @for cell in row { td { (cell) } } } }
                }
            }
        }
        @if count > SHOWN { p.note { (ui.say(&message!("exercise-more-files", count = count - SHOWN))) } }
        @if count == limits::STUDENTS {
            p.field-error role="alert" { (ui.say(&message!("exercise-too-many", limit = count))) }
        }
    };
    ui.panel("exercise-marks", &name, tools, body)
}
