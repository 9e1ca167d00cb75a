//! The small picture in each unit: its output over the inputs, or its weights as a bitmap.

use std::{ops::Range, rc::Rc};

use perceptron_core::{
    Activation, Pace,
    datasets::{LETTER_HEIGHT, LETTER_WIDTH},
    expression::Expression,
};
use perceptron_lab::{Checked, Model, Probe};

use super::{PITCH, TILE};
use crate::{
    panels::{
        boundary,
        playground::{bare_plot, letters},
    },
    plot::{
        Class, Image, Ink, Mark, Plot, Stroke,
        regions::{Plane, point_cost, points_at_once},
    },
    ui::Ui,
};

/// Values from −1 to 1 over a [`Domain`]'s points.
pub type Tile = Vec<f64>;

/// The inputs over which a unit is pictured.
#[derive(Clone)]
pub enum Domain {
    Line([f64; 2]),
    Plane(Plane),
    /// One bitmap. The first layer shows its weights, and the others their output for it.
    Bitmap(Vec<f64>),
}

/// Scales values down, where they must be, to lie within ±1.
fn fitted(mut values: Tile, least_reach: f64) -> Tile {
    values.iter_mut().filter(|value| !value.is_finite()).for_each(|value| *value = 0.0);
    let reach = values.iter().fold(least_reach, |reach, value| reach.max(value.abs()));
    values.iter_mut().for_each(|value| *value /= reach);
    values
}

/// Moves outputs that run from 0 to 1 to either side of 0.
fn centred(activation: Activation, output: f64) -> f64 {
    match activation {
        Activation::Step | Activation::Logistic | Activation::Softmax => 2.0 * output - 1.0,
        _ => output,
    }
}

impl Domain {
    pub fn of(ui: &Ui) -> Self {
        match ui.experiment.data.input_count() {
            _ if letters::apply(ui) => Self::Bitmap(letters::on_pad(ui).inputs()),
            1 => {
                let axis = boundary::input_axis(ui, 0);
                Self::Line([axis.min, axis.max])
            }
            _ => Self::Plane(boundary::shown_plane(ui)),
        }
    }

    /// For a cache's key.
    pub fn bits(&self) -> ([usize; 2], Vec<u64>) {
        let of = |values: &[f64]| ([0; 2], values.iter().map(|value| value.to_bits()).collect());
        match self {
            Self::Line(ends) => of(ends),
            Self::Plane(plane) => plane.bits(),
            Self::Bitmap(pixels) => of(pixels),
        }
    }

    fn points(&self, side: usize) -> usize {
        match self {
            Self::Line(_) => 2 * side,
            Self::Plane(_) => side * side,
            Self::Bitmap(_) => 1,
        }
    }

    fn write(&self, side: usize, index: usize, inputs: &mut [f64]) {
        let along = |low: f64, high: f64, cell: usize, cells: usize| {
            low + (high - low) * (cell as f64 + 0.5) / cells as f64
        };
        match self {
            Self::Line([low, high]) => inputs[0] = along(*low, *high, index, 2 * side),
            Self::Plane(plane) => {
                let ([low, high], cell) = (plane.corners, [index % side, index / side]);
                plane.write(
                    [0, 1].map(|axis| along(low[axis], high[axis], cell[axis], side)),
                    inputs,
                );
            }
            Self::Bitmap(pixels) => inputs.copy_from_slice(pixels),
        }
    }

    pub fn feature_tile(&self, checked: &Checked, feature: &Expression, side: usize) -> Tile {
        let mut point = vec![0.0; checked.experiment.data.input_count()];
        let value = |index| {
            self.write(side, index, &mut point);
            let scales = checked.scales.iter().flatten();
            point.iter_mut().zip(scales).for_each(|(x, scale)| *x = scale.apply(*x));
            feature.float(&point)
        };
        fitted((0..self.points(side)).map(value).collect(), f64::MIN_POSITIVE)
    }

    /// A tile for each of the `wanted` units of each layer.
    pub async fn unit_tiles(
        &self,
        (checked, model): (&Checked, &dyn Model),
        wanted: &[Range<usize>],
        side: usize,
        pace: &Pace,
    ) -> Vec<Vec<Tile>> {
        let (probe, layers) = (Probe::new(checked, model), checked.network.layers());
        let (count, cost) = (self.points(side), point_cost(checked));
        let blank = |units: &Range<usize>| vec![Vec::with_capacity(count); units.len()];
        let mut tiles: Vec<Vec<Tile>> = wanted.iter().map(blank).collect();
        let stretch = points_at_once(cost);
        for first in (0..count).step_by(stretch) {
            let place = |index, inputs: &mut [f64]| self.write(side, first + index, inputs);
            probe.sweep(stretch.min(count - first), &place, &mut |reading| {
                for (layer, (tiles, units)) in tiles.iter_mut().zip(wanted).enumerate() {
                    for (tile, unit) in tiles.iter_mut().zip(units.clone()) {
                        tile.push(centred(layers[layer].activation, reading.output(layer, unit)));
                    }
                }
            });
            pace.spend(stretch as u64 * cost).await;
        }
        for tile in tiles.iter_mut().flatten() {
            *tile = fitted(std::mem::take(tile), 1.0);
        }
        if matches!(self, Self::Bitmap(_)) {
            for (tile, unit) in tiles[0].iter_mut().zip(wanted[0].clone()) {
                let row = &probe.weights[layers[0].row(unit)];
                *tile = fitted(row[checked.network.bias.slots()..].to_vec(), f64::MIN_POSITIVE);
            }
        }
        tiles
    }

    /// A tile's value in a cell, where rows count upwards.
    fn value(&self, tile: &[f64], side: usize, [column, row]: [usize; 2]) -> f64 {
        match self {
            Self::Bitmap(_) if tile.len() == letters::PIXELS => {
                let size = side / 8;
                let pixel = |cell: usize, pixels: usize| {
                    let inside = cell.checked_sub((side - size * pixels) / 2)? / size;
                    (inside < pixels).then_some(inside)
                };
                let at = pixel(column, LETTER_WIDTH).zip(pixel(side - 1 - row, LETTER_HEIGHT));
                at.map_or(0.0, |(x, y)| tile[y * LETTER_WIDTH + x])
            }
            Self::Bitmap(_) => tile[0],
            _ => tile[row * side + column],
        }
    }

    /// Tiles below each other, as the units stand. One image for them all is quick to paint.
    pub fn strip(&self, tiles: &[Tile], side: usize) -> Plot {
        let pitch = PITCH as f64 / TILE as f64;
        let height = pitch * (tiles.len().max(1) - 1) as f64 + 1.0;
        let mut plot = bare_plot([0.0, 1.0], [-height, 0.0]);
        if matches!(self, Self::Line(_)) {
            for (index, tile) in tiles.iter().enumerate() {
                let (middle, last) = (-pitch * index as f64 - 0.5, (tile.len() - 1) as f64);
                let point = |(at, value): (usize, &f64)| [at as f64 / last, middle + 0.4 * value];
                let axis = vec![[0.0, middle], [1.0, middle]];
                let points = tile.iter().enumerate().map(point).collect();
                plot.marks.push(Mark::Line { points: axis, stroke: Stroke::solid(Ink::Grid, 1.0) });
                plot.marks
                    .push(Mark::Line { points, stroke: Stroke::solid(Class::HIGH.ink(), 1.8) });
            }
            return plot;
        }
        // A bitmap gets finer cells, so that smoothing leaves its pixels square.
        let cells = if matches!(self, Self::Bitmap(_)) { side * side / 8 } else { side };
        let (gap, mut pixels) = (cells * (PITCH - TILE) / TILE, Vec::new());
        for (index, tile) in tiles.iter().rev().enumerate() {
            pixels.resize(index * (cells + gap) * cells, (Ink::Paper, 0));
            pixels.extend((0..cells * cells).map(|cell| {
                let value = self.value(tile, cells, [cell % cells, cell / cells]);
                (Class::of_side(value > 0.0).ink(), (value.abs() * 225.0) as u8)
            }));
        }
        let image = Image { corners: plot.corners(), width: cells, pixels };
        plot.marks.extend((!tiles.is_empty()).then(|| Mark::Image(Rc::new(image))));
        plot
    }
}
