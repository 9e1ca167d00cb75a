//! Decision regions: draw polygons and get their network, or compare what each depth can enclose.

mod comparison;
mod pen;
mod sketch;
mod steepness;

use maud::{Markup, html};
use perceptron_lab::message;

use super::{
    miniature::{plane_plot, sample_dots, survey},
    scatter,
};
use crate::{
    panels::{canvas, key},
    plot::{Ink, Mark, Plot, Stroke, regions::FULL_GRID},
    ui::{Event, Icon, Link, Ui},
};
pub use comparison::panel as comparison;
use pen::Pen;
use sketch::{Sketch, at};

const OUTLINE: Stroke = Stroke::solid(Ink::Text, 2.0);
const FIRST_LAYER: Stroke = Stroke::solid(Ink::Muted, 0.7);
const DRAWN: Stroke = Stroke::dashed(Ink::Accent, 1.5);
/// More first-layer lines than this would hide the region.
const MOST_LINES: usize = 32;

/// The network's regions and the lines of its first layer.
fn network_marks(ui: &Ui, plot: &Plot) -> Vec<Mark> {
    let survey = survey(ui.checked, ui.frame.before.clone(), plot, FULL_GRID);
    let layers = ui.checked.network.layers();
    let count = if layers.len() > 1 && layers[0].units <= MOST_LINES { layers[0].units } else { 0 };
    let line = |unit: usize| {
        let ends = survey.plane.line(ui.checked, &*survey.model, unit)?.within(plot.corners())?;
        let lit = ui.is_lit(Link::Unit { layer: 0, unit });
        let stroke = if lit { Stroke::solid(Ink::Accent, 3.0) } else { FIRST_LAYER };
        Some(Mark::Line { points: ends.into(), stroke })
    };
    let lines: Vec<Mark> = (0..count).filter_map(line).collect();

    let later =
        ui.bench.cache.later("drawing", ui.moment(), async move |pace| survey.regions(pace).await);
    let regions = later.latest.unwrap_or_default();
    let shading = regions.shading.iter().cloned().chain([Mark::Grid]);
    shading.chain(lines).chain(regions.lines(OUTLINE)).collect()
}

fn sketch_marks(sketch: &Sketch, pen: &Pen) -> Vec<Mark> {
    let mut marks = Vec::new();
    for polygon in &sketch.polygons {
        marks.push(Mark::outline(polygon.iter().map(at), DRAWN));
    }
    let points = sketch.open.iter().chain(&pen.cursor).map(at).collect();
    marks.push(Mark::Line { points, stroke: Stroke::solid(Ink::Accent, 2.0) });
    for at in sketch.corners().map(|(_, corner)| at(corner)) {
        marks.extend([Mark::disc(at, Ink::Paper, 3.5), Mark::now_ring(at, 4.5)]);
    }

    let closing = sketch.open.first().filter(|_| sketch.can_close());
    marks.extend(closing.map(|first| Mark::now_ring(at(first), 10.0)));
    marks.extend(pen.cursor.iter().map(|cursor| Mark::now_ring(at(cursor), 8.0)));
    marks
}

/// Each polygon's corners as text, which can be edited too.
fn corner_fields(ui: &Ui, sketch: &Sketch) -> Markup {
    html! {
        @for (index, polygon) in sketch.polygons.iter().enumerate() {
            @let (id, name) = (format!("polygon-{index}"), ui.numbered("drawing-corners", index));
            div.line.small.polygon {
                label for=(id) { (ui.numbered("drawing-polygon", index)) }
                (ui.field(&id, &name, &sketch::spelled(polygon), move |bench, text| {
                    let polygon = sketch::parse(text)?;
                    Sketch::change(bench, &format!("polygon-{index}"), |sketch| {
                        sketch.polygons.iter_mut().skip(index).take(1).for_each(|old| old.clone_from(&polygon));
                    })
                }))
                (ui.icon_button(Icon::Remove, &ui.numbered("drawing-remove", index), true, move |bench| {
                    Sketch::change_once(bench, |sketch| sketch.remove_polygon(index));
                }))
            }
        }
        (ui.field_error(&["polygon-"]))
    }
}

fn pad(ui: &Ui, sketch: &Sketch) -> Markup {
    let (mut plot, pen) = (plane_plot(&ui.experiment.data), ui.bench.local::<Pen>());
    let dots = sample_dots(ui.checked, &ui.bench.classes);
    let marks = network_marks(ui, &plot);
    plot.marks.extend(marks.into_iter().chain(scatter::marks(&dots, scatter::radius(&dots))));
    plot.marks.extend(sketch_marks(sketch, &pen));
    let keys = ui.on(|bench, event| {
        if let Event::Key(key) = event {
            pen::press(bench, &key);
        }
    });
    let description = message!("drawing-describe", count = sketch.polygons.len());
    let hint = match sketch.open.len() {
        0 => "drawing-hint",
        1 | 2 => "drawing-hint-more",
        _ => "drawing-hint-close",
    };
    html! {
        div.sketch-pad #sketch-pad role="application" tabindex="0" aria-label=(ui.t("drawing-pad"))
            aria-describedby="drawing-keys" data-key=(keys) data-keys=(pen::KEYS) {
            (canvas(ui, plot, &ui.say(&description), pen::point))
        }
        p.hint.pointer-hint { (ui.t(hint)) }
        p.hint #drawing-keys { (ui.t("drawing-keys")) }
        p.unseen role="status" { @if let Some(status) = pen.status() { (ui.say(&status)) } }
    }
}

pub fn drawing(ui: &Ui) -> Markup {
    let (title, data) = (ui.t("drawing-title"), &ui.experiment.data);
    if data.input_count() != 2 || ui.checked.network.last().units != 1 {
        let why = html! { p.hint { (ui.t("drawing-needs-plane")) } };
        return ui.panel("drawing", &title, html! {}, why);
    }
    let (sketch, layers) = (Sketch::of(ui.bench), ui.checked.network.layers());
    let locked = sketch::is_locked(ui.bench);
    let units: Vec<String> = layers.iter().map(|layer| layer.units.to_string()).collect();
    let tools = html! {
        fieldset.line disabled[locked] {
            @if sketch.can_close() {
                (ui.button(ui.t("drawing-close"), |bench| Sketch::change_once(bench, Sketch::close)))
            }
            (ui.button(ui.t("drawing-clear"), Sketch::clear))
        }
    };
    let body = html! {
        (pad(ui, &sketch))
        div.legend {
            (key(OUTLINE, ui.t("drawing-outline")))
            @if layers.len() > 1 { (key(FIRST_LAYER, ui.t("hidden-lines"))) }
            span #drawing-units { (ui.prose(&message!("drawing-units", units = units.join(" → ")))) }
        }
        fieldset disabled[locked] { (steepness::slider(ui)) (corner_fields(ui, &sketch)) }
    };
    ui.panel("drawing", &title, tools, body)
}
