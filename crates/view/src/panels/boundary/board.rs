//! Edits in the plot's own coordinates: placing and adding samples, and moving the dividing line.

use perceptron_core::Exact;
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    experiment::Num,
};

use super::{View, handles::Handles, shown_output};
use crate::{
    Workbench,
    plot::{Axis, Plot, Point, regions::Plane, round_step},
    ui::Ui,
};

/// What a pointer can meet in the plot.
pub struct Board {
    pub dots: Vec<(usize, Point)>,
    pub axes: [Axis; 2],
    /// `None` for a curve, whose height is the target.
    plane: Option<(Plane, Option<Handles>)>,
    output: usize,
    pub editable: bool,
}

impl Board {
    pub fn new(
        ui: &Ui,
        plot: &Plot,
        dots: Vec<(usize, Point)>,
        plane: Option<(Plane, Option<Handles>)>,
    ) -> Self {
        let (axes, output) = ([plot.x.clone(), plot.y.clone()], shown_output(ui).unwrap_or(0));
        Self { dots, axes, plane, output, editable: !ui.is_locked("data") }
    }

    pub fn handles(&self) -> Option<&Handles> {
        self.plane.as_ref()?.1.as_ref()
    }

    pub fn place(&self, experiment: &mut Experiment, row: usize, at: Point, free_target: bool) {
        let [x, y] = [0, 1].map(|axis| Num(self.axes[axis].snap(at[axis])));
        edit::set_input(
            experiment,
            row,
            self.plane.as_ref().map_or(0, |(plane, _)| plane.axes[0]),
            x,
        );
        match &self.plane {
            Some((plane, _)) => edit::set_input(experiment, row, plane.axes[1], y),
            None if free_target => edit::set_target(experiment, row, self.output, y),
            None => {}
        }
    }

    /// Adds a sample of the pen's class. The samples of one `stroke` are one step to undo.
    pub fn add(&self, bench: &mut Workbench, at: Point, stroke: bool) {
        let inside = |axis: usize| self.axes[axis].holds(at[axis]);
        if !(self.editable && inside(0) && inside(1)) {
            return;
        }
        let (classes, pen, units) = (
            bench.classes.clone(),
            bench.local::<View>().pen,
            bench.checked().network.last().units,
        );
        let on_slice = |plane: &Plane| {
            plane
                .fixed
                .iter()
                .map(|&value| Num(Exact::from_shortest(value).unwrap_or_default()))
                .collect()
        };
        let inputs =
            self.plane.as_ref().map_or_else(|| vec![Num::default()], |(plane, _)| on_slice(plane));
        let add = |experiment: &mut Experiment| {
            let range = || {
                Some([
                    experiment.data.all_targets().min()?.clone(),
                    experiment.data.all_targets().max()?.clone(),
                ])
            };
            let coding = classes.coding.clone().or_else(range).filter(|_| !classes.regression);
            let pen = pen.min(units.max(2) - 1);
            let targets = coding.map(|coding| {
                (0..units).map(|unit| Num(coding[usize::from(unit == pen)].clone())).collect()
            });
            edit::add_row(experiment, inputs, targets);
            self.place(experiment, experiment.data.inputs.len() - 1, at, classes.regression);
        };
        if stroke {
            bench.drag_edit("brush", add);
        } else {
            bench.edit(Keep::Other, add);
        }
        // The new sample may be drawn for the test set, and must not vanish.
        bench.update_local(|view: &mut View| view.test = true);
    }

    /// Sets a unit's initial weights to short decimals that put its line through `point`.
    pub fn move_line(&self, bench: &mut Workbench, normal: Point, point: Point, turned: bool) {
        let Some((plane, Some(Handles { unit, .. }))) = &self.plane else { return };
        let (checked, length) = (bench.checked().clone(), libm::hypot(normal[0], normal[1]));
        let rounded = |value: f64, precision: f64| {
            round_step(precision)
                * Exact::integer((value / round_step(precision).to_f64()).round() as i64)
        };
        let (row, mut weights) = (checked.network.last().row(*unit), checked.initial.clone());
        let places = plane.axes.map(|input| row.end - 2 + input);
        if turned {
            (0..2).for_each(|axis| weights[places[axis]] = rounded(normal[axis], length / 120.0));
        }
        if let Some(x0) = checked.network.bias.x0() {
            let reach: f64 = (0..2).map(|axis| weights[places[axis]].to_f64() * point[axis]).sum();
            weights[row.start] =
                rounded(-reach * f64::from(x0), length * self.axes[0].span() / 250.0);
        }
        bench.drag_edit("drag", |experiment| {
            edit::set_weights(experiment, &checked, |place| weights[place].clone())
        });
    }
}
