//! What the chosen columns come to, and the button that takes them into the experiment.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::Pace;
use perceptron_lab::{
    Checked,
    edit::{self, Keep},
    experiment::Data,
    message,
    table::{self, Choice, Samples, Table},
};

use super::{Import, Source, notes::standardising, update};
use crate::{
    Workbench,
    panels::boundary::View,
    text::{shape, shortened},
    ui::{Ui, class_mark, named_class},
};

const CLASSES_LISTED: usize = 12;
/// Copying or checking a cell of the table.
const WORK_PER_CELL: u64 = 50;

fn target_kind(ui: &Ui, choice: &Choice) -> Markup {
    let kinds = [(true, ui.t("import-as-classes")), (false, ui.t("import-as-values"))];
    let (name, old) = (ui.t("import-target-is"), choice.clone());
    let menu = ui.select(&name, choice.classes, kinds, move |bench, classes| {
        let choice = Choice { classes, ..old.clone() };
        update(bench, |import| (import.choice, import.drop_bad_rows) = (Some(choice), false));
    });
    html! { label.pair { (name) (menu) } }
}

fn classes(ui: &Ui, samples: &Samples) -> Markup {
    let count = samples.classes.len();
    html! {
        @for (index, (label, rows)) in samples.classes.iter().enumerate().take(CLASSES_LISTED) {
            span.pair {
                (class_mark(named_class(index, count == 2)))
                (ui.say(&message!("import-class", text = shortened(label, 24), count = rows)))
            }
        }
        @if count > CLASSES_LISTED {
            span.hint { (ui.say(&message!("import-more", count = count - CLASSES_LISTED))) }
        }
    }
}

fn faults(ui: &Ui, import: &Import, samples: &Samples) -> Markup {
    let unlisted = samples.bad_rows - samples.faults.len();
    let drop = ui.say(&message!("import-drop-rows", count = samples.bad_rows));
    html! {
        div.trouble #import-faults {
            div role="alert" {
                @for fault in &samples.faults { p { (ui.say(fault)) } }
                @if unlisted > 0 { p { (ui.say(&message!("import-more", count = unlisted))) } }
            }
            @if samples.data.is_ok() {
                (ui.checkbox(drop, import.drop_bad_rows, |bench, drop| {
                    update(bench, |import| import.drop_bad_rows = drop);
                }))
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Plan {
    classes: bool,
    keep_network: bool,
    dropped: usize,
}

/// A table as it will be imported.
struct Prepared {
    data: Rc<Data>,
    /// With a network of its own, unless that is refused.
    starter: Option<Checked>,
}

/// Does the slow part of importing a large table between frames, so that the click is quick.
async fn prepare(mut data: Rc<Data>, standardise: bool, classes: bool, pace: &Pace) -> Prepared {
    let work =
        WORK_PER_CELL * (data.inputs.len() * (data.input_count() + data.target_count())) as u64;
    pace.spend(work).await;
    if data.standardise.is_some() != standardise {
        Rc::make_mut(&mut data).standardise = standardise.then_some(true);
        pace.spend(work).await;
    }
    let starter = Checked::new(table::starter(data.clone(), classes)).ok();
    pace.spend(work).await;
    // It is kept, and the data panel asks for it first.
    starter.as_ref().map(Checked::task);
    if data.is_large() {
        // The site stores it just after the click.
        data.written(pace).await;
    }
    Prepared { data, starter }
}

fn apply(bench: &mut Workbench, Prepared { data, starter }: &Prepared, plan: Plan) {
    let (before, rows, held_out) = (bench.revision(), data.inputs.len(), data.test_count());
    bench.notice.clear();
    let (old, endless) = (bench.checked().clone(), bench.is_endless());
    let mut experiment = old.experiment.clone();
    if plan.keep_network {
        edit::set_data(&mut experiment, data.clone());
    } else {
        experiment = table::starter(data.clone(), plan.classes);
        if endless {
            experiment.training.max_epochs = old.experiment.training.max_epochs;
            experiment.training.target_error = None;
        }
    }
    bench.edit_to(experiment, Keep::Activations, starter.as_ref().unwrap_or(&old));
    bench.dialog = None;
    if bench.revision() == before {
        return;
    }
    let shape = shape(&bench.checked().network);
    let news = [
        Some(message!("import-done", count = rows)),
        (plan.dropped > 0).then(|| message!("import-dropped", count = plan.dropped)),
        (held_out > 0).then(|| message!("import-held-out", count = held_out)),
        (!plan.keep_network).then(|| message!("import-network", shape = shape)),
    ];
    bench.notice.splice(..0, news.into_iter().flatten());
    bench.update_local(|view: &mut View| *view = View::default());
    bench.go_to(if endless { 0 } else { u64::MAX });
    if endless {
        bench.toggle_play();
    }
}

fn conclusion(
    ui: &Ui,
    import: &Import,
    choice: &Choice,
    samples: &Samples,
    data: &Rc<Data>,
) -> Markup {
    let standardise = import.standardise.unwrap_or(data.standardise.is_some());
    let fixed = ["weights", "rate", "rule"].iter().any(|part| ui.is_locked(part));
    let plan = Plan {
        classes: choice.classes,
        keep_network: import.keep_network || fixed,
        dropped: samples.bad_rows,
    };
    let (own, waits) = (data.clone(), samples.bad_rows > 0 && !import.drop_bad_rows);
    let source = import.source.as_ref().map(|source| source.number);
    let key = (source, &import.options, choice, standardise);
    let prepared = ui.bench.cache.later("import-prepared", key, async move |pace| {
        prepare(own, standardise, plan.classes, pace).await
    });
    let take = prepared.ready().filter(|_| !waits);
    let take = take.map(|prepared| ui.click(move |bench| apply(bench, &prepared, plan)));
    html! {
        div #import-standardising {
            (ui.checkbox(ui.t("import-standardise"), standardise, |bench, on| {
                update(bench, |import| import.standardise = Some(on));
            }))
            @if standardise { (standardising(ui, data, &samples.scales)) }
        }
        div.line.finish #import-finish {
            @if !fixed {
                (ui.checkbox(ui.t("import-keep"), import.keep_network, |bench, keep| {
                    update(bench, |import| import.keep_network = keep);
                }))
            }
            @if waits { span.hint { (ui.t("import-mend")) } }
            button.primary #import-apply type="button" aria-disabled=[take.is_none().then_some("true")]
                data-click=[take] {
                (ui.say(&message!("import-apply", count = data.inputs.len())))
            }
        }
    }
}

pub fn outcome(
    ui: &Ui,
    import: &Import,
    source: &Source,
    table: &Rc<Table>,
    choice: &Choice,
) -> Markup {
    let (own_table, own_choice) = (table.clone(), choice.clone());
    let key = (source.number, &import.options, choice);
    let samples = ui
        .bench
        .cache
        .later("import-samples", key, async move |pace| own_table.samples(&own_choice, pace).await);
    let samples = samples.ready();
    html! {
        div.line.spread #import-classes {
            (target_kind(ui, choice))
            @if let Some(samples) = &samples { (classes(ui, samples)) }
        }
        @if let Some(samples) = &samples {
            @if let Some(pair) = samples.lookalikes() {
                @let [a, b] = pair.map(|label| shortened(label, 24));
                p.hint { (ui.say(&message!("import-lookalikes", text = format!("“{a}” / “{b}”")))) }
            }
            @if samples.bad_rows > 0 { (faults(ui, import, samples)) }
            @match &samples.data {
                Ok(data) => (conclusion(ui, import, choice, samples, data)),
                Err(refusal) => p.trouble #import-unfit role="alert" { (ui.say(refusal)) },
            }
        } @else {
            p.hint role="status" { (ui.t("import-reading")) }
        }
    }
}
