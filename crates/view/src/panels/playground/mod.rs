//! The playground's own panels.

mod datasets;
pub mod letters;
mod network;
mod scores;
pub mod status;
mod sweeps;
mod tuning;

use maud::{Markup, html};

use crate::{
    parts::panel_in,
    plot::{Axis, Plot, Scale},
    ui::Ui,
};

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "tuning" => panel_in!(descent, tuning::panel),
        "datasets" => panel_in!(descent, datasets::panel),
        "unit-maps" => panel_in!(descent, network::panel),
        "scores" => panel_in!(descent, scores::panel),
        "sweeps" => panel_in!(descent, sweeps::panel),
        _ => return None,
    })
}

/// A plot with no axes or margins.
fn bare_plot(x: [f64; 2], y: [f64; 2]) -> Plot {
    let [x, y] = [x, y].map(|[min, max]| Axis::new(min, max, "", Scale::Bare));
    Plot::new(x, y)
}

/// A canvas that only adorns something which has a name of its own.
fn picture(ui: &Ui, plot: Plot) -> Markup {
    html! { canvas aria-hidden="true" data-plot=(ui.plot(plot)) {} }
}

/// The usual choices, with the present one in its place among them.
fn including<T: Ord>(usual: impl IntoIterator<Item = T>, present: T) -> Vec<T> {
    let mut choices: Vec<T> = usual.into_iter().collect();
    if let Err(place) = choices.binary_search(&present) {
        choices.insert(place, present);
    }
    choices
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}
