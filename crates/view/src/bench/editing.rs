//! Every way in which the experiment changes: edits, setups, input from outside, undo and redo.

use std::rc::Rc;

use perceptron_lab::{
    Checked, Experiment, Message, Problem,
    edit::{Keep, reconcile},
};

use super::{Refusal, Workbench, session::Memento};

const UNDO_STEPS: usize = 200;
/// Fewer steps are kept of large tables.
const UNDO_CELLS: usize = 3_000_000;

/// What is typed in a field, which may be spelled otherwise than its value, or have none yet.
pub struct Draft {
    pub field: String,
    pub text: String,
    pub error: Option<Message>,
}

impl Workbench {
    /// Records the present state as a step to undo, unless `gesture` made the last one too.
    pub(crate) fn remember(&mut self, gesture: Option<&str>) {
        let session = &mut self.session;
        if gesture.is_none() || gesture != session.gesture.as_deref() {
            let data = &session.checked.experiment.data;
            let size = data.inputs.len() * (data.input_count() + 4) + session.checked.initial.len();
            let excess =
                session.undo.len().saturating_sub((UNDO_CELLS / size).clamp(5, UNDO_STEPS));
            session.undo.drain(..excess);
            session.undo.push(session.memento());
        }
        session.redo.clear();
        session.gesture = gesture.map(Into::into);
    }

    /// Makes the next edit a new step to undo.
    pub(crate) fn end_gesture(&mut self) {
        self.session.gesture = None;
        self.draft.take_if(|draft| draft.error.is_none());
    }

    fn adopt(&mut self, checked: Checked, gesture: Option<&str>) {
        self.remember(gesture);
        if self.is_over() && self.session.position >= self.run.history().steps.max(1) {
            self.session.position = u64::MAX;
        }
        self.session.checked = Rc::new(checked);
        self.restart();
    }

    /// An edit by typing or dragging. If it is refused, the last good run stays.
    pub(crate) fn try_edit(
        &mut self,
        gesture: &str,
        change: impl FnOnce(&mut Experiment),
    ) -> Result<(), Message> {
        let mut experiment = self.experiment().clone();
        change(&mut experiment);
        let note = self.stays_endless(&experiment).then(|| self.fit_endless(&mut experiment));
        if experiment != *self.experiment() {
            self.permit(&experiment)?;
            self.adopt(
                self.checked().edited(experiment).map_err(|problem| problem.message)?,
                Some(gesture),
            );
            self.notice.extend(note.flatten());
        }
        Ok(())
    }

    /// The same for a slider or a drag, which have no field to show a refusal in.
    pub(crate) fn drag_edit(&mut self, gesture: &str, change: impl FnOnce(&mut Experiment)) {
        if let Err(why) = self.try_edit(gesture, change) {
            self.say_unchanged(why);
        }
    }

    /// An edit by a button or menu. Whatever depends on it changes too, in the same step to undo.
    pub(crate) fn edit(&mut self, keep: Keep, change: impl FnOnce(&mut Experiment)) {
        let mut experiment = self.experiment().clone();
        change(&mut experiment);
        self.edit_to(experiment, keep, &self.checked().clone());
    }

    /// The same, to a given experiment. It is checked quickly if it has the data of `alike`.
    pub(crate) fn edit_to(&mut self, mut experiment: Experiment, keep: Keep, alike: &Checked) {
        let endless = self.stays_endless(&experiment);
        let mut changes = reconcile(&mut experiment, keep);
        if endless {
            changes.retain(|change| change.id != "changed-epochs");
            changes.extend(self.fit_endless(&mut experiment));
        }
        if experiment == *self.experiment() {
            return self.draft = None;
        }
        if self.forbids(&experiment) {
            return;
        }
        match alike.edited(experiment) {
            Ok(checked) => {
                self.adopt(checked, None);
                self.notice = changes;
            }
            Err(problem) => self.say_unchanged(problem.message),
        }
    }

    /// Opens a variant of the experiment just as it is, at the given step.
    pub(crate) fn open_run(&mut self, experiment: Experiment, step: u64) {
        if self.forbids(&experiment) {
            return;
        }
        match self.checked().edited(experiment) {
            Ok(checked) => {
                self.adopt(checked, None);
                self.go_to(step);
            }
            Err(problem) => self.say_unchanged(problem.message),
        }
    }

    /// Opens one of the lesson's setups. Undo brings back what was there.
    pub(crate) fn open_setup(&mut self, setup: usize) {
        let lesson = &self.session.lesson;
        let (experiment, notation) = (lesson.experiment(setup), lesson.setups[setup].notation);
        if self.forbids(&experiment) {
            return;
        }
        self.remember(None);
        let (locals, kept) = Default::default();
        self.restore(Memento { experiment, setup, notation, locals, kept });
        self.go_to_opening();
    }

    /// Opens an experiment from a link, an attribute or a file, or shows why it cannot be opened.
    pub fn load(&mut self, json: &str) {
        let refused = |problem: Problem, recoded| Some(Refusal { problem, recoded });
        let experiment = match Experiment::from_json(json) {
            Ok(experiment) if experiment == *self.experiment() => return self.refusal = None,
            Ok(experiment) if self.forbids(&experiment) => return,
            Ok(experiment) => experiment,
            Err(problem) => return self.refusal = refused(problem, None),
        };
        match Checked::new(experiment.clone()) {
            Ok(checked) => {
                self.adopt(checked, None);
                self.go_to_opening();
            }
            Err(problem) => {
                let recoded = (problem.message.id == "problem-target").then(|| {
                    let mut recoded = experiment;
                    reconcile(&mut recoded, Keep::Other);
                    recoded
                });
                self.refusal = refused(problem, recoded);
            }
        }
    }

    /// Makes the present state the first one: what a page opens on is not an edit.
    pub fn forget_undo(&mut self) {
        self.session.undo.clear();
    }

    pub(super) fn restore(&mut self, memento: Memento) {
        let checked =
            self.checked().edited(memento.experiment).expect("it has been checked before");
        let session = &mut self.session;
        (session.checked, session.gesture) = (Rc::new(checked), None);
        (session.setup, session.notation) = (memento.setup, memento.notation);
        session.locals.replace(memento.locals);
        session.kept = memento.kept;
        self.restart();
    }

    pub(crate) fn undo(&mut self) {
        // A wrong entry changed nothing, so undoing it only clears the field.
        if self.draft.take().is_some_and(|draft| draft.error.is_some()) {
            return;
        }
        if let Some(earlier) = self.session.undo.pop() {
            if self.forbids(&earlier.experiment) {
                return self.session.undo.push(earlier);
            }
            self.session.redo.push(self.session.memento());
            self.restore(earlier);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.session.redo.pop() {
            if self.forbids(&later.experiment) {
                return self.session.redo.push(later);
            }
            self.session.undo.push(self.session.memento());
            self.restore(later);
        }
    }

    /// Goes back to the experiment that was there. The host is told, as of any change.
    pub(crate) fn dismiss_refusal(&mut self) {
        self.restart();
    }
}
