//! An accepted experiment is written back unchanged, and starts to run.
#![no_main]

use perceptron_lab::{Checked, Experiment, Run};

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok(checked) = Checked::from_json(json) else { return };
    assert_eq!(Experiment::from_json(&checked.experiment.to_json()).unwrap(), checked.experiment);
    let mut run = Run::new(&checked);
    (0..2).all(|_| run.advance());
});
