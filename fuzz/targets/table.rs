//! Every cell of a table that is read can be shown, and its samples make a valid experiment.
#![no_main]

use perceptron_core::Job;
use perceptron_lab::{
    Checked,
    table::{self, Options, Undecoded},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let decode = |bytes: &[u8], _: &str| String::from_utf8(bytes.into()).or(Err(Undecoded::Misfit));
    Job::finish(async |pace| {
        let Ok(table) = table::read(bytes, &Options::default(), decode, pace).await else { return };
        for row in 0..table.row_count() {
            for column in 0..table.columns.len() {
                table.cell(row, column);
                assert_eq!(table.is_number(row, column), table.number(row, column).is_some());
            }
        }
        let choice = table.suggest();
        if let Ok(data) = table.samples(&choice, pace).await.data {
            assert_eq!(Checked::new(table::starter(data, choice.classes)).err(), None);
        }
    });
});
