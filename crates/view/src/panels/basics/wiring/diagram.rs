//! The wiring as a picture, with the state of the moment.

use maud::{Markup, html};

use super::{Ticked, circuits::Wire};
use crate::{
    plot::{Class, Point, geometry::between},
    text::{Digits, plain},
    ui::{Link, Ui},
};

const RADIUS: f64 = 24.0;
/// Half the height. A threshold is written on the side of its unit that faces away from here.
const MIDDLE: f64 = 125.0;

/// The point at a distance from `from`, in the direction of `to`.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    between(from, to, distance / libm::hypot(to[0] - from[0], to[1] - from[1]))
}

/// The point to the left of `at`, for someone who walks from `from` to `to`.
fn aside(at: Point, [from, to]: [Point; 2], distance: f64) -> Point {
    towards(at, [at[0] + to[1] - from[1], at[1] - to[0] + from[0]], distance)
}

fn pair([x, y]: Point) -> String {
    format!("{x:.1} {y:.1}")
}

/// What a weight's field, wire and label share, so that they light up together.
pub fn link(to: usize, column: usize) -> Link {
    Link::Weight(8 * to + column)
}

impl Ticked {
    fn number(&self, to: usize, column: usize) -> String {
        Digits::Places(2).label(self.wiring.weights[to][column].to_f64())
    }

    /// The arrow, and its label, which goes in front of all the arrows.
    fn wire(&self, ui: &Ui, wire: &Wire) -> (Markup, Markup) {
        let ends = [wire.from, wire.to].map(|node| self.circuit.places[node]);
        let control = aside(between(ends[0], ends[1], 0.5), ends, wire.bend);
        let [from, tip] = ends.map(|end| towards(end, control, RADIUS + 1.0));
        let neck = towards(tip, control, 10.0);
        let barbs = [-4.5, 4.5].map(|side| pair(aside(neck, [neck, tip], side)));
        // A label stands before any crossing, and off the wire, which would look like a minus.
        let early = between(between(from, control, 0.24), between(control, neck, 0.24), 0.24);
        let [x, y] = aside(early, ends, if wire.bend < 0.0 { -11.0 } else { 11.0 });
        let (weight, link) =
            (&self.wiring.weights[wire.to][1 + wire.from], link(wire.to, 1 + wire.from));
        let sign = Class::ink_of_weight(weight.to_f64()).name();
        let arrow = html! {
            g.arrow.(sign).negative[weight.sign().is_lt()].lit[ui.is_lit(link)] data-link=(ui.link(link)) {
                path.shaft d=(format!("M{}Q{} {}", pair(from), pair(control), pair(neck))) {}
                path d=(format!("M{}L{}L{}Z", pair(tip), barbs[0], barbs[1])) {}
            }
        };
        let label = html! {
            text.middle.halo.small.lit[ui.is_lit(link)] x=(x.round()) y=(y.round()) { (self.number(wire.to, 1 + wire.from)) }
        };
        (arrow, label)
    }

    fn node(&self, ui: &Ui, node: usize) -> Markup {
        let ([x, y], high) = (self.circuit.places[node], self.is_high(node, self.tick));
        let is_unit = node < self.circuit.units();
        html! {
            g.node.high[high] data-click=(self.flip(ui, node)) {
                rect x=(x - RADIUS) y=(y - RADIUS) width=(2.0 * RADIUS) height=(2.0 * RADIUS)
                    rx=(if is_unit { RADIUS } else { 12.0 }) {}
                text.middle x=(x) y=(y - 9.0) { (plain(&self.circuit.symbol(node))) }
                text.middle.level x=(x) y=(y + 9.0) { (self.circuit.level(high)) }
            }
            @if is_unit {
                text.middle.halo.small.lit[ui.is_lit(link(node, 0))] x=(x + if y == MIDDLE { 22.0 } else { 0.0 })
                    y=(y + (RADIUS + 10.0).copysign(y - MIDDLE)) { "T = " (self.number(node, 0)) }
            }
        }
    }

    pub(super) fn diagram(&self, ui: &Ui) -> Markup {
        let (arrows, labels): (Vec<_>, Vec<_>) =
            self.circuit.wires.iter().map(|wire| self.wire(ui, wire)).unzip();
        html! {
            svg.diagram viewBox="0 0 440 250" role="img" aria-label=(ui.t("wiring-describe")) {
                @for arrow in arrows { (arrow) }
                @for label in labels { (label) }
                @for node in 0..self.circuit.places.len() { (self.node(ui, node)) }
            }
        }
    }
}
