//! Any answer file is refused or marked.
#![no_main]

use perceptron_lab::exercise::Paper;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(paper) = Paper::from_bytes(bytes) else { return };
    assert_eq!(Paper::from_json(&paper.to_json()).as_ref(), Ok(&paper));
    let variant = paper.exercise.variant(paper.student.as_deref().unwrap_or_default());
    assert!(variant.mark(&paper.answers).score() <= 100);
});
