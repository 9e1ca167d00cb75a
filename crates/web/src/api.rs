//! The functions of `PerceptronLab`, as tasks that JavaScript advances a slice at a time.

use perceptron_core::{Job, Pace};
use perceptron_lab::{Checked, Experiment, Problem, experiment::parse, questions, report};
use perceptron_view::{from_part, text::Language};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::tape::Tape;

/// A trace is handed over in up to this many pieces, with time for the page between them.
const TRACE_PIECES: usize = 16;

#[wasm_bindgen]
pub struct Task(Job<'static, Result<JsValue, Problem>>);

pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("a result has only string keys");
    js_sys::JSON::parse(&json).expect("serde_json writes JSON")
}

fn to_tape(value: &impl Serialize) -> JsValue {
    let Tape { kinds, numbers, literals, .. } = Tape::of(value);
    let literals = String::from_utf8(literals).expect("serde_json writes UTF-8");
    vec![JsValue::from(kinds), numbers.into(), literals.into()].into()
}

impl Task {
    fn new(work: impl AsyncFnOnce(&Pace) -> Result<JsValue, Problem> + 'static) -> Self {
        Self(Job::new(work))
    }
}

/// Gives tapes: the report without its trace, and then the pieces of the trace.
fn run(experiment: String, options: String) -> Task {
    Task::new(async move |pace| {
        let checked = Checked::new(Experiment::read(&experiment, pace).await?)?;
        let mut report = report::run(&checked, &parse(&options)?, pace).await?;
        let trace = std::mem::take(&mut report.trace);
        let mut tapes = vec![to_tape(&report)];
        for piece in trace.chunks(trace.len() / TRACE_PIECES + 1) {
            pace.rest().await;
            tapes.push(to_tape(&piece));
        }
        Ok(tapes.into())
    })
}

fn separability(data: String) -> Task {
    Task::new(async move |pace| Ok(to_js(&questions::separability(&data, pace).await?)))
}

fn census(inputs: String) -> Task {
    Task::new(async move |pace| Ok(to_js(&questions::census(&inputs, pace).await?)))
}

fn read_table(bytes: Vec<u8>, options: String) -> Task {
    Task::new(async move |pace| {
        let table = crate::table::read(&bytes, &parse(&options)?, pace).await;
        table.map_err(|message| message.at(""))
    })
}

const LOADED: &str = "the API loads every part before it starts a task";

#[wasm_bindgen]
impl Task {
    pub fn run(experiment: String, options: String) -> Self {
        from_part!(tools, run as fn(String, String) -> Task).expect(LOADED)(experiment, options)
    }

    pub fn separability(data: String) -> Self {
        from_part!(tools, separability as fn(String) -> Task).expect(LOADED)(data)
    }

    pub fn census(inputs: String) -> Self {
        from_part!(tools, census as fn(String) -> Task).expect(LOADED)(inputs)
    }

    #[wasm_bindgen(js_name = readTable)]
    pub fn read_table(bytes: Vec<u8>, options: String) -> Self {
        from_part!(tools, read_table as fn(Vec<u8>, String) -> Task).expect(LOADED)(bytes, options)
    }

    /// Works for a fraction of a millisecond. Gives `undefined` until the result is there.
    pub fn advance(&mut self) -> Result<JsValue, JsError> {
        let result = self.0.advance().unwrap_or(Ok(JsValue::UNDEFINED));
        result.map_err(|problem| JsError::new(&Language::English.explain(&problem)))
    }
}
