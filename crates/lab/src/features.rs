//! The basis functions of an Experiment: reading them, and working them out for a sample.

use perceptron_core::{
    Exact, Scalar,
    expression::{Expression, ExpressionErrorKind as Kind},
};

use crate::{Experiment, Problem, message};

pub fn parse(experiment: &Experiment) -> Result<Option<Vec<Expression>>, Problem> {
    let inputs = experiment.data.input_count();
    let read = |(index, text): (usize, &String)| {
        Expression::parse(text, inputs).map_err(|error| {
            let id = match error.kind {
                Kind::TooLong | Kind::TooDeep | Kind::PowerTooLarge => "problem-formula-too-large",
                Kind::UnknownCharacter => "problem-formula-character",
                Kind::UnknownName => "problem-formula-name",
                Kind::NoSuchInput => "problem-formula-input",
                Kind::BadNumber => "problem-formula-number",
                Kind::ExpectedValue => "problem-formula-value",
                Kind::ExpectedOperator => "problem-formula-operator",
                Kind::ExpectedParenthesis => "problem-formula-argument",
                Kind::UnmatchedParenthesis => "problem-formula-parenthesis",
            };
            // Some text on each side, with a mark at the place.
            let before = text.chars().take(error.position).skip(error.position.saturating_sub(20));
            let after = text.chars().skip(error.position).take(20);
            let marked: String = before.chain(['▸']).chain(after).collect();
            message!(id, place = error.position + 1, text = marked, inputs = inputs)
                .at(format!("features[{index}]"))
        })
    };
    experiment
        .features
        .as_ref()
        .map(|texts| texts.iter().enumerate().map(read).collect())
        .transpose()
}

/// Appends the features of the sample in `row`, whose inputs are in one of the two lists.
pub fn append<S: Scalar>(
    features: &[Expression],
    row: usize,
    (exact, floats): (&[Exact], &[f64]),
    cells: &mut Vec<S>,
) -> Result<(), Problem> {
    for (index, feature) in features.iter().enumerate() {
        let value = match exact.is_empty() {
            true => S::from_f64(feature.float(floats)),
            false => feature.exact(exact).map(|value| S::from_exact(&value)),
        };
        let undefined = || {
            message!("problem-formula-undefined", row = row + 1).at(format!("features[{index}]"))
        };
        cells.push(value.ok_or_else(undefined)?);
    }
    Ok(())
}
