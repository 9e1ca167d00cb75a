//! Drawing polygons with a pointer, a finger or the keys.

use perceptron_core::Exact;
use perceptron_lab::{Message, experiment::Num, message};

use super::sketch::{Corner, Place, Sketch, at, is_locked, spelled};
use crate::{
    Phase, Pointer, Workbench,
    bench::Local,
    panels::capacity::miniature::plane_plot,
    plot::{Axis, Point, geometry::nearest, round_step},
};

pub const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowRight \
    Shift+ArrowUp Shift+ArrowDown Enter Space N Backspace Delete Escape";
/// Grid steps that an arrow key moves with Shift.
const STRIDE: f64 = 5.0;

#[derive(Clone, Default)]
pub struct Pen {
    /// Where the next corner would go.
    pub cursor: Option<Corner>,
    by_keys: bool,
    /// The corner that moves with the pen.
    held: Option<Place>,
    /// Where the pointer went down, until it has moved away from there.
    pressed: Option<Point>,
}

impl Local for Pen {
    const NAME: &'static str = "pen";
}

impl Pen {
    /// What a screen reader says after a key.
    pub fn status(&self) -> Option<Message> {
        let place = spelled(std::slice::from_ref(self.cursor.as_ref().filter(|_| self.by_keys)?));
        Some(match self.held {
            Some(_) => message!("drawing-moving", place = place),
            None => message!("drawing-cursor", place = place),
        })
    }
}

/// The places that a corner can be put: short decimals within the plot.
struct Grid([Axis; 2]);

impl Grid {
    fn of(bench: &Workbench) -> Self {
        let plot = plane_plot(&bench.experiment().data);
        Self([plot.x, plot.y])
    }

    fn step(&self, axis: usize) -> Exact {
        round_step(self.0[axis].span() / 50.0)
    }

    fn holds(&self, point: Point) -> bool {
        self.0.iter().zip(point).all(|(axis, value)| axis.holds(value))
    }

    fn snap(&self, point: Point) -> Corner {
        [0, 1].map(|axis| {
            let (value, step) =
                (point[axis].clamp(self.0[axis].min, self.0[axis].max), self.step(axis));
            Num(Exact::integer((value / step.to_f64()).round() as i64) * step)
        })
    }
}

/// Puts a corner down. On the open polygon's first or last corner, that closes it.
fn put(bench: &mut Workbench, corner: Corner) {
    Sketch::change_once(bench, |sketch| {
        match [sketch.open.first(), sketch.open.last()].contains(&Some(&corner)) {
            true => sketch.close(),
            false => sketch.open.push(corner),
        }
    });
}

/// Where the polygon would have no network, as when it is flat, the corner stays behind.
fn carry(bench: &mut Workbench, place: Place, to: &Corner) {
    _ = Sketch::change(bench, "corner", |sketch| sketch.move_corner(place, to.clone()));
}

/// Takes the pen out of the state while it edits, so that Undo never brings back a held corner.
fn with_pen(bench: &mut Workbench, act: impl FnOnce(&mut Workbench, &mut Pen)) {
    if !is_locked(bench) {
        let mut pen = Pen::clone(&bench.local());
        bench.update_local(|pen: &mut Pen| *pen = Pen::default());
        act(bench, &mut pen);
        bench.update_local(|kept: &mut Pen| *kept = pen);
    }
}

pub fn point(bench: &mut Workbench, pointer: Pointer) {
    let (grid, sketch) = (Grid::of(bench), Sketch::of(bench));
    let near =
        sketch.corners().map(|(place, corner)| (pointer.distance(at(corner)), (place, corner)));
    let near = nearest(near, Pointer::REACH);
    let spot = near.map_or_else(|| grid.snap(pointer.at), |(_, corner)| corner.clone());
    with_pen(bench, |bench, pen| {
        match pointer.phase {
            Phase::Down => {
                bench.end_gesture();
                let (held, pressed) = (near.map(|(place, _)| place), Some(pointer.at));
                *pen = Pen { held, pressed, ..Pen::default() };
            }
            Phase::Move if pen.by_keys && pen.held.is_some() => {}
            Phase::Move => {
                pen.pressed.take_if(|from| pointer.distance(*from) > 5.0);
                if let (Some(place), None) = (pen.held, pen.pressed) {
                    carry(bench, place, &grid.snap(pointer.at));
                }
                let aiming = pen.held.is_none() && !sketch.open.is_empty();
                (pen.cursor, pen.by_keys) = (aiming.then_some(spot), false);
            }
            Phase::Up if pen.pressed.is_some() && grid.holds(pointer.at) => {
                put(bench, spot);
                *pen = Pen::default();
            }
            Phase::Up | Phase::Cancel => *pen = Pen::default(),
        }
        bench.dragging = pen.held.is_some() && !pen.by_keys;
    });
}

pub fn press(bench: &mut Workbench, key: &str) {
    let (grid, sketch) = (Grid::of(bench), Sketch::of(bench));
    with_pen(bench, |bench, pen| {
        let middle = || grid.snap(grid.0.each_ref().map(|axis| axis.at(0.5)));
        let mut cursor = pen.cursor.take().unwrap_or_else(middle);
        let under = sketch.corners().find(|(_, corner)| **corner == cursor).map(|(place, _)| place);
        match key {
            "Enter" | "Space" if pen.held.is_some() => pen.held = None,
            "Enter" | "Space" if under.is_some() && sketch.open.is_empty() => {
                bench.end_gesture();
                pen.held = under;
            }
            "Enter" | "Space" => put(bench, cursor.clone()),
            "N" => {
                let later = sketch.corners().skip_while(|(place, _)| Some(*place) != under).skip(1);
                let next = later.chain(sketch.corners()).find(|(_, corner)| **corner != cursor);
                (cursor, pen.held) = (next.map_or(cursor.clone(), |next| next.1.clone()), None);
            }
            "Backspace" | "Delete" => {
                let last =
                    sketch.open.len().checked_sub(1).map(|last| (sketch.polygons.len(), last));
                if let Some(place) = under.or(last) {
                    Sketch::change_once(bench, |sketch| sketch.remove_corner(place));
                }
                pen.held = None;
            }
            "Escape" if pen.held.is_some() => pen.held = None,
            "Escape" => Sketch::change_once(bench, |sketch| sketch.open.clear()),
            arrow => {
                let axis = usize::from(arrow.ends_with("Up") || arrow.ends_with("Down"));
                let sign =
                    if arrow.ends_with("Left") || arrow.ends_with("Down") { -1.0 } else { 1.0 };
                let mut moved = at(&cursor);
                let steps = if arrow.starts_with("Shift") { STRIDE } else { 1.0 };
                moved[axis] += sign * steps * grid.step(axis).to_f64();
                cursor = grid.snap(moved);
                if let Some(place) = pen.held {
                    carry(bench, place, &cursor);
                }
            }
        }
        (pen.cursor, pen.by_keys) = (Some(cursor), true);
    });
}
