//! Buttons, fields, menus and sliders, each wired to its handler.

use std::{ops::RangeInclusive, rc::Rc};

use maud::{Markup, Render, html};
use perceptron_core::Exact;
use perceptron_lab::{Experiment, Message, experiment::Num, message};

use super::{Event, Icon, Ui};
use crate::{Workbench, bench::Draft};

type Commit = Rc<dyn Fn(&mut Workbench, &str) -> Result<(), Message>>;

impl Ui<'_> {
    pub fn button(&self, label: impl Render, action: impl Fn(&mut Workbench) + 'static) -> Markup {
        html! { button type="button" data-click=(self.click(action)) { (label) } }
    }

    /// A button with a picture only. When it has nothing to do it is dimmed, but keeps the focus.
    pub fn icon_button(
        &self,
        icon: Icon,
        name: &str,
        enabled: bool,
        action: impl Fn(&mut Workbench) + 'static,
    ) -> Markup {
        self.wired_icon_button(icon, name, enabled.then(|| self.click(action)))
    }

    fn wired_icon_button(&self, icon: Icon, name: &str, handler: Option<usize>) -> Markup {
        html! {
            button.icon type="button" aria-label=(name) title=(name)
                aria-disabled=[handler.is_none().then_some("true")] data-click=[handler] { (icon) }
        }
    }

    /// A button that stays down while what it stands for is in force.
    pub fn toggle(
        &self,
        label: impl Render,
        pressed: bool,
        action: impl Fn(&mut Workbench) + 'static,
    ) -> Markup {
        html! { button type="button" aria-pressed=(pressed) data-click=(self.click(action)) { (label) } }
    }

    /// `− count +`. `names` are the messages that name the two buttons.
    pub fn stepper(
        &self,
        names: [String; 2],
        count: usize,
        range: RangeInclusive<usize>,
        set: impl Fn(&mut Workbench, usize) + Clone + 'static,
    ) -> Markup {
        let fewer = set.clone();
        html! {
            span.stepper {
                (self.icon_button(Icon::Minus, &names[0], count > *range.start(), move |bench| fewer(bench, count - 1)))
                span { (count) }
                (self.icon_button(Icon::Plus, &names[1], count < *range.end(), move |bench| set(bench, count + 1)))
            }
        }
    }

    /// A text field that applies as it is typed in. An error marks it and changes nothing.
    /// `id` is unique in the page.
    pub fn field(
        &self,
        id: &str,
        name: &str,
        value: &str,
        commit: impl Fn(&mut Workbench, &str) -> Result<(), Message> + 'static,
    ) -> Markup {
        self.wired_field(id, name, value, Rc::new(commit))
    }

    fn wired_field(&self, id: &str, name: &str, value: &str, commit: Commit) -> Markup {
        let field = id.to_owned();
        let handler = self.on(move |bench, event| match event {
            Event::Input(text) => {
                let error = commit(bench, &text).err();
                bench.draft = Some(Draft { field: field.clone(), text, error });
            }
            _ => bench.end_gesture(),
        });
        let draft = self.bench.draft.as_ref().filter(|draft| draft.field == id);
        let wrong = draft.is_some_and(|draft| draft.error.is_some());
        let text = draft.map_or(value, |draft| &draft.text);
        // No `inputmode`: the decimal keypads of phones lack a minus sign and a slash.
        html! {
            input id=(id) type="text" aria-label=(name) value=(text) size=(text.len().clamp(1, 10))
                autocomplete="off" autocapitalize="off" spellcheck="false" data-input=(handler)
                aria-invalid=[wrong.then_some("true")] aria-describedby=[wrong.then_some("field-error")];
        }
    }

    /// Says what is wrong with the field being typed in, if its id starts with one of `prefixes`.
    pub fn field_error(&self, prefixes: &[&str]) -> Markup {
        let draft = self.bench.draft.as_ref();
        let here =
            draft.filter(|draft| prefixes.iter().any(|prefix| draft.field.starts_with(prefix)));
        html! {
            @if let Some(error) = here.and_then(|draft| draft.error.as_ref()) {
                p.field-error #field-error role="alert" { (self.say(error)) }
            }
        }
    }

    /// A field for one of the experiment's numbers.
    pub fn number_field(
        &self,
        id: &str,
        name: &str,
        value: &Exact,
        set: impl Fn(&mut Experiment, Num) + 'static,
    ) -> Markup {
        let gesture = id.to_owned();
        self.field(id, name, &spelling(value), move |bench, text| {
            let number = Num::parse(text)?;
            bench.try_edit(&gesture, |experiment| set(experiment, number))
        })
    }

    pub fn select<T: Clone + PartialEq + 'static>(
        &self,
        name: &str,
        current: T,
        options: impl IntoIterator<Item = (T, String)>,
        choose: impl Fn(&mut Workbench, T) + 'static,
    ) -> Markup {
        let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
        let chosen = values.iter().position(|value| *value == current);
        let handler = self.on(move |bench, event| {
            if let Event::Input(index) = event
                && let Some(value) = index.parse().ok().and_then(|index: usize| values.get(index))
            {
                choose(bench, value.clone());
            }
        });
        menu(name, &labels, chosen, handler)
    }

    /// A slider over whole numbers. `spoken` is its value in words.
    pub fn slider(
        &self,
        name: &str,
        (value, spoken): (i64, &str),
        range: RangeInclusive<i64>,
        slide: impl Fn(&mut Workbench, i64) + 'static,
    ) -> Markup {
        let handler = self.on(move |bench, event| match event {
            Event::Input(text) => {
                text.parse::<f64>().into_iter().for_each(|value| slide(bench, value as i64))
            }
            _ => bench.end_gesture(),
        });
        html! {
            input type="range" aria-label=(name) aria-valuetext=(spoken) min=(range.start()) max=(range.end())
                value=(value) data-input=(handler);
        }
    }

    pub fn checkbox(
        &self,
        label: impl Render,
        checked: bool,
        set: impl Fn(&mut Workbench, bool) + 'static,
    ) -> Markup {
        html! {
            label.check {
                input type="checkbox" checked[checked] data-click=(self.click(move |bench| set(bench, !checked)));
                span { (label) }
            }
        }
    }

    /// The name of a numbered thing, such as "Remove row 3".
    pub fn numbered(&self, id: &'static str, index: usize) -> String {
        self.say(&message!(id, number = index + 1))
    }
}

fn menu(name: &str, labels: &[String], chosen: Option<usize>, handler: usize) -> Markup {
    html! {
        select aria-label=(name) data-input=(handler) {
            @for (index, label) in labels.iter().enumerate() {
                option value=(index) selected[chosen == Some(index)] { (label) }
            }
        }
    }
}

/// A number as a field holds it: in full, with an exponent where that saves many zeros.
pub fn spelling(value: &Exact) -> String {
    let (full, short) = (value.to_string(), format!("{:e}", value.to_f64()));
    if short.len() + 6 < full.len() && short.parse().as_ref() == Ok(value) { short } else { full }
}
