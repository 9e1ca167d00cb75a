//! The panels of the lessons on learning from error.

use maud::Markup;

use super::features;
use crate::ui::Ui;

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "features" => features::panel,
        "features-if-any" => features::if_any,
        _ => return None,
    })
}
