//! Where the student is, as a link or the element's attributes say it.

use perceptron_lab::{
    Problem, Value,
    experiment::{Count, parse},
    message,
};
use serde::{Deserialize, Serialize};

use super::{Host, Refusal, Workbench, session::Memento};
use crate::{
    lesson::{State, WORKBENCH},
    text::Notation,
};

/// What a link holds besides the lesson and the experiment.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct View {
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<Notation>,
    #[serde(skip_serializing_if = "State::is_empty")]
    state: State,
}

/// What the host opened, which Reset goes back to.
pub(super) struct Start {
    lesson: String,
    memento: Memento,
    /// `None` for the setup's own opening.
    position: Option<u64>,
}

/// The moment of the run that is shown, for a host that asks.
#[derive(Serialize)]
pub struct Moment {
    step: u64,
    /// Trained so far.
    steps: u64,
    outcome: Option<&'static str>,
    weights: Vec<Vec<Vec<Value>>>,
}

impl Host {
    /// Whether a teacher has made this page for one task. It then leads to no other lesson.
    pub fn is_prepared(&self) -> bool {
        let worded = !self.heading.is_empty() || !self.task.is_empty();
        worded || self.panels.is_some() || !self.locks.is_empty()
    }
}

impl Workbench {
    /// As JSON, or empty while it is the lesson's first.
    pub fn view(&self) -> String {
        let (session, setup) = (&self.session, self.session.setup());
        let view = View {
            setup: (session.setup > 0).then(|| setup.id.clone()),
            notation: Some(session.notation).filter(|&notation| notation != setup.notation),
            state: session.kept.clone(),
        };
        serde_json::to_string(&view).ok().filter(|json| json != "{}").unwrap_or_default()
    }

    /// Whether the experiment differs from its setup's.
    pub fn is_edited(&self) -> bool {
        self.session.lesson.experiment(self.session.setup) != *self.experiment()
    }

    fn open_view(&mut self, json: &str) -> Result<(), Problem> {
        let unreadable = |problem: Problem| problem.message.at("view");
        let view =
            if json.is_empty() { View::default() } else { parse(json).map_err(unreadable)? };
        let setups = &self.session.lesson.setups;
        let setup = view.setup.map_or(Ok(0), |id| {
            let unknown = || message!("problem-no-such-setup", text = id).at("view.setup");
            setups.iter().position(|setup| setup.id == id).ok_or_else(unknown)
        })?;
        self.open_setup(setup);
        self.session.notation = view.notation.unwrap_or(self.session.notation);
        self.session.kept = view.state;
        Ok(())
    }

    /// Opens what is given, as one step to undo. An empty lesson is the plain workbench.
    pub fn open(&mut self, lesson: Option<&str>, view: Option<&str>, experiment: Option<&str>) {
        // It would go on showing what was there before.
        self.dialog.take_if(|dialog| *dialog == "share");
        self.unlocked(|bench| bench.open_parts(lesson, view, experiment));
    }

    fn open_parts(&mut self, lesson: Option<&str>, view: Option<&str>, experiment: Option<&str>) {
        if let Some(lesson) = lesson {
            self.open_lesson(if lesson.is_empty() { WORKBENCH } else { lesson });
            if self.refusal.is_some() {
                return;
            }
        }
        self.refusal = None;
        let steps_to_undo = self.session.undo.len();
        let view =
            view.filter(|&view| view != self.view() || (experiment.is_none() && self.is_edited()));
        if let Some(Err(problem)) = view.map(|view| self.open_view(view)) {
            return self.refusal = Some(Refusal { problem, recoded: None });
        }
        if let Some(json) = experiment {
            self.load(json);
        }
        self.session.undo.truncate(steps_to_undo + 1);
    }

    /// Goes to a step, given as a count or as `end`.
    pub fn open_step(&mut self, step: &str) {
        match if step == "end" { Ok(Count(u64::MAX)) } else { Count::parse(step) } {
            Ok(step) => self.go_to(step.0),
            Err(why) => {
                self.refusal.get_or_insert(Refusal { problem: why.at("step"), recoded: None });
            }
        }
    }

    /// Makes the present state the one that the host handed out.
    pub fn mark_start(&mut self) {
        self.sharing.start = Some(Start {
            lesson: self.lesson().into(),
            memento: self.session.memento(),
            position: (!self.playback.is_seeking()).then_some(self.session.position),
        });
    }

    /// Goes back to what the teacher prepared, or else to the lesson's first setup.
    pub(crate) fn reset(&mut self) {
        let applies = |start: &&Start| self.host.is_prepared() && start.lesson == self.lesson();
        let Some(start) = self.sharing.start.as_ref().filter(applies) else {
            return self.open_setup(0);
        };
        let (memento, position) = (start.memento.clone(), start.position);
        self.remember(None);
        self.restore(memento);
        self.go_to_opening();
        if let Some(position) = position {
            self.go_to(position);
        }
    }

    pub fn set_playing(&mut self, playing: bool) {
        if playing != self.is_playing() {
            self.toggle_play();
        }
    }

    /// Works a little towards the step that is asked for, and tells whether it is still ahead.
    pub fn approach(&mut self) -> bool {
        if self.awaits_engine {
            return false;
        }
        self.work();
        self.settle();
        // Endless play at full speed has no end to wait for.
        let wanted = if self.is_endless() { self.aim() } else { self.session.position };
        let reached = self.frame.started && wanted <= self.run.history().steps;
        self.playback.is_seeking() || (self.is_training() && !reached)
    }

    pub fn step(&self) -> u64 {
        self.position()
    }

    /// `None` while the engine is on its way.
    pub fn moment(&self) -> Option<Moment> {
        let (history, model) = (self.run.history(), self.frame.after());
        (!self.awaits_engine).then(|| Moment {
            step: self.frame.position,
            steps: history.steps,
            outcome: history.outcome.map(|outcome| outcome.name()),
            weights: self.checked().network.nest(|place| model.weight(place)),
        })
    }
}
