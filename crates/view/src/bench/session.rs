//! One lesson as the student has it: its experiment, undo history and the panels' own state.

use std::{any::Any, cell::RefCell, collections::HashMap, rc::Rc};

use perceptron_lab::{Checked, Experiment};

use super::Workbench;
use crate::{
    lesson::{Lesson, Setup, State},
    text::Notation,
};

/// State that belongs to a panel, such as a viewing angle.
pub trait Local: Clone + Default + 'static {
    const NAME: &'static str;

    /// State whose start a lesson's setup or a link may give reads itself here.
    fn from_json(_json: &str) -> Option<Self> {
        None
    }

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

    /// A panel's state. It starts as the link gives it, or else the setup, or else as `default`.
    fn local(
        &self,
        name: &'static str,
        from_json: fn(&str) -> Option<Rc<dyn Any>>,
        default: fn() -> Rc<dyn Any>,
    ) -> Rc<dyn Any> {
        let start = || {
            let read = |state: &State| Some(from_json(&state.get(name)?.to_string()));
            let given = read(&self.setup().state);
            debug_assert!(!matches!(given, Some(None)), "the setup's {name} cannot be read");
            read(&self.kept).flatten().or(given.flatten()).unwrap_or_else(default)
        };
        self.locals.borrow_mut().entry(name).or_insert_with(start).clone()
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
        let local = self.session.local(
            T::NAME,
            |json| Some(Rc::new(T::from_json(json)?)),
            || Rc::new(T::default()),
        );
        local.downcast().expect("each kind of local state has its own name")
    }

    pub(crate) fn update_local<T: Local>(&mut self, change: impl FnOnce(&mut T)) {
        let mut local = T::clone(&self.local());
        change(&mut local);
        self.session.kept.extend(local.kept().map(|kept| (T::NAME.into(), kept)));
        self.session.locals.get_mut().insert(T::NAME, Rc::new(local));
    }
}
