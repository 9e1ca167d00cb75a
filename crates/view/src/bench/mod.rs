//! The state of one workbench.

mod cache;
mod editing;
mod endless;
mod engines;
mod frame;
mod locks;
mod place;
mod playback;
mod printing;
mod session;
mod sharing;

use std::{collections::HashMap, rc::Rc};

use perceptron_core::Job;
use perceptron_lab::{
    Checked, Experiment, Message, Problem, Run, message,
    table::{Decode, Undecoded},
};

use crate::{
    classes::Classes,
    exercises::Desk,
    lesson::{Lesson, WORKBENCH},
    text::{Digits, Language},
    ui::Link,
};
pub use cache::{Cache, Later};
pub use editing::Draft;
pub use frame::Frame;
pub use locks::LOCKS;
pub use playback::{Pinned, Playback, Speed};
pub use session::{Local, Session};
pub use sharing::Sharing;

/// What the page around the workbench decides.
#[derive(Clone)]
pub struct Host {
    pub language: Language,
    /// Whether this is the site itself, with its title bar and lesson list.
    pub site: bool,
    /// The panels to show, if not the lesson's own.
    pub panels: Option<Vec<String>>,
    pub locks: Vec<String>,
    /// The teacher's own title and task. Either may be empty.
    pub heading: String,
    pub task: String,
    /// Draws a fresh seed.
    pub new_seed: fn() -> u64,
    pub decode: Decode,
    /// Whether a part that is needed could not be fetched.
    pub is_cut_off: bool,
}

impl Host {
    /// A host that has made no choices.
    pub fn new(language: Language, site: bool, new_seed: fn() -> u64) -> Self {
        let (panels, locks, heading, task, is_cut_off) = Default::default();
        let decode: Decode = |_, _| Err(Undecoded::UnknownEncoding);
        Self { language, site, panels, locks, heading, task, new_seed, decode, is_cut_off }
    }
}

/// Input from outside that could not be opened.
pub struct Refusal {
    pub problem: Problem,
    /// The same experiment with its targets recoded, if that is all it needs.
    pub recoded: Option<Experiment>,
}

/// A file for the host to save.
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

pub struct Workbench {
    pub host: Host,
    pub(crate) session: Session,
    /// The other lessons that have been opened, with the student's edits.
    shelved: HashMap<String, Session>,
    pub(crate) run: Run,
    /// While this holds, `run` and `frame` are stand-ins that are neither trained nor shown.
    pub(crate) awaits_engine: bool,
    pub(crate) classes: Rc<Classes>,
    /// Counts up whenever the experiment changes.
    revision: u64,
    /// What the panels show. It always belongs to the current experiment.
    pub(crate) frame: Rc<Frame>,
    pub(crate) playback: Playback,
    pub(crate) cache: Cache,
    pub(crate) digits: Digits,
    pub(crate) draft: Option<Draft>,
    /// What the last edit changed besides what was asked, or why it was not made.
    pub(crate) notice: Vec<Message>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) hover: Option<Link>,
    /// Whether a plot has taken hold of the pointer.
    pub dragging: bool,
    /// The panel that is open as a dialog.
    pub(crate) dialog: Option<&'static str>,
    pub desk: Desk,
    /// A file that is being written. It joins the downloads when it is done.
    pub(crate) saving: Option<Job<'static, Download>>,
    /// The host takes these after each event.
    pub downloads: Vec<Download>,
    pub sharing: Sharing,
}

impl Workbench {
    fn first_session() -> (Session, Run) {
        let session = Session::new(Lesson::load(WORKBENCH).expect("the workbench is built in"));
        let run = Run::exact(&session.checked).expect("it opens on threshold units");
        (session, run)
    }

    pub fn new(host: Host) -> Self {
        let (session, run) = Self::first_session();
        let mut bench = Self {
            host,
            frame: Rc::new(Frame::start(&run)),
            classes: Rc::new(Classes::new(&session.checked)),
            run,
            awaits_engine: false,
            session,
            shelved: HashMap::new(),
            revision: 0,
            playback: Playback::default(),
            cache: Cache::default(),
            digits: Digits::default(),
            draft: None,
            notice: Vec::new(),
            refusal: None,
            hover: None,
            dragging: false,
            dialog: None,
            desk: Desk::default(),
            saving: None,
            downloads: Vec::new(),
            sharing: Sharing::default(),
        };
        bench.go_to_opening();
        bench
    }

    pub fn checked(&self) -> &Rc<Checked> {
        &self.session.checked
    }

    pub fn experiment(&self) -> &Experiment {
        &self.session.checked.experiment
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn lesson(&self) -> &str {
        &self.session.lesson.id
    }

    /// Why the last input from outside was not opened.
    pub fn problem(&self) -> Option<&Problem> {
        self.refusal.as_ref().map(|refusal| &refusal.problem)
    }

    /// Takes up a changed experiment.
    fn restart(&mut self) {
        self.revision += 1;
        self.start_run();
        self.classes = Rc::new(Classes::new(&self.session.checked));
        (self.draft, self.refusal) = (None, None);
        self.notice.clear();
    }

    /// Switches lesson, and keeps the edits to the one that is left.
    pub fn open_lesson(&mut self, id: &str) {
        if id == self.lesson() {
            self.refusal = None;
            return;
        }
        let shelved = self.shelved.remove(id);
        let fresh = shelved.is_none();
        let Some(session) = shelved.or_else(|| Lesson::load(id).map(Session::new)) else {
            let problem = message!("problem-no-such-lesson", text = id).at("lesson");
            return self.refusal = Some(Refusal { problem, recoded: None });
        };
        let left = std::mem::replace(&mut self.session, session);
        self.shelved.insert(left.lesson.id.clone(), left);
        (self.playback, self.hover) = (Playback::default(), None);
        self.restart();
        if fresh {
            self.go_to_opening();
        }
    }

    /// Works for a fraction of a millisecond, and tells whether there is more to do.
    pub fn work(&mut self) -> bool {
        if self.awaits_engine {
            return false;
        }
        if self.advance_seek() {
            return true;
        }
        if let Some(job) = &mut self.saving {
            let Some(file) = job.advance() else { return true };
            self.downloads.push(file);
            self.saving = None;
        }
        let training = self.is_training() && self.run.advance();
        self.cache.advance() || training
    }

    /// Whether [`Self::work`] has anything to do. Rendering can give it more.
    pub fn is_busy(&self) -> bool {
        let is_waiting = self.playback.is_seeking() || self.cache.is_busy();
        !self.awaits_engine && (self.is_training() || is_waiting || self.saving.is_some())
    }

    /// The part of the run that is trained, while it is the effect of typing. Otherwise 0.
    pub fn trained_since_typing(&self) -> f64 {
        let typed = self.draft.as_ref().is_some_and(|draft| draft.error.is_none());
        let steps = if typed && self.is_training() { self.run.history().steps } else { 0 };
        steps as f64 / self.experiment().last_step().max(1) as f64
    }

    pub(crate) fn is_over(&self) -> bool {
        let history = self.run.history();
        history.outcome.is_some() || history.failure.is_some()
    }

    pub(crate) fn is_training(&self) -> bool {
        !self.is_over() && !self.playback.stopped && !self.is_caught_up()
    }
}
