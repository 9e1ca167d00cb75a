//! Moving the start of the path: by a click, a drag or the arrow keys.

use perceptron_core::Exact;
use perceptron_lab::edit;

use crate::{
    Phase, Pointer, Workbench,
    bench::Local,
    plot::{Axis, Ink, Mark, Plot, Point, Shape},
    ui::Ui,
};

/// How near, in pixels, the pointer must be to take hold of the start.
const REACH: f64 = 20.0;
/// Key presses from one side of the plot to the other, roughly.
const PRESSES: f64 = 40.0;

#[derive(Clone, Default)]
struct Press {
    /// The plot's corners when the pointer went down on it. They stay until it lets go.
    corners: Option<[Point; 2]>,
}

impl Local for Press {
    const NAME: &'static str = "surface-press";
}

pub fn held_window(ui: &Ui) -> Option<[Point; 2]> {
    ui.bench.local::<Press>().corners.filter(|_| ui.bench.dragging)
}

pub fn marks(ui: &Ui, plot: &Plot, at: Point) -> [Mark; 2] {
    let inwards = |axis: &Axis, at: f64, pixels: f64| match (at - axis.min) / axis.span() {
        ..0.08 => pixels,
        0.92.. => -pixels,
        _ => 0.0,
    };
    let below = inwards(&plot.y, at[1], 1.0) < 0.0;
    let offset = [inwards(&plot.x, at[0], 18.0), if below { 18.0 } else { -18.0 }];
    [
        Mark::Dot { at, shape: Shape::Diamond, ink: Ink::Text, radius: 7.5, opacity: 1.0 },
        Mark::Label { at, offset, text: ui.t("surface-start"), ink: Ink::Text },
    ]
}

/// Sets the initial values of two weights.
pub fn set(bench: &mut Workbench, places: [usize; 2], values: [Exact; 2]) {
    let checked = bench.checked().clone();
    let weight = |place: usize| match places.iter().position(|&moved| moved == place) {
        Some(axis) => values[axis].clone(),
        None => checked.initial[place].clone(),
    };
    bench.drag_edit("start", |experiment| edit::set_weights(experiment, &checked, weight));
}

#[derive(Clone)]
pub struct Mover {
    places: [usize; 2],
    axes: [Axis; 2],
    movable: bool,
}

impl Mover {
    pub fn new(places: [usize; 2], plot: &Plot, movable: bool) -> Self {
        Self { places, axes: [plot.x.clone(), plot.y.clone()], movable }
    }

    fn start(&self, bench: &Workbench) -> Point {
        self.places.map(|place| bench.checked().initial[place].to_f64())
    }

    fn move_to(&self, bench: &mut Workbench, at: Point) {
        set(bench, self.places, [0, 1].map(|axis| self.axes[axis].snap(at[axis])));
    }

    /// Moves the start a stride along one axis. `way` is rightwards and upwards.
    pub fn push(&self, bench: &mut Workbench, way: Point) {
        let axis = usize::from(way[0] == 0.0);
        let stride = crate::plot::round_step(self.axes[axis].span() / PRESSES);
        let mut values = self.places.map(|place| bench.checked().initial[place].clone());
        values[axis] = &values[axis] + &(stride * Exact::integer(way[axis] as i64));
        set(bench, self.places, values);
    }

    /// A press away from the start takes hold of nothing, so that a finger can still scroll.
    pub fn point(&self, bench: &mut Workbench, pointer: Pointer) {
        let [x, y] = &self.axes;
        let inside = x.holds(pointer.at[0]) && y.holds(pointer.at[1]);
        let pressed = bench.local::<Press>().corners.is_some();
        let record = |bench: &mut Workbench, corners| {
            bench.update_local(|press: &mut Press| press.corners = corners);
        };
        match pointer.phase {
            Phase::Down if self.movable => {
                record(bench, Some([[x.min, y.min], [x.max, y.max]]));
                bench.end_gesture();
                bench.dragging = pointer.distance(self.start(bench)) <= REACH;
            }
            Phase::Move if bench.dragging => self.move_to(bench, pointer.at),
            Phase::Up | Phase::Cancel => {
                record(bench, None);
                if pointer.phase == Phase::Up && pressed && inside {
                    self.move_to(bench, pointer.at);
                }
                bench.dragging = false;
                bench.end_gesture();
            }
            Phase::Down | Phase::Move => {}
        }
    }
}
