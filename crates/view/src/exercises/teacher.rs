//! The teacher's side: setting an exercise, trying it, and handing it out.

use maud::{Markup, html};
use perceptron_lab::{
    Message, Problem,
    exercise::{Assignment, Kind, Paper, limits},
    experiment::Count,
};

use super::{
    Handout, Store, TEACHER_SETUP, answering,
    attempt::{Attempt, Role},
    class::{self, Class},
    file_button, file_error, kind_name,
    marks::Handed,
    on_paper, paper_file,
    scorm::{self, Packing},
    sides, title,
};
use crate::{
    Workbench,
    bench::Draft,
    ui::{Event, Ui},
};

const DRAFT_KEY: &str = "teacher";

pub struct Teacher {
    pub exercise: Assignment,
    /// Whose variant is being tried.
    tried_name: String,
    pub trial: Attempt,
    pub class: Class,
    pub handed: Vec<Handed>,
    pub packing: Packing,
    refused: Option<(String, Problem)>,
}

impl Teacher {
    fn try_anew(&mut self) {
        self.trial = Attempt::new(&self.exercise, &self.tried_name, None);
    }
}

/// The exercise that was last set in this browser.
pub fn draft(store: &dyn Store) -> Option<Assignment> {
    Some(Paper::from_json(&store.load(DRAFT_KEY)?).ok()?.exercise)
}

pub fn prepare(bench: &mut Workbench) {
    let (host, desk) = (&bench.host, &mut bench.desk);
    let teacher = desk.teacher.get_or_insert_with(|| {
        let fresh = || Assignment::new(Kind::default(), (host.new_seed)());
        let exercise = draft(&*desk.store).unwrap_or_else(fresh);
        let tried_name = host.language.text("exercise-sample-student");
        Teacher {
            trial: Attempt::new(&exercise, &tried_name, None),
            exercise,
            tried_name,
            class: Class::resume(&*desk.store),
            handed: Vec::new(),
            packing: Packing::Idle,
            refused: None,
        }
    });
    let json = Paper::new(teacher.exercise.clone()).to_json();
    let file: serde_json::Value = serde_json::from_str(&json).unwrap_or_default();
    if bench.local::<Handout>().file != file {
        bench.desk.store.save(DRAFT_KEY, &json);
        bench.update_local(|handout| *handout = Handout { file, authored: true });
    }
    scorm::advance(bench);
    class::advance(bench);
}

/// Goes to the teacher's side, with this exercise.
pub fn open(bench: &mut Workbench, given: Assignment) {
    bench.open_setup(TEACHER_SETUP);
    prepare(bench);
    set(bench, |exercise| *exercise = given);
}

pub fn with_teacher(bench: &mut Workbench, change: impl FnOnce(&mut Teacher)) {
    bench.desk.teacher.as_mut().map(change);
}

pub fn set(bench: &mut Workbench, change: impl FnOnce(&mut Assignment)) {
    bench.draft = None;
    with_teacher(bench, |teacher| {
        change(&mut teacher.exercise);
        teacher.refused = None;
        if !teacher.exercise.has_same_variants(&teacher.trial.paper.exercise) {
            teacher.try_anew();
        }
    });
}

fn save_file(bench: &mut Workbench) {
    let Some(Teacher { exercise, .. }) = &bench.desk.teacher else { return };
    let name = title(bench.host.language, exercise);
    bench.downloads.push(paper_file(&name, &Paper::new(exercise.clone())));
}

fn open_file(bench: &mut Workbench, file: String, paper: Result<Paper, Problem>) {
    match paper {
        Ok(paper) => set(bench, |exercise| *exercise = paper.exercise),
        Err(problem) => with_teacher(bench, |teacher| teacher.refused = Some((file, problem))),
    }
}

/// A text area that applies as it is typed in, as [`Ui::field`] does. Its name is the message `id`.
pub fn text_area(
    ui: &Ui,
    (id, rows): (&'static str, usize),
    value: &str,
    commit: fn(&mut Workbench, &str) -> Result<(), Message>,
) -> Markup {
    let typed = ui.on(move |bench, event| {
        if let Event::Input(text) = event {
            let error = commit(bench, &text).err();
            bench.draft = error.map(|error| Draft { field: id.into(), text, error: Some(error) });
        }
    });
    let draft = ui.bench.draft.as_ref().filter(|draft| draft.field == id);
    html! {
        label for=(id) { (ui.t(id)) }
        // The parser drops a text area's first line break.
        textarea id=(id) rows=(rows) aria-invalid=[draft.map(|_| "true")] data-input=(typed) {
            "\n" (draft.map_or(value, |draft| &draft.text))
        }
        (ui.field_error(&[id]))
    }
}

fn fields(ui: &Ui, exercise: &Assignment) -> Markup {
    let kinds = Kind::ALL.map(|kind| (kind, kind_name(ui.bench.host.language, kind)));
    let kind = ui.select(&ui.t("exercise-kind"), exercise.kind, kinds, |bench, kind| {
        set(bench, |exercise| exercise.kind = kind);
    });
    let title =
        ui.field("exercise-title", &ui.t("exercise-title"), &exercise.title, |bench, text| {
            Paper::fits(text, limits::TITLE)
                .map(|()| set(bench, |exercise| exercise.title = text.into()))
        });
    let task = text_area(ui, ("exercise-task", 3), &exercise.task, |bench, text| {
        Paper::fits(text, limits::TASK).map(|()| set(bench, |exercise| exercise.task = text.into()))
    });
    let number = exercise.seed.0.to_string();
    let seed = ui.field("exercise-seed", &ui.t("exercise-seed"), &number, |bench, text| {
        Count::parse(text).map(|seed| set(bench, |exercise| exercise.seed = seed))
    });
    let new_seed = |bench: &mut Workbench| {
        let seed = Count((bench.host.new_seed)());
        set(bench, |exercise| exercise.seed = seed);
    };
    html! {
        label.stacked { (ui.t("exercise-kind")) (kind) }
        label.stacked { (ui.t("exercise-title")) (title) }
        (ui.field_error(&["exercise-title"]))
        div.stacked { (task) }
        div.line {
            label.pair { (ui.t("exercise-seed")) (seed) }
            (ui.button(ui.t("exercise-new-seed"), new_seed))
        }
        (ui.field_error(&["exercise-seed"]))
        p.note { (ui.t("exercise-seed-note")) }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let Some(teacher) = &ui.bench.desk.teacher else { return html! {} };
    let open = on_paper(ui, open_file);
    let body = html! {
        div.exercise-setting data-file=(open) {
            (fields(ui, &teacher.exercise))
            div.line {
                button.primary type="button" data-click=(ui.click(crate::panels::share::open)) {
                    (ui.t("exercise-share"))
                }
                (ui.button(ui.t("exercise-scorm"), scorm::order))
            }
            (scorm::status(ui, &teacher.packing))
            div.line {
                (ui.button(ui.t("exercise-save"), save_file))
                (file_button(ui, "exercise-open", false, open))
            }
            (file_error(ui, teacher.refused.as_ref()))
        }
    };
    ui.panel("exercise-set", &ui.t("exercise-set-title"), sides(ui), body)
}

pub fn preview(ui: &Ui) -> Markup {
    let Some(teacher) = &ui.bench.desk.teacher else { return html! {} };
    let label = ui.t("exercise-preview-name");
    let name = ui.field("exercise-tried-name", &label, &teacher.tried_name, |bench, text| {
        Paper::fits(text, limits::NAME)?;
        with_teacher(bench, |teacher| {
            teacher.tried_name = text.into();
            teacher.try_anew();
        });
        Ok(())
    });
    let task = teacher.exercise.task.trim();
    let body = html! {
        (ui.field_error(&["exercise-tried-name"]))
        h3.exercise-title { (title(ui.bench.host.language, &teacher.exercise)) }
        @if !task.is_empty() { p.words { (task) } }
        (answering::form(ui, &teacher.trial, Role::Preview, html! {}))
    };
    let tools = html! { label.pair { (label) (name) } };
    ui.panel("exercise-preview", &ui.t("exercise-preview"), tools, body)
}
