//! Hidden space: the samples where the last hidden layer puts them, and the output's line there.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Exact, Pace};
use perceptron_lab::{
    Checked, Experiment, Model, Probe, Value,
    experiment::{Data, LayerSpec, Num},
};

use super::{
    given,
    scatter::{Dot, scatter, thinned},
};
use crate::{
    bench::Local,
    classes::Classes,
    panels::{key, with_axis},
    plot::{
        Axis, Ink, Mark, Plot, Point, Scale, Stroke, extent,
        regions::{Plane, Regions, Survey, point_cost},
    },
    text::plain,
    ui::Ui,
};

const LINE: Stroke = Stroke::solid(Ink::Text, 2.0);
const MESH: Stroke = Stroke::solid(Ink::Muted, 0.6);
/// Up to so many samples are labelled with their inputs.
const LABELLED: usize = 8;
const MESH_LINES: usize = 9;
const MESH_POINTS: usize = 33;
const GRID: usize = 48;

#[derive(Clone, Default)]
struct View {
    /// The hidden units along the two axes, if not the first two.
    axes: Option<[usize; 2]>,
}

impl Local for View {
    const NAME: &'static str = "hidden";
}

/// What a picture is made from.
struct Scene {
    checked: Rc<Checked>,
    classes: Rc<Classes>,
    model: Rc<dyn Model>,
    /// The last hidden layer.
    layer: usize,
    /// With one hidden unit, the second does not exist.
    axes: [usize; 2],
    labels: [String; 2],
    /// The sample whose values the other hidden units keep.
    through: usize,
}

struct Picture {
    plot: Plot,
    dots: Vec<Dot>,
    has_line: bool,
    has_mesh: bool,
    /// Each labelled place, with the inputs that go there.
    places: Vec<(Point, String)>,
}

impl Scene {
    fn hidden(&self, row: usize) -> Vec<f64> {
        self.model.sample(row).layers[self.layer].outputs.iter().map(Value::to_f64).collect()
    }

    fn place(&self, hidden: &[f64]) -> Point {
        self.axes.map(|unit| hidden.get(unit).copied().unwrap_or(0.0))
    }

    /// Bounded units keep their whole range in view, so that training is seen to move the samples.
    fn axis(&self, axis: usize, dots: &[Dot]) -> Axis {
        let layer = self.checked.network.layers()[self.layer];
        if self.axes[axis] >= layer.units {
            return Axis::new(-1.0, 1.0, "", Scale::Bare);
        }
        let range = layer.activation.low().into_iter().flat_map(|low| [f64::from(low), 1.0]);
        let values = dots.iter().map(|dot| dot.at[axis]).chain(range);
        match layer.activation.is_threshold() {
            true => Axis { scale: Scale::Whole, ..Axis::around(values, 0.5, &self.labels[axis]) },
            false => Axis::around(values, 0.3, &self.labels[axis]),
        }
    }

    /// The regions of the output layer, taken as a network of its own.
    async fn regions(&self, plot: &Plot, pace: &Pace) -> Option<Regions> {
        let (network, last) = (&self.checked.network, self.checked.network.last());
        let mut fixed = self.hidden(self.through);
        // A lone hidden unit gets a partner with weight 0, so that there is a plane to draw.
        let padding = (fixed.len() == 1).then_some(Exact::ZERO);
        fixed.extend(padding.as_ref().map(Exact::to_f64));
        let weight = |place| self.model.weight(place).to_exact();
        let row = |unit| last.row(unit).map(weight).chain(padding.clone()).map(Num).collect();
        let layer = LayerSpec::given(last.activation, (0..last.units).map(row).collect());
        let data = Data::listed(vec![vec![Default::default(); fixed.len()]], None);
        let (mut alone, whole) =
            (Experiment::untrained(Rc::new(data), vec![layer]), &self.checked.experiment);
        (alone.network.bias, alone.network.at_zero) = (Some(network.bias), whole.network.at_zero);
        (alone.network.band, alone.training.loss) =
            (whole.network.band.clone(), whole.training.loss);
        let checked = Rc::new(Checked::new(alone).ok()?);
        let survey = Survey {
            model: given::model(&checked, pace).await,
            checked,
            classes: self.classes.clone(),
            plane: Plane { axes: self.axes, fixed, corners: plot.corners() },
            output: self.classes.sole_output(),
            grid: GRID,
        };
        Some(survey.regions(pace).await)
    }

    /// Where smooth hidden units take a grid that is ruled over two inputs.
    async fn mesh(&self, pace: &Pace) -> Vec<Mark> {
        let (data, layers) = (&self.checked.experiment.data, self.checked.network.layers());
        let smooth = !layers[..=self.layer].iter().any(|layer| layer.activation.is_threshold());
        if !smooth || data.input_count() != 2 || layers[self.layer].units < 2 {
            return Vec::new();
        }
        let ranges = [0, 1].map(|input| extent(data.column(input)));
        let (probe, mut marks) = (Probe::new(&self.checked, &*self.model), Vec::new());
        for (along, line) in [0, 1].into_iter().flat_map(|a| (0..MESH_LINES).map(move |l| (a, l))) {
            let place = |point: usize, inputs: &mut [f64]| {
                for (input, [low, high]) in ranges.into_iter().enumerate() {
                    let (at, of) =
                        if input == along { (point, MESH_POINTS) } else { (line, MESH_LINES) };
                    inputs[input] = low + (high - low) * at as f64 / (of - 1) as f64;
                }
            };
            let mut points = Vec::new();
            probe.sweep(MESH_POINTS, &place, &mut |reading| {
                points.push(self.axes.map(|unit| reading.output(self.layer, unit)));
            });
            points.retain(|point| point.iter().all(|value| value.is_finite()));
            marks.push(Mark::Line { points, stroke: MESH });
            pace.spend(MESH_POINTS as u64 * point_cost(&self.checked)).await;
        }
        marks
    }

    /// Samples that land on nearly the same place share a label.
    fn places(&self, plot: &Plot, dots: &[Dot]) -> Vec<(Point, String)> {
        let (data, mut places) = (&self.checked.experiment.data, Vec::<(Point, String)>::new());
        for dot in dots.iter().filter(|_| dots.len() <= LABELLED && data.input_count() <= 3) {
            let inputs: Vec<String> =
                data.inputs[dot.row].iter().map(|x| x.0.to_string()).collect();
            let label = format!("({})", inputs.join(", ").replace('-', "−"));
            let is_near = |at: &Point| {
                (at[0] - dot.at[0]).abs() < 0.14 * plot.x.span()
                    && (at[1] - dot.at[1]).abs() < 0.06 * plot.y.span()
            };
            match places.iter_mut().find(|(at, _)| is_near(at)) {
                Some((_, labels)) => *labels += &format!(" {label}"),
                None => places.push((dot.at, label)),
            }
        }
        places
    }

    async fn picture(self, pace: &Pace) -> Picture {
        let mut dots = Vec::new();
        for row in thinned(self.checked.experiment.data.inputs.len()) {
            let class = self.classes.of_row(&self.checked.experiment.data, row);
            dots.push(Dot { row, at: self.place(&self.hidden(row)), class });
            pace.spend(1000 + 20 * point_cost(&self.checked)).await;
        }
        let mut plot = Plot::new(self.axis(0, &dots), self.axis(1, &dots));
        let regions = self.regions(&plot, pace).await.unwrap_or_default();
        let (mesh, places) = (self.mesh(pace).await, self.places(&plot, &dots));
        let (has_line, has_mesh) = (!regions.outline.is_empty(), !mesh.is_empty());
        plot.marks.extend(regions.shading.iter().cloned().chain([Mark::Grid]).chain(mesh));
        plot.marks.extend(regions.lines(LINE));
        plot.marks.extend(places.iter().map(|(at, text)| Mark::Label {
            at: *at,
            offset: [0.0, if at[1] < plot.y.at(0.5) { 20.0 } else { -20.0 }],
            text: text.clone(),
            ink: Ink::Text,
        }));
        Picture { plot, dots, has_line, has_mesh, places }
    }
}

fn axis_pickers(ui: &Ui, layer: usize, axes: [usize; 2]) -> Markup {
    let units = ui.checked.network.layers()[layer].units;
    let picker = |axis: usize, name: &str| {
        let options = (0..units).map(|unit| (unit, plain(&ui.symbols.output(layer, unit))));
        ui.select(&ui.t(name), axes[axis], options, move |bench, unit| {
            let chosen = with_axis(axes, axis, unit);
            bench.update_local(|view: &mut View| view.axes = Some(chosen));
        })
    };
    html! { @if units > 2 { (picker(0, "hidden-across")) (picker(1, "hidden-upwards")) } }
}

fn shown(ui: &Ui, picture: &Picture, sliced_at: Option<usize>) -> Markup {
    let mut description = ui.t("hidden-describe");
    for (at, inputs) in &picture.places {
        let [x, y] = at.map(|value| ui.bench.digits.label(value));
        description += &format!(" {inputs} → ({x}, {y});");
    }
    html! {
        (scatter(ui, picture.plot.clone(), picture.dots.clone(), &description))
        div.legend {
            (key(LINE, ui.t(if picture.has_line { "hidden-line" } else { "hidden-no-line" })))
            @if picture.has_mesh { (key(MESH, ui.t("hidden-mesh"))) }
            @if !picture.places.is_empty() { span.note { (ui.t("hidden-labels")) } }
            @if let Some(row) = sliced_at { span.note { (ui.numbered("hidden-slice", row)) } }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (title, layers) = (ui.t("hidden-title"), ui.checked.network.layers());
    let Some(layer) = layers.len().checked_sub(2) else {
        return ui.panel("hidden", &title, html! {}, html! { p.hint { (ui.t("hidden-none")) } });
    };
    let units = layers[layer].units;
    let exist = |axes: &[usize; 2]| axes[0] != axes[1] && axes.iter().all(|&unit| unit < units);
    let axes = ui.bench.local::<View>().axes.filter(exist).unwrap_or([0, 1]);
    let sliced_at = (units > 2).then(|| ui.sample_index());
    let scene = Scene {
        checked: ui.checked.clone(),
        classes: ui.bench.classes.clone(),
        model: ui.frame.before.clone(),
        layer,
        axes,
        labels: axes.map(|unit| plain(&ui.symbols.output(layer, unit))),
        through: sliced_at.unwrap_or(0),
    };

    let key = (ui.moment(), scene.labels.clone(), sliced_at);
    let picture = ui.bench.cache.later("hidden", key, async move |pace| scene.picture(pace).await);
    let body = match &picture.latest {
        Some(picture) => shown(ui, picture, sliced_at),
        None => html! { div.plot {} },
    };
    ui.panel("hidden", &title, axis_pickers(ui, layer, axes), body)
}
