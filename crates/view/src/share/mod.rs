//! What a teacher hands out: an experiment and how it is shown, as a link, a file or a page.

pub mod link;
mod page;
pub mod snippets;

use perceptron_lab::{
    Problem,
    experiment::{Count, parse},
    message,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use page::PageOrder;

/// The newest format of files and links that this release reads, and the one that it writes.
pub const VERSION: u64 = 1;

/// Chromium refuses URLs over 2 MB and Firefox over 1 MB. The site keeps a longer value than this
/// out of its address.
pub const LONGEST_IN_ADDRESS: usize = 300_000;

/// Attributes of the element, with their values.
pub type Names = Vec<(&'static str, String)>;

/// The content of an experiment file or a link. Each field but the first is an attribute's value.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Share {
    /// The format's version. Only a bare Experiment has none.
    #[serde(rename = "perceptronLab")]
    pub version: Option<Count>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub heading: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub task: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lesson: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub panels: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lock: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lang: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experiment: Option<Box<RawValue>>,
}

/// `None` for no text.
pub(crate) fn raw(json: String) -> Option<Box<RawValue>> {
    RawValue::from_string(json).ok()
}

fn check_version(version: u64) -> Result<(), Problem> {
    match version {
        VERSION => Ok(()),
        0 => Err(message!("problem-at-least", limit = 1).at("perceptronLab")),
        _ => Err(message!("problem-newer-version", version = version).at("")),
    }
}

impl Share {
    /// Reads an experiment file. Any other JSON is taken to be a bare Experiment.
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            #[serde(rename = "perceptronLab")]
            version: Option<Count>,
        }
        // The version comes first, since a newer file may well have fields that are unknown here.
        match parse::<Versioned>(json)?.version {
            Some(version) => check_version(version.0).and_then(|()| parse(json)),
            None => Ok(Self { experiment: Some(parse(json)?), ..Self::default() }),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a share has only string keys")
    }

    /// This look, on another share's lesson, view and experiment.
    pub fn with_content(self, other: &Self) -> Self {
        let Self { version, lesson, view, experiment, .. } = other.clone();
        Self { version, lesson, view, experiment, ..self }
    }

    pub fn view(&self) -> &str {
        self.view.as_deref().map_or("", RawValue::get)
    }

    pub fn experiment(&self) -> Option<&str> {
        self.experiment.as_deref().map(RawValue::get)
    }

    /// The attributes that say how it is shown. An empty one is to be left out.
    pub fn look(&self) -> Names {
        let Self { heading, task, panels, lock, .. } = self;
        let look = [("heading", heading), ("task", task), ("panels", panels), ("lock", lock)];
        let lang = Some(("lang", &self.lang)).filter(|(_, tag)| !tag.is_empty());
        look.into_iter().chain(lang).map(|(name, value)| (name, value.clone())).collect()
    }

    /// The attributes of an element that shows it.
    pub fn names(&self) -> Names {
        let mut names = self.look();
        names.extend([
            ("lesson", self.lesson.clone()),
            ("step", self.step.map(|step| step.0.to_string()).unwrap_or_default()),
            ("view", self.view().into()),
            ("experiment", self.experiment().unwrap_or_default().into()),
        ]);
        names.retain(|(_, value)| !value.is_empty());
        names
    }
}
