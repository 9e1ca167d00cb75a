//! The buttons and scrubber that move through a run.

mod words;

use maud::{Markup, html};
use perceptron_lab::message;

use super::playground::status;
pub use super::playground::status::stand_in;
use crate::{
    Workbench,
    bench::Speed,
    text::grouped,
    ui::{Event, Icon, Ui},
};
pub use words::notice;
use words::{announcement, verdict};

/// Steps a second.
const SPEEDS: [u32; 8] = [1, 3, 10, 30, 100, 1000, 10_000, 1_000_000];
const ENDLESS_SPEEDS: [Speed; 8] = {
    use Speed::*;
    [Steps(1), Steps(10), Epochs(1), Epochs(10), Epochs(30), Epochs(100), Epochs(1000), Full]
};
/// Runs up to this long have their corrections marked on the scrubber.
const MARKED_STEPS: u64 = 120;

pub const SHORTCUTS: &str = "ArrowLeft ArrowRight Home End Space C E Mod+Z Mod+Shift+Z Mod+Y";

pub fn shortcut(bench: &mut Workbench, event: Event) {
    let Event::Key(key) = event else { return };
    match &*key {
        "ArrowLeft" => bench.step_by(-1),
        "ArrowRight" => bench.step_by(1),
        "Home" => bench.go_to(0),
        "End" => bench.go_to(u64::MAX),
        "Space" => bench.toggle_play(),
        "C" if bench.checked().rule().is_perceptron() => bench.next_correction(),
        "E" => bench.next_epoch(),
        "Mod+Z" => bench.undo(),
        "Mod+Shift+Z" | "Mod+Y" => bench.redo(),
        _ => {}
    }
}

fn speed_menu(ui: &Ui) -> Markup {
    let speeds =
        if ui.bench.session.lesson.endless { ENDLESS_SPEEDS } else { SPEEDS.map(Speed::Steps) };
    let name = |speed| match speed {
        Speed::Steps(count) => ui.say(&message!("steps-per-second", count = count)),
        Speed::Epochs(count) => ui.say(&message!("playground-epochs-per-second", count = count)),
        Speed::Full => ui.t("playground-full-speed"),
    };
    let options = speeds.map(|speed| (speed, name(speed)));
    ui.select(&ui.t("speed"), ui.bench.chosen_speed(), options, Workbench::set_speed)
}

fn buttons(ui: &Ui) -> Markup {
    let bench = ui.bench;
    let (can_go_back, can_go_on) = (bench.position() > 0, !bench.is_at_end());
    let (icon, play) =
        if bench.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "play") };
    let can_skip =
        can_go_on && (!bench.is_open_ended() || bench.position() < bench.last_step_shown());
    html! {
        div.buttons {
            (ui.icon_button(Icon::Start, &ui.t("start"), can_go_back, |bench| bench.go_to(0)))
            (ui.icon_button(Icon::Back, &ui.t("back"), can_go_back, |bench| bench.step_by(-1)))
            button.primary type="button" aria-label=(ui.t(play)) data-click=(ui.click(Workbench::toggle_play)) {
                (icon) span.wide-only { (ui.t(play)) }
            }
            button type="button" aria-label=(ui.t("step")) aria-disabled=[(!can_go_on).then_some("true")]
                data-click=(ui.click(|bench| bench.step_by(1))) { span.wide-only { (ui.t("step")) } (Icon::Step) }
            (ui.icon_button(Icon::End, &ui.t("end"), can_skip, |bench| bench.go_to(u64::MAX)))
        }
        div.jumps {
            @if ui.checked.rule().is_perceptron() { (ui.button(ui.t("next-correction"), Workbench::next_correction)) }
            (ui.button(ui.t("next-epoch"), Workbench::next_epoch))
            (speed_menu(ui))
        }
    }
}

fn scrubber(ui: &Ui) -> Markup {
    let (position, steps) = (ui.bench.position(), ui.bench.last_step_shown());
    let marked = ui.checked.rule().is_perceptron() && steps <= MARKED_STEPS && ui.bench.is_over();
    let replay = ui.bench.run.replay.clone();
    let corrections = marked.then(|| {
        ui.bench.cache.later("corrections", ui.bench.revision(), async move |pace| {
            let steps = replay.steps(1..=steps, pace).await;
            steps
                .iter()
                .filter(|step| step.corrections > 0)
                .map(|step| step.number)
                .collect::<Vec<_>>()
        })
    });
    let corrections = corrections.and_then(|later| later.ready()).unwrap_or_default();
    let epoch = position.div_ceil(ui.experiment.steps_per_epoch());
    let place = match ui.bench.session.lesson.endless {
        true => message!("playground-place", epoch = epoch, step = position),
        false => message!("step-of", step = grouped(position), steps = grouped(steps)),
    };
    html! {
        div.scrubber {
            svg aria-hidden="true" {
                @for step in corrections.iter() { circle r="3.5" cy="50%" cx=(format!("{:.2}%", 100.0 * *step as f64 / steps as f64)) {} }
            }
            (ui.slider(&ui.t("position"), (position as i64, &ui.say(&place).replace("**", "")), 0..=steps as i64, |bench, step| bench.go_to(step as u64)))
        }
        span.place { (ui.prose(&place)) }
    }
}

pub fn bar(ui: &Ui) -> Markup {
    html! {
        @if ui.checked.rule().takes_steps() {
            div.transport #transport role="group" aria-label=(ui.t("transport")) {
                (buttons(ui)) (scrubber(ui))
                span.unseen #announcement aria-live="polite" aria-atomic="true" { (announcement(ui)) }
            }
        }
        div.verdict #verdict { @if ui.bench.is_open_ended() { (status::line(ui)) } @else { (verdict(ui)) } }
    }
}
