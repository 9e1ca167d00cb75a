//! Clicking to add a sample, and dragging a sample or the dividing line.

use perceptron_core::Exact;
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    experiment::Num,
};

use super::{View, shown_output};
use crate::{
    Phase, Pointer, Workbench,
    bench::Local,
    plot::{
        Axis, Ink, Mark, Plot, Point, Shape, Stroke,
        geometry::{Line, between},
        regions::Plane,
        round_step,
    },
    ui::{Link, Selection, Ui},
};

/// How near, in pixels, the pointer must be to take hold of something.
const REACH: f64 = 13.0;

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

/// Two places to take hold of a unit's line, while it stands where the initial weights put it.
pub struct Handles {
    unit: usize,
    pub line: Line,
    pub ends: [Point; 2],
}

impl Handles {
    pub fn find(ui: &Ui, plane: &Plane, unit: usize) -> Option<Self> {
        let (layer, model) = (ui.checked.network.last(), &*ui.frame.before);
        let initial = layer
            .row(unit)
            .all(|place| model.weight(place).to_f64() == ui.checked.initial[place].to_f64());
        let movable = initial
            && layer.activation.is_threshold()
            && plane.fixed.len() == 2
            && ui.checked.scales.is_none()
            && !ui.is_locked("weights");
        let line = plane.line(ui.checked, model, unit).filter(|_| movable)?;
        let [a, b] = line.within(plane.corners)?;
        Some(Self { unit, line, ends: [0.1, 0.9].map(|part| between(a, b, part)) })
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let knob =
            |at| Mark::Dot { at, shape: Shape::Circle, ink: Ink::Paper, radius: 4.0, opacity: 1.0 };
        self.ends.into_iter().flat_map(move |at| {
            [knob(at), Mark::Ring { at, radius: 5.0, stroke: Stroke::solid(Ink::Text, 1.5) }]
        })
    }

    fn under(&self, pointer: &Pointer, through_origin: bool) -> Option<Held> {
        let normal = self.line.normal;
        if let Some(end) = self.ends.iter().position(|&end| pointer.distance(end) <= REACH) {
            let pivot = if through_origin { [0.0; 2] } else { self.ends[1 - end] };
            let along = [0, 1].map(|axis| self.ends[end][axis] - pivot[axis]);
            let side = (along[0] * normal[1] - along[1] * normal[0]).signum();
            return Some(Held::End { pivot, side, length: libm::hypot(normal[0], normal[1]) });
        }
        let slope = libm::hypot(normal[0] * pointer.pixel[0], normal[1] * pointer.pixel[1]);
        (!through_origin && self.line.value(pointer.at).abs() <= slope * REACH / 2.0)
            .then_some(Held::Line { normal })
    }
}

/// The row of the nearest dot within reach.
pub fn sample_under(dots: &[(usize, Point)], pointer: &Pointer) -> Option<usize> {
    let near = dots.iter().map(|&(row, at)| (pointer.distance(at), row));
    near.filter(|near| near.0 <= REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1)
}

/// What a pointer can meet in the plot.
pub struct Board {
    pub dots: Vec<(usize, Point)>,
    pub axes: [Axis; 2],
    /// `None` for a curve, whose height is the target.
    plane: Option<(Plane, Option<Handles>)>,
    output: usize,
    editable: bool,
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

    fn place(&self, experiment: &mut Experiment, row: usize, at: Point, free_target: bool) {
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
    fn add(&self, bench: &mut Workbench, at: Point, stroke: bool) {
        let inside = |axis: usize| (self.axes[axis].min..=self.axes[axis].max).contains(&at[axis]);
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
        if !stroke {
            bench.edit(Keep::Other, add);
        } else if let Err(why) = bench.try_edit("brush", add) {
            bench.say_unchanged(why);
        }
        // The new sample may be drawn for the test set, and must not vanish.
        bench.update_local(|view: &mut View| view.test = true);
    }

    /// Sets a unit's initial weights to short decimals that put its line through `point`.
    pub fn move_line(
        &self,
        bench: &mut Workbench,
        normal: Point,
        point: Point,
        turned: bool,
    ) -> Result<(), perceptron_lab::Message> {
        let Some((plane, unit)) = self
            .plane
            .as_ref()
            .map(|(plane, handles)| (plane, handles.as_ref().map_or(self.output, |h| h.unit)))
        else {
            return Ok(());
        };
        let (checked, length) = (bench.checked().clone(), libm::hypot(normal[0], normal[1]));
        let rounded = |value: f64, precision: f64| {
            round_step(precision)
                * Exact::integer((value / round_step(precision).to_f64()).round() as i64)
        };
        let (row, mut weights) = (checked.network.last().row(unit), checked.initial.clone());
        let places = plane.axes.map(|input| row.end - 2 + input);
        if turned {
            (0..2).for_each(|axis| weights[places[axis]] = rounded(normal[axis], length / 120.0));
        }
        if let Some(x0) = checked.network.bias.x0() {
            let reach: f64 = (0..2).map(|axis| weights[places[axis]].to_f64() * point[axis]).sum();
            weights[row.start] =
                rounded(-reach * f64::from(x0), length * self.axes[0].span() / 250.0);
        }
        bench.try_edit("drag", |experiment| {
            edit::set_weights(experiment, &checked, |place| weights[place].clone())
        })
    }

    fn drag(&self, bench: &mut Workbench, held: Held, at: Point) {
        let at = [0, 1].map(|axis| at[axis].clamp(self.axes[axis].min, self.axes[axis].max));
        let result = match held {
            Held::Sample(row) if self.editable => {
                let free_target = bench.classes.regression;
                bench.try_edit("drag", |experiment| self.place(experiment, row, at, free_target))
            }
            Held::End { pivot, side, length } if at != pivot => {
                let along = [at[0] - pivot[0], at[1] - pivot[1]];
                let scale = side * length / libm::hypot(along[0], along[1]);
                self.move_line(bench, [-along[1] * scale, along[0] * scale], pivot, true)
            }
            Held::Line { normal } => self.move_line(bench, normal, at, false),
            _ => Ok(()),
        };
        if let Err(why) = result {
            bench.say_unchanged(why);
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
                let held = sample
                    .or_else(|| self.handles()?.under(&pointer, through_origin))
                    .unwrap_or(Held::Nothing);
                if let Held::Sample(row) = held {
                    bench.update_local(|chosen: &mut Selection| chosen.sample = row);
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
