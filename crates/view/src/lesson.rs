//! Lessons are data: `www/lessons/<id>.json` holds experiments and panels, and the translations
//! hold the text.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use perceptron_lab::{Experiment, exercise::Kind, experiment::parse};
use serde::Deserialize;

use crate::text::Notation;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/lessons");

/// The lesson with no text, which an element shows by default.
pub const WORKBENCH: &str = "workbench";

/// Rows of columns of panel names.
pub type Layout = Vec<Vec<Vec<String>>>;

/// The panels' own state, by [`crate::bench::Local::NAME`].
pub type State = BTreeMap<String, serde_json::Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lesson {
    #[serde(skip)]
    pub id: String,
    pub layout: Layout,
    /// The layout while hidden layers are trained, whose working needs more room.
    pub deep_layout: Option<Layout>,
    /// The panels take the whole width, and the setups stand above them in place of a text.
    #[serde(default)]
    pub wide: bool,
    /// The lesson is not about its experiment's run, so it has no transport or outcome.
    #[serde(default)]
    pub no_run: bool,
    /// Play is counted in epochs, and a run without a limit trains only as far as it is watched.
    #[serde(default)]
    pub endless: bool,
    /// The kind of exercise that the lesson ends with.
    pub exercise: Option<Kind>,
    /// The first is what the lesson opens on. The others are the things to try.
    pub setups: Vec<Setup>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub id: String,
    /// The lesson's first experiment if left out.
    pub experiment: Option<Experiment>,
    /// The lesson's layout if left out.
    pub layout: Option<Layout>,
    #[serde(default)]
    pub at: Opening,
    /// Steps a second in play, or epochs in an endless lesson.
    pub speed: Option<u32>,
    #[serde(default)]
    pub notation: Notation,
    #[serde(default)]
    pub state: State,
}

/// Where in the run a setup opens.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    Start,
    /// The first correction under a perceptron rule, and the first step under any other.
    #[default]
    FirstChange,
    Step(u64),
    End,
}

/// A heading in the list of lessons, and those under it.
#[derive(Deserialize)]
pub struct Part {
    pub id: String,
    pub lessons: Vec<String>,
}

pub static COURSE: LazyLock<Vec<Part>> =
    LazyLock::new(|| parse(include_str!("../../../www/course.json")).expect("the tests read it"));

impl Lesson {
    pub fn load(id: &str) -> Option<Self> {
        let json = LESSONS.get_file(format!("{id}.json"))?.contents_utf8()?;
        let lesson = parse::<Self>(json);
        debug_assert!(lesson.is_ok(), "{id}: {:?}", lesson.as_ref().err());
        Some(Self { id: id.into(), ..lesson.ok()? })
    }

    pub fn ids() -> impl Iterator<Item = &'static str> {
        LESSONS.files().filter_map(|file| file.path().file_stem()?.to_str())
    }

    pub fn experiment(&self, setup: usize) -> Experiment {
        let own = self.setups[setup].experiment.as_ref();
        own.or(self.setups[0].experiment.as_ref()).expect("a lesson opens on an experiment").clone()
    }
}
