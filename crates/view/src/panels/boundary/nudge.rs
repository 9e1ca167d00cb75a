//! Moving the dividing line without dragging it.

use std::rc::Rc;

use maud::{Markup, html};

use super::Board;
use crate::{
    Workbench,
    panels::arrows,
    plot::{
        Point,
        geometry::{Line, between},
    },
    ui::Ui,
};

const DEGREES: f64 = 6.0;
/// As a part of the plot's width.
const SHIFT: f64 = 0.025;

/// Left and right turn the line about its middle. Up and down shift it, but not out of sight.
fn nudge(bench: &mut Workbench, board: &Board, [right, up]: Point) {
    let Some(handles) = board.handles() else { return };
    let ([a, b], middle) = (handles.line.normal, between(handles.ends[0], handles.ends[1], 0.5));
    let (sin, cos) = libm::sincos((-right * DEGREES).to_radians());
    let normal = [a * cos - b * sin, a * sin + b * cos];
    let upwards = if b == 0.0 { a.signum() } else { b.signum() };
    let step = up * upwards * SHIFT * board.axes[0].span() / libm::hypot(a, b);
    let through = [middle[0] + step * a, middle[1] + step * b];
    let line = Line { normal, offset: -normal[0] * through[0] - normal[1] * through[1] };
    let inner = [SHIFT, 1.0 - SHIFT].map(|part| board.axes.each_ref().map(|axis| axis.at(part)));
    let is_leaving = line.within(inner).is_none() && handles.line.within(inner).is_some();
    if !is_leaving {
        board.move_line(bench, normal, through, right != 0.0);
    }
    bench.end_gesture();
}

pub fn buttons(ui: &Ui, board: Rc<Board>) -> Markup {
    html! {
        @if board.handles().is_some() {
            span #move-line .on-focus[ui.checked.rule().takes_steps()] {
                (arrows::pad(ui, "move-line", move |bench, way| nudge(bench, &board, way)))
            }
        }
    }
}
