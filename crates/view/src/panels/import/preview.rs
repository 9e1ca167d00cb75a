//! The table's first rows, with a choice of what each column is for.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{
    message,
    table::{Choice, Table},
};

use super::{Import, update};
use crate::{
    text::shortened,
    ui::{Pages, Ui},
};

const ROWS: usize = 5;
const COLUMNS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Target,
    Unused,
}

fn role(choice: &Choice, column: usize) -> Role {
    match choice.inputs.binary_search(&column) {
        Ok(_) => Role::Input,
        Err(_) if choice.target == column => Role::Target,
        Err(_) => Role::Unused,
    }
}

/// There is always one target. A column that gives that role up hands it to the last unused
/// column, or else to the last input.
fn with_role(table: &Table, old: &Choice, column: usize, wanted: Role) -> Choice {
    let others = || (0..table.columns.len()).filter(|&other| other != column);
    let heir = others().rfind(|&other| role(old, other) == Role::Unused).or(others().next_back());
    let target = match wanted {
        Role::Target => column,
        _ if old.target == column => heir.unwrap_or(column),
        _ => old.target,
    };
    let is_input = |&other: &usize| match other {
        _ if other == target => false,
        _ if other == column => wanted == Role::Input,
        _ if other == old.target => table.columns[other].numeric,
        _ => role(old, other) == Role::Input,
    };
    Choice {
        inputs: (0..table.columns.len()).filter(is_input).collect(),
        target,
        classes: if target == old.target { old.classes } else { table.holds_classes(target) },
    }
}

fn role_menu(ui: &Ui, table: &Rc<Table>, choice: &Choice, column: usize) -> Markup {
    let roles = [
        (Role::Input, ui.t("import-input")),
        (Role::Target, ui.t("import-target")),
        (Role::Unused, ui.t("import-unused")),
    ];
    let name = ui.say(&message!("import-role", text = shortened(&table.columns[column].name, 60)));
    let (table, old) = (table.clone(), choice.clone());
    ui.select(&name, role(choice, column), roles, move |bench, wanted| {
        let choice = with_role(&table, &old, column, wanted);
        update(bench, |import| (import.choice, import.drop_bad_rows) = (Some(choice), false));
    })
}

pub fn table(ui: &Ui, import: &Import, table: &Rc<Table>, choice: &Choice) -> Markup {
    let pages = Pages { count: table.columns.len(), size: COLUMNS };
    let columns = pages.items(import.page);
    let (is_target, is_unused) =
        (|column| column == choice.target, |column| role(choice, column) == Role::Unused);
    let is_faulty = |row, column| {
        let needs_number = if is_target(column) { !choice.classes } else { !is_unused(column) };
        needs_number && !table.is_number(row, column)
    };
    html! {
        (ui.page_menu("import-columns", pages, import.page, |bench, page| {
            update(bench, |import| import.page = page);
        }))
        div.sheet #import-preview role="group" aria-label=(ui.t("import-preview")) tabindex="0" {
            table {
                thead { tr {
                    th scope="col" { (ui.t("import-row")) }
                    @for column in columns.clone() {
                        th.chosen[is_target(column)].unused[is_unused(column)] scope="col" {
                            span.name { (shortened(&table.columns[column].name, 24)) }
                            (role_menu(ui, table, choice, column))
                        }
                    }
                } }
                tbody {
                    @for row in 0..table.row_count().min(ROWS) { tr {
                        th scope="row" { (table.row_number(row)) }
                        @for column in columns.clone() {
                            td.chosen[is_target(column)].unused[is_unused(column)]
                                .faulty[is_faulty(row, column)] {
                                (shortened(&table.cell(row, column), 24))
                            }
                        }
                    } }
                }
            }
        }
    }
}
