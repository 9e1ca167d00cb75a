//! One person's work on one variant.

use perceptron_lab::{
    Problem,
    exercise::{Answers, Assignment, Marking, Paper, Variant, Verdict},
};

use super::Store;
use crate::Workbench;

pub struct Attempt {
    pub paper: Paper,
    pub variant: Variant,
    /// The answers as they were last checked, and how they did.
    pub checked: Option<(Answers, Marking)>,
    /// Where the store keeps it. A teacher's trial is not kept.
    key: Option<String>,
    /// Whether the store took the last change.
    pub is_kept: bool,
    /// Why what the store held could not be resumed.
    pub unreadable: Option<Problem>,
    pub shows_solution: bool,
}

impl Attempt {
    pub fn new(exercise: &Assignment, student: &str, key: Option<String>) -> Self {
        Self {
            // Progress must fit in 4,096 characters, so it leaves out the teacher's words.
            paper: Paper::new(Assignment::new(exercise.kind, exercise.seed.0)),
            variant: exercise.variant(student),
            checked: None,
            key,
            is_kept: true,
            unreadable: None,
            shows_solution: false,
        }
    }

    /// Takes over the answers of a paper for the same variant.
    pub fn take(&mut self, paper: &Paper) {
        self.paper.answers.clear();
        for cell in &self.variant.cells {
            let text = paper.answers.get(&cell.id).map_or("", String::as_str);
            self.paper.write(&cell.id, text).ok();
        }
        (self.paper.hints, self.checked) = (paper.hints, None);
        if paper.checked {
            self.check();
        }
    }

    pub fn resume(&mut self, store: &dyn Store) {
        let saved = self.key.as_ref().and_then(|key| store.load(key));
        match saved.map(|json| Paper::from_json(&json)) {
            Some(Ok(paper)) if paper.exercise == self.paper.exercise => self.take(&paper),
            Some(Err(problem)) => self.unreadable = Some(problem),
            _ => {}
        }
    }

    pub fn check(&mut self) {
        self.checked = Some((self.paper.answers.clone(), self.variant.mark(&self.paper.answers)));
        self.paper.checked = true;
    }

    pub fn marking(&self) -> Option<&Marking> {
        self.checked.as_ref().map(|(_, marking)| marking)
    }

    /// What the last check said of a cell, unless it has been changed since.
    pub fn verdict(&self, cell: usize) -> Option<&Verdict> {
        let ((answers, marking), id) = (self.checked.as_ref()?, &self.variant.cells[cell].id);
        (answers.get(id) == self.paper.answers.get(id)).then(|| &marking.verdicts[cell])
    }
}

/// Which of the desk's attempts is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Practice,
    Student,
    Preview,
}

impl Role {
    /// Changes the attempt and keeps it. A set exercise that stands checked reports its score.
    pub fn change(self, bench: &mut Workbench, change: impl FnOnce(&mut Attempt)) {
        let desk = &mut bench.desk;
        let attempt = match self {
            Self::Practice => desk.practice.attempt(),
            Self::Student => desk.seat.as_mut().and_then(|seat| seat.attempt()),
            Self::Preview => desk.teacher.as_mut().map(|teacher| &mut teacher.trial),
        };
        let Some(attempt) = attempt else { return };
        change(attempt);
        let Some(key) = &attempt.key else { return };
        let saved = desk.store.save(key, &attempt.paper.to_json());
        let marking = attempt.marking().filter(|_| self == Self::Student && attempt.paper.checked);
        let reported = marking.is_none_or(|marking| desk.store.report(marking.score()));
        (attempt.is_kept, attempt.unreadable) = (saved && reported, None);
    }
}
