//! Basis functions u(x), typed as formulas such as `x1*x2`, `2x² − 1` or `sin(pi x)`.
//!
//! A formula is read once into a tree. Its value is then found from the leaves up, in floats or,
//! when it needs nothing beyond fractions, exactly.

mod parser;
mod python;
mod tokens;

use alloc::boxed::Box;

use crate::Exact;

/// A function of the inputs x1 … xn.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression(Node);

/// Why a text is not a formula, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpressionError {
    /// Counts characters from 0. It is the text's length when the text ends too soon.
    pub position: usize,
    pub kind: ExpressionErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpressionErrorKind {
    /// Longer than [`Expression::MAX_CHARACTERS`].
    TooLong,
    /// Nested deeper than [`Expression::MAX_DEPTH`].
    TooDeep,
    /// The powers come to more than [`Expression::MAX_DEGREE`].
    PowerTooLarge,
    UnknownCharacter,
    UnknownName,
    /// Such as `x0`, or `x3` when there are two inputs.
    NoSuchInput,
    /// Malformed, or out of range.
    BadNumber,
    /// A number, an input, a function or `(` must come here.
    ExpectedValue,
    /// A number follows a value, as in `x1 2`.
    ExpectedOperator,
    /// A function's argument must be in parentheses.
    ExpectedParenthesis,
    /// This parenthesis has no partner.
    UnmatchedParenthesis,
}

impl ExpressionErrorKind {
    fn at(self, position: usize) -> ExpressionError {
        ExpressionError { position, kind: self }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Node {
    /// A number, and the float nearest to it.
    Number(Exact, f64),
    /// π or e.
    Irrational(f64),
    Input(usize),
    Call(Function, Box<Node>),
    WholePower(Box<Node>, i32),
    Binary(Operator, Box<Node>, Box<Node>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Function {
    Negate,
    Abs,
    Sin,
    Cos,
    Exp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl Expression {
    pub const MAX_CHARACTERS: usize = 500;
    pub const MAX_DEPTH: usize = 40;
    /// Limits the exponents, added up over the formula and multiplied where they nest.
    pub const MAX_DEGREE: usize = 256;

    /// Reads a formula. A bare `x` is x1, `-x^2` is −(x²), and `2^3^2` is 2⁹.
    pub fn parse(text: &str, input_count: usize) -> Result<Self, ExpressionError> {
        parser::parse(tokens::read(text, input_count)?).map(Self)
    }

    /// Whether it uses only + − × ÷, abs and whole constant powers, so that it has exact values.
    pub fn is_rational(&self) -> bool {
        self.0.is_rational()
    }

    /// The exact value. `None` on division by zero, or if the formula is not rational.
    pub fn exact(&self, inputs: &[Exact]) -> Option<Exact> {
        self.0.exact(inputs)
    }

    /// About how much work [`Self::exact`] takes, for a [`Pace`](crate::Pace).
    pub fn exact_work(&self, inputs: &[Exact]) -> u64 {
        let longest = inputs.iter().map(Exact::extra_words).max().unwrap_or(0);
        let words = (self.0.degree() * (longest + 1)) as u64;
        50 + words * (200 + 10 * words)
    }

    /// The value in floats. It is infinite or NaN where the formula has no value.
    pub fn float(&self, inputs: &[f64]) -> f64 {
        self.0.float(inputs)
    }
}

/// Raises to a power by repeated squaring.
fn raise<T>(base: &T, exponent: u32, one: T, times: fn(&T, &T) -> T) -> T {
    (0..u32::BITS - exponent.leading_zeros()).rev().fold(one, |power, bit| {
        let square = times(&power, &power);
        if exponent >> bit & 1 == 1 { times(&square, base) } else { square }
    })
}

impl Node {
    fn exact(&self, inputs: &[Exact]) -> Option<Exact> {
        match self {
            Self::Number(value, _) => Some(value.clone()),
            Self::Input(index) => inputs.get(*index).cloned(),
            Self::Call(Function::Negate, inner) => Some(-inner.exact(inputs)?),
            Self::Call(Function::Abs, inner) => Some(inner.exact(inputs)?.abs()),
            Self::Call(..) | Self::Irrational(_) => None,
            Self::WholePower(base, exponent) => {
                let base = base.exact(inputs)?;
                let power = raise(&base, exponent.unsigned_abs(), Exact::ONE, |a, b| a * b);
                if *exponent < 0 { Exact::ONE.checked_div(&power) } else { Some(power) }
            }
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.exact(inputs)?, right.exact(inputs)?);
                match operator {
                    Operator::Add => Some(left + right),
                    Operator::Subtract => Some(left - right),
                    Operator::Multiply => Some(left * right),
                    Operator::Divide => left.checked_div(&right),
                    Operator::Power => None,
                }
            }
        }
    }

    fn float(&self, inputs: &[f64]) -> f64 {
        match self {
            Self::Number(_, value) | Self::Irrational(value) => *value,
            Self::Input(index) => inputs[*index],
            Self::Call(function, inner) => {
                let value = inner.float(inputs);
                match function {
                    Function::Negate => -value,
                    Function::Abs => value.abs(),
                    Function::Sin => libm::sin(value),
                    Function::Cos => libm::cos(value),
                    Function::Exp => libm::exp(value),
                }
            }
            Self::WholePower(base, exponent) => {
                let power = raise(&base.float(inputs), exponent.unsigned_abs(), 1.0, |a, b| a * b);
                if *exponent < 0 { 1.0 / power } else { power }
            }
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.float(inputs), right.float(inputs));
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Power => libm::pow(left, right),
                }
            }
        }
    }

    fn is_rational(&self) -> bool {
        match self {
            Self::Number(..) | Self::Input(_) => true,
            Self::Call(Function::Negate | Function::Abs, inner) | Self::WholePower(inner, _) => {
                inner.is_rational()
            }
            Self::Irrational(_) | Self::Call(..) | Self::Binary(Operator::Power, ..) => false,
            Self::Binary(_, left, right) => left.is_rational() && right.is_rational(),
        }
    }

    /// About how many times longer than an input the exact value can be.
    fn degree(&self) -> usize {
        match self {
            Self::Number(value, _) => value.extra_words(),
            Self::Irrational(_) => 0,
            Self::Input(_) => 1,
            Self::Call(_, inner) => inner.degree(),
            Self::WholePower(base, exponent) => {
                base.degree().max(1) * exponent.unsigned_abs().max(1) as usize
            }
            Self::Binary(_, left, right) => left.degree() + right.degree(),
        }
    }
}
