//! One unit's output over the plane of its two inputs, with a point to move about in it.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_lab::{edit, experiment::Num};

use super::{formulas, is_plain_unit};
use crate::{
    Phase, Pointer, Workbench,
    panels::{boundary, canvas, key},
    plot::{Axis, Class, Image, Ink, Mark, Plot, Scale, Stroke, geometry::Line, regions::Plane},
    text::{Digits, math, plain},
    ui::Ui,
};

const ZERO: Stroke = Stroke::solid(Ink::Text, 2.0);
const CORNER: Stroke = Stroke::dashed(Ink::Text, 1.0);
const REACH: f64 = 2.2;
const GRID: usize = 110;

/// Blue above 0 and orange below, at its deepest for an output of ±`full`.
fn shade(output: f64, full: f64) -> (Ink, u8) {
    (Class::of_side(output > 0.0).ink(), (170.0 * (output.abs() / full).min(1.0)) as u8)
}

fn scale(low: f64, high: f64, full: f64) -> Markup {
    const STRIPES: u8 = 20;
    html! {
        span.key {
            span.math { (math("o")) ":" } (Digits::Places(2).label(low))
            span.colour-scale aria-hidden="true" {
                @for stripe in 0..STRIPES {
                    @let (ink, depth) = shade(low + (high - low) * f64::from(stripe) / f64::from(STRIPES - 1), full);
                    svg.(ink.name()) { rect width="100%" height="100%" opacity=(format!("{:.2}", f64::from(depth) / 255.0)) {} }
                }
            }
            (Digits::Places(2).label(high))
        }
    }
}

fn move_point(bench: &mut Workbench, pointer: Pointer, axis: &Axis) {
    bench.dragging = match pointer.phase {
        Phase::Down => true,
        Phase::Move => bench.dragging,
        Phase::Up | Phase::Cancel => false,
    };
    if !bench.dragging {
        return bench.end_gesture();
    }
    bench.drag_edit("drag", |experiment| {
        for (input, at) in pointer.at.into_iter().enumerate() {
            edit::set_input(experiment, 0, input, Num(axis.snap(at)));
        }
    });
}

pub fn panel(ui: &Ui) -> Markup {
    let inputs = &ui.experiment.data.inputs;
    let corners = [[-REACH; 2], [REACH; 2]];
    let plane = Plane::of_two_inputs(corners);
    let fits = is_plain_unit(ui) && inputs.len() == 1 && inputs[0].len() == 2;
    let Some(net) = fits.then(|| plane.line(ui.checked, &*ui.frame.before, 0)).flatten() else {
        return boundary::panel(ui);
    };
    let activation = ui.checked.network.last().activation;
    let axis = |input| Axis::new(-REACH, REACH, plain(&ui.symbols.raw_input(input)), Scale::Whole);
    let mut plot = Plot::new(axis(0), axis(1));

    let spread = REACH * (net.normal[0].abs() + net.normal[1].abs());
    let [low, high] = activation.low().map_or_else(
        || [-spread, spread].map(|way| activation.at(net.offset + way)),
        |low| [low.into(), 1.0],
    );
    let full = high.max(-low).max(f64::MIN_POSITIVE);
    let at = |cell: usize| plot.x.at((cell as f64 + 0.5) / GRID as f64);
    let output = |cell| activation.at(net.value([at(cell % GRID), at(cell / GRID)]));
    let pixels = (0..GRID * GRID).map(|cell| shade(output(cell), full)).collect();
    plot.marks.extend([Mark::Image(Rc::new(Image { corners, width: GRID, pixels })), Mark::Grid]);

    let bends: Vec<f64> =
        formulas::of(activation).corners.iter().copied().filter(|&at| at != 0.0).collect();
    for (level, stroke) in bends.iter().map(|&level| (level, CORNER)).chain([(0.0, ZERO)]) {
        let ends = Line { offset: net.offset - level, ..net }.within(corners);
        plot.marks.extend(ends.map(|ends| Mark::Line { points: ends.into(), stroke }));
    }
    plot.marks.push(Mark::disc(ui.experiment.data.point(0, [0, 1]), Ink::Accent, 7.0));

    let (axis, locked) = (axis(0), ui.is_locked("data"));
    let body = html! {
        (canvas(ui, plot, &ui.t("activation-describe-plane"), move |bench, pointer| {
            if !locked {
                move_point(bench, pointer, &axis);
            }
        }))
        div.legend {
            (scale(low, high, full))
            (key(ZERO, "net = 0"))
            @if let Some(level) = bends.last() { (key(CORNER, format!("net = ±{level}"))) }
        }
    };
    let hint = html! { @if !locked { span.caption { (ui.t("activation-drag")) } } };
    ui.panel("activation-plane", &ui.t("activation-plane"), hint, body)
}
