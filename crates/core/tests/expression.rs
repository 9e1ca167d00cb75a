#![cfg(not(target_arch = "wasm32"))]

mod support;

use perceptron_core::{
    Exact,
    expression::{Expression, ExpressionErrorKind::*},
};
use proptest::prelude::*;
use support::{row, seeded};

fn parse(text: &str) -> Expression {
    Expression::parse(text, 2).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

#[test]
fn formulas_have_their_textbook_values() {
    let cases = [
        ("x1*x2", "1.5"),
        ("x1x2", "1.5"),
        ("X₁ · x_2", "1.5"),
        ("（ｘ１＋１）×２÷ｘ２ − 1", "15"),
        ("2x1 + 2(x2 - 1)(x1 + 1)", "2"),
        ("-x^2", "-9"),
        ("(-x)^2", "9"),
        ("2^3^2", "512"),
        ("x**2 - x₂³", "8.875"),
        ("x²x2", "4.5"),
        ("x^2x2", "4.5"),
        ("x⁻¹ + x^-1", "2/3"),
        ("x^(4/2)", "9"),
        ("1/2x", "1.5"),
        ("8/4/2 - 1 - 1", "-1"),
        ("2e-3x + .5", "0.506"),
        ("0.1 + 0.2", "0.3"),
        ("abs(x2 - x1) * -2", "-5"),
        ("0^0", "1"),
    ];
    for (text, value) in cases {
        let (formula, value) = (parse(text), value.parse::<Exact>().unwrap());
        assert!(formula.is_rational(), "{text}");
        assert!((formula.float(&[3.0, 0.5]) - value.to_f64()).abs() < 1e-14, "{text}");
        assert_eq!(formula.exact(&row("3 0.5")), Some(value), "{text}");
    }
}

#[test]
fn transcendental_formulas_have_only_float_values() {
    let cases = [
        ("sin(pi x2)", 1.0),
        ("cos(2πx2)", -1.0),
        ("2exp(x1 - 3)", 2.0),
        ("e^(2x2)", std::f64::consts::E),
        ("(x + 1)^0.5", 2.0),
        ("2^x", 8.0),
    ];
    for (text, value) in cases {
        let formula = parse(text);
        assert!(!formula.is_rational() && formula.exact(&row("3 0.5")).is_none(), "{text}");
        assert!((formula.float(&[3.0, 0.5]) - value).abs() < 1e-14, "{text}");
    }
}

#[test]
fn division_by_zero_has_no_exact_value() {
    for text in ["1/x1", "x1^-2", "(1/x1)^0"] {
        assert_eq!(parse(text).exact(&row("0 1")), None, "{text}");
    }
}

#[test]
fn errors_point_at_the_place() {
    let cases = [
        ("", 0, ExpectedValue),
        ("x1 +", 4, ExpectedValue),
        ("x1 * / 2", 5, ExpectedValue),
        ("x²^2", 2, ExpectedValue),
        ("x₁ × x₃", 5, NoSuchInput),
        ("x0", 0, NoSuchInput),
        ("x_", 0, NoSuchInput),
        ("x99999999999999999999999", 0, NoSuchInput),
        ("2tan(x)", 1, UnknownName),
        ("x1 % 2", 3, UnknownCharacter),
        ("x + 1.2.3", 4, BadNumber),
        ("1e999", 0, BadNumber),
        ("x1 2", 3, ExpectedOperator),
        ("sin x", 4, ExpectedParenthesis),
        ("2(x + (1)", 1, UnmatchedParenthesis),
        ("x)", 1, UnmatchedParenthesis),
        ("x^257", 1, PowerTooLarge),
        ("x^1e30", 1, PowerTooLarge),
        ("9^9^9^9", 3, PowerTooLarge),
        ("(x^20)^20", 6, PowerTooLarge),
        ("x^200 * x^200", 6, PowerTooLarge),
        (&"(".repeat(400), 41, TooDeep),
        (&"-".repeat(400), 41, TooDeep),
        (&"x+".repeat(100_000), 500, TooLong),
    ];
    for (text, position, kind) in cases {
        let error = Expression::parse(text, 2).unwrap_err();
        assert_eq!((error.position, error.kind), (position, kind), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_gives_a_formula_or_an_error_inside_it(
        text in "(x|x2|[0-9]|[-+*/^()]|abs\\(|sin\\(|[.e_²⁻₁ 中]){0,9}",
    ) {
        match Expression::parse(&text, 2) {
            Err(error) => prop_assert!(error.position <= text.chars().count()),
            Ok(formula) => if let Some(exact) = formula.exact(&row("1.5 -0.25")) {
                let (exact, float) = (exact.to_f64(), formula.float(&[1.5, -0.25]));
                prop_assert!(formula.is_rational());
                prop_assert!(exact == float || (exact - float).abs() <= 1e-9 * (1.0 + exact.abs()));
            },
        }
    }
}
