//! Clicking to add a sample, and dragging a sample or the dividing line.

use super::{Board, View, handles::Handles};
use crate::{
    Phase, Pointer, Workbench,
    bench::Local,
    plot::{Plot, Point, geometry::nearest},
    ui::{Link, Ui},
};

/// Among more samples than this, a swipe would nearly always catch one instead of scrolling.
const MOST_TOUCHED: usize = 40;

/// Pixels between the samples of a brush stroke.
const BRUSH_GAP: f64 = 12.0;

#[derive(Clone, Copy)]
enum Held {
    /// Empty space, where letting go adds a sample.
    Nothing,
    Sample(usize),
    /// The brush, which last left a sample here.
    Brush(Point),
    /// The line turns about `pivot`, and `side` keeps its positive side where it was.
    End {
        pivot: Point,
        side: f64,
        length: f64,
    },
    Line {
        normal: Point,
    },
}

#[derive(Clone, Default)]
struct Grab {
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
struct Grip {
    held: Held,
    from: Point,
    moved: bool,
    /// The plot keeps these until the pointer lets go.
    corners: [Point; 2],
}

impl Local for Grab {
    const NAME: &'static str = "grab";
}

/// Keeps the axes still during a drag.
pub fn held_corners(ui: &Ui, plot: &mut Plot) {
    if let Some(Grip { corners: [low, high], .. }) =
        ui.bench.local::<Grab>().grip.filter(|_| ui.bench.dragging)
    {
        [plot.x.min, plot.y.min, plot.x.max, plot.y.max] = [low[0], low[1], high[0], high[1]];
    }
}

impl Handles {
    fn under(&self, pointer: &Pointer, through_origin: bool) -> Option<Held> {
        let normal = self.line.normal;
        if let Some(end) = self.ends.iter().position(|&end| pointer.distance(end) <= Pointer::REACH)
        {
            let pivot = if through_origin { [0.0; 2] } else { self.ends[1 - end] };
            let along = [0, 1].map(|axis| self.ends[end][axis] - pivot[axis]);
            let side = (along[0] * normal[1] - along[1] * normal[0]).signum();
            return Some(Held::End { pivot, side, length: libm::hypot(normal[0], normal[1]) });
        }
        let slope = libm::hypot(normal[0] * pointer.pixel[0], normal[1] * pointer.pixel[1]);
        (!through_origin && self.line.value(pointer.at).abs() <= slope * Pointer::REACH / 2.0)
            .then_some(Held::Line { normal })
    }
}

/// The row of the nearest dot within reach.
pub fn sample_under(dots: &[(usize, Point)], pointer: &Pointer) -> Option<usize> {
    nearest(dots.iter().map(|&(row, at)| (pointer.distance(at), row)), Pointer::REACH)
}

impl Board {
    fn drag(&self, bench: &mut Workbench, held: Held, at: Point) {
        let at = [0, 1].map(|axis| at[axis].clamp(self.axes[axis].min, self.axes[axis].max));
        match held {
            Held::Sample(row) if self.editable => {
                let free_target = bench.classes.regression;
                bench.drag_edit("drag", |experiment| self.place(experiment, row, at, free_target))
            }
            Held::End { pivot, side, length } if at != pivot => {
                let along = [at[0] - pivot[0], at[1] - pivot[1]];
                let scale = side * length / libm::hypot(along[0], along[1]);
                self.move_line(bench, [-along[1] * scale, along[0] * scale], pivot, true)
            }
            Held::Line { normal } => self.move_line(bench, normal, at, false),
            _ => {}
        }
    }

    pub fn point(&self, bench: &mut Workbench, pointer: Pointer) {
        let corners = [[self.axes[0].min, self.axes[1].min], [self.axes[0].max, self.axes[1].max]];
        let grip = bench.local::<Grab>().grip;
        let next = match (pointer.phase, grip) {
            (Phase::Down, _) if self.editable && bench.local::<View>().brush => {
                bench.end_gesture();
                self.add(bench, pointer.at, true);
                Some(Grip { held: Held::Brush(pointer.at), from: pointer.at, moved: true, corners })
            }
            (Phase::Move, Some(grip @ Grip { held: Held::Brush(last), .. })) => {
                let due = pointer.distance(last) >= BRUSH_GAP;
                if due {
                    bench.update_local(|grab: &mut Grab| grab.grip = None);
                    self.add(bench, pointer.at, true);
                }
                Some(Grip { held: Held::Brush(if due { pointer.at } else { last }), ..grip })
            }
            (Phase::Down, _) => {
                let through_origin = bench.checked().network.bias.slots() == 0;
                let sample = sample_under(&self.dots, &pointer).map(Held::Sample);
                let sample = sample.filter(|_| !pointer.finger || self.dots.len() <= MOST_TOUCHED);
                let held = sample
                    .or_else(|| self.handles()?.under(&pointer, through_origin))
                    .unwrap_or(Held::Nothing);
                if let Held::Sample(row) = held {
                    bench.select_sample(row);
                }
                bench.end_gesture();
                Some(Grip { held, from: pointer.at, moved: false, corners })
            }
            (Phase::Move, Some(grip)) => {
                let moved = grip.moved || pointer.distance(grip.from) > 3.0;
                if moved {
                    // Undo must not bring back a drag in progress.
                    bench.update_local(|grab: &mut Grab| grab.grip = None);
                    self.drag(bench, grip.held, pointer.at);
                }
                Some(Grip { moved, ..grip })
            }
            (Phase::Up, Some(Grip { held: Held::Nothing, moved: false, .. })) => {
                bench.update_local(|grab: &mut Grab| grab.grip = None);
                self.add(bench, pointer.at, false);
                None
            }
            (phase, _) => {
                bench.hover = sample_under(&self.dots, &pointer)
                    .filter(|_| phase == Phase::Move)
                    .map(Link::Sample);
                None
            }
        };
        bench.dragging = next.is_some_and(|grip| !matches!(grip.held, Held::Nothing));
        bench.update_local(|grab: &mut Grab| grab.grip = next);
    }
}
