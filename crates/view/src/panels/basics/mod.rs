//! The panels of the lessons on one neuron, on other wirings and on history.

use maud::Markup;

use crate::ui::Ui;

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "runs" => super::runs::panel,
        _ => return None,
    })
}
