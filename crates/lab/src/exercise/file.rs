//! What is stored: the exercise that a teacher sets, and a student's work on it.

use serde::{Deserialize, Serialize};

use super::{Answers, Kind, Student, Variant, limits};
use crate::{
    Message, Problem,
    experiment::{Count, parse},
    message,
};

const VERSION: u64 = 1;

/// The title and the task are the teacher's words, and change no variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    pub kind: Kind,
    pub seed: Count,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub task: String,
}

impl Assignment {
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self { kind, seed: Count(seed), title: String::new(), task: String::new() }
    }

    pub fn variant(&self, student: &str) -> Variant {
        Variant::new(self.kind, self.seed.0, student)
    }

    pub fn has_same_variants(&self, other: &Self) -> bool {
        (self.kind, self.seed) == (other.kind, other.seed)
    }
}

/// An exercise file and, with a student, an answer file or saved progress. It holds no marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    version: Count,
    pub exercise: Assignment,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
    #[serde(default, skip_serializing_if = "Answers::is_empty")]
    pub answers: Answers,
    /// How many hints have been shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u8,
    /// Whether the answers have been checked as they stand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checked: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Paper {
    pub fn new(exercise: Assignment) -> Self {
        let (student, answers) = (None, Answers::new());
        Self { version: Count(VERSION), exercise, student, answers, hints: 0, checked: false }
    }

    /// Refuses a text of more than `limit` characters.
    pub fn fits(text: &str, limit: usize) -> Result<(), Message> {
        let fits = text.chars().nth(limit).is_none();
        fits.then_some(()).ok_or(message!("exercise-too-long", limit = limit))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES / 1000;
            return Err(message!("exercise-file-too-large", limit = limit).at(""));
        }
        Self::from_json(str::from_utf8(bytes).map_err(|_| message!("exercise-not-utf8").at(""))?)
    }

    pub fn from_json(json: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Outline {
            version: Count,
            exercise: Option<serde::de::IgnoredAny>,
        }
        // A newer file may have fields and kinds that are unknown here.
        match parse::<Outline>(json)? {
            Outline { exercise: None, .. } => Err(message!("exercise-other-file").at("")),
            Outline { version: Count(0), .. } => {
                Err(message!("problem-at-least", limit = 1).at("version"))
            }
            Outline { version: Count(VERSION), .. } => parse::<Self>(json)?.within_limits(),
            Outline { version, .. } => {
                Err(message!("exercise-newer-version", version = version.0).at("version"))
            }
        }
    }

    fn within_limits(self) -> Result<Self, Problem> {
        let Assignment { title, task, .. } = &self.exercise;
        Self::fits(title, limits::TITLE).map_err(|cause| cause.at("exercise.title"))?;
        Self::fits(task, limits::TASK).map_err(|cause| cause.at("exercise.task"))?;
        if let Some(student) = &self.student {
            Student::named(student).map_err(|cause| cause.at("student"))?;
        }
        for (id, text) in &self.answers {
            Self::fits(id, limits::ANSWER).map_err(|cause| cause.at("answers"))?;
            Self::fits(text, limits::ANSWER).map_err(|cause| cause.at(format!("answers.{id}")))?;
        }
        Ok(self)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a paper has only string keys")
    }

    /// Control characters are dropped: they cannot be seen, and take six characters each in JSON.
    pub fn write(&mut self, cell: &str, text: &str) -> Result<(), Message> {
        let text: String = text.chars().filter(|c| !c.is_control()).collect();
        Self::fits(&text, limits::ANSWER)?;
        self.checked = false;
        if text.is_empty() {
            self.answers.remove(cell);
        } else {
            self.answers.insert(cell.into(), text);
        }
        Ok(())
    }
}
