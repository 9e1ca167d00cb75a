//! The names that a table gives its columns and classes. They are text, and never notation.

use maud::{Markup, html};

use super::{Ui, class_mark};
use crate::{
    plot::Class,
    text::{math, plain, shortened},
};

const LONGEST: usize = 24;
const CLASSES_LISTED: usize = 12;

/// The class that the name at `index` stands for. Of two that share one target, the lower is first.
pub fn named_class(index: usize, one_target: bool) -> Class {
    if one_target { Class::of_side(index == 1) } else { Class::Of(index) }
}

/// `length (x₁)`, or the symbol alone.
fn label(name: Option<&str>, symbol: &str) -> String {
    let symbol = plain(symbol);
    name.map_or(symbol.clone(), |name| format!("{} ({symbol})", shortened(name, LONGEST)))
}

/// A table's heading: the name above the symbol.
pub fn column_heading(name: Option<&str>, symbol: &str) -> Markup {
    html! {
        @if let Some(name) = name { span.name title=(shortened(name, 200)) { (shortened(name, LONGEST)) } }
        (math(symbol))
    }
}

impl Ui<'_> {
    pub fn input_name(&self, input: usize) -> Option<&str> {
        let name = self.experiment.data.names.as_ref()?.inputs.as_ref()?.get(input)?;
        // A name that only repeats the symbol says nothing.
        (*name != format!("x{}", input + 1)).then_some(name)
    }

    /// A target column's own name, or that of the class that it stands for.
    pub fn target_name(&self, unit: usize) -> Option<&str> {
        let data = &self.experiment.data;
        let names = data.names.as_ref()?;
        let classes = names.classes.as_ref().filter(|_| data.target_count() > 1);
        Some(names.targets.as_ref().or(classes)?.get(unit)?)
    }

    pub fn input_label(&self, input: usize) -> String {
        label(self.input_name(input), &self.symbols.raw_input(input))
    }

    pub fn output_label(&self, unit: usize) -> String {
        let last = self.checked.network.layers().len() - 1;
        label(self.target_name(unit), &self.symbols.output(last, unit))
    }

    fn class_names(&self) -> &[String] {
        let names = self.experiment.data.names.as_ref();
        names.and_then(|names| names.classes.as_deref()).unwrap_or_default()
    }

    /// The name of a class as the plots tell them apart when they show every output.
    pub fn class_name(&self, class: Class) -> Option<String> {
        let one_target = self.experiment.data.target_count() == 1;
        let mut names = self.class_names().iter().enumerate();
        let (_, name) = names.find(|&(index, _)| named_class(index, one_target) == class)?;
        Some(shortened(name, LONGEST))
    }

    /// The named classes, for a plot of all the outputs or of one.
    pub fn class_legend(&self, output: Option<usize>) -> Markup {
        let count = if self.bench.classes.regression { 0 } else { self.class_names().len() };
        let named = |class| Some((class, self.class_name(class)?));
        let entries: Vec<_> = match output.filter(|_| self.experiment.data.target_count() > 1) {
            Some(unit) => named(Class::Of(unit)).map_or_else(Vec::new, |(_, name)| {
                vec![(Class::HIGH, name), (Class::LOW, self.t("data-other-classes"))]
            }),
            None => (0..count.min(CLASSES_LISTED)).map(Class::Of).filter_map(named).collect(),
        };
        html! {
            @for (class, name) in entries { span.key.named { (class_mark(class)) span { (name) } } }
            @if output.is_none() && count > CLASSES_LISTED { span.key { "…" } }
        }
    }
}
