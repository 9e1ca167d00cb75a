//! The decision boundary: a plane of inputs with the samples on it, or a curve over one input.

mod board;
mod curve;
mod equation;
mod handles;
mod nudge;
mod plane;
mod pointer;
mod space;

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{experiment::Num, message};
use serde::Deserialize;

use super::{Panel, canvas, playground::letters};
use crate::{
    Workbench,
    bench::Local,
    parts::panel_in,
    plot::{Axis, Class, Ink, Mark, Plot, Point, Scale, Stroke},
    ui::{Link, Ui, class_mark},
};
use board::Board;
pub use plane::shown_plane;

/// More samples than this are thinned evenly: they would only hide each other.
const MOST_DOTS: usize = 2500;
const BEFORE: Stroke = Stroke::solid(Ink::Text, 2.0);
const TEST_RIM: Stroke = Stroke::solid(Ink::Text, 1.0);
const AFTER: Stroke = Stroke::dashed(Ink::Accent, 2.0);

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    /// The inputs along the two axes, if not the first two.
    pub axes: Option<[usize; 2]>,
    /// The one output unit to show, if not the regions of them all.
    pub output: Option<usize>,
    /// The class that a click adds.
    pub pen: usize,
    /// Whether to draw the weight vector.
    pub normal: bool,
    /// Whether one unit of three inputs is shown in a slice, and not as a whole plane.
    pub slice: bool,
    /// Whether to draw the test samples too.
    pub test: bool,
    /// Whether to shade by class alone, and not by how sure the network is.
    pub discrete: bool,
    /// Whether dragging paints samples.
    pub brush: bool,
    /// The corners that the plot keeps while samples are painted into it.
    #[serde(skip)]
    pub window: Option<[Point; 2]>,
}

impl Local for View {
    const NAME: &'static str = "boundary";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// A plot, and what stands below it.
struct Picture {
    plot: Plot,
    board: Board,
    legend: Markup,
    /// The plot in words.
    description: String,
}

fn floats(row: &[Num]) -> Vec<f64> {
    row.iter().map(|value| value.0.to_f64()).collect()
}

fn shown_output(ui: &Ui) -> Option<usize> {
    let units = ui.checked.network.last().units;
    let chosen = ui.bench.local::<View>().output.filter(|&unit| unit < units);
    chosen.or(ui.bench.classes.sole_output())
}

/// The rows that get a dot.
fn drawn_rows(ui: &Ui) -> impl Iterator<Item = usize> + Clone + use<> {
    let (count, rows) = (ui.experiment.data.inputs.len(), ui.checked.rows.clone());
    let all = ui.bench.local::<View>().test;
    (0..count).step_by(count.div_ceil(MOST_DOTS)).filter(move |&row| all || !rows.is_test(row))
}

pub fn input_axis(ui: &Ui, input: usize) -> Axis {
    let data = &ui.experiment.data;
    let values = data.column(input);
    let (label, few) = (ui.input_label(input), data.inputs.len() <= 8);
    let view = ui.bench.local::<View>();
    let window = view.window.filter(|_| view.brush && data.input_count() == 2);
    if let Some([low, high]) = window.map(|corners| corners.map(|corner| corner[input]))
        && values.clone().all(|value| (low..=high).contains(&value))
    {
        return Axis::new(low, high, label, Scale::Linear);
    }
    match data.truth_table_low() {
        Some(low) => Axis { scale: Scale::Whole, ..Axis::around([low as f64, 1.0], 0.5, label) },
        None => Axis::around(values, if few { 0.3 } else { 0.08 }, label),
    }
}

/// The samples as dots, with rings on the step's own and on the one pointed at.
fn sample_marks(ui: &Ui, dots: &[(usize, Point)], faint: impl Fn(usize) -> bool) -> Vec<Mark> {
    let (classes, output) = (&ui.bench.classes, shown_output(ui));
    let radius = (26.0 / (dots.len() as f64).sqrt().sqrt() / 2.4).clamp(2.0, 7.5);
    let dot = |&(row, at): &(usize, Point)| {
        let targets =
            ui.experiment.data.targets.as_ref().map(|rows| floats(&rows[row])).unwrap_or_default();
        let strength = if classes.regression && ui.experiment.data.input_count() > 1 {
            0.25 + 0.75 * classes.confidence(&targets, output)
        } else {
            1.0
        };
        let class = if classes.regression && ui.experiment.data.input_count() == 1 {
            Class::HIGH
        } else {
            classes.of_targets(&targets, output)
        };
        Mark::sample(at, class, radius, if faint(row) { 0.4 } else { 1.0 } * strength)
    };
    let held_out = dots.iter().filter(|dot| ui.checked.rows.is_test(dot.0));
    let rims = held_out.map(|&(_, at)| Mark::Ring { at, radius: radius + 1.5, stroke: TEST_RIM });
    let current = Some(ui.sample_index()).filter(|_| !ui.bench.is_racing());
    let ring =
        |&(row, at): &(usize, Point)| match (Some(row) == current, ui.is_lit(Link::Sample(row))) {
            (true, _) => Some(Mark::now_ring(at, radius + 8.0)),
            (_, true) => {
                Some(Mark::Ring { at, radius: radius + 6.0, stroke: Stroke::solid(Ink::Text, 1.5) })
            }
            _ => None,
        };
    dots.iter().map(dot).chain(rims).chain(dots.iter().filter_map(ring)).collect()
}

fn pens(ui: &Ui) -> Markup {
    let count = ui.checked.network.last().units.max(2);
    let (pen, single) =
        (ui.bench.local::<View>().pen.min(count - 1), ui.checked.network.last().units == 1);
    html! {
        @if ui.experiment.data.targets.is_some() && !ui.is_locked("data") && !ui.bench.classes.regression {
            span.caption.wide-only { (ui.t("click-adds")) }
            span.segments role="group" aria-label=(ui.t("click-adds")) {
                @for class in 0..count.min(8) {
                    @let name = if single { ui.t(["class-high", "class-low"][class]) } else { ui.numbered("class-number", class) };
                    @let name = ui.class_name(Class::Of(class)).unwrap_or(name);
                    (ui.toggle(html! { (class_mark(Class::Of(class))) span.unseen { (name) } }, class == pen, move |bench| {
                        bench.update_local(|view: &mut View| view.pen = class);
                    }))
                }
            }
        }
    }
}

fn output_picker(ui: &Ui) -> Markup {
    let units = ui.checked.network.last().units;
    let all = (!ui.bench.classes.regression).then(|| (None, ui.t("all-outputs")));
    let each = (0..units).map(|unit| (Some(unit), ui.output_label(unit)));
    let choose =
        |bench: &mut Workbench, output| bench.update_local(|view: &mut View| view.output = output);
    html! { @if units > 1 { (ui.select(&ui.t("output-shown"), shown_output(ui), all.into_iter().chain(each), choose)) } }
}

/// What to show, and what dragging does.
fn options(ui: &Ui, corners: [Point; 2]) -> Markup {
    let (view, playground) = (ui.bench.local::<View>(), ui.bench.session.lesson.endless);
    let option = |id: &str, on: bool, field: fn(&mut View) -> &mut bool| {
        ui.checkbox(ui.t(id), on, move |bench, on| {
            bench.update_local(|view: &mut View| (*field(view), view.window) = (on, Some(corners)));
        })
    };
    html! {
        @if !ui.checked.rows.test.is_empty() { (option("playground-show-test", view.test, |view| &mut view.test)) }
        @if playground && ui.experiment.data.input_count() > 1 {
            (option("playground-discrete", view.discrete, |view| &mut view.discrete))
        }
        @if playground && !ui.is_locked("data") { (option("playground-brush", view.brush, |view| &mut view.brush)) }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let panel: Panel = if letters::apply(ui) {
        panel_in!(descent, letters::panel)
    } else if space::fits(ui) && !ui.bench.local::<View>().slice {
        panel_in!(basics, space::panel)
    } else {
        flat
    };
    panel(ui)
}

fn flat(ui: &Ui) -> Markup {
    let one_input = ui.experiment.data.input_count() == 1;
    let Picture { plot, board, legend, description } =
        if one_input { curve::picture(ui) } else { plane::picture(ui) };
    let (drawn, count) = (board.dots.len(), ui.experiment.data.inputs.len());
    let (options, board) = (options(ui, plot.corners()), Rc::new(board));
    let nudges = nudge::buttons(ui, board.clone());
    let body = html! {
        (canvas(ui, plot, &description, move |bench, pointer| board.point(bench, pointer)))
        div.legend {
            (nudges)
            (ui.class_legend(shown_output(ui)))
            (legend)
            @if count > MOST_DOTS { span.note { (ui.say(&message!("samples-thinned", drawn = drawn, count = count))) } }
        }
        div.line.small #boundary-options { (options) }
    };
    ui.panel(
        "boundary",
        &ui.t(if one_input { "output-curve" } else { "decision-boundary" }),
        html! { (output_picker(ui)) (pens(ui)) (space::switch(ui)) },
        body,
    )
}
