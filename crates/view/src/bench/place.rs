//! Where the student is, as a link or the element's attributes say it.

use perceptron_lab::{Problem, experiment::parse, message};
use serde::{Deserialize, Serialize};

use super::{Refusal, Workbench};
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
        if let Some(lesson) = lesson {
            self.open_lesson(if lesson.is_empty() { WORKBENCH } else { lesson });
            if self.refusal.is_some() {
                return;
            }
        }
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
}
