//! Every Boolean function of two or three inputs. Choosing one makes it the experiment's table.

use std::{fmt::Write, rc::Rc};

use maud::{Markup, html};
use perceptron_core::{
    Activation, Exact, Pace,
    separability::{Problem, Proof, separate},
};
use perceptron_lab::{
    Experiment,
    edit::Keep,
    experiment::{Data, LayerSpec, to_matrix},
    message,
};

use super::{
    given,
    proof::projection::{cube_corner, cube_edges},
};
use crate::{
    Workbench,
    ui::{Event, Ui},
};

const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End";

#[derive(Clone, Copy, PartialEq)]
struct Function {
    inputs: usize,
    /// Bit r is the output in row r of the truth table.
    outputs: usize,
}

/// The separable functions and then the others, each with its picture.
type Shelves = [Vec<(Function, Markup)>; 2];

impl Function {
    fn of(data: &Data) -> Option<Self> {
        let inputs = Some(data.input_count()).filter(|inputs| matches!(inputs, 2 | 3))?;
        let targets = data.targets.as_ref().filter(|_| data.truth_table_low().is_some())?;
        let mut outputs = 0;
        for (x, target) in data.inputs.iter().zip(targets) {
            let row = x.iter().fold(0, |row, x| row << 1 | usize::from(x.0 == Exact::ONE));
            outputs |= usize::from(target[0].0 == Exact::ONE) << row;
        }
        Some(Self { inputs, outputs })
    }

    fn rows(self) -> impl Iterator<Item = (usize, bool)> {
        (0..1 << self.inputs).map(move |row| (row, self.outputs >> row & 1 == 1))
    }

    /// The column of outputs, read downwards.
    fn column(self) -> String {
        self.rows().map(|(_, high)| if high { '1' } else { '0' }).collect()
    }

    fn choose(self, bench: &mut Workbench) {
        let data = given::truth_table(self.inputs, self.outputs);
        let chosen = Experiment::untrained(data, vec![LayerSpec::random(Activation::Step, 1)]);
        bench.edit(Keep::Other, |experiment| *experiment = chosen);
    }

    /// The square or cube of inputs, with each corner's class on it.
    fn picture(self) -> Markup {
        // In a small cube the circles must stand out from the squares at a glance.
        let (scale, square, circle) =
            if self.inputs == 2 { (20.0, 6.2, 8.4) } else { (14.5, 3.2, 7.0) };
        let far = cube_corner((1 << self.inputs) - 1);
        let place = |corner: usize| {
            let [x, y] = cube_corner(corner);
            [16.0 + (x - far[0] / 2.0) * scale, 16.0 - (y - far[1] / 2.0) * scale]
        };
        let [mut edges, mut circles, mut squares] = [const { String::new() }; 3];
        for [[x, y], [to_x, to_y]] in cube_edges(self.inputs).map(|ends| ends.map(place)) {
            _ = write!(edges, "M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
        }
        for (row, high) in self.rows() {
            let [x, y] = place(row.reverse_bits() >> (usize::BITS as usize - self.inputs));
            _ = write!(if high { &mut circles } else { &mut squares }, "M{x:.1} {y:.1}h.01");
        }
        html! {
            svg viewBox="0 0 32 32" aria-hidden="true" {
                path.edges d=(edges) {}
                path.low d=(squares) stroke-width=(square) {}
                path.high d=(circles) stroke-width=(circle) {}
            }
        }
    }
}

async fn sorted(inputs: usize, pace: &Pace) -> Shelves {
    let corners = to_matrix(&given::truth_table(inputs, 0).inputs);
    let mut shelves = Shelves::default();
    // Those with the fewest 1s come first.
    let (rows, all) = (corners.len() as u32, (0..1_usize << corners.len()).rev());
    let with = |ones| all.clone().filter(move |outputs| outputs.count_ones() == ones);
    for function in (0..=rows).flat_map(with).map(|outputs| Function { inputs, outputs }) {
        let high: Vec<bool> = function.rows().map(|(_, high)| high).collect();
        let proof = separate(&Problem::free(&corners, &high), pace).await;
        let shelf = usize::from(matches!(proof, Proof::Inseparable { .. }));
        shelves[shelf].push((function, function.picture()));
        pace.spend(30_000).await;
    }
    shelves
}

fn tile(ui: &Ui, function: Function, picture: &Markup, chosen: bool) -> Markup {
    let column = function.column();
    let name = (function.inputs == 2).then(|| ui.t(&format!("function-{column}")));
    let label = format!("{} {column}", name.as_deref().unwrap_or_default());
    html! {
        span role="option" id=(format!("function-{column}")) aria-selected=(chosen)
            aria-label=(label.trim()) title=(column)
            data-click=(ui.click(move |bench| function.choose(bench))) {
            (picture) @if let Some(name) = name { span { (name) } }
        }
    }
}

/// One stop for Tab, within which the arrow keys choose.
fn list(ui: &Ui, shelves: &Rc<Shelves>, chosen: Option<Function>) -> Markup {
    let order: Vec<Function> = shelves.iter().flatten().map(|(function, _)| *function).collect();
    let keys = ui.on(move |bench, event| {
        let Event::Key(key) = event else { return };
        let (now, last) = (Function::of(&bench.experiment().data), order.len() - 1);
        let next = match (&*key, order.iter().position(|function| Some(*function) == now)) {
            ("End", _) => last,
            ("ArrowLeft" | "ArrowUp", Some(place)) => place.saturating_sub(1),
            ("ArrowRight" | "ArrowDown", Some(place)) => last.min(place + 1),
            _ => 0,
        };
        order[next].choose(bench);
    });
    let active = chosen.map(|function| format!("function-{}", function.column()));
    let titles = [
        message!("gallery-separable", count = shelves[0].len()),
        message!("gallery-inseparable", count = shelves[1].len()),
    ];
    html! {
        div.function-list.many[shelves[1].len() > 16] role="listbox" tabindex="0"
            aria-label=(ui.t("gallery-title")) aria-activedescendant=[active]
            data-key=(keys) data-keys=(KEYS) {
            @for (index, (shelf, title)) in shelves.iter().zip(&titles).enumerate() {
                div role="group" aria-label=(ui.say(title)) {
                    p.good[index == 0].bad[index == 1] aria-hidden="true" { (ui.say(title)) }
                    @for (function, picture) in shelf {
                        (tile(ui, *function, picture, chosen == Some(*function)))
                    }
                }
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let chosen = Function::of(&ui.experiment.data);
    let inputs = chosen.map_or(2, |function| function.inputs);
    let work = async move |pace: &_| sorted(inputs, pace).await;
    let shelves = ui.bench.cache.later("gallery", inputs, work).ready();
    let tools = html! {
        span.segments role="group" aria-label=(ui.t("inputs")) {
            @for count in [2, 3] {
                // Each gallery opens on the AND of its inputs.
                @let and = Function { inputs: count, outputs: 1 << ((1 << count) - 1) };
                @let label = ui.say(&message!("gallery-inputs", count = count));
                (ui.toggle(label, count == inputs, move |bench| if count != inputs { and.choose(bench) }))
            }
        }
    };
    let body = html! {
        @match &shelves {
            Some(shelves) => (list(ui, shelves, chosen)),
            None => p.hint { (ui.t("counts-counting")) },
        }
    };
    ui.panel("functions", &ui.t("gallery-title"), tools, body)
}
