//! The samples' box, the dividing plane and the weight vector, painted from back to front.

use perceptron_lab::Model;

use super::{
    super::{AFTER, BEFORE, drawn_rows, sample_marks},
    solid::{Camera, Flat, Vector, dot, length, moved},
};
use crate::{
    plot::{
        Axis, Class, Ink, Mark, Plot, Point, Scale, Stroke, extent,
        geometry::{between, centre},
    },
    text::{Digits, plain},
    ui::Ui,
};

/// A plane further than this from the middle of the box is out of sight.
const FURTHEST: f64 = 1.1;
/// Inputs whose ranges differ by more than this get a scale each, and angles are no longer true.
const MOST_STRETCH: f64 = 6.0;
/// Up to this many samples are tied to the plane by a perpendicular.
const MOST_STEMS: usize = 20;

/// The box around the samples, scaled to fit in a ball of radius 1.
pub struct Space {
    ranges: [Axis; 3],
    /// Half the box's size in the scene.
    half: Vector,
    pub true_angles: bool,
}

impl Space {
    pub fn new(ui: &Ui) -> Self {
        let ranges = [0, 1, 2].map(|input| {
            let [min, max] = extent(ui.experiment.data.column(input));
            Axis::new(min, max, plain(&ui.symbols.raw_input(input)), Scale::Linear)
        });
        let longest = ranges.iter().map(Axis::span).fold(0.0, f64::max);
        let true_angles = ranges.iter().all(|range| longest / range.span() <= MOST_STRETCH);
        // A truth table keeps its cube. Other samples get room around them, and no flat box.
        let roomy = |range: Axis| {
            let least = if true_angles { 0.6 * longest } else { 0.0 };
            let ends = [-0.5, 0.5].map(|way| range.at(0.5) + way * range.span().max(least));
            Axis::around(ends, 0.0, range.label)
        };
        let is_table = ui.experiment.data.truth_table_low().is_some();
        let ranges = if is_table { ranges } else { ranges.map(roomy) };
        let shape = if true_angles { ranges.each_ref().map(Axis::span) } else { [1.0; 3] };
        Self { ranges, half: shape.map(|side| side / length(shape)), true_angles }
    }

    fn place(&self, inputs: Vector) -> Vector {
        let range = |axis: usize| &self.ranges[axis];
        [0, 1, 2].map(|i| (2.0 * (inputs[i] - range(i).min) / range(i).span() - 1.0) * self.half[i])
    }

    /// Where the unit's net is 0. `None` if all three weights are 0.
    pub fn plane(&self, ui: &Ui, model: &dyn Model) -> Option<Flat> {
        let bias = ui.checked.network.bias;
        let weights = [0, 1, 2].map(|input| model.weight(bias.slots() + input).to_f64());
        let constant = bias.x0().map_or(0.0, |x0| f64::from(x0) * model.weight(0).to_f64());
        let normal = [0, 1, 2].map(|i| weights[i] * self.ranges[i].span() / 2.0 / self.half[i]);
        Flat::new(normal, constant + dot(weights, self.ranges.each_ref().map(|r| r.at(0.5))))
    }

    /// The corners of the part of a plane that is drawn. None if it is out of sight.
    pub fn cut(&self, plane: &Flat) -> Vec<Vector> {
        if plane.height([0.0; 3]).abs() > FURTHEST {
            Vec::new()
        } else {
            plane.sheet(self.half).into()
        }
    }

    /// The four edges of the box that run along an axis.
    fn edges(&self, axis: usize) -> [[Vector; 2]; 4] {
        [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(|[a, b]| {
            [-1.0, 1.0].map(|end| [0, 1, 2].map(|i| [end, a, b][(i + 3 - axis) % 3] * self.half[i]))
        })
    }
}

/// Marks that wait to be sorted by depth.
struct Painting {
    axes: [Vector; 3],
    plane: Option<Flat>,
    /// Each with whether it is in front of the plane, and how near it is.
    marks: Vec<(bool, f64, Mark)>,
}

impl Painting {
    fn project(&self, point: Vector) -> Point {
        [dot(point, self.axes[0]), dot(point, self.axes[1])]
    }

    fn in_front(&self, point: Vector) -> bool {
        let facing = |plane: Flat| plane.height(point) * dot(plane.normal, self.axes[2]);
        self.plane.is_none_or(|plane| facing(plane) >= -1e-9)
    }

    fn add(&mut self, at: Vector, mark: Mark) {
        self.marks.push((self.in_front(at), dot(at, self.axes[2]), mark));
    }

    /// A line lies behind whatever is at its ends, and is cut in two where it meets the plane.
    fn line(&mut self, [a, b]: [Vector; 2], stroke: Stroke) {
        let part = self.plane.map(|plane| plane.height(a) / (plane.height(a) - plane.height(b)));
        let mix = |a: Vector, b: Vector, part| moved(a, moved(b, a, -1.0), part);
        let crossing = part.filter(|part| (1e-6..1.0 - 1e-6).contains(part)).map(|p| mix(a, b, p));
        let stops: Vec<Vector> = [Some(a), crossing, Some(b)].into_iter().flatten().collect();
        for piece in stops.windows(2) {
            let depth = dot(piece[0], self.axes[2]).min(dot(piece[1], self.axes[2])) - 1e-6;
            let points = piece.iter().map(|&end| self.project(end)).collect();
            let in_front = self.in_front(mix(piece[0], piece[1], 0.5));
            self.marks.push((in_front, depth, Mark::Line { points, stroke }));
        }
    }

    fn outline(&self, corners: &[Vector], stroke: Stroke) -> Mark {
        Mark::outline(corners.iter().map(|&at| self.project(at)), stroke)
    }

    /// The plane veils what is behind it, in the colour of the side that is seen.
    fn sheet(&mut self, plane: &Flat, cut: &[Vector], inner: &[Vector]) {
        let ink = Class::of_side(dot(plane.normal, self.axes[2]) > 0.0).ink();
        for (corners, ink, opacity) in
            [(cut, Ink::Paper, 0.35), (cut, ink, 0.1), (inner, ink, 0.14)]
        {
            let corners = corners.iter().map(|&at| self.project(at)).collect();
            self.marks.push((true, f64::MIN, Mark::Area { corners, ink, opacity }));
        }
        self.marks.push((true, f64::MIN, self.outline(cut, BEFORE)));
    }

    fn normal(&mut self, plane: &Flat) {
        let foot = plane.foot([0.0; 3]);
        let tip = moved(foot, plane.normal, 0.5);
        let (from, to, ink) = (self.project(foot), self.project(tip), Ink::Text);
        self.add(tip, Mark::disc(from, ink, 2.0));
        self.add(tip, Mark::Arrow { from, to, ink });
        self.add(tip, Mark::Label { at: to, offset: [0.0, -12.0], text: "w".into(), ink });
    }

    fn back_to_front(mut self) -> impl Iterator<Item = Mark> {
        self.marks.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        self.marks.into_iter().map(|(_, _, mark)| mark)
    }

    /// Names each axis, and gives its ends, beside the edge that lies furthest out.
    fn labels(&self, space: &Space, axis: usize) -> Vec<Mark> {
        let edges = space.edges(axis).map(|edge| edge.map(|end| self.project(end)));
        let along = [0, 1].map(|i| edges[0][1][i] - edges[0][0][i]);
        let size = libm::hypot(along[0], along[1]);
        if size < 0.25 {
            return Vec::new();
        }
        let side = if axis == 2 { along[1].signum() } else { -along[0].signum() };
        let out = [-along[1] * side / size, along[0] * side / size];
        let distance = |edge: &[Point; 2]| centre(edge)[0] * out[0] + centre(edge)[1] * out[1];
        let [from, to] = edges
            .into_iter()
            .reduce(|a, b| if distance(&b) > distance(&a) { b } else { a })
            .unwrap_or_default();
        let (range, number) = (&space.ranges[axis], |end| Digits::Places(2).label(end));
        let label = |(part, text, ink): (f64, String, Ink)| {
            let offset = [out[0] * 22.0, out[1] * -19.0];
            Mark::Label { at: between(from, to, part), offset, text, ink }
        };
        let name = (0.5, range.label.clone(), Ink::Text);
        let ends = [(0.08, number(range.min), Ink::Muted), (0.92, number(range.max), Ink::Muted)];
        // An edge that points at the viewer has room for its name alone.
        ends.into_iter().filter(|_| size > 0.55).chain([name]).map(label).collect()
    }
}

/// The picture, and where each drawn sample is in it.
pub fn paint(
    ui: &Ui,
    space: &Space,
    camera: Camera,
    [plane, after]: [Option<Flat>; 2],
) -> (Plot, Vec<(usize, Point)>) {
    let mut painting = Painting { axes: camera.axes(), plane, marks: Vec::new() };
    for edge in (0..3).flat_map(|axis| space.edges(axis)) {
        painting.line(edge, Stroke::solid(Ink::Muted, 0.7));
    }
    let cut = plane.map(|plane| (plane, space.cut(&plane))).filter(|(_, cut)| !cut.is_empty());
    if let Some((plane, cut)) = &cut {
        painting.sheet(plane, cut, &plane.within(space.half));
        if space.true_angles {
            painting.normal(plane);
        }
    }
    if let Some(after) = after {
        painting.marks.push((true, f64::MIN, painting.outline(&space.cut(&after), AFTER)));
    }

    let place = |row: usize| space.place(ui.experiment.data.point(row, [0, 1, 2]));
    let dots: Vec<_> = drawn_rows(ui).map(|row| (row, painting.project(place(row)))).collect();
    let mut marks = sample_marks(ui, &dots, |_| false).into_iter();
    for (&(row, _), mark) in dots.iter().zip(&mut marks) {
        if let Some((plane, _)) = cut.as_ref().filter(|_| has_stems(ui, space)) {
            let ink = Class::of_side(plane.height(place(row)) > 0.0).ink();
            let foot = plane.foot(place(row));
            painting.line([place(row), foot], Stroke::solid(ink, 1.3));

            painting.marks.push((true, f64::MIN, Mark::disc(painting.project(foot), ink, 1.8)));
        }
        painting.add(place(row), mark);
    }

    let labels: Vec<Mark> = (0..3).flat_map(|axis| painting.labels(space, axis)).collect();
    let sorted = painting.back_to_front();
    let [x, y] = [1.25, 1.2].map(|reach| Axis::new(-reach, reach, "", Scale::Bare));
    (Plot { x, y, true_angles: true, marks: sorted.chain(marks).chain(labels).collect() }, dots)
}

fn has_stems(ui: &Ui, space: &Space) -> bool {
    space.true_angles && ui.experiment.data.inputs.len() <= MOST_STEMS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plane_veils_its_far_side_however_near_a_point_there_is() {
        let plane = Flat::new([0.0, 0.0, 1.0], 0.0).unwrap();
        let order = |tilt| {
            let axes = Camera { turn: 0.0, tilt }.axes();
            let mut painting = Painting { axes, plane: Some(plane), marks: Vec::new() };
            for (name, at) in
                [("b", [0.9, 0.0, -0.1]), ("A", [0.0, 0.0, 0.1]), ("a", [-0.9, 0.0, 0.1])]
            {
                let (text, ink) = (name.into(), Ink::Text);
                painting.add(at, Mark::Label { at: [0.0; 2], offset: [0.0; 2], text, ink });
            }
            painting.sheet(&plane, &plane.sheet([1.0; 3]), &[]);
            let name = |mark| match mark {
                Mark::Label { text, .. } => Some(text),
                Mark::Line { .. } => Some("|".into()),
                _ => None,
            };
            painting.back_to_front().filter_map(name).collect::<String>()
        };
        assert_eq!([order(20.0), order(-20.0)], ["b|aA", "aA|b"]);
    }
}
