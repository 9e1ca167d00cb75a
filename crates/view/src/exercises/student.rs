//! The student's side of a set exercise, which is all that the page then shows.

use maud::{Markup, html};
use perceptron_lab::{
    Message, Problem,
    exercise::{Assignment, Paper, Student, identity},
    message,
};

use super::{
    Handout, Store, answering,
    attempt::{Attempt, Role},
    file_button, file_error, on_paper, other_exercise, paper_file, teacher, title,
};
use crate::{
    Workbench,
    ui::{Event, Ui},
};

pub struct Seat {
    /// The handout that the rest was read from.
    file: serde_json::Value,
    exercise: Result<Assignment, Problem>,
    /// What is in the name field, and why it was not taken.
    name: (String, Option<Message>),
    /// The student at work comes last. Where nothing can be stored, the others' work is only here.
    sittings: Vec<(Student, Attempt)>,
    is_seated: bool,
    in_course: bool,
    /// Whether this browser holds the teacher's draft of this very exercise.
    is_own: bool,
    refused: Option<(String, Problem)>,
}

/// Holds the name of the last student here. With an identity after it, holds that student's work.
fn key(exercise: &Assignment) -> String {
    format!("exercise:{}:{}:{}", exercise.kind.name(), exercise.seed.0, identity(&exercise.title))
}

impl Seat {
    pub fn attempt(&mut self) -> Option<&mut Attempt> {
        self.sittings.last_mut().filter(|_| self.is_seated).map(|(_, attempt)| attempt)
    }

    fn sitting(&self) -> Option<&(Student, Attempt)> {
        self.sittings.last().filter(|_| self.is_seated)
    }

    fn sit(&mut self, student: Student, store: &dyn Store) {
        let Ok(exercise) = &self.exercise else { return };
        let own = identity(&student.id);
        let earlier = self.sittings.iter().position(|(other, _)| identity(&other.id) == own);
        let unkept = earlier.map(|at| self.sittings.remove(at).1).filter(|work| !work.is_kept);
        let mut attempt = unkept.unwrap_or_else(|| {
            let key = format!("{}:{own}", key(exercise));
            let mut attempt = Attempt::new(exercise, &student.id, Some(key));
            attempt.resume(store);
            attempt
        });
        if !self.in_course {
            attempt.is_kept &= store.save(&key(exercise), &student.id);
        }
        self.sittings.push((student, attempt));
        (self.is_seated, self.name, self.refused) = (true, Default::default(), None);
    }
}

pub fn prepare(bench: &mut Workbench) {
    let (handout, store) = (bench.local::<Handout>(), bench.desk.store.clone());
    if bench.desk.seat.as_ref().is_some_and(|seat| seat.file == handout.file) {
        return;
    }
    let exercise = Paper::from_json(&handout.file.to_string()).map(|paper| paper.exercise);
    let learner = store.learner();
    let last = || Student::named(&store.load(&key(exercise.as_ref().ok()?))?).ok();
    let (in_course, student) = (learner.is_some(), learner.or_else(last));
    let seat = bench.desk.seat.insert(Seat {
        file: handout.file.clone(),
        is_own: !store.is_package()
            && teacher::draft(&*store).is_some_and(|own| Ok(own) == exercise),
        exercise,
        name: Default::default(),
        sittings: Vec::new(),
        is_seated: false,
        in_course,
        refused: None,
    });
    if let Some(student) = student {
        seat.sit(student, &*store);
    }
}

fn with_seat(bench: &mut Workbench, change: impl FnOnce(&mut Seat, &dyn Store)) {
    if let Some(seat) = &mut bench.desk.seat {
        change(seat, &*bench.desk.store);
    }
}

fn begin(seat: &mut Seat, store: &dyn Store) {
    match Student::named(&seat.name.0) {
        Ok(student) => seat.sit(student, store),
        Err(cause) => seat.name.1 = Some(cause),
    }
}

fn leave(seat: &mut Seat, store: &dyn Store) {
    (seat.is_seated, seat.refused) = (false, None);
    if let Ok(exercise) = &seat.exercise {
        store.save(&key(exercise), "");
    }
}

fn save_answers(bench: &mut Workbench) {
    let Some(seat) = &bench.desk.seat else { return };
    let (Ok(exercise), Some((student, attempt))) = (&seat.exercise, seat.sitting()) else { return };
    let mut paper = attempt.paper.clone();
    (paper.exercise, paper.student) = (exercise.clone(), Some(student.id.clone()));
    let name = format!("{} - {}", student.name, title(bench.host.language, exercise));
    bench.downloads.push(paper_file(&name, &paper));
}

/// Takes the answers of a file that the same student saved, perhaps on another device.
fn open_answers(bench: &mut Workbench, file: String, paper: Result<Paper, Problem>) {
    let (language, Some(seat)) = (bench.host.language, &mut bench.desk.seat) else { return };
    let (Ok(exercise), Some((student, _))) = (&seat.exercise, seat.sitting()) else { return };
    let own = paper.and_then(|paper| match &paper.student {
        None => Err(message!("exercise-no-student").at("")),
        _ if !paper.exercise.has_same_variants(exercise) => {
            Err(other_exercise(language, &paper.exercise).at(""))
        }
        Some(other) if identity(other) != identity(&student.id) => {
            Err(message!("exercise-other-student", text = other).at(""))
        }
        _ => Ok(paper),
    });
    seat.refused = own.as_ref().err().map(|problem| (file, problem.clone()));
    if let Ok(paper) = own {
        Role::Student.change(bench, |attempt| attempt.take(&paper));
    }
}

fn name_form(ui: &Ui, (name, error): &(String, Option<Message>)) -> Markup {
    let typed = ui.on(|bench, event| {
        if let Event::Input(text) = event {
            with_seat(bench, |seat, _| seat.name = (text, None));
        }
    });
    html! {
        div.exercise-form.signing #exercise-signing {
            label for="exercise-name" { (ui.t("exercise-name")) }
            div.line {
                input #exercise-name type="text" value=(name) autocomplete="off" spellcheck="false"
                    aria-describedby="exercise-name-note" aria-invalid=[error.as_ref().map(|_| "true")]
                    data-input=(typed);
                button.primary type="button" data-click=(ui.click(|bench| with_seat(bench, begin))) {
                    (ui.t("exercise-begin"))
                }
            }
            p.note #exercise-name-note { (ui.t("exercise-name-note")) }
            @if let Some(error) = error { p.field-error role="alert" { (ui.say(error)) } }
        }
    }
}

fn work(ui: &Ui, seat: &Seat, (student, attempt): &(Student, Attempt)) -> Markup {
    let keeping = match (seat.in_course, attempt.is_kept) {
        (true, true) => "exercise-kept-in-course",
        (true, false) => "exercise-course-failed",
        (false, true) => "exercise-kept-here",
        (false, false) => "exercise-not-kept",
    };
    html! {
        p.line.sitter {
            strong { (student.name) }
            @if !seat.in_course {
                button.link type="button" data-click=(ui.click(|bench| with_seat(bench, leave))) {
                    (ui.t("exercise-not-you"))
                }
            }
        }
        (answering::form(ui, attempt, Role::Student, html! {}))
        div.line.keeping #exercise-keeping {
            (ui.button(ui.t("exercise-save-answers"), save_answers))
            (file_button(ui, "exercise-open-answers", false, on_paper(ui, open_answers)))
            p.note.bad[!attempt.is_kept] role="status" { (ui.t(keeping)) }
        }
        (file_error(ui, seat.refused.as_ref()))
    }
}

/// The page's title, and its content.
pub fn page(ui: &Ui) -> (String, Markup) {
    let (host, Some(seat)) = (&ui.bench.host, &ui.bench.desk.seat) else {
        return Default::default();
    };
    let heading = match &seat.exercise {
        Ok(_) if !host.heading.is_empty() => host.heading.clone(),
        Ok(exercise) => title(host.language, exercise),
        Err(_) => ui.t("exercise-cannot-open"),
    };
    let content = html! {
        div.assigned #assigned {
            @if let Some(own) = seat.exercise.clone().ok().filter(|_| seat.is_own && host.site) {
                p.line.own {
                    span.note { (ui.t("exercise-edit-note")) }
                    (ui.button(ui.t("exercise-edit"), move |bench| teacher::open(bench, own.clone())))
                }
            }
            @if host.site { h1 { (heading) } } @else { h2 { (heading) } }
            @match &seat.exercise {
                Err(problem) => p.field-error role="alert" { (host.language.explain(problem)) },
                Ok(exercise) => {
                    @for task in [exercise.task.trim(), &host.task] {
                        @if !task.is_empty() { p.words dir="auto" { (task) } }
                    }
                    @if ui.bench.desk.store.is_package() && !seat.in_course {
                        p.field-error { (ui.t("exercise-no-course")) }
                    }
                    @match seat.sitting() {
                        Some(sitting) => (work(ui, seat, sitting)),
                        None => (name_form(ui, &seat.name)),
                    }
                }
            }
        }
    };
    (heading, content)
}
