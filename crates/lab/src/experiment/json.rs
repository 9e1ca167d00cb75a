//! Reading JSON so that every refusal has a path and can be translated.

use std::{cell::Cell, rc::Rc};

use perceptron_core::Job;
use serde::{Deserialize, Serialize, de, de::DeserializeOwned};

use super::{Count, Experiment, VERSION};
use crate::{Message, Problem, limits, message};

thread_local! {
    /// A serde error carries only a string, so our own message waits here beside it.
    static REFUSAL: Cell<Option<Message>> = const { Cell::new(None) };
}

pub(super) fn refusal<E: de::Error>(message: Message) -> E {
    let error = E::custom(message.id);
    REFUSAL.set(Some(message));
    error
}

/// How JSON spells a variant such as `Rule::PerceptronTarget`.
pub fn name_of(variant: impl Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().replace('"', "")
}

/// serde gives its errors as English text only. The tests pin each wording used here.
fn explain(error: &serde_json::Error, mut path: String) -> Problem {
    let full = error.to_string();
    let text = full.rsplit_once(" at line ").map_or(&*full, |(text, _)| text);
    let quoted = || text.split('`').skip(1).step_by(2);
    let first: String = quoted().next().unwrap_or_default().chars().take(40).collect();
    let known = || quoted().skip(1).collect::<Vec<_>>().join(", ");
    let message = if error.is_eof() {
        message!("problem-cut-off")
    } else if text.starts_with("number out of range") {
        message!("problem-number-out-of-range")
    } else if text.starts_with("unknown field") {
        message!("problem-unknown-field", known = known())
    } else if text.starts_with("unknown variant") {
        message!("problem-unknown-choice", text = first, known = known())
    } else if text.starts_with("missing field") {
        path = if path.is_empty() { first } else { format!("{path}.{first}") };
        message!("problem-missing")
    } else if text.starts_with("duplicate field") {
        message!("problem-duplicate", name = first)
    } else if error.is_syntax() {
        message!("problem-syntax", line = error.line(), column = error.column())
    } else {
        match text.rsplit_once("expected ").map_or("", |(_, expected)| expected) {
            "a number" => message!("problem-expected-number"),
            "a sequence" => message!("problem-expected-list"),
            "a boolean" => message!("problem-expected-boolean"),
            expected if expected.starts_with("struct") => message!("problem-expected-object"),
            _ => message!("problem-expected-text"),
        }
    };
    message.at(path)
}

/// Reads any of the product's JSON inputs.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    if json.len() > limits::JSON_BYTES {
        return Err(message!("problem-too-long", limit = limits::JSON_BYTES >> 20).at(""));
    }
    REFUSAL.take();
    let mut reader = serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}'));
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let path = error.path().to_string().trim_matches(['.', '?']).to_owned();
        match REFUSAL.take() {
            Some(message) => message.at(path),
            None => explain(error.inner(), path),
        }
    })?;
    reader.end().map_err(|error| explain(&error, String::new()))?;
    Ok(value)
}

impl Experiment {
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Count,
        }
        let experiment = parse::<Self>(json);
        // A newer file may well have fields that are unknown here. Its version is the real cause.
        let version = match &experiment {
            Ok(experiment) => experiment.version.0,
            Err(_) => parse::<Versioned>(json).map_or(VERSION, |file| file.version.0),
        };
        match version {
            VERSION => experiment,
            0 => Err(message!("problem-at-least", limit = 1).at("version")),
            _ => Err(message!("problem-newer-version", version = version).at("version")),
        }
    }

    pub fn to_json(&self) -> String {
        let whole = |all: &Self| serde_json::to_string(all).expect("it has only string keys");
        if !self.data.is_large() {
            return whole(self);
        }
        let table = Job::finish(async |pace| self.data.written(pace).await);
        let rest = Self { data: Rc::default(), ..self.clone() };
        whole(&rest).replacen(&rest.data.to_json(), &table, 1)
    }
}
