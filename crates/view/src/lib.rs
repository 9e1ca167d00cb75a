//! The workbench without a browser: its state, and the markup and plots that show it.
//!
//! [`Workbench::render`] gives a [`Page`] of HTML, plots and event handlers. The host shows it,
//! hands events back to the handlers, calls [`Workbench::work`] while there is work, and renders
//! again.

mod bench;
mod classes;
mod diagnosis;
mod exercises;
pub mod lesson;
mod page;
mod panels;
pub mod parts;
pub mod plot;
pub mod share;
pub mod text;
mod ui;

pub use bench::{Download, Host, Workbench};
pub use exercises::Store;
pub use ui::{Event, Link, Page, Phase, Pointer};
