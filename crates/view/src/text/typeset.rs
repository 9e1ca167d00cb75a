//! A little notation for mathematics in source text.
//!
//! A lone letter is a variable, and so is each letter next to a Greek one or a capital. `_` and `^`
//! take the letters and digits after them; `^` also takes a group in parentheses, or in brackets,
//! which are dropped. So `w_12^(2)`, `ηdX`, `net_1` and `e^[−u]` all do what they seem to.

use maud::{Markup, html};

/// Notation up to this long is not split between two lines of a sentence.
const UNBROKEN: usize = 24;

#[derive(Debug, PartialEq)]
enum Piece<'a> {
    Upright(&'a str),
    Variable(&'a str),
    Below(&'a str),
    Above(&'a str),
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || ('α'..='ω').contains(&c)
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

fn script(text: &str) -> (&str, &str) {
    match text.chars().next() {
        Some('(') => text.split_at(text.find(')').map_or(text.len(), |end| end + 1)),
        Some('[') => text[1..].split_once(']').unwrap_or((&text[1..], "")),
        _ => split_while(text, |c| c.is_ascii_alphanumeric()),
    }
}

fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (part, rest) = match first {
            '_' | '^' => script(&text[1..]),
            _ if is_letter(first) => split_while(text, is_letter),
            _ => split_while(text, |c| !is_letter(c) && c != '_' && c != '^'),
        };
        text = rest;
        let is_word = part.len() > 1 && part.bytes().all(|byte| byte.is_ascii_lowercase());
        Some(match first {
            '_' => Piece::Below(part),
            '^' => Piece::Above(part),
            _ if is_letter(first) && !is_word => Piece::Variable(part),
            _ => Piece::Upright(part),
        })
    })
}

/// Typesets notation as HTML.
pub fn math(source: &str) -> Markup {
    html! {
        @for piece in pieces(source) {
            @match piece {
                Piece::Upright(text) => (text),
                Piece::Variable(text) => var { (text) },
                Piece::Below(text) => sub { (text) },
                Piece::Above(text) => sup { (text) },
            }
        }
    }
}

/// Typesets notation in plain Unicode, for canvases, SVG and accessible names.
pub fn plain(source: &str) -> String {
    let shifted = |text: &str, from: &str, to: &str| -> String {
        let pairs = || from.chars().zip(to.chars());
        text.chars().map(|c| pairs().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)).collect()
    };
    let typeset = |piece| match piece {
        Piece::Upright(text) | Piece::Variable(text) => text.to_owned(),
        Piece::Below(text) => shifted(text, "0123456789ijkn", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ"),
        Piece::Above(text) => shifted(text, "0123456789()−Tun", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁻ᵀᵘⁿ"),
    };
    pieces(source).map(typeset).collect()
}

/// Typesets a translated sentence, in which `$…$` is notation and `**…**` is bold.
pub fn prose(source: &str) -> Markup {
    let with_math = |text: &str| {
        html! {
            @for (index, part) in text.split('$').enumerate() {
                @if index % 2 == 1 {
                    span.math.unbroken[part.chars().count() <= UNBROKEN] { (math(part)) }
                } @else { (part) }
            }
        }
    };
    html! {
        @for (index, part) in source.split("**").enumerate() {
            @if index % 2 == 1 { strong { (with_math(part)) } } @else { (with_math(part)) }
        }
    }
}
