//! One threshold unit of three inputs: its dividing plane among the samples, from any direction.

mod scene;
mod solid;

use maud::{Markup, html};
use perceptron_lab::message;
use serde::Deserialize;

use super::{AFTER, BEFORE, View, equation, pointer::sample_under};
use crate::{
    Phase, Pointer, Workbench,
    bench::Local,
    panels::{arrows, canvas, key},
    plot::Point,
    ui::{Link, Ui},
};
use scene::Space;
use solid::{Camera, Flat};

const DEGREES_PER_PIXEL: f64 = 0.5;
const DEGREES_PER_KEY: f64 = 10.0;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Looking {
    camera: Camera,
    /// Where the pointer took hold, and the camera then.
    #[serde(skip)]
    grip: Option<(Point, Camera)>,
}

impl Local for Looking {
    const NAME: &'static str = "space";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// Whether one plane in the space of the inputs is the whole boundary.
pub fn fits(ui: &Ui) -> bool {
    let (checked, network) = (ui.checked, &ui.checked.network);
    ui.experiment.data.input_count() == 3
        && network.unit_count() == 1
        && network.last().activation.is_threshold()
        && network.tie.band.is_zero()
        && checked.takes_raw_inputs()
}

/// Chooses between this picture and a slice.
pub fn switch(ui: &Ui) -> Markup {
    html! {
        @if fits(ui) {
            span.segments role="group" aria-label=(ui.t("space-view")) {
                @for (slice, name) in [(false, "space-whole"), (true, "space-slice")] {
                    (ui.toggle(ui.t(name), ui.bench.local::<View>().slice == slice, move |bench| {
                        bench.update_local(|view: &mut View| view.slice = slice);
                    }))
                }
            }
        }
    }
}

fn look(bench: &mut Workbench, camera: impl FnOnce(Camera) -> Camera) {
    bench.update_local(|looking: &mut Looking| looking.camera = camera(looking.camera));
}

fn push(bench: &mut Workbench, direction: Point) {
    look(bench, |camera| camera.pushed(direction.map(|part| part * DEGREES_PER_KEY)));
}

fn point(bench: &mut Workbench, pointer: Pointer, dots: &[(usize, Point)]) {
    let (looking, sample) = (bench.local::<Looking>(), sample_under(dots, &pointer));
    let grip = match (pointer.phase, looking.grip.filter(|_| bench.dragging)) {
        (Phase::Down, _) => {
            if let Some(sample) = sample {
                bench.select_sample(sample);
            }
            Some((pointer.at, looking.camera))
        }
        (Phase::Move, Some((from, camera))) => {
            let pixels = [0, 1].map(|axis| (pointer.at[axis] - from[axis]) / pointer.pixel[axis]);
            look(bench, |_| camera.pushed(pixels.map(|pixels| pixels * DEGREES_PER_PIXEL)));
            Some((from, camera))
        }
        // The swipe turned out to be a scroll.
        (Phase::Cancel, Some((_, camera))) => {
            look(bench, |_| camera);
            None
        }
        (phase, _) => {
            bench.hover = sample.filter(|_| phase == Phase::Move).map(Link::Sample);
            None
        }
    };
    bench.dragging = grip.is_some();
    bench.update_local(|looking: &mut Looking| looking.grip = grip);
}

fn legend(ui: &Ui, space: &Space, [plane, after]: [Option<Flat>; 2]) -> Markup {
    let absence = match plane {
        None => Some(message!("space-no-plane")),
        Some(plane) => space.cut(&plane).is_empty().then(|| message!("space-outside")),
    };
    let name = if ui.frame.step.is_some() { "before-this-step" } else { "space-plane" };
    html! {
        div.legend {
            (key(BEFORE, html! { (ui.t(name)) @if let Some(why) = &absence { span.why { (ui.prose(why)) } } }))
            @if after.is_some() { (key(AFTER, ui.t("after-this-step"))) }
            span.note.wide-only { (ui.t("space-hint")) }
            @if !space.true_angles { span.note { (ui.t("space-stretched")) } }
            @if let Some(equation) = equation::hyperplane(ui, 0) { span.note.equation { (equation) } }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (space, camera) = (Space::new(ui), ui.bench.local::<Looking>().camera.pushed([0.0; 2]));
    let plane = space.plane(ui, &*ui.frame.before);

    let step =
        ui.frame.step.as_ref().filter(|step| step.moves(ui.checked.network.last().weights()));
    let planes = [plane, step.and_then(|step| space.plane(ui, &*step.after))];
    let (plot, dots) = scene::paint(ui, &space, camera, planes);
    let description = ui.say(&message!(
        "space-describe",
        count = ui.experiment.data.inputs.len(),
        turn = camera.turn.round() as i64,
        tilt = camera.tilt.round() as i64,
    ));
    let edge_on =
        plane.map(|plane| ui.click(move |bench| look(bench, |camera| camera.along(&plane))));
    let tools = html! {
        (arrows::pad(ui, "space-turn", push))
        button type="button" aria-disabled=[edge_on.is_none().then_some("true")] data-click=[edge_on] {
            (ui.t("space-edge-on"))
        }
        (switch(ui))
    };
    let body = html! {
        div.turnable #turnable tabindex="0" role="group" aria-label=(ui.t("space-hint"))
            data-keys=(arrows::KEYS) data-key=(arrows::on_keys(ui, push)) {
            (canvas(ui, plot, &description, move |bench, pointer| point(bench, pointer, &dots)))
        }
        (legend(ui, &space, planes))
    };
    ui.panel("boundary", &ui.t("decision-boundary"), tools, body)
}
