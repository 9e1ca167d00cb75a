//! The knobs by which the dividing line is turned.

use crate::{
    plot::{
        Ink, Mark, Point, Stroke,
        geometry::{Line, between},
        regions::Plane,
    },
    ui::Ui,
};

/// Two places to take hold of a unit's line, while it stands where the initial weights put it.
pub struct Handles {
    pub unit: usize,
    pub line: Line,
    pub ends: [Point; 2],
}

impl Handles {
    pub fn find(ui: &Ui, plane: &Plane, unit: usize) -> Option<Self> {
        let (layer, model) = (ui.checked.network.last(), &*ui.frame.before);
        let initial = layer
            .row(unit)
            .all(|place| model.weight(place).to_f64() == ui.checked.initial[place].to_f64());
        let movable = initial
            && layer.activation.is_threshold()
            && plane.fixed.len() == 2
            && ui.checked.scales.is_none()
            && !ui.is_locked("weights");
        let line = plane.line(ui.checked, model, unit).filter(|_| movable)?;
        let [a, b] = line.within(plane.corners)?;
        Some(Self { unit, line, ends: [0.1, 0.9].map(|part| between(a, b, part)) })
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.ends.into_iter().flat_map(|at| {
            [
                Mark::disc(at, Ink::Paper, 4.0),
                Mark::Ring { at, radius: 5.0, stroke: Stroke::solid(Ink::Text, 1.5) },
            ]
        })
    }
}
