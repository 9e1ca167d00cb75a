//! The worked solution, laid out for paper: what is given, every step's arithmetic, and the result.

use std::{cell::RefCell, ops::RangeInclusive, rc::Rc};

use maud::{Markup, html};
use perceptron_core::Rule;
use perceptron_lab::{Model, Value, message};

use super::steps;
use crate::{
    bench::Frame,
    diagnosis::diagnose,
    lesson::WORKBENCH,
    panels::{import, settings, step},
    text::{grouped, math},
    ui::{Ui, column_heading},
};

const MOST_STEPS: usize = 100;
const MOST_LINES: usize = 600;
/// A longer sheet fills in over several frames.
const LINES_AT_ONCE: usize = 150;
const MOST_ROWS: usize = 40;
const MOST_COLUMNS: usize = 12;
const MOST_UNITS: usize = 40;

struct Solved {
    frames: Vec<Frame>,
    start: Rc<dyn Model>,
    /// The steps that have been typeset so far.
    steps: RefCell<Vec<Markup>>,
}

fn samples(ui: &Ui) -> Markup {
    let (data, symbols) = (&ui.experiment.data, ui.symbols);
    let (inputs, targets) = (data.input_count(), data.target_count());
    let (rows, fits) = (data.inputs.len(), inputs + targets <= MOST_COLUMNS);
    let cells = |row: usize| {
        data.inputs[row].iter().chain(data.targets.iter().flat_map(move |rows| &rows[row]))
    };
    html! {
        @if fits && rows <= MOST_ROWS {
            table {
                thead { tr {
                    th scope="col" { (ui.t("export-row")) }
                    @for at in 0..inputs { th scope="col" { (column_heading(ui.input_name(at), &symbols.raw_input(at))) } }
                    @for at in 0..targets { th scope="col" { (column_heading(ui.target_name(at), &symbols.target(at))) } }
                } }
                tbody { @for row in 0..rows { tr {
                    td { (row + 1) }
                    @for cell in cells(row) { td { (ui.num(&cell.0.clone().into())) } }
                } } }
            }
        } @else {
            p { (ui.say(&message!("solution-size", rows = rows, inputs = inputs))) }
        }
        @if let Some(scales) = &ui.checked.scales { (import::standardising(ui, data, scales)) }
        @for (index, feature) in ui.experiment.features.iter().flatten().enumerate().take(MOST_UNITS) {
            p.formula { (math(&symbols.input(0, index + ui.checked.network.bias.slots()))) " = " (feature) }
        }
    }
}

fn weights(ui: &Ui, model: &dyn Model) -> Markup {
    let network = &ui.checked.network;
    let line = |places: std::ops::Range<usize>| {
        let at = network.position(places.start);
        let values: Vec<Value> = places.clone().map(|place| model.weight(place)).collect();
        let name = |line: crate::text::Formula, at| line.sym(ui.symbols.weight(places.start + at));
        let line = ui.formula().sym(ui.symbols.row(at.layer, at.unit)).sym(" = (");
        line.join(places.len(), ", ", name).sym(")").equals_vector(&values)
    };
    html! {
        @for places in network.rows().take(MOST_UNITS) { p.formula { (line(places)) } }
        @if network.unit_count() > MOST_UNITS { p { "…" } }
    }
}

/// A step, or else a sample under a rule that takes none. `number` counts from 1.
fn worked(ui: &Ui, frame: &Frame, number: u64) -> Markup {
    html! {
        section.worked id=(format!("worked-{number}")) {
            @if let Some(taken) = &frame.step {
                @let place = message!("solution-step", step = grouped(taken.number), epoch = grouped(taken.epoch));
                h4 { (ui.say(&place)) }
                (ui.at(frame, step::solution::of_step))
            } @else {
                (ui.at(frame, |ui| step::solution::of_sample(ui, number as usize - 1)))
            }
        }
    }
}

/// Tells whether all of `range` is now typeset.
fn typeset_more(ui: &Ui, solved: &Solved, range: RangeInclusive<u64>) -> bool {
    let mut steps = solved.steps.borrow_mut();
    // Samples share their one frame.
    let mut rest = range.zip(solved.frames.iter().cycle()).skip(steps.len());
    let count = LINES_AT_ONCE.div_ceil(step::solution::lines(ui));
    steps.extend(rest.by_ref().take(count).map(|(number, frame)| worked(ui, frame, number)));
    let is_whole = rest.next().is_none();
    if !is_whole {
        // The end of this job brings the next rendering.
        ui.bench.cache.later("solution-more", steps.len(), async |pace| pace.rest().await);
    }
    is_whole
}

fn sheet(ui: &Ui, solved: &Solved) -> Markup {
    let (rule, diagnosis, end) = (ui.checked.rule(), diagnose(ui), ui.bench.last_step_shown());
    let replay = ui.bench.run.replay.clone();
    let last =
        ui.bench.cache.later("solution-end", (ui.bench.revision(), end), async move |pace| {
            replay.model(end, pace).await
        });
    let title = match ui.bench.lesson() {
        WORKBENCH => ui.t("title"),
        lesson => ui.t(&format!("lesson-{lesson}-title")),
    };
    let moment = ui.say(&message!("solution-moment", step = ui.frame.position));
    let moment = if rule.takes_steps() { &moment } else { "" };
    html! {
        article.solution-sheet #solution-sheet {
            p.title { (title) " · " (ui.t("solution-title")) }
            h3 { (ui.t("solution-given")) }
            p { (settings::summary::line(ui)) }
            @if rule.takes_steps() {
                p.formula { (ui.formula().sym("η = ").num(&ui.experiment.training.rate().into())) }
            }
            @if rule != Rule::LeastSquares { (weights(ui, &*solved.start)) }
            (samples(ui))
            h3 { (ui.t("working")) }
            @if step::solution::is_abridged(ui) { p.hint { (ui.t("solution-abridged")) } }
            @for step in solved.steps.borrow().iter() { (step) }
            section.worked {
                h3 { (ui.t("solution-result")) }
                p {
                    strong { (ui.prose(&diagnosis.headline)) }
                    @for advice in &diagnosis.advice { (ui.gap()) (ui.prose(advice)) }
                }
                @if let Some(last) = last.ready().filter(|_| rule != Rule::None) {
                    @if end > 0 { p.hint { (ui.say(&message!("solution-weights", step = end))) } }
                    (weights(ui, &**last))
                }
            }
            div.figures data-figures=(moment) {
                p.hint { (ui.say(&message!("solution-figures", step = ui.frame.position))) }
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let most = (MOST_LINES / step::solution::lines(ui)).clamp(1, MOST_STEPS);
    let (range, controls) = steps::range(ui, most as u64);
    let positions = if ui.checked.rule().takes_steps() { range.clone() } else { 0..=0 };
    let (bench, replay) = (ui.bench, ui.bench.run.replay.clone());
    let key = (bench.revision(), range.clone(), bench.host.language, bench.digits);
    let solved = bench.cache.later("solution", key, async move |pace| {
        let mut frames = Vec::new();
        for position in positions {
            frames.push(Frame::at(&*replay, position, pace).await);
        }
        Solved { frames, start: replay.model(0, pace).await, steps: RefCell::default() }
    });
    let solved = solved.ready();
    let is_whole = solved.as_ref().is_some_and(|solved| typeset_more(ui, solved, range));
    html! {
        div.sections {
            div #solution-controls { (controls) }
            div.line #solution-actions {
                button.primary type="button" data-print-solution[is_whole] aria-disabled=[(!is_whole).then_some("true")] {
                    (ui.t("solution-print"))
                }
                (step::digits_picker(ui))
            }
            @match solved {
                Some(solved) => (sheet(ui, &solved)),
                None => p.hint role="status" { (ui.t("export-preparing")) },
            }
        }
    }
}
