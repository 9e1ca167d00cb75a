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

    /// A sum of multiples, without its zero terms and unit factors.
    pub fn sum(mut self, terms: &[(Value, &str)]) -> Self {
        let mut terms = terms.iter().filter(|(factor, _)| !factor.is_zero()).peekable();
        if terms.peek().is_none() {
            return self.sym("0");
        }
        for (index, (factor, symbol)) in terms.enumerate() {
            let negative = factor.to_f64() < 0.0;
            let size = if negative { factor.negated() } else { factor.clone() };
            self = self.sym([["", "−"], [" + ", " − "]][index.min(1)][usize::from(negative)]);
            self = match (*symbol, size.to_f64() == 1.0) {
                ("", _) => self.num(&size),
                (_, true) => self.sym(symbol),
                (_, false) => self.factor(&size).sym(symbol),
            };
        }
        self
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
