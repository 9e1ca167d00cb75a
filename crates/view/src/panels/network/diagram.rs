//! Inputs, units and weights as a picture, with the values of the current sample.

use maud::{Markup, html};
use perceptron_core::Activation;
use perceptron_lab::{SampleRecord, Value, message};

use super::Stage;
use crate::{
    plot::{Class, Point},
    text::{Digits, Shown, plain, shape},
    ui::{Link, Ui},
};

/// Taller columns show their first nodes and a count of the rest.
const MOST_NODES: usize = 8;
/// Up to this many weights are written on their edges.
const LABELLED_WEIGHTS: usize = 12;
const PILL: Point = [84.0, 28.0];

struct Diagram<'a> {
    ui: &'a Ui<'a>,
    record: SampleRecord,
    size: Point,
    /// Whether there is room to write out every value.
    roomy: bool,
    /// The first column of the first layer's X that gets a node. Only a lone unit shows x0.
    first_input: usize,
    /// Nodes in each column, the inputs first.
    columns: Vec<usize>,
    radius: f64,
    /// Where a walk through the network stands, if this is one.
    stage: Option<Stage>,
}

/// The activation's curve, to fit in a circle of radius 1.
fn glyph(activation: Activation) -> String {
    let activation =
        if activation == Activation::Softmax { Activation::Logistic } else { activation };
    let reach = if activation.is_transcendental() { 4.5 } else { 1.6 };
    let nets: Vec<f64> = (-24..=24).map(|step| f64::from(step) * reach / 24.0).collect();
    let outputs: Vec<f64> = nets.iter().map(|&net| activation.at(net)).collect();
    let (low, high) = (outputs[0], outputs[nets.len() - 1]);
    let point = |(net, output): (&f64, &f64)| {
        format!("{:.2},{:.2} ", 0.55 * net / reach, 0.42 - 0.84 * (output - low) / (high - low))
    };
    nets.iter().zip(&outputs).map(point).collect()
}

impl<'a> Diagram<'a> {
    fn new(ui: &'a Ui<'a>, stage: Option<Stage>) -> Self {
        let network = &ui.checked.network;
        let layers = network.layers();
        let lone = network.unit_count() == 1;
        let first_input = if lone { 0 } else { network.bias.slots() };
        let columns: Vec<usize> = [layers[0].fan_in - first_input]
            .into_iter()
            .chain(layers.iter().map(|layer| layer.units))
            .collect();
        let tallest = columns.iter().copied().max().unwrap_or(1).min(MOST_NODES + 1) as f64;
        let roomy = layers.len() <= 2
            && network.weight_count() <= LABELLED_WEIGHTS
            && (lone || tallest <= 2.0);
        let row = match (lone, roomy) {
            (true, _) => (165.0 / tallest).clamp(42.0, 62.0),
            (false, true) if stage.is_some() => 132.0,
            (false, true) => 92.0,
            (false, false) if stage.is_some() => 48.0,
            (false, false) => 38.0,
        };
        let size = [(70.0 * columns.len() as f64 + 110.0).max(440.0), (tallest * row).max(124.0)];
        let radius = if !roomy {
            15.0
        } else if lone {
            29.0
        } else {
            21.0
        };
        Self { ui, record: ui.sample(), size, roomy, first_input, columns, radius, stage }
    }

    fn shown(&self, column: usize) -> usize {
        if self.columns[column] > MOST_NODES + 1 { MOST_NODES } else { self.columns[column] }
    }

    fn centre(&self, column: usize, node: usize) -> Point {
        let (left, right) = (
            PILL[0] / 2.0 + 1.0,
            self.size[0] - self.radius - if self.roomy { 88.0 } else { 80.0 },
        );
        let start = left + PILL[0] / 2.0 - self.radius;
        let x = if column == 0 {
            left
        } else {
            start + (right - start) * column as f64 / (self.columns.len() - 1) as f64
        };
        let rows = self.columns[column].min(MOST_NODES + 1) as f64;
        [x.round(), (self.size[1] * (node as f64 + 0.5) / rows).round()]
    }

    /// Labels are short whatever digits the tables show. Pointing at one gives the value in full.
    fn number(&self, value: &Value) -> Shown {
        let shown = Digits::Places(if self.roomy { 4 } else { 2 }).show(value);
        if shown.text.chars().count() <= 9 {
            return shown;
        }
        let shorter = Digits::Places(2).show(&Value::Float(value.to_f64()));
        Shown { full: shorter.full.or(shown.full), ..shorter }
    }

    fn equation(&self, symbol: &str, value: &Value) -> Markup {
        let Shown { text, full } = self.number(value);
        let sign = if full.is_some() { "≈" } else { "=" };
        html! {
            title { (plain(symbol)) " = " (Digits::All.show(value).text) }
            (plain(symbol)) " " (sign) " " (text)
        }
    }

    /// The weight after the step, if the step changes it. With hidden layers there is room for
    /// that only on the weight that is pointed at.
    fn changed(&self, place: usize) -> Option<String> {
        let crowded = self.columns.len() > 2 && !self.ui.is_lit(Link::Weight(place));
        if self.stage.map_or(crowded, |stage| stage != Stage::Update) {
            return None;
        }
        let step = self.ui.frame.step.as_ref().filter(|step| !step.change(place).is_zero())?;
        Some(format!("→ {}", self.number(&step.after.weight(place)).text))
    }

    fn edge(&self, layer: usize, unit: usize, source: usize, strongest: f64) -> (Markup, Markup) {
        let (ui, network) = (self.ui, &self.ui.checked.network);
        let column = source + if layer == 0 { self.first_input } else { network.bias.slots() };
        let place = network.layers()[layer].row(unit).start + column;
        let (weight, link) = (ui.frame.before.weight(place), Link::Weight(place));
        let ([x0, y0], [x1, y1]) = (self.centre(layer, source), self.centre(layer + 1, unit));
        let (x0, x1) =
            (x0 + if layer == 0 { PILL[0] / 2.0 } else { self.radius }, x1 - self.radius);
        let middle = x0.midpoint(x1);
        let width = 0.8 + 3.7 * (weight.to_f64().abs() / strongest).min(1.0);
        let sign = if weight.is_zero() {
            "zero"
        } else {
            Class::of_side(weight.to_f64() > 0.0).ink().name()
        };
        let idle = self.stage.is_some_and(|stage| !stage.uses_edges(layer));
        let curve = html! {
            path.edge.(sign).idle[idle].negative[weight.to_f64() < 0.0].lit[ui.is_lit(link)] data-link=(ui.link(link)) stroke-width=(format!("{width:.1}"))
                d=(format!("M{x0} {y0}C{middle} {y0} {middle} {y1} {x1} {y1}")) {
                title { (plain(&ui.symbols.weight(place))) " = " (Digits::All.show(&weight).text) }
            }
            @match self.stage.filter(|_| !idle) {
                Some(Stage::Forward(_)) => path.flow d=(format!("M{x1} {y1}l-10 -6v12z")) {},
                Some(Stage::Backward(_)) => path.flow d=(format!("M{x0} {y0}l10 -6v12z")) {},
                _ => {}
            }
        };
        let lone = self.first_input == 0 && network.unit_count() == 1;
        let label = html! {
            @if self.roomy && lone {
                text.halo.lit[ui.is_lit(link)] data-link=(ui.link(link)) x=(x0 + 12.0) y=(y0 + if y0 > y1 { 13.0 } else { -11.0 }) {
                    (self.equation(&ui.symbols.weight(place), &weight)) " " tspan.after { (self.changed(place).unwrap_or_default()) }
                }
            } @else if self.roomy {
                // An edge that crosses another is labelled near its start, away from the crossing.
                @let crossing = y0 != y1 && self.columns[layer + 1] > 1;
                // After a hidden unit, it also makes way for that unit's output.
                @let inset = if layer == 0 { 20.0 } else { 37.0 };
                @let (x, y) = if crossing { (x0 + inset, y0 + (y1 - y0) * 0.24) } else { (middle, y0.midpoint(y1) + if y0 > self.size[1] / 2.0 { 20.0 } else { -20.0 }) };
                @let x = if y0 != y1 && !crossing { x + 14.0 } else { x };
                text.halo.middle.small.lit[ui.is_lit(link)] data-link=(ui.link(link)) x=(x) y=(y - 6.0) {
                    (self.number(&weight).text) tspan.after x=(x) dy="13" { (self.changed(place).unwrap_or_default()) }
                }
            }
        };
        (curve, label)
    }

    fn input(&self, node: usize) -> Markup {
        let ([x, y], column) = (self.centre(0, node), node + self.first_input);
        html! {
            rect.input x=(x - PILL[0] / 2.0) y=(y - PILL[1] / 2.0) width=(PILL[0]) height=(PILL[1]) rx=(PILL[1] / 2.0) {}
            text.middle x=(x) y=(y) { (self.equation(&self.ui.symbols.input(0, column), &self.record.layers[0].inputs[column])) }
        }
    }

    /// In a walk, a unit's δ once it is known, and until then its net input.
    fn remark(&self, layer: usize, unit: usize) -> Markup {
        let Some(stage) = self.stage.filter(|stage| stage.knows_outputs(layer)) else {
            return html! {};
        };
        let (symbols, values) = (self.ui.symbols, &self.record.layers[layer]);
        let ([x, y], backwards) = (self.centre(layer + 1, unit), stage.knows_deltas(layer));
        let delta = symbols.signed_delta(&values.deltas[unit]);
        let above =
            y - self.radius - if layer + 1 < self.record.layers.len() { 27.0 } else { 11.0 };
        html! {
            @match (self.roomy, backwards) {
                (true, true) => text.middle.halo.delta x=(x) y=(above) { (self.equation(&symbols.delta(layer, unit), &delta)) },
                (true, false) => text.middle.halo x=(x) y=(above) { (self.equation(&symbols.net(layer, unit), &values.nets[unit])) },
                (false, true) => text.middle.halo.tiny.delta x=(x) y=(y - self.radius - 8.0) { (self.equation("δ", &delta)) },
                (false, false) => {}
            }
        }
    }

    fn unit(&self, layer: usize, unit: usize) -> Markup {
        let (ui, network, radius) = (self.ui, &self.ui.checked.network, self.radius);
        let ([x, y], values, link) =
            (self.centre(layer + 1, unit), &self.record.layers[layer], Link::Unit { layer, unit });
        let (is_output, spec) = (layer + 1 == network.layers().len(), network.layers()[layer]);
        let known = self.stage.is_none_or(|stage| stage.knows_outputs(layer));
        let output = match known {
            true => self.equation(&ui.symbols.output(layer, unit), &values.outputs[unit]),
            false => html! { (plain(&ui.symbols.output(layer, unit))) " = ?" },
        };
        let active = self.stage.is_some_and(|stage| stage.uses_units(layer));
        let choose = ui.click(move |bench| bench.select_unit(layer, unit));
        html! {
            g.unit.active[active].lit[ui.is_lit(link)].chosen[!self.roomy && ui.unit() == (layer, unit)] data-link=(ui.link(link)) data-click=(choose) {
                circle cx=(x) cy=(y) r=(radius) {}
                @if self.roomy || is_output || !known {
                    polyline transform=(format!("translate({x} {y}) scale({radius})")) points=(glyph(spec.activation)) {}
                } @else {
                    text.middle.tiny x=(x) y=(y) { (Digits::Places(1).label((values.outputs[unit].to_f64() * 100.0).round() / 100.0)) }
                }
                title { (plain(&ui.symbols.output(layer, unit))) " = " (Digits::All.show(&values.outputs[unit]).text) }
            }
            @if is_output {
                path.wire d=(format!("M{} {y}h10", x + radius)) {}
                text x=(x + radius + 14.0) y=(y) { (output) }
            } @else if self.roomy {
                text.middle.halo x=(x) y=(y - radius - 10.0) { (output) }
            }
            @if self.roomy && self.first_input > 0 {
                @let (place, link) = (spec.row(unit).start, Link::Weight(spec.row(unit).start));
                text.middle.halo.small.lit[ui.is_lit(link)] data-link=(ui.link(link)) x=(x + if is_output { 30.0 } else { 14.0 }) y=(y + radius + 11.0) {
                    (self.equation(&ui.symbols.column(0), &ui.frame.before.weight(place))) " " tspan.after { (self.changed(place).unwrap_or_default()) }
                }
            } @else if self.roomy {
                text.middle.halo x=(x + 10.0) y=(y + radius + 12.0) { (self.equation(&ui.symbols.net(layer, unit), &values.nets[unit])) }
            }
        }
    }
}

pub fn draw<'a>(ui: &'a Ui<'a>) -> Markup {
    picture(&Diagram::new(ui, None))
}

/// The diagram with one stage's parts lit, and with only the values known by then.
pub fn at_stage<'a>(ui: &'a Ui<'a>, stage: Stage) -> Markup {
    picture(&Diagram::new(ui, Some(stage)))
}

fn picture(diagram: &Diagram) -> Markup {
    let ui = diagram.ui;
    let layers = ui.checked.network.layers();
    let units = || {
        (0..layers.len())
            .flat_map(|layer| (0..diagram.shown(layer + 1)).map(move |unit| (layer, unit)))
    };
    let drawn_weights =
        units().flat_map(|(layer, unit)| layers[layer].row(unit).take(MOST_NODES + 2));
    let strongest =
        drawn_weights.map(|place| ui.frame.before.weight(place).to_f64().abs()).fold(0.5, f64::max);
    let links = units().flat_map(|(layer, unit)| {
        (0..diagram.shown(layer)).map(move |source| (layer, unit, source))
    });
    let (curves, labels): (Vec<_>, Vec<_>) =
        links.map(|(layer, unit, source)| diagram.edge(layer, unit, source, strongest)).unzip();
    let shape = shape(&ui.checked.network);
    html! {
        svg.diagram role="img" aria-label=(ui.say(&message!("describe-network", shape = shape)))
            width=(diagram.size[0]) height=(diagram.size[1]) viewBox=(format!("0 0 {} {}", diagram.size[0], diagram.size[1])) {
            @for curve in curves { (curve) }
            @for node in 0..diagram.shown(0) { (diagram.input(node)) }
            @for (layer, unit) in units() { (diagram.unit(layer, unit)) }
            @for label in labels { (label) }
            @for (layer, unit) in units() { (diagram.remark(layer, unit)) }
            @for (column, count) in diagram.columns.iter().enumerate().filter(|(column, count)| diagram.shown(*column) < **count) {
                @let [x, y] = diagram.centre(column, MOST_NODES);
                text.middle.small x=(x) y=(y) { "+" (count - MOST_NODES) }
            }
        }
    }
}
