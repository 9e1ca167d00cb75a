//! How points with any number of inputs are laid on the page. Every way is linear, so hulls that
//! meet are seen to meet.

use perceptron_lab::{Message, message};

use crate::{
    panels::capacity::scatter::Dot,
    plot::{
        Axis, Class, Ink, Mark, Plot, Point, Scale, Stroke, extent,
        geometry::{Line, between, centre},
    },
    text::plain,
};

/// Where the three edges of a box point, in an oblique view that hides no corner behind another.
const BOX_EDGES: [Point; 3] = [[1.0, 0.0], [0.0, 1.0], [0.55, 0.32]];
/// More points than this cannot be placed in a box by eye.
const MOST_IN_BOX: usize = 8;

pub enum Projection {
    /// Two of the inputs. With only one, the second does not exist and counts as 0.
    Inputs { axes: [usize; 2], inputs: usize },
    /// Three inputs, in the box with these least and greatest values.
    Box([[f64; 2]; 3]),
    /// The net input under the weights `[T, w1, …]` across, and one input upwards.
    EdgeOn { weights: Vec<f64>, upwards: usize },
}

fn net(weights: &[f64], x: &[f64]) -> f64 {
    weights[1..].iter().zip(x).map(|(w, x)| w * x).sum::<f64>() - weights[0]
}

/// A corner of the unit cube as the page shows it. Bit i of `corner` is its input i + 1.
pub fn cube_corner(corner: usize) -> Point {
    let edges = || (0..3).filter(|input| corner >> input & 1 == 1);
    [0, 1].map(|axis| edges().map(|input| BOX_EDGES[input][axis]).sum())
}

/// The pairs of neighbouring corners of a cube with so many inputs.
pub fn cube_edges(inputs: usize) -> impl Iterator<Item = [usize; 2]> {
    let from = move |corner: usize| (0..inputs).map(move |input| [corner, corner | 1 << input]);
    (0..1 << inputs).flat_map(from).filter(|[a, b]| a != b)
}

impl Projection {
    /// `weights` separate the points, or else `mixed` are those in the contradiction.
    pub fn choose(points: &[Vec<f64>], weights: Option<&[f64]>, mixed: &[Vec<f64>]) -> Self {
        let inputs = points[0].len();
        match (inputs, weights) {
            (1 | 2, _) => Self::Inputs { axes: [0, 1], inputs },
            (3, _) if points.len() <= MOST_IN_BOX => Self::Box([0, 1, 2].map(|input| {
                let [low, high] = extent(points.iter().map(|x| x[input]));
                [low, if high > low { high } else { low + low.abs().max(1.0) }]
            })),
            (_, Some(weights)) => {
                let size = |input: &usize| weights[input + 1].abs();
                let upwards = (0..inputs).min_by(|a, b| size(a).total_cmp(&size(b)));
                Self::EdgeOn { weights: weights.into(), upwards: upwards.unwrap_or(0) }
            }
            (_, None) => {
                let is_flat = |&input: &usize| mixed.iter().all(|x| x[input] == mixed[0][input]);
                let (flat, varying): (Vec<usize>, Vec<usize>) = (0..inputs).partition(is_flat);
                let order = [varying, flat].concat();
                Self::Inputs { axes: [order[0], order[1]], inputs }
            }
        }
    }

    pub fn place(&self, x: &[f64]) -> Point {
        match self {
            Self::Inputs { axes, .. } => axes.map(|axis| x.get(axis).copied().unwrap_or(0.0)),
            Self::Box(ranges) => [0, 1].map(|axis| {
                let part = |i: usize| (x[i] - ranges[i][0]) / (ranges[i][1] - ranges[i][0]);
                (0..3).map(|input| part(input) * BOX_EDGES[input][axis]).sum()
            }),
            Self::EdgeOn { weights, upwards } => [net(weights, x), x[*upwards]],
        }
    }

    /// The boundary of these weights, unless it is seen as a plane.
    pub fn line(&self, w: &[f64]) -> Option<Line> {
        match self {
            Self::Inputs { .. } => {
                Some(Line { normal: [w[1], w.get(2).copied().unwrap_or(0.0)], offset: -w[0] })
            }
            Self::Box(_) => None,
            Self::EdgeOn { .. } => Some(Line { normal: [1.0, 0.0], offset: 0.0 }),
        }
    }

    /// The polygon in which the boundary cuts the box, and the box's edges in the colour of the
    /// side that each part of them lies on.
    pub fn cut(&self, weights: &[f64]) -> (Vec<Point>, Vec<Mark>) {
        let Self::Box(ranges) = self else { return Default::default() };
        let at = |corner: usize| net(weights, &[0, 1, 2].map(|i| ranges[i][corner >> i & 1]));
        let (mut crossings, mut sides) = (Vec::new(), Vec::new());
        for [a, b] in cube_edges(3) {
            let is_cut = (at(a) < 0.0) != (at(b) < 0.0);
            let part = if is_cut { at(a) / (at(a) - at(b)) } else { 0.5 };
            let meeting = between(cube_corner(a), cube_corner(b), part);
            crossings.extend(is_cut.then_some(meeting));
            sides.extend([a, b].map(|end| Mark::Line {
                points: vec![cube_corner(end), meeting],
                stroke: Stroke::solid(Class::of_side(at(end) >= 0.0).ink(), 2.0),
            }));
        }
        let middle = centre(&crossings);
        let angle = |[x, y]: &Point| libm::atan2(y - middle[1], x - middle[0]);
        let mut corners: Vec<Point> = Vec::new();
        for crossing in crossings {
            let place = corners.partition_point(|corner| angle(corner) < angle(&crossing));
            corners.insert(place, crossing);
        }
        (corners, sides)
    }

    /// An empty plot that holds the dots. `letter` is what the inputs are called.
    pub fn plot(&self, dots: &[Dot], letter: &str) -> Plot {
        let name = |input: usize| plain(&format!("{letter}_{}", input + 1));
        let padding = if dots.len() <= 8 { 0.3 } else { 0.08 };
        let axis =
            |axis: usize, label| Axis::around(dots.iter().map(|dot| dot.at[axis]), padding, label);
        let bare = |min, max| Axis::new(min, max, "", Scale::Bare);
        match self {
            Self::Inputs { inputs: 1, .. } => Plot::new(axis(0, name(0)), bare(-1.0, 1.0)),
            Self::Inputs { axes, .. } => Plot::new(axis(0, name(axes[0])), axis(1, name(axes[1]))),
            Self::EdgeOn { upwards, .. } => {
                Plot::new(axis(0, "net".into()), axis(1, name(*upwards)))
            }
            Self::Box(_) => {
                let stroke = Stroke::solid(Ink::Muted, 1.0);
                let edge =
                    |ends: [usize; 2]| Mark::Line { points: ends.map(cube_corner).into(), stroke };
                let offsets = [[20.0, 6.0], [-20.0, -4.0], [17.0, 13.0]];
                let label = |input: usize| Mark::Label {
                    at: BOX_EDGES[input],
                    offset: offsets[input],
                    text: name(input),
                    ink: Ink::Text,
                };
                let marks = cube_edges(3).map(edge).chain((0..3).map(label)).collect();
                Plot { x: bare(-0.3, 1.85), y: bare(-0.13, 1.45), true_angles: true, marks }
            }
        }
    }

    /// What the picture leaves out.
    pub fn note(&self, inputs: usize) -> Option<Message> {
        match self {
            Self::Inputs { .. } if inputs > 2 => Some(message!("proof-shadow", count = inputs)),
            Self::EdgeOn { .. } => Some(message!("proof-edge-on", count = inputs)),
            _ => None,
        }
    }
}
