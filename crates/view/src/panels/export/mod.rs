//! The dialog that saves the trace, the pictures and the network as files.

mod formats;
mod numpy;
mod solution;
mod steps;
mod trace;
mod weights;

use maud::{Markup, html};
use perceptron_core::Job;
use perceptron_lab::{Checked, Model, message};

use crate::{
    Download, Workbench,
    bench::Local,
    text::Language,
    ui::{Icon, Ui},
};
use formats::Format;
pub use solution::panel as solution;
use trace::Trace;

#[derive(Clone, Default)]
struct Choices {
    /// The steps to write out. `None` is the start or the end of the run.
    first: Option<u64>,
    last: Option<u64>,
    /// Whether the network is taken at the step shown, and not at the end.
    at_step: bool,
    picture_failed: bool,
}

impl Local for Choices {
    const NAME: &'static str = "export";
}

pub fn button(ui: &Ui) -> Markup {
    let title = ui.t("export-title");
    let open = ui.click(|bench| {
        bench.update_local(|choices: &mut Choices| *choices = Choices::default());
        // What is saved must hold still.
        if bench.is_playing() {
            bench.toggle_play();
        }
        bench.dialog = Some("export");
    });
    html! {
        button.export type="button" aria-label=(title) title=(title) data-click=(open) {
            (Icon::Export) span.wide-only { (title) }
        }
    }
}

/// Whether a panel's markup has a plot or a drawing in it.
pub fn has_picture(markup: &Markup) -> bool {
    let mut tags = markup.0.split("<svg").skip(1).filter_map(|rest| rest.split('>').next());
    markup.0.contains("data-plot=\"") || tags.any(|tag| tag.contains(" role=\""))
}

fn section(ui: &Ui, id: &str, body: Markup) -> Markup {
    html! { section id=(id) { h3 { (ui.t(id)) } (body) } }
}

fn trace_files(ui: &Ui) -> Markup {
    let trace = Trace::new(ui);
    let (range, controls) = steps::range(ui, trace.most_steps());
    let save = |format: Format| {
        let (trace, range) = (trace.clone(), range.clone());
        ui.button(format.name(), move |bench| {
            let (trace, range, replay) = (trace.clone(), range.clone(), bench.run.replay.clone());
            bench.saving =
                Some(Job::new(async move |pace| trace.file(format, &*replay, range, pace).await));
        })
    };
    html! {
        (controls)
        div.line { @for format in Format::ALL { (save(format)) } }
        p.hint { (ui.t("export-trace-digits")) }
    }
}

/// The element makes these files, since it alone knows the pictures' sizes and styles.
fn picture_files(ui: &Ui) -> Markup {
    let failed =
        ui.click(|bench| bench.update_local(|choices: &mut Choices| choices.picture_failed = true));
    html! {
        @for (panel, title) in ui.pictured.borrow().iter().filter(|(panel, _)| panel != "datasets") {
            div.line.picture {
                span { (title) }
                @for format in ["SVG", "PNG"] {
                    button type="button" data-picture=(panel) data-format=(format.to_lowercase())
                        data-failed=(failed)
                        aria-label=(ui.say(&message!("export-picture", text = title, format = format))) {
                        (format)
                    }
                }
            }
        }
        @if ui.pictured.borrow().is_empty() { p.hint { (ui.t("export-no-pictures")) } }
        @if ui.bench.local::<Choices>().picture_failed {
            p.field-error role="alert" { (ui.t("export-picture-failed")) }
        }
    }
}

type Writer = fn(&Checked, &dyn Model, u64, Language) -> Download;

fn network_files(ui: &Ui) -> Markup {
    let at_step = ui.bench.local::<Choices>().at_step;
    let save = |write: Writer| {
        move |bench: &mut Workbench| {
            let step = if at_step { bench.position() } else { bench.last_step_shown() };
            let (checked, replay) = (bench.checked().clone(), bench.run.replay.clone());
            let language = bench.host.language;
            bench.saving = Some(Job::new(async move |pace| {
                write(&checked, &*replay.model(step, pace).await, step, language)
            }));
        }
    };
    let moments = [
        (false, ui.say(&message!("export-at-end", step = ui.bench.last_step_shown()))),
        (true, ui.say(&message!("export-at-step", step = ui.bench.position()))),
    ];
    html! {
        @if ui.checked.rule().takes_steps() {
            (ui.select(&ui.t("export-moment"), at_step, moments, |bench, at_step| {
                bench.update_local(|choices: &mut Choices| choices.at_step = at_step);
            }))
        }
        div.line {
            (ui.button(ui.t("export-weights"), save(weights::file)))
            (ui.button(ui.t("export-numpy"), save(numpy::file)))
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let paper = html! {
        div.line { (ui.button(ui.t("export-preview"), |bench| bench.dialog = Some("solution"))) }
        p.hint { (ui.t("export-paper-hint")) }
    };
    // Least squares has no weights until it has run.
    let has_run = !ui.bench.session.lesson.no_run && ui.frame.started;
    html! {
        div.choices {
            @if has_run { (section(ui, "export-trace", trace_files(ui))) }
            (section(ui, "export-pictures", picture_files(ui)))
            @if has_run {
                (section(ui, "export-network", network_files(ui)))
                (section(ui, "export-paper", paper))
            }
        }
        div.line #export-progress role="status" {
            @if ui.bench.saving.is_some() {
                (ui.t("export-preparing"))
                (ui.button(ui.t("export-cancel"), |bench| bench.saving = None))
            }
        }
    }
}
