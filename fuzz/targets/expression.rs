//! A formula is refused at a place inside it, or can be evaluated.
#![no_main]

use perceptron_core::{Exact, expression::Expression};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Expression::parse(text, 2) {
        Err(error) => assert!(error.position <= text.chars().count()),
        Ok(formula) => {
            formula.float(&[0.5, -3.0]);
            let exact = formula.exact(&[Exact::ratio(1, 2), Exact::integer(-3)]);
            assert!(exact.is_none() || formula.is_rational());
        }
    }
});
