//! The small plots of the runs. All share their axes, so that they can be compared.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Pace;
use perceptron_lab::{Checked, EpochPoint, Replay, Step};

use crate::{
    classes::Classes,
    panels::{boundary::input_axis, key},
    plot::{
        Axis, Ink, Mark, Plot, Point, Scale, Stroke, extent,
        regions::{Plane, Survey},
    },
    ui::Ui,
};

const START: Stroke = Stroke::dashed(Ink::Accent, 1.5);
const ON_THE_WAY: Stroke = Stroke::solid(Ink::Muted, 0.5);
const END: Stroke = Stroke::solid(Ink::Text, 2.0);
/// The lines on the way are those of this many first steps.
const TRAIL_STEPS: u64 = 300;
const GRID: usize = 48;
const MOST_DOTS: usize = 300;
/// A curve of up to this many points gets a dot on each.
const DOTTED: usize = 30;

fn empty_plane(ui: &Ui) -> Plot {
    Plot::new(input_axis(ui, 0), input_axis(ui, 1))
}

fn has_trail(checked: &Checked) -> bool {
    checked.rule().is_perceptron() && checked.network.unit_count() == 1
}

pub struct Boundaries {
    classes: Rc<Classes>,
    plane: Plane,
}

impl Boundaries {
    pub fn new(ui: &Ui) -> Self {
        let plane = Plane::of_two_inputs(empty_plane(ui).corners());
        Self { classes: ui.bench.classes.clone(), plane }
    }

    /// Where a finished run's boundary began, went and ended.
    pub async fn marks(
        self,
        checked: Rc<Checked>,
        replay: &(dyn Replay + 'static),
        pace: &Pace,
    ) -> Vec<Mark> {
        let (Self { classes, plane }, steps) = (self, replay.history().borrow().steps);
        let mut trail = Vec::new();
        if has_trail(&checked) {
            let mut visit = |step: Step| {
                let line = plane.line(&checked, &*step.after, 0).filter(|_| step.corrections > 0);
                let ends = line.and_then(|line| line.within(plane.corners));
                trail.extend(
                    ends.map(|ends| Mark::Line { points: ends.into(), stroke: ON_THE_WAY }),
                );
                true
            };
            replay.walk(1..=steps.min(TRAIL_STEPS), pace, &mut visit).await;
        }
        let (output, model) = (classes.sole_output(), replay.model(0, pace).await);
        let mut survey = Survey { checked, classes, model, plane, output, grid: GRID };
        let start = survey.regions(pace).await;
        survey.model = replay.model(steps, pace).await;
        let end = survey.regions(pace).await;
        let lines = trail.into_iter().chain(start.lines(START)).chain(end.lines(END));
        end.shading.iter().cloned().chain([Mark::Grid]).chain(lines).collect()
    }
}

pub fn plane(ui: &Ui, boundaries: &[Mark]) -> Plot {
    let (data, classes) = (&ui.experiment.data, &ui.bench.classes);
    let count = data.inputs.len();
    let radius = if count > 30 { 2.5 } else { 4.5 };
    let dot = |row| Mark::sample(data.point(row, [0, 1]), classes.of_row(data, row), radius, 1.0);
    let dots = (0..count).step_by(count.div_ceil(MOST_DOTS)).map(dot);
    Plot { marks: boundaries.iter().cloned().chain(dots).collect(), ..empty_plane(ui) }
}

pub fn legend(ui: &Ui) -> Markup {
    html! {
        div.legend {
            (key(START, ui.t("runs-start")))
            @if has_trail(ui.checked) { (key(ON_THE_WAY, ui.t("runs-on-the-way"))) }
            (key(END, ui.t("runs-end")))
        }
    }
}

/// One of the curves: corrections under a perceptron rule, and else the error on a log scale.
pub fn curve(ui: &Ui, curves: &[&[EpochPoint]], index: usize) -> Plot {
    let counts = ui.checked.rule().is_perceptron();
    let point = |point: &EpochPoint| -> Option<Point> {
        let height = match counts {
            true => (point.epoch > 0).then_some(point.corrections as f64),
            false => point.error.map(|error| libm::log10(error.max(f64::MIN_POSITIVE))),
        };
        Some([point.epoch as f64, height?])
    };
    let all = || curves.iter().flat_map(|curve| curve.iter().filter_map(point));
    let last = all().fold(1.0_f64, |last, point| last.max(point[0]));
    let [low, high] = extent(all().map(|point| point[1]));
    let y = match counts {
        true => Axis::new(-0.05 * high.max(1.0), 1.08 * high.max(1.0), "", Scale::Whole),
        false => {
            // A run that diverges, or that reaches zero, would flatten all the others.
            let start = all().next().map_or(0.0, |point| point[1]);
            Axis::new(low.max(start - 8.0).floor(), high.min(start + 3.0).ceil(), "E", Scale::Log)
        }
    };
    let floor = y.min + 0.005 * y.span();
    let points: Vec<Point> =
        curves[index].iter().filter_map(point).map(|[x, y]| [x, y.max(floor)]).collect();
    let mut plot = Plot::new(Axis::new(-0.02 * last, 1.03 * last, ui.t("epoch"), Scale::Whole), y);
    if points.len() <= DOTTED {
        plot.marks.extend(points.iter().map(|&at| Mark::disc(at, Ink::Text, 2.0)));
    }
    plot.marks.push(Mark::Line { points, stroke: Stroke::solid(Ink::Text, 1.8) });
    plot
}
