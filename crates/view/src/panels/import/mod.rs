//! The dialog that turns a table of the user's own into samples.

use maud::{Markup, html};

use crate::ui::Ui;

pub fn panel(_: &Ui) -> Markup {
    html! {}
}
