//! The values that a book prints, each read from the run and compared with the book's.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Exact, Pace};
use perceptron_lab::{Checked, Model, Replay, Value, message};

use crate::{
    text::{Symbols, math},
    ui::{Icon, Ui},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Moment {
    Start,
    Step(u64),
    End,
    /// One sample under the final weights.
    Row(usize),
}

/// In the order in which a step works them out. The numbers are a layer, a unit and a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quantity {
    Error,
    Net(usize, usize),
    Output(usize, usize),
    Delta(usize, usize),
    Weight(usize, usize, usize),
    Epochs,
}

struct Entry {
    moment: Moment,
    /// `None` for the number of epochs.
    symbol: Option<String>,
    printed: String,
    /// To as many places as the book gives. `None` if the run has no such value.
    found: Option<String>,
}

impl Entry {
    fn agrees(&self) -> bool {
        let number = |text: &str| text.parse::<Exact>().ok();
        self.found.as_deref().is_some_and(|found| number(found) == number(&self.printed))
    }
}

fn locate(pointer: &str, last_layer: usize) -> Option<(Moment, Quantity)> {
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        pointer.split('/').skip(1).partition(|part| part.parse::<usize>().is_ok());
    let numbers: Vec<usize> = numbers.iter().filter_map(|number| number.parse().ok()).collect();
    let step = |index: usize| Moment::Step(index as u64 + 1);
    Some(match (&words[..], &numbers[..]) {
        (["errors"], [0]) => (Moment::Start, Quantity::Error),
        (["epochs"], []) => (Moment::End, Quantity::Epochs),
        (["outputs"], &[row, unit]) => (Moment::Row(row), Quantity::Output(last_layer, unit)),
        (["weights"], &[l, u, column]) => (Moment::End, Quantity::Weight(l, u, column)),
        (["trace", "weights"], &[at, l, u, column]) => (step(at), Quantity::Weight(l, u, column)),
        (["trace", "samples", "net"], &[at, 0, l, u]) => (step(at), Quantity::Net(l, u)),
        (["trace", "samples", "output"], &[at, 0, l, u]) => (step(at), Quantity::Output(l, u)),
        (["trace", "samples", "delta"], &[at, 0, l, u]) => (step(at), Quantity::Delta(l, u)),
        _ => return None,
    })
}

fn in_order(values: Vec<(String, String)>, book: &Checked) -> Vec<((Moment, Quantity), String)> {
    let mut located = Vec::new();
    for (pointer, printed) in values {
        if let Some(place) = locate(&pointer, book.network.layers().len() - 1) {
            let index = located.partition_point(|(other, _)| *other < place);
            located.insert(index, (place, printed));
        }
    }
    located
}

/// Reads a finished run, whose network has the shape of the book's.
struct Reader {
    replay: Rc<dyn Replay>,
    checked: Rc<Checked>,
}

impl Reader {
    async fn value(&self, moment: Moment, quantity: Quantity, pace: &Pace) -> Option<Value> {
        let (steps, epochs, start) = {
            let history = self.replay.history().borrow();
            (history.steps, history.epochs, history.curve().first().copied())
        };
        let (before, after, row): (Rc<dyn Model>, _, _) = match moment {
            Moment::Start => return start?.error.map(Value::Float),
            Moment::Step(number) if number > steps => return None,
            Moment::Step(number) => {
                let step = self.replay.steps(number..=number, pace).await.pop()?;
                (step.before, step.after, step.samples[0] as usize)
            }
            Moment::End | Moment::Row(_) => {
                let model = self.replay.model(steps, pace).await;
                (model.clone(), model, if let Moment::Row(row) = moment { row } else { 0 })
            }
        };
        let record =
            (row < self.checked.experiment.data.inputs.len()).then(|| before.sample(row))?;
        match quantity {
            Quantity::Error => None,
            Quantity::Epochs => Some(Exact::integer(epochs as i64).into()),
            Quantity::Net(layer, unit) => record.layers[layer].nets.get(unit).cloned(),
            Quantity::Output(layer, unit) => record.layers[layer].outputs.get(unit).cloned(),
            Quantity::Delta(layer, unit) => record.layers[layer].deltas.get(unit).cloned(),
            Quantity::Weight(layer, unit, column) => {
                Some(after.weight(self.checked.network.layers()[layer].row(unit).start + column))
            }
        }
    }
}

fn symbol(symbols: Symbols, quantity: Quantity) -> Option<String> {
    Some(match quantity {
        Quantity::Epochs => return None,
        Quantity::Error => "E".into(),
        Quantity::Net(layer, unit) => symbols.net(layer, unit),
        Quantity::Output(layer, unit) => symbols.output(layer, unit),
        Quantity::Delta(layer, unit) => symbols.delta(layer, unit),
        Quantity::Weight(layer, unit, column) => {
            symbols.weight(symbols.checked.network.layers()[layer].row(unit).start + column)
        }
    })
}

fn entries(ui: &Ui, values: Vec<(String, String)>) -> Option<Rc<Vec<Entry>>> {
    let (session, notation) = (&ui.bench.session, ui.symbols.notation);
    let book = session.lesson.experiment(session.setup);
    let reader = Reader { replay: ui.bench.run.replay.clone(), checked: ui.checked.clone() };
    let key = (ui.bench.revision(), notation.opposite_delta, notation.course_letters);
    let work = async move |pace: &Pace| {
        let Ok(book) = Checked::new(book) else { return Vec::new() };
        let shape = |checked: &Checked| checked.network.nest(|_| ());
        let comparable = shape(&book) == shape(&reader.checked);
        let mut entries = Vec::new();
        for ((moment, quantity), mut printed) in in_order(values, &book) {
            let mut value =
                if comparable { reader.value(moment, quantity, pace).await } else { None };
            let places = printed.split_once('.').map_or(0, |(_, digits)| digits.len());
            if notation.opposite_delta && matches!(quantity, Quantity::Delta(..)) {
                value = value.map(|delta| delta.negated());
                printed = printed.strip_prefix('-').map_or(format!("-{printed}"), Into::into);
            }
            let found = value.map(|value| match value {
                Value::Float(float) if float.abs() < 1e9 => format!("{float:.places$}"),
                value => value.to_string(),
            });
            let symbol = symbol(Symbols { checked: &book, notation }, quantity);
            entries.push(Entry { moment, symbol, printed, found });
        }
        entries
    };
    ui.bench.cache.later("printed", key, work).ready()
}

fn shown(ui: &Ui, entry: &Entry) -> Markup {
    let typeset = |number: &str| number.replace('-', "−");
    html! {
        span.value {
            @match &entry.symbol {
                Some(symbol) => span.math { (math(symbol)) },
                None => (ui.t("printed-epochs")),
            }
            " = "
            span.found.bad[!entry.agrees()] { (entry.found.as_deref().map_or("—".into(), typeset)) }
            @if !entry.agrees() {
                " " span.note { (ui.say(&message!("printed-book-has", text = typeset(&entry.printed)))) }
            }
        }
        " "
    }
}

fn row(ui: &Ui, entries: &[Entry]) -> Markup {
    let (label, position) = match entries[0].moment {
        Moment::Start => (ui.t("printed-start"), Some(0)),
        Moment::Step(step) => (ui.say(&message!("printed-step", step = step)), Some(step)),
        Moment::End => (ui.t("printed-end"), Some(u64::MAX)),
        Moment::Row(row) => (ui.numbered("row-number", row), None),
    };
    let position = position.filter(|_| ui.checked.rule().takes_steps());
    let now =
        position.is_some_and(|step| step.min(ui.bench.run.history().steps) == ui.bench.position());
    html! {
        tr.now[now] {
            th scope="row" {
                @match position {
                    Some(step) => (ui.button(label, move |bench| bench.go_to(step))),
                    None => (label),
                }
            }
            td { @for entry in entries { (shown(ui, entry)) } }
        }
    }
}

pub fn table(ui: &Ui, values: Vec<(String, String)>) -> Markup {
    let entries = ui.bench.is_over().then(|| entries(ui, values)).flatten();
    let Some(entries) = entries else { return html! { p.hint { (ui.t("printed-waiting")) } } };
    let (count, differing) =
        (entries.len(), entries.iter().filter(|entry| !entry.agrees()).count());
    let (icon, tally) = match differing {
        0 => (Icon::Right, message!("printed-agree", count = count)),
        _ => (Icon::Wrong, message!("printed-differ", differing = differing, count = count)),
    };
    let rows = entries.chunk_by(|a, b| a.moment == b.moment);
    html! {
        p #printed-tally.good[differing == 0].bad[differing > 0] { (icon) (ui.say(&tally)) }
        div.values tabindex="0" role="group" aria-label=(ui.t("printed-values")) {
            table { tbody { @for entries in rows { (row(ui, entries)) } } }
        }
    }
}
