//! Turning the workbench into a [`Share`], and opening one from a link or a file.

use perceptron_lab::{Checked, Problem, experiment::Count, message};

use super::{Refusal, Workbench, place::Start};
use crate::{
    lesson::{Lesson, WORKBENCH},
    panels::share::Choices,
    share::{Names, PageOrder, Share, VERSION, link, raw},
};

/// An unedited experiment that is longer than this is named by its lesson and setup alone.
const SPELLED_OUT_BYTES: usize = 2000;

#[derive(Default)]
pub struct Sharing {
    /// The address of the site, as far as the host knows it.
    pub site: String,
    /// The address of `perceptron-lab.js`, if the host knows it.
    pub script: String,
    /// The attributes that a link or a file has brought. The host takes them after each event.
    pub look: Names,
    pub(crate) order: Option<PageOrder>,
    /// What was chosen in the Share dialog. It outlasts setups, lessons and Undo.
    pub(crate) choices: Option<Choices>,
    pub(super) start: Option<Start>,
}

impl Workbench {
    /// The lesson, view and experiment, shown as the host shows them now.
    pub fn share(&self) -> Share {
        let (host, json) = (&self.host, self.experiment().to_json());
        Share {
            version: Some(Count(VERSION)),
            heading: host.heading.clone(),
            task: host.task.clone(),
            lesson: if self.lesson() == WORKBENCH { "" } else { self.lesson() }.into(),
            panels: host.panels.as_deref().unwrap_or_default().join(" "),
            lock: host.locks.join(" "),
            view: raw(self.view()),
            experiment: (json.len() <= SPELLED_OUT_BYTES || self.is_edited())
                .then(|| raw(json))
                .flatten(),
            ..Share::default()
        }
    }

    fn open_share(&mut self, share: &Share) {
        if share.version.is_none() {
            return self.open(None, None, share.experiment());
        }
        self.open(Some(&share.lesson), Some(share.view()), share.experiment());
        if let Some(step) = share.step.filter(|_| self.refusal.is_none()) {
            self.open_step(&step.0.to_string());
        }
    }

    /// Opens the value of `#share=`, or shows why it cannot be opened.
    pub fn open_link(&mut self, packed: &str) {
        match link::unpack(packed) {
            Ok(share) => {
                self.open_share(&share);
                self.forget_undo();
                (self.sharing.look, self.sharing.choices) = (share.look(), None);
            }
            Err(problem) => self.refusal = Some(Refusal { problem, recoded: None }),
        }
    }

    /// Checks all that would otherwise put a refusal in the place of the reader's work.
    fn read_file(&self, bytes: &[u8]) -> Result<Share, Problem> {
        if !self.host.locks.is_empty() {
            return Err(message!("share-locked-file").at(""));
        }
        let json = str::from_utf8(bytes).map_err(|_| message!("share-not-text").at(""))?;
        let share = Share::from_json(json)?;
        if !share.lesson.is_empty() && !Lesson::ids().any(|id| id == share.lesson) {
            return Err(message!("problem-no-such-lesson", text = share.lesson).at("lesson"));
        }
        match share.experiment().map(Checked::from_json) {
            // This one is left to the refusal, which offers to recode the targets.
            Some(Err(problem)) if problem.message.id != "problem-target" => Err(problem),
            _ => Ok(share),
        }
    }

    /// Opens an experiment file or a bare Experiment, or says why not and changes nothing.
    pub fn open_file(&mut self, bytes: &[u8]) {
        if self.open_exercise_file(bytes) {
            return;
        }
        match self.read_file(bytes) {
            Ok(share) => {
                (self.dialog, self.notice) = (None, Vec::new());
                self.open_share(&share);
                if share.version.is_some() {
                    self.sharing.choices = Some(Choices::of(&share));
                    // In someone's page, that page decides how the element looks.
                    if self.host.site {
                        self.sharing.look = share.look();
                        self.mark_start();
                    }
                }
            }
            Err(problem) => {
                let cause = self.host.language.explain(&problem);
                self.notice =
                    vec![message!("not-changed"), message!("share-bad-file", text = cause)];
            }
        }
    }
}
