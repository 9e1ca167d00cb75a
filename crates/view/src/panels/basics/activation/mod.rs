//! An activation's formula and curve, beside those of its derivative.

mod formulas;
pub mod plane;

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{Value, edit::Keep, experiment::name_of, message};

use super::is_plain_unit;
use crate::{
    panels::{canvas, network},
    plot::{Axis, Ink, Mark, Plot, Point, Scale, Stroke},
    text::{math, plain, prose},
    ui::Ui,
};
use formulas::Cases;

/// In the order in which the course meets them.
const CHOICES: [Activation; 8] = {
    use Activation::*;
    [Sign, Step, Piecewise, HardTanh, Logistic, BipolarSigmoid, Tanh, Relu]
};
const CURVE: Stroke = Stroke::solid(Ink::Text, 2.2);
/// How near to a corner its one-sided limits are taken.
const NEAR: f64 = 1e-9;

fn slope(activation: Activation, net: f64) -> f64 {
    activation.slope(&net, &activation.at(net))
}

fn open_end(at: Point) -> [Mark; 2] {
    [
        Mark::disc(at, Ink::Paper, 3.0),
        Mark::Ring { at, radius: 3.5, stroke: Stroke::solid(Ink::Text, 1.5) },
    ]
}

/// A function in pieces between its corners. A hollow dot is a limit that is not its value.
fn graph(y: Axis, net: f64, corners: &[f64], function: &dyn Fn(f64) -> Option<f64>) -> Plot {
    let reach = if corners.is_empty() { 5.0_f64 } else { 2.0 }.max((1.1 * net.abs()).ceil());
    let mut plot = Plot::new(Axis::new(-reach, reach, "net", Scale::Linear), y);
    let (reach, [bottom, top]) = (plot.x.max, [plot.y.min, plot.y.max]);
    for points in [[[-reach, 0.0], [reach, 0.0]], [[0.0, bottom], [0.0, top]]] {
        plot.marks
            .push(Mark::Line { points: points.into(), stroke: Stroke::solid(Ink::Muted, 0.7) });
    }
    let point = |net: f64| Some([net, function(net)?]);
    for piece in [&[-reach], corners, &[reach]].concat().windows(2) {
        let piece = Axis::new(piece[0] + NEAR, piece[1] - NEAR, "", Scale::Bare);
        let points =
            (0..=160).filter_map(|step| point(piece.at(f64::from(step) / 160.0))).collect();
        plot.marks.push(Mark::Line { points, stroke: CURVE });
    }
    for &corner in corners {
        let is_apart = |limit: &Point| function(corner).is_none_or(|y| (y - limit[1]).abs() > 1e-6);
        let limits = [corner - NEAR, corner + NEAR].into_iter().filter_map(point);
        let open: Vec<Mark> = limits.filter(is_apart).flat_map(open_end).collect();
        let closed =
            point(corner).filter(|_| !open.is_empty()).map(|at| Mark::disc(at, Ink::Text, 3.5));
        plot.marks.extend(open.into_iter().chain(closed));
    }
    let now = Stroke::dashed(Ink::Accent, 1.0);
    plot.marks.push(Mark::Line { points: vec![[net, bottom], [net, top]], stroke: now });
    plot.marks.extend(point(net).map(|at| Mark::disc(at, Ink::Accent, 5.0)));
    plot
}

fn definition(name: &str, cases: Cases) -> Markup {
    html! {
        div.definition.math {
            span { (math(name)) "(net) =" }
            span.cases.several[cases.len() > 1] {
                @if cases.len() > 1 {
                    svg viewBox="0 0 10 60" preserveAspectRatio="none" aria-hidden="true" {
                        path d="M10 1Q5 1 5 7V24Q5 30 0 30Q5 30 5 36V53Q5 59 10 59" {}
                    }
                }
                @for (value, condition) in cases {
                    span { (math(value)) @if !condition.is_empty() { "," } } " " span { (math(condition)) } " "
                }
            }
        }
    }
}

fn figure(ui: &Ui, name: &str, cases: Cases, plot: Plot, reading: Markup) -> Markup {
    let description = ui.say(&message!("activation-describe", name = plain(name)));
    html! { div.figure { (definition(name, cases)) (canvas(ui, plot, &description, |_, _| {})) p.reading { (reading) } } }
}

pub fn panel(ui: &Ui) -> Markup {
    if !is_plain_unit(ui) {
        return network::panel(ui);
    }
    let (activation, record) = (ui.checked.network.last().activation, ui.sample());
    let (formulas, layer) = (formulas::of(activation), record.last());
    let (net, corners) = (layer.nets[0].to_f64(), formulas.corners);
    let derivative = |net: f64| (!corners.contains(&net)).then(|| slope(activation, net));
    let top = if activation.low().is_some() { 1.25 } else { (1.15 * net).max(2.1) };
    let bottom = if activation.at(-9.0) < 0.0 { -top } else { -0.2 * top };
    let heights = |bottom, top| Axis::new(bottom, top, "", Scale::Linear);
    let values = graph(heights(bottom, top), net, corners, &|net| Some(activation.at(net)));
    let slopes = graph(heights(-0.25, 1.25), net, corners, &derivative);
    let at_net = |name: &str| ui.formula().sym(name).sym("(").num(&layer.nets[0]).sym(")");
    let slope_now = html! {
        @match derivative(net) {
            Some(slope) => (at_net("f\u{2009}′").equals(&Value::Float(slope))),
            None => (ui.t("activation-no-slope")),
        }
    };
    let body = html! {
        fieldset.chips disabled[ui.is_locked("network")] {
            @for choice in CHOICES {
                (ui.toggle(ui.t(&format!("activation-{}", name_of(choice))), choice == activation, move |bench| {
                    bench.edit(Keep::Activations, |experiment| experiment.network.layers[0].activation = choice);
                }))
            }
        }
        p.about { (prose(&ui.t(&format!("activation-about-{}", name_of(activation))))) }
        div.graphs {
            (figure(ui, "f", formulas.value, values, html! { (at_net("o = f").equals(&layer.outputs[0])) }))
            (figure(ui, "f\u{2009}′", formulas.slope, slopes, slope_now))
        }
    };
    ui.panel("activation", &ui.t("activation-title"), html! {}, body)
}
