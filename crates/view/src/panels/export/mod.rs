//! The dialog that saves the trace, the pictures and the network as files.

use maud::{Markup, html};

use crate::ui::Ui;

pub fn panel(_: &Ui) -> Markup {
    html! {}
}
