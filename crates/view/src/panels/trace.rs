//! The table of steps. Row 0 is the start.

use std::{ops::Range, rc::Rc};

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{Model, SampleRecord, Step, Value, message};

use crate::{
    text::{grouped, math},
    ui::{Link, Ui},
};

/// Larger networks show the weights of the chosen unit.
const WEIGHT_COLUMNS: usize = 24;
/// A vector of up to this many weights stays in view while the rest of its row scrolls.
const PINNED_WEIGHTS: usize = 4;

/// A step, with its summed error and its first sample.
struct Row {
    step: Step,
    first: SampleRecord,
    error: Option<f64>,
}

struct Rows {
    revision: u64,
    start: Rc<dyn Model>,
    rows: Vec<Row>,
}

fn rows(ui: &Ui, numbers: Range<u64>) -> Option<Rc<Rows>> {
    let (replay, revision) = (ui.bench.run.replay.clone(), ui.bench.revision());
    let cost = 1000 + 8 * ui.checked.network.weight_count() as u64;
    let later = ui.bench.cache.later("trace", (revision, numbers.clone()), async move |pace| {
        let mut rows = Vec::new();
        for step in replay.steps(numbers.start.max(1)..=numbers.end - 1, pace).await {
            let first = step.before.sample(step.samples[0] as usize);
            let mut error = first.error.as_ref().map(Value::to_f64);
            for &other in &step.samples[1..] {
                error = error
                    .zip(step.before.sample(other as usize).error)
                    .map(|(sum, term)| sum + term.to_f64());
                pace.spend(cost).await;
            }
            rows.push(Row { step, first, error });
            pace.spend(cost).await;
        }
        Rows { revision, start: replay.model(0, pace).await, rows }
    });
    later.latest.filter(|rows| rows.revision == revision)
}

/// Which columns the table has.
struct Columns {
    /// One sample a step, so that its values fit on the row.
    sample: bool,
    /// One unit, so that its weights fit in one cell as a vector.
    vectors: bool,
    error: bool,
    weights: Range<usize>,
}

impl Columns {
    fn new(ui: &Ui) -> Self {
        let (network, (layer, unit)) = (&ui.checked.network, ui.unit());
        let row = network.layers()[layer].row(unit);
        Self {
            sample: ui.experiment.batch_size() == 1,
            vectors: network.unit_count() == 1,
            error: ui.checked.rule() == Rule::Backprop,
            weights: match network.weight_count() {
                count if count <= WEIGHT_COLUMNS => 0..count,
                _ => row.start..row.end.min(row.start + WEIGHT_COLUMNS),
            },
        }
    }

    fn titles(&self, ui: &Ui) -> Vec<Markup> {
        let symbol = |symbol: &str| html! { span.math { (math(symbol)) } };
        // Several outputs stand in one cell, under the letter without its number.
        let letter = |name: String| symbol(name.split(['_', '^']).next().unwrap_or_default());
        let last = ui.checked.network.layers().len() - 1;
        let mut titles = vec![html! { (ui.t("step-column")) }, html! { (ui.t("epoch")) }];
        if self.sample {
            titles.push(symbol("X"));
            titles
                .extend(ui.experiment.data.targets.as_ref().map(|_| letter(ui.symbols.target(0))));
            titles.extend([letter(ui.symbols.net(last, 0)), letter(ui.symbols.output(last, 0))]);
        } else {
            titles.push(html! { (ui.t("samples")) });
        }
        titles.extend(self.error.then(|| symbol("E")));
        if self.vectors {
            titles.extend([symbol("ΔW"), ui.prose(&message!("weights-after"))]);
        } else {
            titles.extend(
                self.weights
                    .clone()
                    .map(|place| ui.linked(Link::Weight(place), symbol(&ui.symbols.weight(place)))),
            );
        }
        titles
    }

    fn weight_cells(&self, ui: &Ui, model: &dyn Model) -> Vec<Markup> {
        let weights: Vec<Value> = self.weights.clone().map(|place| model.weight(place)).collect();
        match self.vectors {
            true => vec![list(ui, &weights)],
            false => weights.iter().map(|weight| html! { (ui.num(weight)) }).collect(),
        }
    }

    fn cells(&self, ui: &Ui, Row { step, first, error }: &Row) -> Vec<Markup> {
        let mut cells = vec![html! { (grouped(step.number)) }, html! { (grouped(step.epoch)) }];
        if self.sample {
            cells.push(ui.linked(Link::Sample(first.index), list(ui, &first.layers[0].inputs)));
            cells.extend((!first.targets.is_empty()).then(|| list(ui, &first.targets)));
            cells.extend([list(ui, &first.last().nets), list(ui, &first.last().outputs)]);
        } else {
            let listed =
                step.samples.iter().take(6).map(|row| (row + 1).to_string()).collect::<Vec<_>>();
            cells.push(html! { (listed.join(", ")) @if step.samples.len() > 6 { ", …" } });
        }
        cells.extend(
            error.filter(|_| self.error).map(|error| html! { (ui.num(&Value::Float(error))) }),
        );
        if self.vectors {
            let change: Vec<Value> = self.weights.clone().map(|place| step.change(place)).collect();
            cells.push(if change.iter().all(Value::is_zero) {
                html! { (ui.t("no-change")) }
            } else {
                list(ui, &change)
            });
        }
        cells.extend(self.weight_cells(ui, &*step.after));
        cells
    }
}

fn list(ui: &Ui, values: &[Value]) -> Markup {
    match values {
        [only] => html! { (ui.num(only)) },
        _ => html! { (ui.formula().vector(values)) },
    }
}

pub fn panel(ui: &Ui) -> Markup {
    if !ui.checked.rule().takes_steps() {
        return html! {};
    }
    let position = ui.bench.position();
    let window = ui.window("trace", ui.bench.run.history().steps + 1, position);
    let columns = Columns::new(ui);
    let (titles, loaded) = (columns.titles(ui), rows(ui, window.rows.clone()));
    let cells = |number: u64| {
        let loaded = loaded.as_ref()?;
        if number > 0 {
            return loaded
                .rows
                .iter()
                .find(|row| row.step.number == number)
                .map(|row| columns.cells(ui, row));
        }
        let weights = columns.weight_cells(ui, &*loaded.start);
        let blanks = vec![html! {}; titles.len() - weights.len() - 1];
        Some([vec![html! { "0" }], blanks, weights].concat())
    };
    let body = html! {
        @for number in window.rows.clone() {
            @let (hold, first) = (ui.hold(&window), window.rows.start);
            tr.now[number == position].ahead[number > position] aria-rowindex=(number + 2)
                data-click=(ui.click(move |bench| { hold(bench, first); bench.go_to(number) })) {
                @match cells(number) {
                    Some(cells) => @for cell in cells { td { (cell) } },
                    None => { td { (grouped(number)) } td colspan=(titles.len() - 1) { "…" } },
                }
            }
        }
    };
    let (title, head) =
        (ui.t("training-trace"), html! { @for title in &titles { th scope="col" { (title) } } });
    let caption =
        html! { @if !columns.vectors { span.caption { (ui.t("weights-after-each-step")) } } };
    let is_short = columns.vectors && columns.weights.len() <= PINNED_WEIGHTS;
    let table = html! { div.steps.pinned[is_short] { (ui.scroller(&window, &title, head, body)) } };
    ui.panel("trace", &title, caption, table)
}
