//! The heat map of E, and its contours.

use std::rc::Rc;

use perceptron_core::Pace;
use perceptron_lab::{Checked, landscape::Landscape};

use super::weights_now;
use crate::{
    panels::descent::error_identity,
    plot::{Ink, Mark, Plot, Point, Stroke, grid::Grid},
    text::Digits,
    ui::Ui,
};

/// As in the style sheet's legend.
const INK: Ink = Ink::Class(5);
const CONTOURS: usize = 13;
/// Grid points along each side. A large table gets fewer, to stay near `WORK`.
const GRID: [u64; 2] = [16, 64];
/// For a slice that changes with every frame.
const MOVING_GRID: u64 = 28;
const WORK: u64 = 300_000_000;

#[derive(Default)]
pub struct Relief {
    pub marks: Vec<Mark>,
    /// The least and the greatest E in sight, roughly.
    pub range: Option<[String; 2]>,
}

async fn survey(
    checked: &Checked,
    weights: &[f64],
    axes: [usize; 2],
    corners: [Point; 2],
    finest: u64,
    pace: &Pace,
) -> Option<Relief> {
    let rows = &checked.rows.training;
    let mut landscape = Landscape::new(checked, rows, pace).await?;
    let cells = (WORK / landscape.sample_cost() / rows.len() as u64).isqrt();
    let grid = Grid { corners, cells: cells.clamp(GRID[0], finest) as usize };
    let centres = [0, 1].map(|axis| (0..grid.side()).map(|at| grid.centre(at, at)[axis]).collect());
    let errors = landscape.grid(weights, axes, &centres, pace).await;

    let finite = grid.in_sight(&errors).filter(|error| error.is_finite());
    let (least, most) = (finite.clone().reduce(f64::min)?, finite.reduce(f64::max)?);
    // The square root spaces the contours of a quadratic bowl evenly.
    let height = |error: &f64| match (error - least) / (most - least).max(f64::MIN_POSITIVE) {
        part if part.is_nan() => 2.0,
        part => part.clamp(0.0, 4.0).sqrt(),
    };
    let heights: Vec<f64> = errors.iter().map(height).collect();
    let shade = |height: &f64| (INK, (8.0 + 135.0 * (1.0 - height).max(0.0).powi(2)) as u8);
    let mut marks = vec![grid.image(heights.iter().map(shade).collect())];
    for level in 0..CONTOURS {
        let level = (level as f64 + 0.6) / CONTOURS as f64;
        let line = |points| Mark::Line { points, stroke: Stroke::solid(INK, 0.7) };
        marks.extend(grid.contours(&heights, level).into_iter().map(line));
        pace.spend(40 * heights.len() as u64).await;
    }
    Some(Relief { marks, range: Some([least, most].map(|error| Digits::Places(2).label(error))) })
}

/// Moving the start, or changing η, leaves the surface as it is, so neither is in the key.
pub fn find(ui: &Ui, axes: [usize; 2], plot: &Plot) -> Option<Rc<Relief>> {
    let (checked, corners, mut weights) = (ui.checked.clone(), plot.corners(), weights_now(ui));
    axes.iter().for_each(|&place| weights[place] = 0.0);
    let moving = ui.bench.is_playing() || ui.bench.dragging;
    let finest = if moving && weights.len() > 2 { MOVING_GRID } else { GRID[1] };
    let numbers = weights.iter().chain(corners.as_flattened()).map(|number| number.to_bits());
    let key = (error_identity(ui), axes, finest, numbers.collect::<Vec<_>>());
    let later = ui.bench.cache.later("relief", key, async move |pace| {
        let relief = survey(&checked, &weights, axes, corners, finest, pace).await;
        (Rc::new(relief.unwrap_or_default()), checked)
    });
    later.latest.map(|found| found.0.clone())
}
