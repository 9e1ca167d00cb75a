//! What a network can compute, and what it cannot: proofs, counts and decision regions.

mod counts;
mod cycle;
mod gallery;
mod given;
mod hidden;
pub mod miniature;
pub mod proof;
mod regions;
mod scatter;

use maud::Markup;
use perceptron_core::Exact;

use crate::{parts::panel_in, ui::Ui};

pub fn find(name: &str) -> Option<fn(&Ui) -> Markup> {
    Some(match name {
        "proof" => panel_in!(capacity, proof::panel),
        "cycle" => panel_in!(capacity, cycle::panel),
        "functions" => panel_in!(capacity, gallery::panel),
        "counts" => panel_in!(capacity, counts::panel),
        "hidden" => panel_in!(capacity, hidden::panel),
        "drawing" => panel_in!(capacity, regions::drawing),
        "comparison" => panel_in!(capacity, regions::comparison),
        _ => return None,
    })
}

/// The least factor that makes all the numbers whole, or 1 if there is no small one.
fn whole_factor<'a>(numbers: impl Iterator<Item = &'a Exact> + Clone) -> Exact {
    let clears = |factor: &Exact| numbers.clone().all(|n| (n * factor).to_integer().is_some());
    (1..=60).map(Exact::integer).find(clears).unwrap_or(Exact::ONE)
}
