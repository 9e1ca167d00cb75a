//! Lessons are data: `www/lessons/<id>.json` holds experiments and panels, and the translations
//! hold the text.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use perceptron_lab::{Experiment, experiment::parse};
use serde::Deserialize;

use crate::text::Notation;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../www/lessons");

/// The lesson with no text, which an element shows by default.
pub const WORKBENCH: &str = "workbench";

/// Rows of columns of panel names.
pub type Layout = Vec<Vec<Vec<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub id: String,
    pub layout: Layout,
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
    /// Steps a second in play.
    pub speed: Option<u32>,
    #[serde(default)]
    pub notation: Notation,
    /// The panels' own state, by [`crate::bench::Local::NAME`].
    #[serde(default)]
    pub state: BTreeMap<String, serde_json::Value>,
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
