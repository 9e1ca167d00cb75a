//! Accuracy and the confusion matrix, or the share of variance explained.

use maud::{Markup, html};
use perceptron_lab::{
    message,
    score::{Confusion, Score, Task, scores},
};

use super::percent;
use crate::{
    bench::Local,
    plot::Class,
    ui::{Ui, class_mark},
};

/// A larger matrix could not be read.
const MOST_CLASSES: usize = 26;

#[derive(Clone, Default)]
struct Part {
    /// Whether the matrix counts the training rows although there are test rows.
    training: bool,
}

impl Local for Part {
    const NAME: &'static str = "scores";
}

fn class_heading(ui: &Ui, class: usize) -> Markup {
    let two = matches!(ui.checked.task(), Some(Task::TwoClasses { .. }));
    let (mark, spoken) = match two {
        true => (Class::of_side(class == 1), ui.t(["class-low", "class-high"][class])),
        false => (Class::Of(class), ui.numbered("class-number", class)),
    };
    html! {
        @if !super::letters::apply(ui) { (class_mark(mark)) }
        @match ui.experiment.data.class_name(class) {
            Some(name) => (name),
            None => span.unseen { (spoken) },
        }
    }
}

fn matrix(ui: &Ui, Confusion { counts, undecided }: &Confusion) -> Markup {
    let ties = undecided.iter().any(|&count| count > 0);
    html! {
        div.confusion tabindex="0" role="group" aria-label=(ui.t("playground-confusion")) {
            table {
                thead { tr {
                    td {}
                    @for class in 0..counts.len() { th scope="col" { (class_heading(ui, class)) } }
                    @if ties { th scope="col" { (ui.t("playground-tie")) } }
                } }
                tbody { @for (class, row) in counts.iter().enumerate() { tr {
                    th scope="row" { (class_heading(ui, class)) }
                    @for (given, &count) in row.iter().chain(ties.then_some(&undecided[class])).enumerate() {
                        td.hit[given == class].miss[given != class && count > 0] { (count) }
                    }
                } } }
            }
        }
    }
}

fn figure(ui: &Ui, part: &str, score: &Score) -> Markup {
    html! {
        div.figure {
            @if let (Some(right), Some(accuracy)) = (score.right, score.accuracy()) {
                span.caption { (ui.say(&message!("playground-accuracy", part = part))) }
                strong title=(ui.say(&message!("playground-right-of", right = right, count = score.rows))) { (percent(accuracy)) }
            } @else if let Some(explained) = score.explained {
                span.caption { (ui.prose(&message!("playground-explained", part = part))) }
                strong { (ui.bench.digits.label(explained)) }
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let Some(task) = ui.checked.task() else { return html! {} };
    let (checked, model, revision) =
        (ui.checked.clone(), ui.frame.after().clone(), ui.bench.revision());

    let later = ui.bench.cache.later("scores", ui.moment(), async move |pace| {
        (revision, scores(&checked, &*model, pace).await)
    });
    let latest = later.latest.as_deref().filter(|(of, _)| *of == revision);
    let on_training = ui.bench.local::<Part>().training;
    let shows_matrix = task.classes().is_some_and(|classes| classes <= MOST_CLASSES);
    let body = html! {
        @if let Some(scores) = latest.and_then(|(_, scores)| scores.as_ref()) {
            div.figures aria-busy=(later.pending) {
                (figure(ui, "training", &scores.training))
                @if let Some(test) = &scores.test { (figure(ui, "test", test)) }
            }
            @let counted = scores.test.as_ref().filter(|_| !on_training).unwrap_or(&scores.training);
            @if let Some(confusion) = counted.confusion.as_ref().filter(|_| shows_matrix) {
                p.caption { (ui.t("playground-confusion-key")) }
                (matrix(ui, confusion))
            }
            @if *task == Task::Values { p.hint { (ui.prose(&message!("playground-explained-hint"))) } }
        }
    };
    let parts = [(true, "playground-training-set"), (false, "playground-test-set")];
    let tools = html! {
        @if shows_matrix && !ui.checked.rows.test.is_empty() {
            @let options = parts.map(|(training, label)| (training, ui.t(label)));
            (ui.select(&ui.t("playground-confusion-of"), on_training, options, |bench, training| {
                bench.update_local(|part: &mut Part| part.training = training);
            }))
        }
    };
    ui.panel("scores", &ui.t("playground-scores"), tools, body)
}
