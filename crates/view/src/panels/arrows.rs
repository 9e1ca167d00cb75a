//! Four buttons, and the arrow keys, that do what dragging does.

use maud::{Markup, html};

use crate::{
    Workbench,
    plot::Point,
    ui::{Event, Ui},
};

pub const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown";
/// Rightwards and upwards, in the order of [`KEYS`].
const DIRECTIONS: [Point; 4] = [[-1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
const GLYPHS: [&str; 4] = [
    "M3 2.5v3.5h3.5M3.4 6A5 5 0 1 1 3.5 10.3",
    "M13 2.5v3.5H9.5M12.6 6A5 5 0 1 0 12.5 10.3",
    "M8 13V3M4 7l4-4 4 4",
    "M8 3v10M4 9l4 4 4-4",
];

/// The value for the `data-key` of an element whose `data-keys` is [`KEYS`].
pub fn on_keys(ui: &Ui, push: impl Fn(&mut Workbench, Point) + 'static) -> usize {
    ui.on(move |bench, event| {
        if let Event::Key(key) = event
            && let Some(index) = KEYS.split(' ').position(|name| name == key)
        {
            push(bench, DIRECTIONS[index]);
        }
    })
}

/// The group is named by the message `name`, and its buttons by `<name>-left` and so on.
pub fn pad(ui: &Ui, name: &str, push: impl Fn(&mut Workbench, Point) + Clone + 'static) -> Markup {
    html! {
        span.segments.arrows role="group" aria-label=(ui.t(name)) data-keys=(KEYS)
            data-key=(on_keys(ui, push.clone())) {
            @for (index, way) in ["left", "right", "up", "down"].iter().enumerate() {
                @let (label, push) = (ui.t(&format!("{name}-{way}")), push.clone());
                button.icon type="button" aria-label=(label) title=(label)
                    data-click=(ui.click(move |bench| push(bench, DIRECTIONS[index]))) {
                    svg.glyph viewBox="0 0 16 16" aria-hidden="true" { path d=(GLYPHS[index]) {} }
                }
            }
        }
    }
}
