//! A small picture of a two-input network's regions, with its samples.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Pace;
use perceptron_lab::{Checked, Model, experiment::Data};

use super::scatter::{self, Dot, thinned};
use crate::{
    classes::Classes,
    plot::{
        Axis, Ink, Plot, Scale, Stroke,
        regions::{Plane, Survey},
    },
    text::plain,
    ui::Ui,
};

const GRID: usize = 44;

/// An empty plot of the unit square with room around it, widened to hold the samples.
pub fn plane_plot(data: &Data) -> Plot {
    let axis = |input: usize| {
        let label = plain(&format!("x_{}", input + 1));
        Axis::around(data.column(input).chain([-0.35, 1.35]), 0.06, label)
    };
    Plot::new(axis(0), axis(1))
}

pub fn sample_dots(checked: &Checked, classes: &Classes) -> Vec<Dot> {
    let data = &checked.experiment.data;
    let dot = |row| Dot { row, at: data.point(row, [0, 1]), class: classes.of_row(data, row) };
    thinned(data.inputs.len()).map(dot).collect()
}

/// The survey of the plane of a network's two inputs that a plot shows.
pub fn survey(checked: &Rc<Checked>, model: Rc<dyn Model>, plot: &Plot, grid: usize) -> Survey {
    let classes = Rc::new(Classes::new(checked));
    let plane = Plane::of_two_inputs(plot.corners());
    let output = classes.sole_output();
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
