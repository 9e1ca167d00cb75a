//! The platform's text decoder, and a table as `readTable` gives it.

use js_sys::{Array, JsString, Object, Reflect};
use perceptron_core::Pace;
use perceptron_lab::{
    Message,
    table::{self, Options, Table, Undecoded},
};
use perceptron_view::text::Language;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::api::to_js;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str, options: &JsValue) -> Result<TextDecoder, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn encoding(this: &TextDecoder) -> String;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8], options: &JsValue) -> Result<JsString, JsValue>;
}

fn option(name: &str, on: bool) -> JsValue {
    let options = Object::new();
    let _ = Reflect::set(&options, &name.into(), &on.into());
    options.into()
}

pub fn decode(bytes: &[u8], encoding: &str) -> Result<String, Undecoded> {
    let fatal = option("fatal", true);
    let decoder = TextDecoder::new(encoding, &fatal).map_err(|_| Undecoded::UnknownEncoding)?;
    // Node 20 takes Windows-1252 for Latin-1, and so loses € and š, except in a stream.
    let stream = option("stream", decoder.encoding() == "windows-1252");
    let text = decoder.decode(bytes, &stream).map_err(|_| Undecoded::Misfit)?;
    // An accent that is stored apart from its letter must not make another class.
    Ok(text.normalize("NFC").into())
}

/// Cells that go to JavaScript at a time.
const CELLS_AT_ONCE: usize = 2000;
const MOST_PROBLEMS: usize = 100;

#[derive(Serialize)]
struct Summary<'a> {
    columns: Vec<&'a str>,
    rows: [(); 0],
    /// The first cells of numeric columns that are no numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    problems: Vec<String>,
}

async fn problems(table: &Table, pace: &Pace) -> Result<Vec<String>, Message> {
    let mut problems = Vec::new();
    for row in 0..table.row_count() {
        table.overflow(row).map_or(Ok(()), Err)?;
        let faulty = (0..table.columns.len())
            .filter(|&column| table.columns[column].numeric && !table.is_number(row, column));
        let faulty = faulty.take(MOST_PROBLEMS - problems.len());
        problems.extend(faulty.map(|column| Language::English.say(&table.fault(row, column))));
        pace.spend(20 * table.columns.len() as u64).await;
    }
    Ok(problems)
}

pub async fn read(bytes: &[u8], options: &Options, pace: &Pace) -> Result<JsValue, Message> {
    let table = table::read(bytes, options, decode, pace).await?;
    let columns = table.columns.iter().map(|column| &*column.name).collect();
    let result = to_js(&Summary { columns, rows: [], problems: problems(&table, pace).await? });
    let rows: Array = Reflect::get(&result, &"rows".into()).unwrap_or_default().unchecked_into();
    let (count, width) = (table.row_count(), table.columns.len());
    let stretch = CELLS_AT_ONCE.div_ceil(width);
    for first in (0..count).step_by(stretch) {
        let cells = |row| (0..width).map(|column| table.cell(row, column)).collect::<Vec<_>>();
        let part: Vec<_> = (first..count.min(first + stretch)).map(cells).collect();
        to_js(&part).unchecked_into::<Array>().iter().for_each(|row| _ = rows.push(&row));
        pace.rest().await;
    }
    Ok(result)
}
