//! The course's table of what each depth can enclose. Every cell is a network, run on its samples.

use std::{fmt::Write, rc::Rc};

use maud::{Markup, html};
use perceptron_core::{Exact, Pace};
use perceptron_lab::{Checked, Experiment, edit::Keep, experiment::Data, message};

use super::{
    sketch::{self, Sketch},
    steepness,
};
use crate::{
    classes::Classes,
    panels::capacity::{
        given,
        miniature::{miniature, shown},
    },
    plot::Plot,
    ui::{Icon, Ui},
};

/// A cell's network.
enum Shape {
    /// `[layer][unit][T, w1, w2]` in tenths, for regions that are open.
    Tenths(&'static [&'static [[i64; 3]]]),
    Polygons(&'static [&'static str]),
}

/// For no, one and two hidden layers: the network for XOR, and that for the interlocking classes.
const SHAPES: [[Shape; 2]; 3] = [
    [Shape::Tenths(&[&[[5, 10, 10]]]), Shape::Tenths(&[&[[4, -10, 10]]])],
    [
        Shape::Tenths(&[&[[5, 10, 10], [-15, -10, -10]], &[[15, 10, 10]]]),
        Shape::Polygons(&["-0.45 0.05  0.9 0  0.9 1.5  -0.45 1.45"]),
    ],
    [
        Shape::Polygons(&["-0.35 0.7  0.45 0.8  -0.05 1.45", "0.6 -0.3  1.4 -0.3  1 0.5"]),
        Shape::Polygons(&["-0.45 0  0.95 0  0.95 0.5  0 0.5  0 1  0.95 1  0.95 1.45  -0.45 1.45"]),
    ],
];

const XOR: usize = 0b0110;

/// Two hooks, each the other turned half round.
fn interlocking() -> Rc<Data> {
    let arms = [5, 1].into_iter().flat_map(|y| (-1..=3).map(move |x| [x, y]));
    let hook: Vec<[i64; 2]> = arms.chain((2..=4).map(|y| [-1, y])).collect();
    let sample = |quarters: [i64; 2], high| (quarters.map(|x| Exact::ratio(x, 4)).into(), high);
    let other = hook.iter().map(|at| sample(at.map(|x| 4 - x), false));
    given::two_classes(hook.iter().map(|&at| sample(at, true)).chain(other))
}

struct Cell {
    experiment: Experiment,
    sketch: Sketch,
    picture: Plot,
    right: usize,
}

async fn cell(shape: &Shape, data: &Rc<Data>, stop: Option<usize>, pace: &Pace) -> Option<Cell> {
    let mut sketch = Sketch::default();
    let weights = match shape {
        Shape::Tenths(layers) => {
            let unit = |row: &[i64; 3]| row.map(|tenths| Exact::ratio(tenths, 10)).into();
            layers.iter().map(|rows| rows.iter().map(unit).collect()).collect()
        }
        Shape::Polygons(texts) => {
            sketch.polygons = texts.iter().filter_map(|text| sketch::parse(text).ok()).collect();
            sketch::network(&sketch.polygons, pace).await.ok()?
        }
    };
    let experiment = Experiment::untrained(data.clone(), steepness::layers(weights, 1, stop));
    let checked = Rc::new(Checked::new(experiment.clone()).ok()?);
    let (model, classes) = (given::model(&checked, pace).await, Classes::new(&checked));
    let is_right = |&row: &usize| {
        let record = model.sample(row);
        classes.is_right(&record.last().outputs, &record.targets, false) == Some(true)
    };
    let right = (0..data.inputs.len()).filter(is_right).count();
    pace.spend(300_000).await;
    Some(Cell { experiment, sketch, picture: miniature(&checked, model, pace).await, right })
}

async fn cells(stop: Option<usize>, pace: &Pace) -> Vec<Option<Cell>> {
    let (tables, mut cells) = ([given::truth_table(2, XOR), interlocking()], Vec::new());
    for (shape, data) in SHAPES.iter().flat_map(|row| row.iter().zip(&tables)) {
        cells.push(cell(shape, data, stop, pace).await);
    }
    cells
}

/// The wiring of a network with so many hidden layers.
fn structure(hidden: usize) -> Markup {
    let columns = [&[2, 1][..], &[2, 3, 1], &[2, 3, 2, 1]][hidden];
    let nodes = |column: usize| {
        let count: i32 = columns[column];
        (0..count).map(move |node| (5 + 20 * column, 25 + 14 * node - 7 * count))
    };
    let (mut links, mut units) = (String::new(), String::new());
    for (column, (x, y)) in (0..columns.len()).flat_map(|c| nodes(c).map(move |node| (c, node))) {
        _ = write!(units, "M{x} {y}h.01");
        for (from_x, from_y) in column.checked_sub(1).into_iter().flat_map(nodes) {
            _ = write!(links, "M{from_x} {from_y}L{x} {y}");
        }
    }
    html! {
        svg.structure viewBox="0 0 70 36" aria-hidden="true" {
            path d=(links) stroke-width="0.7" {} path d=(units) stroke-width="7" {}
        }
    }
}

fn button(ui: &Ui, cell: &Cell, name: String) -> Markup {
    let (count, open) = (cell.experiment.data.inputs.len(), cell.experiment == *ui.experiment);
    let (experiment, sketch, all) =
        (cell.experiment.clone(), cell.sketch.clone(), cell.right == count);
    let content = html! {
        span.unseen { (name) " " }
        (shown(ui, &cell.picture))
        span.good[all].bad[!all] {
            (if all { Icon::Right } else { Icon::Wrong })
            (ui.say(&message!("comparison-tally", right = cell.right, count = count)))
        }
    };
    ui.toggle(content, open, move |bench| {
        bench.edit(Keep::Other, |old| old.clone_from(&experiment));
        if *bench.experiment() == experiment {
            bench.update_local(|old: &mut Sketch| old.clone_from(&sketch));
        }
    })
}

pub fn panel(ui: &Ui) -> Markup {
    let stop = steepness::of(ui.checked);
    let cells = ui.bench.cache.later("comparison", stop, async move |pace| cells(stop, pace).await);
    let (cells, tasks) = (cells.latest.unwrap_or_default(), ["comparison-xor", "comparison-hooks"]);
    let body = html! {
        fieldset disabled[sketch::is_locked(ui.bench) || ui.is_locked("data")] { table {
            thead { tr {
                th scope="col" { (ui.t("comparison-structure")) }
                @for task in tasks { th scope="col" { (ui.t(task)) } }
            } }
            tbody {
                @for hidden in 0..SHAPES.len() {
                    @let depth = ui.t(&format!("comparison-depth-{hidden}"));
                    tr {
                        th scope="row" {
                            (structure(hidden)) strong { (depth) }
                            (ui.t(&format!("comparison-region-{hidden}")))
                        }
                        @for (column, task) in tasks.into_iter().enumerate() {
                            td {
                                @if let Some(Some(cell)) = cells.get(2 * hidden + column) {
                                    (button(ui, cell, format!("{depth}, {}:", ui.t(task))))
                                }
                            }
                        }
                    }
                }
            }
        } }
    };
    let caption = html! { span.caption { (ui.t("comparison-hint")) } };
    ui.panel("comparison", &ui.t("comparison-title"), caption, body)
}
