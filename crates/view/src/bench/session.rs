//! One lesson as the student has it: its experiment, undo history and the panels' own state.

use std::{any::Any, cell::RefCell, collections::HashMap, rc::Rc};

use perceptron_lab::{Checked, Experiment};
use serde::de::DeserializeOwned;

use super::Workbench;
use crate::{
    lesson::{Lesson, Setup, State},
    text::Notation,
};

/// State that belongs to a panel, such as a viewing angle. A lesson's setup may give its start.
pub trait Local: Clone + Default + DeserializeOwned + 'static {
    const NAME: &'static str;

    /// State that is the student's work gives itself here, and so goes into the link. A link may
    /// be edited, so such a panel must cope with any value of its type.
    fn kept(&self) -> Option<serde_json::Value> {
        None
    }
}

type Locals = HashMap<&'static str, Rc<dyn Any>>;

/// What Undo goes back to.
#[derive(Clone)]
pub(super) struct Memento {
    pub experiment: Experiment,
    pub setup: usize,
    pub notation: Notation,
    pub locals: Locals,
    pub kept: State,
}

pub struct Session {
    pub lesson: Rc<Lesson>,
    /// Which of the lesson's setups was opened last.
    pub setup: usize,
    pub checked: Rc<Checked>,
    pub notation: Notation,
    /// Steps taken at the moment shown. It may lie past the end, which then is shown.
    pub position: u64,
    pub(super) undo: Vec<Memento>,
    pub(super) redo: Vec<Memento>,
    /// The field or drag that made the last edit. More of the same is one step to undo.
    pub(super) gesture: Option<String>,
    pub(super) locals: RefCell<Locals>,
    /// What [`Local::kept`] gave, or a link brought.
    pub(super) kept: State,
}

impl Session {
    pub(super) fn new(lesson: Lesson) -> Self {
        Self {
            setup: 0,
            checked: Rc::new(
                Checked::new(lesson.experiment(0)).expect("the tests open every setup"),
            ),
            notation: lesson.setups[0].notation,
            lesson: Rc::new(lesson),
            position: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            locals: RefCell::default(),
            kept: State::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.lesson.setups[self.setup]
    }

    pub(super) fn memento(&self) -> Memento {
        Memento {
            experiment: self.checked.experiment.clone(),
            setup: self.setup,
            notation: self.notation,
            locals: self.locals.borrow().clone(),
            kept: self.kept.clone(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

impl Workbench {
    pub(crate) fn local<T: Local>(&self) -> Rc<T> {
        let from_setup = || {
            let read =
                |state: &State| Some(serde_json::from_str::<T>(&state.get(T::NAME)?.to_string()));
            let given = read(&self.session.setup().state);
            debug_assert!(!matches!(given, Some(Err(_))), "the setup's {} is malformed", T::NAME);
            let local =
                [read(&self.session.kept), given].into_iter().flatten().find_map(Result::ok);
            Rc::new(local.unwrap_or_default()) as Rc<dyn Any>
        };
        let local =
            self.session.locals.borrow_mut().entry(T::NAME).or_insert_with(from_setup).clone();
        local.downcast().expect("each kind of local state has its own name")
    }

    pub(crate) fn update_local<T: Local>(&mut self, change: impl FnOnce(&mut T)) {
        let mut local = T::clone(&self.local());
        change(&mut local);
        self.session.kept.extend(local.kept().map(|kept| (T::NAME.into(), kept)));
        self.session.locals.get_mut().insert(T::NAME, Rc::new(local));
    }
}
