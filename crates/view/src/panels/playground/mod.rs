//! The playground's own panels.

use maud::Markup;

use crate::ui::Ui;

pub fn find(_name: &str) -> Option<fn(&Ui) -> Markup> {
    None
}
