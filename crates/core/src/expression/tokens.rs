//! Cuts a formula into numbers, names and signs, each with its place in the text.

use alloc::{string::String, vec::Vec};
use core::f64::consts::{E, PI};

use super::{Expression, ExpressionError, ExpressionErrorKind as Kind, Function, Operator};
use crate::{Exact, number::plain_characters};

#[derive(Clone, PartialEq)]
pub(super) enum Token {
    Number(Exact),
    Irrational(f64),
    Input(usize),
    Function(Function),
    Operator(Operator),
    /// An exponent in raised digits, as in x².
    Superscript(Exact),
    Open,
    Close,
    End,
}

/// `exp` comes before `e`, and `**` before `*`, so that the longer spelling wins.
const SPELLINGS: [(&str, Token); 15] = [
    ("sin", Token::Function(Function::Sin)),
    ("cos", Token::Function(Function::Cos)),
    ("exp", Token::Function(Function::Exp)),
    ("abs", Token::Function(Function::Abs)),
    ("pi", Token::Irrational(PI)),
    ("π", Token::Irrational(PI)),
    ("e", Token::Irrational(E)),
    ("**", Token::Operator(Operator::Power)),
    ("^", Token::Operator(Operator::Power)),
    ("*", Token::Operator(Operator::Multiply)),
    ("/", Token::Operator(Operator::Divide)),
    ("+", Token::Operator(Operator::Add)),
    ("-", Token::Operator(Operator::Subtract)),
    ("(", Token::Open),
    (")", Token::Close),
];

const PLAIN: &str = "0123456789-";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉";

/// The run of `alphabet`'s characters that starts the text, in plain digits.
fn digits(text: &[char], alphabet: &str) -> String {
    let plain = |&c: &char| alphabet.chars().zip(PLAIN.chars()).find(|pair| pair.0 == c);
    text.iter().map_while(plain).map(|pair| pair.1).collect()
}

fn number(text: &[char]) -> Result<(Token, usize), Kind> {
    let run = |from: usize| {
        from + text[from..].iter().take_while(|&&c| c.is_ascii_digit() || c == '.').count()
    };
    let mantissa = run(0);
    let length = match text[mantissa..] {
        ['e', '0'..='9', ..] | ['e', '+' | '-', '0'..='9', ..] => run(mantissa + 2),
        _ => mantissa,
    };
    let value = String::from_iter(&text[..length]).parse().map_err(|_| Kind::BadNumber)?;
    Ok((Token::Number(value), length))
}

fn input(text: &[char], input_count: usize) -> Result<(Token, usize), Kind> {
    let start = if text.get(1) == Some(&'_') { 2 } else { 1 };
    let alphabet =
        if matches!(text.get(start), Some('₀'..='₉')) { LOWERED } else { &PLAIN[..10] };
    let digits = digits(&text[start..], alphabet);
    let length = start + digits.len();
    let number = if length == 1 { Some(1) } else { digits.parse().ok() };
    let number = number.filter(|n| (1..=input_count).contains(n)).ok_or(Kind::NoSuchInput)?;
    Ok((Token::Input(number - 1), length))
}

/// The token that starts the text, and its length.
fn first_token(text: &[char], input_count: usize) -> Result<(Token, usize), Kind> {
    match text[0] {
        '0'..='9' | '.' => number(text),
        'x' => input(text, input_count),
        first if RAISED.contains(first) => {
            let digits = digits(text, RAISED);
            Ok((Token::Superscript(digits.parse().map_err(|_| Kind::BadNumber)?), digits.len()))
        }
        first => SPELLINGS
            .into_iter()
            .map(|(spelling, token)| (spelling, token, spelling.chars().count()))
            .find(|(spelling, _, length)| spelling.chars().eq(text.iter().copied().take(*length)))
            .map(|(_, token, length)| (token, length))
            .ok_or(if first.is_ascii_alphabetic() {
                Kind::UnknownName
            } else {
                Kind::UnknownCharacter
            }),
    }
}

/// The tokens with their positions. The last is [`Token::End`].
pub(super) fn read(text: &str, input_count: usize) -> Result<Vec<(usize, Token)>, ExpressionError> {
    let text: Vec<char> = plain_characters(text)
        .map(|c| if "×·⋅∗".contains(c) { '*' } else { c.to_ascii_lowercase() })
        .take(Expression::MAX_CHARACTERS + 1)
        .collect();
    if text.len() > Expression::MAX_CHARACTERS {
        return Err(Kind::TooLong.at(Expression::MAX_CHARACTERS));
    }
    let mut tokens = Vec::new();
    let mut position = 0;
    while position < text.len() {
        if text[position].is_whitespace() {
            position += 1;
            continue;
        }
        let (token, length) =
            first_token(&text[position..], input_count).map_err(|kind| kind.at(position))?;
        tokens.push((position, token));
        position += length;
    }
    tokens.push((position, Token::End));
    Ok(tokens)
}
