//! The panels that a lesson's layout can name. Each is a function from the state to markup.

mod arrows;
mod basics;
mod boundary;
pub mod capacity;
mod class_column;
mod data;
mod descent;
mod error;
pub mod export;
mod features;
pub mod import;
mod network;
mod playground;
mod runs;
mod settings;
pub mod share;
mod shelf;
mod step;
mod trace;
pub mod transport;

use maud::{Markup, html};

use crate::{
    Workbench, exercises,
    parts::panel_in,
    plot::{Plot, Stroke},
    ui::{Event, Pointer, Ui},
};

pub type Panel = fn(&Ui) -> Markup;

pub fn find(name: &str) -> Option<Panel> {
    Some(match name {
        "data" => data::panel,
        "settings" => settings::panel,
        "network" => network::panel,
        "step" => step::panel,
        "boundary" => boundary::panel,
        "trace" => trace::panel,
        "error" => error::panel,
        "import" => panel_in!(tools, import::panel),
        "share" => panel_in!(tools, share::dialog),
        "export" => panel_in!(tools, export::panel),
        "solution" => panel_in!(tools, export::solution),
        _ => {
            return basics::find(name)
                .or_else(|| capacity::find(name))
                .or_else(|| exercises::find(name))
                .or_else(|| shelf::find(name))
                .or_else(|| descent::find(name))
                .or_else(|| playground::find(name));
        }
    })
}

/// A plot on a canvas that fills its box. `description` says in words what it shows.
pub fn canvas(
    ui: &Ui,
    plot: Plot,
    description: &str,
    point: impl Fn(&mut Workbench, Pointer) + 'static,
) -> Markup {
    let handler = ui.on(move |bench, event| {
        if let Event::Pointer(pointer) = event {
            point(bench, pointer);
        }
    });
    html! { div.plot { canvas role="img" aria-label=(description) data-plot=(ui.plot(plot)) data-pointer=(handler) {} } }
}

/// What two axes show once `axis` shows `chosen`. If the other one showed that, they swap.
fn with_axis(mut axes: [usize; 2], axis: usize, chosen: usize) -> [usize; 2] {
    if axes[1 - axis] == chosen {
        axes.reverse();
    }
    axes[axis] = chosen;
    axes
}

/// One entry of a plot's legend.
pub fn key(stroke: Stroke, label: impl maud::Render) -> Markup {
    html! {
        span.key {
            svg.swatch.(stroke.ink.name()) viewBox="0 0 24 10" aria-hidden="true" {
                path d="M0 5h24" stroke-width=(stroke.width) stroke-dasharray=[stroke.dashed.then_some("6 3")] {}
            }
            span { (label) }
        }
    }
}
