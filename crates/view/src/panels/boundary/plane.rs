//! A network of two inputs, or a slice through two of many.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{Message, Model, message};

use super::{
    AFTER, BEFORE, Board, Picture, View, drawn_rows, equation, floats, handles::Handles,
    input_axis, pointer::held_corners, sample_marks, shown_output,
};
use crate::{
    panels::{key, with_axis},
    plot::{
        Image, Ink, Mark, Plot, Stroke,
        geometry::between,
        regions::{FULL_GRID, Plane, Regions, Survey, point_cost},
    },
    text::plain,
    ui::{Link, Ui},
};

const HIDDEN: Stroke = Stroke::solid(Ink::Muted, 1.0);
/// More first-layer lines than this would hide the regions.
const MOST_LINES: usize = 32;
/// Among more samples than this, a first-layer line shows only while its unit is pointed at.
const CROWD: usize = 100;
/// The work that a picture may take in the frame that shows it.
const QUICK_WORK: u64 = 1_400_000;

/// The regions of a model. A slow network is shown coarsely until the fine picture is done.
fn regions(ui: &Ui, name: &str, model: &Rc<dyn Model>, plane: &Plane) -> Option<Rc<Regions>> {
    let output = shown_output(ui);
    let request = |grid: usize| {
        let (checked, classes) = (ui.checked.clone(), ui.bench.classes.clone());
        let survey =
            Survey { checked, classes, model: model.clone(), plane: plane.clone(), output, grid };
        let identity = (ui.moment(), plane.bits(), output);
        ui.bench.cache.later(&format!("regions-{name}-{grid}"), identity, async move |pace| {
            survey.regions(pace).await
        })
    };
    let work = if ui.bench.is_racing() { QUICK_WORK / 3 } else { QUICK_WORK };
    let grid = (work / point_cost(ui.checked)).isqrt().clamp(8, FULL_GRID as u64) as usize;
    let coarse = request(grid);
    let resting = !ui.bench.is_playing() && !ui.bench.is_training() && !coarse.pending;
    (grid < FULL_GRID && resting).then(|| request(FULL_GRID).ready()).flatten().or(coarse.latest)
}

fn axes(ui: &Ui) -> [usize; 2] {
    let inputs = ui.experiment.data.input_count();
    ui.bench
        .local::<View>()
        .axes
        .filter(|&[across, upwards]| across != upwards && across.max(upwards) < inputs)
        .unwrap_or([0, 1])
}

/// The first layer's own lines, where there are layers above it.
fn hidden_lines(ui: &Ui, plane: &Plane) -> Vec<Mark> {
    let layers = ui.checked.network.layers();
    let count = if layers.len() > 1 && layers[0].units <= MOST_LINES { layers[0].units } else { 0 };
    let marks = |unit: usize| {
        let ends = plane.line(ui.checked, &*ui.frame.before, unit)?.within(plane.corners)?;
        let lit = ui.is_lit(Link::Unit { layer: 0, unit });
        if !lit && ui.experiment.data.inputs.len() > CROWD {
            return None;
        }
        let line = Mark::Line {
            points: ends.to_vec(),
            stroke: if lit { Stroke::solid(Ink::Accent, 3.0) } else { HIDDEN },
        };
        // Staggered, since two units may share one line.
        let at = between(ends[0], ends[1], 0.2 + 0.15 * unit as f64);
        let text = plain(&ui.symbols.output(0, unit));
        // Below a rising line and above a falling one, the label is clear of it at any slope.
        let rises = (ends[0][0] < ends[1][0]) == (ends[0][1] < ends[1][1]);
        let offset = [11.0, if rises { 8.0 } else { -12.0 }];
        let label = (count <= 4).then_some(Mark::Label { at, offset, text, ink: Ink::Text });
        Some([Some(line), label])
    };
    (0..count).filter_map(marks).flatten().flatten().collect()
}

/// The weight vector, standing on the middle of the line.
fn normal(ui: &Ui, plane: &Plane, unit: usize) -> Option<[Mark; 2]> {
    let line = plane.line(ui.checked, &*ui.frame.before, unit)?;
    let [a, b] = line.within(plane.corners)?;
    let scale = 0.22 * (plane.corners[1][0] - plane.corners[0][0])
        / libm::hypot(line.normal[0], line.normal[1]);
    let from = between(a, b, 0.5);
    let to = [0, 1].map(|axis| from[axis] + line.normal[axis] * scale);
    let label = Mark::Label {
        at: between(from, to, 1.18),
        offset: [0.0; 2],
        text: "w".into(),
        ink: Ink::Text,
    };
    Some([Mark::Arrow { from, to, ink: Ink::Text }, label])
}

/// Why there is no boundary in sight.
fn absence(ui: &Ui, plane: &Plane, model: &dyn Model, lone_unit: Option<usize>) -> Message {
    match lone_unit.and_then(|unit| plane.line(ui.checked, model, unit)) {
        Some(line) if line.normal == [0.0; 2] => {
            message!("no-line", first = plane.axes[0] + 1, second = plane.axes[1] + 1)
        }
        Some(_) => message!("line-outside"),
        None => message!("no-boundary"),
    }
}

fn slice_controls(ui: &Ui, plane: &Plane) -> Markup {
    let (inputs, axes) = (plane.fixed.len(), plane.axes);
    let picker = |axis: usize, name: &str| {
        let options = (0..inputs).map(|input| (input, ui.input_label(input)));
        ui.select(&ui.t(name), axes[axis], options, move |bench, input| {
            let chosen = with_axis(axes, axis, input);
            bench.update_local(|view: &mut View| view.axes = Some(chosen));
        })
    };
    let held = (0..inputs).filter(|input| !axes.contains(input));
    let held = held.map(|input| {
        format!("{} = {}", ui.symbols.raw_input(input), ui.bench.digits.label(plane.fixed[input]))
    });
    let held = held.take(3).chain((inputs > 5).then(|| "…".into())).collect::<Vec<_>>().join(", ");
    html! {
        @if inputs > 2 {
            span.pair.note {
                (picker(0, "across")) (picker(1, "upwards"))
                span { (ui.prose(&message!("slice-at", held = held, row = ui.sample_index() + 1))) }
            }
        }
    }
}

/// The empty plot, and the slice that it shows: through the current sample, past two inputs.
fn frame(ui: &Ui) -> (Plot, Plane) {
    let axes = axes(ui);
    let mut plot = Plot::new(input_axis(ui, axes[0]), input_axis(ui, axes[1]));
    held_corners(ui, &mut plot);
    let mut fixed = floats(&ui.experiment.data.inputs[ui.sample_index()]);
    axes.iter().for_each(|&axis| fixed[axis] = 0.0);
    let plane = Plane { axes, fixed, corners: plot.corners() };
    (plot, plane)
}

pub fn shown_plane(ui: &Ui) -> Plane {
    frame(ui).1
}

/// The same shading, as strong everywhere as where the network is sure.
fn discrete(mark: &Mark) -> Mark {
    let Mark::Image(image) = mark else { return mark.clone() };
    let flat = |&(ink, opacity): &(Ink, u8)| (ink, if opacity > 0 { 100 } else { 0 });
    Mark::Image(Rc::new(Image { pixels: image.pixels.iter().map(flat).collect(), ..**image }))
}

pub fn picture(ui: &Ui) -> Picture {
    let (data, network) = (&ui.experiment.data, &ui.checked.network);
    let (mut plot, plane) = frame(ui);
    let (axes, through) = (plane.axes, &plane.fixed);
    let shade = if ui.bench.local::<View>().discrete { discrete } else { Mark::clone };
    let lone_unit = shown_output(ui).filter(|_| {
        network.layers().len() == 1 && network.last().activation != Activation::Softmax
    });

    let before = regions(ui, "before", &ui.frame.before, &plane);

    // In fast play one step's change cannot be seen, and would only halve the frame rate.
    let step = ui
        .frame
        .step
        .as_ref()
        .filter(|step| step.moves(0..network.weight_count()))
        .filter(|_| !ui.bench.is_playing() || ui.bench.speed() <= 30);
    let after = step.and_then(|step| regions(ui, "after", &step.after, &plane));
    let lines = hidden_lines(ui, &plane);
    let has_lines = !lines.is_empty() && data.inputs.len() <= CROWD;
    plot.marks.extend(
        before
            .iter()
            .flat_map(|regions| regions.shading.iter().map(shade))
            .chain([Mark::Grid])
            .chain(lines),
    );
    plot.marks.extend(before.iter().flat_map(|regions| regions.lines(BEFORE)));
    plot.marks.extend(after.iter().flat_map(|regions| regions.lines(AFTER)));
    if let Some(unit) = lone_unit.filter(|_| ui.bench.local::<View>().normal) {
        plot.true_angles = true;
        plot.marks.extend(normal(ui, &plane, unit).into_iter().flatten());
    }
    let handles = lone_unit.and_then(|unit| Handles::find(ui, &plane, unit));
    plot.marks.extend(handles.iter().flat_map(Handles::marks));

    let off_slice = |row: usize| {
        (0..through.len()).any(|input| {
            !axes.contains(&input) && data.inputs[row][input].0.to_f64() != through[input]
        })
    };
    // The other rows of a truth table would lie exactly on top of those in the slice.
    let is_table = data.truth_table_low().is_some();
    let rows = drawn_rows(ui).filter(|&row| !(is_table && off_slice(row)));
    let dots: Vec<_> = rows.map(|row| (row, data.point(row, axes))).collect();
    plot.marks.extend(sample_marks(ui, &dots, off_slice));

    let missing = |regions: &Option<Rc<Regions>>, model: &dyn Model| {
        regions
            .as_ref()
            .filter(|regions| regions.outline.is_empty())
            .map(|_| absence(ui, &plane, model, lone_unit))
    };
    let (none_before, none_after) =
        (missing(&before, &*ui.frame.before), missing(&after, &**ui.frame.after()));
    let equation = lone_unit.and_then(|unit| match plane.fixed.len() {
        2 => equation::of(ui, unit),
        _ => equation::hyperplane(ui, unit),
    });
    let labelled = |stroke, label: &str, missing: &Option<Message>| {
        key(
            stroke,
            html! { (ui.t(label)) @if let Some(why) = missing { span.why { (ui.prose(why)) } } },
        )
    };
    let legend = html! {
        (labelled(BEFORE, if ui.frame.step.is_some() && !ui.bench.is_racing() { "before-this-step" } else { "boundary" }, &none_before))
        @if after.is_some() { (labelled(AFTER, "after-this-step", &none_after)) }
        @if has_lines { (key(HIDDEN, ui.t("hidden-lines"))) }
        @if shown_output(ui).is_none() && network.last().activation != Activation::Softmax {
            span.key { span.patch.unclaimed {} (ui.t("unclaimed")) } span.key { span.patch.contested {} (ui.t("contested")) }
        }
        @if let Some(equation) = equation { span.note.equation { (equation) } }
        (slice_controls(ui, &plane))
    };
    let description = ui.say(&message!("describe-boundary", count = data.inputs.len()));
    let board = Board::new(ui, &plot, dots, Some((plane, handles)));
    Picture { plot, board, legend, description }
}
