//! `cargo run -p perceptron-schema` writes the schemas in `www/package/` from the Rust types. The
//! build makes the package's TypeScript types of them.

mod results;

use std::{fs, io, path::PathBuf};

use perceptron_lab::Experiment;
use results::Results;
use schemars::generate::SchemaSettings;

/// Each file and its text. Draft 7 is the one that editors and validators all read.
fn schemas() -> [(PathBuf, String); 2] {
    let settings = SchemaSettings::draft07;
    let experiment = settings().into_generator().into_root_schema_for::<Experiment>();
    let results = settings().into_generator().into_root_schema_for::<Results>();
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../www/package");
    [("experiment", experiment), ("results", results)].map(|(name, schema)| {
        let json = serde_json::to_string_pretty(&schema).expect("a schema is JSON");
        (folder.join(format!("{name}.schema.json")), json + "\n")
    })
}

fn main() -> io::Result<()> {
    schemas().into_iter().try_for_each(|(path, json)| fs::write(path, json))
}

#[test]
fn the_schemas_are_those_of_the_types() {
    for (path, json) in schemas() {
        let written = fs::read_to_string(&path).unwrap();
        let advice = "is out of date. Run `cargo run -p perceptron-schema`.";
        assert!(written.lines().eq(json.lines()), "{} {advice}", path.display());
    }
}
