//! The sheets' pictures. They are SVG, since a whole class's are printed at once.

use maud::{Markup, html};
use perceptron_core::Exact;
use perceptron_lab::exercise::Cell;

use super::{Sheet, number};
use crate::{
    plot::{Class, Point},
    text::{Language, plain},
};

/// The side of a square of the grid.
const UNIT: f64 = 30.0;
/// Room for the labels, to the left and below.
const MARGIN: f64 = 22.0;

/// Squared paper between two corners, with half a square to spare all round.
struct Grid {
    low: [i32; 2],
    high: [i32; 2],
}

impl Grid {
    fn size(&self) -> Point {
        [0, 1].map(|axis| f64::from(self.high[axis] - self.low[axis] + 1) * UNIT)
    }

    fn place(&self, [x, y]: Point) -> Point {
        [(x - f64::from(self.low[0]) + 0.5) * UNIT, (f64::from(self.high[1]) - y + 0.5) * UNIT]
    }

    fn dot(&self, at: Point, class: Class) -> Markup {
        let [x, y] = self.place(at);
        html! {
            @if class == Class::HIGH {
                circle.high cx=(x) cy=(y) r="6" {}
            } @else {
                rect.low x=(x - 5.5) y=(y - 5.5) width="11" height="11" {}
            }
        }
    }

    /// The line w1·x + w2·y = T, if it comes anywhere near.
    fn line(&self, [threshold, w1, w2]: [f64; 3]) -> Markup {
        const REACH: f64 = 20.0;
        let length = libm::hypot(w1, w2);
        let (distance, [nx, ny]) = (threshold / length, [w1 / length, w2 / length]);
        let end = |way: f64| self.place([distance * nx - way * ny, distance * ny + way * nx]);
        let [[x1, y1], [x2, y2]] = [end(-REACH), end(REACH)];
        html! {
            @if distance.abs() < REACH { path.own d=(format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}")) {} }
        }
    }

    fn draw(&self, language: Language, axes: [&str; 2], marks: Markup) -> Markup {
        let [width, height] = self.size();
        let (outer_width, outer_height) = (width + 2.0 * MARGIN, height + 2.0 * MARGIN);
        html! {
            svg.figure role="img" aria-label=(language.text("exercise-describe-points"))
                viewBox=(format!("{} {} {outer_width} {outer_height}", -MARGIN, -MARGIN)) {
                @for tick in self.low[0]..=self.high[0] {
                    @let [x, _] = self.place([tick.into(), 0.0]);
                    path.axis[tick == 0] d=(format!("M{x} 0V{height}")) {}
                    text x=(x) y=(height + 11.0) { (number(&tick)) }
                }
                @for tick in self.low[1]..=self.high[1] {
                    @let [_, y] = self.place([0.0, tick.into()]);
                    path.axis[tick == 0] d=(format!("M0 {y}H{width}")) {}
                    text x="-11" y=(y) { (number(&tick)) }
                }
                @let [x, y] = self.place([0.0, 0.0]);
                text x=(width + 11.0) y=(y) { (plain(axes[0])) }
                text x=(x) y="-11" { (plain(axes[1])) }
                // An inner picture clips what is in it.
                svg width=(width) height=(height) { (marks) }
            }
        }
    }
}

/// The answers in these cells, if each is a number.
fn answered<const N: usize>(sheet: &Sheet, cells: [&str; N]) -> Option<[f64; N]> {
    let read = |cell: &str| Some(sheet.answers?.get(cell)?.parse::<Exact>().ok()?.to_f64());
    cells.map(read).into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Two classes of points, and the line or point that is given as the proof.
pub fn plane(sheet: &Sheet) -> Markup {
    let (grid, variant) = (Grid { low: [0, 0], high: [5, 5] }, sheet.variant);
    let claims =
        |claim| sheet.answers.and_then(|all| all.get(Cell::CHOICE)).is_some_and(|c| c == claim);
    let marks = html! {
        @if let Some(weights) = answered(sheet, ["T", "w1", "w2"]).filter(|_| claims("yes")) {
            (grid.line(weights))
        }
        @for (x, target) in variant.inputs().iter().zip(variant.targets()) {
            (grid.dot([x[0].to_f64(), x[1].to_f64()], Class::of_side(!target.is_zero())))
        }
        @if let Some(point) = answered(sheet, ["x1", "x2"]).filter(|_| claims("no")) {
            @let [x, y] = grid.place(point.map(|x| x.clamp(-9.0, 9.0)));
            circle.own cx=(x) cy=(y) r="9" {}
        }
    };
    grid.draw(sheet.language, ["x_1", "x_2"], marks)
}

/// Points to fit, and the line that is given as the answer.
pub fn fit(sheet: &Sheet) -> Markup {
    let (grid, variant) = (Grid { low: [-2, -1], high: [4, 5] }, sheet.variant);
    let marks = html! {
        @if let Some([w0, w1]) = answered(sheet, ["w0", "w1"]) { (grid.line([w0, w1, -1.0])) }
        @for (x, target) in variant.inputs().iter().zip(variant.targets()) {
            (grid.dot([x[0].to_f64(), target.to_f64()], Class::HIGH))
        }
    };
    grid.draw(sheet.language, ["x", "t"], marks)
}

/// A 2-2-1 network, with each node named by its output.
pub fn network(language: Language, output: &str) -> Markup {
    let nodes =
        [(18, 18, "x_1"), (18, 74, "x_2"), (108, 18, "z_1"), (108, 74, "z_2"), (198, 46, output)];
    html! {
        svg.figure.wiring role="img" aria-label=(language.text("exercise-describe-network")) viewBox="0 0 216 92" {
            path.axis d="M18 18H108L198 46 108 74H18L108 18M18 18 108 74" {}
            @for (index, (x, y, symbol)) in nodes.into_iter().enumerate() {
                circle.node.input[index < 2] cx=(x) cy=(y) r="16" {}
                text x=(x) y=(y) { (plain(symbol)) }
            }
        }
    }
}
