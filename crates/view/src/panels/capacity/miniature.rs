//! A small picture of a two-input network's regions, with its samples.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Pace;
use perceptron_lab::{Checked, Model, experiment::Data};

use super::scatter::{self, Dot, thinned};
use crate::{
    classes::Classes,
    plot::{
        Axis, Class, Ink, Plot, Scale, Stroke,
        regions::{Plane, Survey},
    },
    text::plain,
    ui::Ui,
};

const GRID: usize = 44;

/// An empty plot of the unit square with room around it, widened to hold the samples.
pub fn plane_plot(data: &Data) -> Plot {
    let axis = |input: usize| {
        let values = data.inputs.iter().map(|row| row[input].0.to_f64());
        let label = plain(&format!("x_{}", input + 1));
        Axis::around(values.chain([-0.35, 1.35]), 0.06, label)
    };
    Plot::new(axis(0), axis(1))
}

/// The one output to colour by, or `None` for the regions of several.
pub fn sole_output(checked: &Checked, classes: &Classes) -> Option<usize> {
    (checked.network.last().units == 1 || classes.regression).then_some(0)
}

/// A sample's class by its targets.
pub fn class_of(checked: &Checked, classes: &Classes, row: usize) -> Class {
    let targets = checked.experiment.data.targets.iter().flat_map(|rows| &rows[row]);
    let targets: Vec<f64> = targets.map(|target| target.0.to_f64()).collect();
    classes.of_targets(&targets, sole_output(checked, classes))
}

pub fn sample_dots(checked: &Checked, classes: &Classes) -> Vec<Dot> {
    let inputs = &checked.experiment.data.inputs;
    let at = |row: usize| [0, 1].map(|input| inputs[row][input].0.to_f64());
    let dot = |row| Dot { row, at: at(row), class: class_of(checked, classes, row) };
    thinned(inputs.len()).map(dot).collect()
}

/// The survey of the plane of a network's two inputs that a plot shows.
pub fn survey(checked: &Rc<Checked>, model: Rc<dyn Model>, plot: &Plot, grid: usize) -> Survey {
    let classes = Rc::new(Classes::new(checked));
    let plane = Plane::of_two_inputs(plot.corners());
    let output = sole_output(checked, &classes);
    Survey { checked: checked.clone(), classes, model, plane, output, grid }
}

pub async fn miniature(checked: &Rc<Checked>, model: Rc<dyn Model>, pace: &Pace) -> Plot {
    let mut plot = plane_plot(&checked.experiment.data);
    for axis in [&mut plot.x, &mut plot.y] {
        *axis = Axis::new(axis.min, axis.max, "", Scale::Bare);
    }
    let survey = survey(checked, model, &plot, GRID);
    let (regions, dots) = (survey.regions(pace).await, sample_dots(checked, &survey.classes));
    plot.marks.extend(regions.shading.iter().cloned());
    plot.marks.extend(regions.lines(Stroke::solid(Ink::Text, 1.5)));
    plot.marks.extend(scatter::marks(&dots, 0.6 * scatter::radius(&dots)));
    plot
}

/// It is always inside a button that says what it shows.
pub fn shown(ui: &Ui, plot: &Plot) -> Markup {
    html! { span.miniature { canvas aria-hidden="true" data-plot=(ui.plot(plot.clone())) {} } }
}
