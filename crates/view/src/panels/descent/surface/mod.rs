//! The error over two chosen weights, with the run's path on it. A click moves the start.

mod path;
mod relief;
pub mod slope;
mod start;

use maud::{Markup, html};
use perceptron_lab::message;
use serde::Deserialize;

use crate::{
    Workbench,
    bench::Local,
    panels::{arrows, canvas, key, with_axis},
    plot::{Axis, Ink, Mark, Plot, Point, Scale, Stroke},
    text::plain,
    ui::Ui,
};
use path::Path;

/// The menus list at most this many weights.
const MOST_CHOICES: usize = 300;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct View {
    /// The places of the weights along the two axes, if not the first two.
    axes: Option<[usize; 2]>,
    /// The lower left and upper right corners of what is shown at least.
    window: Option<[Point; 2]>,
    /// Whether to set Newton's step beside the gradient step.
    newton: bool,
}

impl Local for View {
    const NAME: &'static str = "surface";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// The weights that training may change.
fn free_places(ui: &Ui) -> impl Iterator<Item = usize> {
    (0..ui.checked.network.weight_count()).filter(|&place| !ui.checked.is_frozen(place))
}

/// `None` if the experiment has no surface to walk on.
fn axes(ui: &Ui) -> Option<[usize; 2]> {
    ui.experiment.data.targets.as_ref().filter(|_| ui.checked.rule().takes_steps())?;
    let exists = |place: &usize| free_places(ui).any(|free| free == *place);
    let chosen = ui.bench.local::<View>().axes.filter(|axes| axes.iter().all(exists));
    let mut free = free_places(ui);
    chosen.filter(|[a, b]| a != b).or_else(|| Some([free.next()?, free.next()?]))
}

/// The weights after the step that is shown.
fn weights_now(ui: &Ui) -> Vec<f64> {
    super::floats(ui.checked, &**ui.frame.after())
}

/// Holds the lesson's window, the start, and the end of a run that went downhill.
fn frame(ui: &Ui, axes: [usize; 2], path: Option<&Path>) -> Plot {
    let window = start::held_window(ui).or(ui.bench.local::<View>().window);
    let start = axes.map(|place| ui.checked.initial[place].to_f64());
    let end = path.filter(|path| path.descends && !ui.bench.dragging).and_then(Path::end);
    let axis = |axis: usize| {
        let label = plain(&ui.symbols.weight(axes[axis]));
        let [start, end] = [start, end.unwrap_or(start)].map(|point| point[axis]);
        match window.map(|corners| corners.map(|corner| corner[axis])) {
            Some([low, high]) if [start, end].iter().all(|at| (low..=high).contains(at)) => {
                Axis::new(low, high, label, Scale::Linear)
            }
            Some([low, high]) => Axis::around([low, high, start, end], 0.05, label),
            None => Axis::around([start, end, end - 1.0, end + 1.0], 0.4, label),
        }
    };
    let (x, y) = (axis(0), axis(1));
    // With true angles the gradient is seen to cross the contours squarely.
    Plot { true_angles: (0.5..=2.0).contains(&(x.span() / y.span())), ..Plot::new(x, y) }
}

fn axis_picker(ui: &Ui, axes: [usize; 2], axis: usize, name: &str) -> Markup {
    let names = free_places(ui).take(MOST_CHOICES).map(|at| (at, plain(&ui.symbols.weight(at))));
    ui.select(name, axes[axis], names, move |bench: &mut Workbench, place| {
        let chosen = with_axis(axes, axis, place);
        bench.update_local(|view: &mut View| (view.axes, view.window) = (Some(chosen), None));
    })
}

fn picture(ui: &Ui, axes: [usize; 2]) -> Markup {
    let path = Path::find(ui, axes);
    let mut plot = frame(ui, axes, path.as_deref());
    let (relief, weights) = (relief::find(ui, axes, &plot), weights_now(ui));
    let (start, now) = (axes.map(|at| ui.checked.initial[at].to_f64()), axes.map(|at| weights[at]));
    plot.marks.push(Mark::Grid);
    plot.marks.extend(relief.iter().flat_map(|relief| relief.marks.iter().cloned()));
    let taken = path.map(|path| path.marks(&plot, ui.frame.position, now));
    plot.marks.extend(taken.into_iter().flatten());
    let here = slope::Here::find(ui, axes);
    let minimum = here.as_ref().and_then(|here| here.minimum(ui));
    let stroke = Stroke::solid(Ink::Good, 2.0);
    plot.marks.extend(minimum.map(|at| Mark::Ring { at, radius: 10.0, stroke }));
    let arrows =
        here.filter(|_| ui.bench.local::<View>().newton).map(|here| here.arrows(ui, &plot));
    plot.marks.extend(arrows.into_iter().flatten());
    plot.marks.extend(start::marks(ui, &plot, start));
    plot.marks.push(Mark::disc(now, Ink::Accent, 4.5));

    let label = |value: f64| ui.bench.digits.label(value);
    let pair = |[x, y]: Point| format!("({}, {})", label(x), label(y));
    let description = ui.say(&message!(
        "surface-description",
        across = plot.x.label,
        upwards = plot.y.label,
        start = pair(start),
        now = pair(now)
    ));
    let movable = !ui.is_locked("weights");
    let mover = start::Mover::new(axes, &plot, movable);
    let keyed = mover.clone();
    let keys = arrows::on_keys(ui, move |bench, way| keyed.push(bench, way));
    html! {
        div.walkable role="group" aria-label=(ui.t("surface-keys")) tabindex=[movable.then_some(0)]
            data-keys=[movable.then_some(arrows::KEYS)] data-key=(keys) {
            (canvas(ui, plot, &description, move |bench, pointer| mover.point(bench, pointer)))
        }
        div.legend {
            (key(path::TAKEN, ui.t("surface-taken")))
            @if !ui.bench.is_at_end() { (key(path::AHEAD, ui.t("surface-ahead"))) }
            @if minimum.is_some() { span.key { span.good aria-hidden="true" { "○" } (ui.t("surface-minimum")) } }
            @if let Some([low, high]) = relief.and_then(|relief| relief.range.clone()) {
                span.key {
                    span.patch.heat {}
                    span { (ui.prose(&message!("surface-range", low = low, high = high))) }
                }
            }
            @if movable { span.note.wide-only { (ui.t("surface-hint")) } }
            @if weights.len() > 2 { span.note { (ui.t("surface-slice")) } }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let Some(axes) = axes(ui) else {
        let body = html! { p.hint { (ui.t("surface-absent")) } };
        return ui.panel("surface", &ui.t("surface-title"), html! {}, body);
    };
    let tools = html! {
        @if free_places(ui).nth(2).is_some() {
            (axis_picker(ui, axes, 0, &ui.t("surface-across")))
            (axis_picker(ui, axes, 1, &ui.t("surface-upwards")))
        }
    };
    ui.panel("surface", &ui.t("surface-title"), tools, picture(ui, axes))
}
