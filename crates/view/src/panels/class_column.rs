//! Named classes with a target each, which the data table shows as one column of names.

use maud::{Markup, html};
use perceptron_lab::{
    edit::{self, Keep},
    message,
    score::Task,
};

use crate::{
    plot::Class,
    text::shortened,
    ui::{Ui, class_mark},
};

/// The classes' names, if the table is of this kind.
pub fn names<'a>(ui: &Ui<'a>) -> Option<&'a [String]> {
    let names = ui.experiment.data.names.as_ref()?.classes.as_deref()?;
    let one_hot = matches!(ui.checked.task(), Some(Task::OneHot { .. }));
    (one_hot && ui.bench.classes.coding.is_some()).then_some(names)
}

pub fn cell(ui: &Ui, names: &[String], row: usize) -> Markup {
    let targets = ui.experiment.data.targets.as_ref().map_or(&[][..], |rows| &rows[row]);
    let class = targets.iter().position(|target| target.0.sign().is_gt()).unwrap_or(0);
    let options = names.iter().map(|name| shortened(name, 16)).enumerate();
    let name = ui.say(&message!("cell", name = ui.t("data-class"), row = row + 1));
    let menu = ui.select(&name, class, options, move |bench, chosen| {
        bench.edit(Keep::Other, |experiment| {
            edit::flip_target(experiment, row, class);
            edit::flip_target(experiment, row, chosen);
        });
    });
    html! { span.target { (class_mark(Class::Of(class))) (menu) } }
}
