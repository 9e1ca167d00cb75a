//! A line of arithmetic with the numbers put in.

use maud::{Markup, PreEscaped, Render, html};
use perceptron_lab::Value;

use super::{Digits, math};

pub struct Formula {
    html: String,
    digits: Digits,
}

impl Formula {
    /// Longer lists and sums show this many terms.
    const TERMS: usize = 17;

    pub fn new(digits: Digits) -> Self {
        Self { html: String::new(), digits }
    }

    pub fn markup(mut self, markup: impl Render) -> Self {
        markup.render_to(&mut self.html);
        self
    }

    /// Notation, as [`math`] reads it.
    pub fn sym(self, source: impl AsRef<str>) -> Self {
        self.markup(math(source.as_ref()))
    }

    pub fn num(self, value: &Value) -> Self {
        let shown = self.digits.show(value);
        self.markup(shown)
    }

    /// A number that follows an operator: in parentheses if it is negative or compound.
    pub fn factor(self, value: &Value) -> Self {
        let shown = self.digits.show(value);
        if shown.text.contains(['−', '/', '×']) {
            self.sym("(").markup(shown).sym(")")
        } else {
            self.markup(shown)
        }
    }

    /// Writes `count` terms with `between` between them.
    pub fn join(mut self, count: usize, between: &str, term: impl Fn(Self, usize) -> Self) -> Self {
        for index in 0..count.min(Self::TERMS) {
            self = if index > 0 { self.sym(between) } else { self };
            self = match (index + 1 == Self::TERMS && count > Self::TERMS, index) {
                (true, _) => term(self.sym("⋯").sym(between), count - 1),
                (false, index) => term(self, index),
            };
        }
        self
    }

    pub fn vector(self, values: &[Value]) -> Self {
        let term = |line: Self, index: usize| line.num(&values[index]);
        let vector = Self::new(self.digits).sym("(").join(values.len(), ", ", term).sym(")");
        self.markup(html! { span.vector { (PreEscaped(vector.html)) } })
    }

    fn outcome(self, values: &[Value], shown: Self) -> Self {
        let rounded = values.iter().any(|value| self.digits.show(value).full.is_some());
        let sign = if rounded { "≈" } else { "=" };
        self.markup(html! { " " span.outcome { (sign) "\u{a0}" mark { (shown) } } })
    }

    /// Ends with `= value`, or `≈ value` if it is rounded, and highlights it.
    pub fn equals(self, value: &Value) -> Self {
        let shown = Self::new(self.digits).num(value);
        self.outcome(std::slice::from_ref(value), shown)
    }

    pub fn equals_vector(self, values: &[Value]) -> Self {
        let shown = Self::new(self.digits).vector(values);
        self.outcome(values, shown)
    }
}

impl Render for Formula {
    fn render(&self) -> Markup {
        html! { span.math { (PreEscaped(&self.html)) } }
    }
}
