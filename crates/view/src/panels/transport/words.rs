//! What is said below the transport: the step, the run's outcome, and what an edit did besides.

use maud::{Markup, html};
use perceptron_lab::{Value, message};

use crate::{
    Workbench,
    diagnosis::{Tone, diagnose},
    ui::{Icon, Ui},
};

/// The step in one sentence, for a screen reader. It stays the same while steps fly by.
pub fn announcement(ui: &Ui) -> String {
    let following =
        ui.bench.is_playing() || (ui.bench.is_training() && ui.bench.session.position == u64::MAX);
    let Some(step) = ui.frame.step.as_ref().filter(|_| !following) else {
        return ui.t(if following { "announce-running" } else { "announce-start" });
    };
    let (number, epoch) = (step.number, step.epoch);
    let [row] = step.samples[..] else {
        return ui.say(&message!(
            "announce-batch",
            step = number,
            epoch = epoch,
            count = step.samples.len()
        ));
    };
    let record = step.before.sample(row as usize);
    let list = |values: &[Value]| {
        values.iter().take(4).map(|value| ui.num(value).text).collect::<Vec<_>>().join(", ")
    };
    let (net, output) = (list(&record.last().nets), list(&record.last().outputs));
    let moved = step.moves(0..ui.checked.network.weight_count());
    ui.say(&message!(
        "announce-step",
        step = number,
        row = row + 1,
        net = net,
        output = output,
        moved = moved
    ))
}

pub fn verdict(ui: &Ui) -> Markup {
    let (bench, diagnosis) = (ui.bench, diagnose(ui));
    html! {
        // Progress changes at every frame, so it is kept out of what a screen reader announces.
        @if bench.is_training() { p #training { strong { (ui.prose(&diagnosis.headline)) } } }
        p #outcome role="status" { @if !bench.is_training() {
            strong.good[diagnosis.tone == Tone::Good].bad[diagnosis.tone == Tone::Bad] { (ui.prose(&diagnosis.headline)) }
            @for advice in &diagnosis.advice { (ui.gap()) (ui.prose(advice)) }
        } }
        (diagnosis.evidence)
        @if bench.is_training() {
            progress aria-label=(ui.t("progress")) max=(ui.experiment.last_step().max(1)) value=(bench.run.history().steps) {}
        }
        @if !bench.is_over() {
            (ui.button(ui.t(if bench.playback.stopped { "resume" } else { "stop" }), |bench| bench.playback.stopped ^= true))
        }
    }
}

/// What the last edit changed besides what was asked.
pub fn notice(ui: &Ui) -> Markup {
    let bench = ui.bench;
    html! {
        div.notice #notice role="status" {
            @if !bench.notice.is_empty() {
                p { @for part in &bench.notice { (ui.say(part)) (ui.gap()) } }
                @if bench.notice[0].id != "not-changed" { (ui.button(ui.t("undo-this"), Workbench::undo)) }
                (ui.icon_button(Icon::Close, &ui.t("dismiss"), true, |bench| bench.notice.clear()))
            }
        }
    }
}
