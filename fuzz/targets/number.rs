//! Whatever is read as a number is written back as the same number.
#![no_main]

use perceptron_core::Exact;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(number) = text.parse::<Exact>() else { return };
    assert!(number.to_f64().is_finite());
    let written = serde_json::to_string(&perceptron_lab::experiment::Num(number.clone())).unwrap();
    let read: perceptron_lab::experiment::Num = perceptron_lab::experiment::parse(&written).unwrap();
    assert_eq!(read.0, number);
});
