//! What is said of a run that has no end, and of panels that cannot keep up with it.

use maud::{Markup, html};
use perceptron_lab::{Trend, message};

use crate::{Workbench, text::prose, ui::Ui};

/// Too few epochs show no trend.
const TREND_EPOCHS: u64 = 40;

/// The line below the transport.
pub fn line(ui: &Ui) -> Markup {
    let bench = ui.bench;
    let at_front = bench.position() == bench.last_step_shown();
    let epochs = bench.position() / ui.experiment.steps_per_epoch();
    let note = || {
        let id = format!("lesson-{}-{}-note", bench.lesson(), bench.session.setup().id);
        bench.host.language.find(&id, &[]).filter(|_| !bench.is_edited())
    };
    let trend = || bench.run.history().trend().filter(|_| at_front && epochs >= TREND_EPOCHS);
    let text = match (bench.is_playing(), bench.is_training()) {
        (true, _) => note().unwrap_or_else(|| ui.t("playground-playing")),
        (false, true) => ui.t("playground-catching-up"),
        (false, false) => match trend() {
            Some(Trend::Growing) => ui.t("playground-growing"),
            Some(Trend::Stuck) => ui.t("playground-level"),
            Some(Trend::Falling) => ui.t("playground-falling"),
            None => note().unwrap_or_else(|| ui.t("playground-paused")),
        },
    };
    html! {
        p #outcome role="status" { (prose(&text)) }
        @if bench.is_training() && !bench.is_playing() {
            (ui.button(ui.t("stop"), |bench| bench.go_to(bench.position())))
        }
    }
}

/// Stands in for a panel that spells out single steps, while they pass too fast to read.
pub fn stand_in(ui: &Ui, name: &str) -> Option<Markup> {
    let title = match name {
        _ if !ui.bench.is_racing() => return None,
        "step" => "this-step",
        "trace" => "training-trace",
        "data" => "samples",
        "settings" if ui.bench.shows("tuning") => "training",
        _ => return None,
    };
    let body = html! {
        div.stand-in { (ui.button(ui.say(&message!("playground-pause-to-read")), Workbench::toggle_play)) }
    };
    Some(ui.panel(name, &ui.t(title), html! {}, body))
}
