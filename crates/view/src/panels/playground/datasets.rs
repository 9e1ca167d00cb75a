//! Where the samples come from: a generator with its noise and size, painting, or a file.

use maud::{Markup, html};
use perceptron_core::{
    Exact,
    datasets::{Dataset, Example, Label},
};
use perceptron_lab::{
    Experiment,
    edit::{self, Keep},
    experiment::{Count, Data, Generator, Num, name_of},
    message,
};

use super::{bare_plot, including, letters, percent, picture};
use crate::{
    Workbench,
    panels::boundary::View,
    plot::{Class, Mark, Plot},
    text::grouped,
    ui::Ui,
};

const COUNTS: [u64; 8] = [20, 50, 100, 200, 300, 500, 1000, 5000];
/// The generators' samples lie about this far from the origin, at most.
const REACH: f64 = 6.0;
/// The sliders move in twentieths.
const STOPS: i64 = 20;

thread_local! {
    static THUMBNAILS: [Plot; Dataset::ALL.len()] = Dataset::ALL.map(thumbnail);
}

fn thumbnail(kind: Dataset) -> Plot {
    let classes = kind.usual_classes().unwrap_or(1);
    let dot = |Example { inputs, label }: &Example| {
        let (at, class, opacity) = match (&inputs[..], label) {
            ([x], Label::Value(y)) => ([x.to_f64(), 4.0 * y.to_f64()], Class::HIGH, 1.0),
            ([x, y], Label::Value(value)) => {
                let (at, value) = ([x.to_f64(), y.to_f64()], value.to_f64());
                (at, Class::of_side(value > 0.0), (1.6 * value.abs()).min(1.0))
            }
            ([x, y], &Label::Class(class)) => {
                let class =
                    if classes == 2 { Class::of_side(class == 1) } else { Class::Of(class) };
                ([x.to_f64(), y.to_f64()], class, 1.0)
            }
            _ => return None,
        };
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let corners = corners.map(|[dx, dy]| [at[0] + 0.32 * dx, at[1] + 0.32 * dy]).into();
        Some(Mark::Area { corners, ink: class.ink(), opacity })
    };
    let count = if matches!(kind, Dataset::Plane | Dataset::Bumps) { 400 } else { 150 };
    let marks = kind.draw(count, classes, 0.0, 1).iter().filter_map(dot).collect();
    Plot { marks, ..bare_plot([-REACH, REACH], [-REACH, REACH]) }
}

/// Replaces the samples, and goes back to the start of the run.
fn replace(bench: &mut Workbench, brush: bool, change: impl FnOnce(&mut Experiment)) {
    bench.edit(Keep::Activations, change);
    // The output unit and the error function follow the task. That is expected, and no news.
    bench.notice.retain(|note| !matches!(note.id, "changed-loss" | "changed-targets"));
    bench.session.position = 0;
    bench.update_local(|view: &mut View| {
        (view.brush, view.output, view.axes) = (brush, None, None);
        view.window = brush.then_some([[-REACH; 2], [REACH; 2]]);
    });
}

fn choose(bench: &mut Workbench, kind: Dataset) {
    replace(bench, false, |experiment| {
        let generator = match experiment.data.generator.clone() {
            Some(old) => Generator { kind, classes: None, ..old },
            None => Generator::new(kind),
        };
        let listed = experiment.data.generator.is_none();
        edit::set_generator(experiment, generator);
        if listed && experiment.data.split.is_none() {
            edit::set_test_share(experiment, Exact::ratio(1, 2));
        }
    });
}

/// One sample of each class, since a table cannot be empty.
fn start_painting(bench: &mut Workbench) {
    let low = bench.checked().network.last().activation.low().unwrap_or(-1);
    let row = |values: &[i64]| values.iter().map(|&value| Num::from(value)).collect();
    let inputs = vec![row(&[-3, 3]), row(&[3, -3])];
    let data = Data::listed(inputs, Some(vec![row(&[1]), row(&[low.into()])]));
    replace(bench, true, |experiment| edit::set_data(experiment, data));
}

fn gallery(ui: &Ui, title: &str, classified: bool) -> Markup {
    let chosen = ui.experiment.data.generator.as_ref().map(|generator| generator.kind);
    let kinds = Dataset::ALL.into_iter().enumerate();
    html! {
        span.caption aria-hidden="true" { (title) }
        div.gallery role="group" aria-label=(title) {
            @for (index, kind) in kinds.filter(|(_, kind)| kind.usual_classes().is_some() == classified) {
                @let name = ui.t(&format!("playground-set-{}", name_of(kind)));
                button type="button" aria-label=(name) title=(name) aria-pressed=(chosen == Some(kind))
                    data-click=(ui.click(move |bench| choose(bench, kind))) {
                    @if kind == Dataset::Letters { (letters::emblem()) } @else {
                        (picture(ui, THUMBNAILS.with(|plots| plots[index].clone())))
                    }
                }
            }
            @if classified {
                @let name = ui.t("playground-paint");
                button type="button" aria-label=(name) title=(name) data-click=(ui.click(start_painting)) {
                    svg.glyph viewBox="0 0 16 16" aria-hidden="true" { path d="M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3" {} }
                }
            }
        }
    }
}

/// A slider over a share, from 0 to `most` twentieths.
fn share_slider(
    ui: &Ui,
    id: &'static str,
    (share, most): (f64, i64),
    set: fn(&mut Experiment, Exact),
) -> Markup {
    let (name, shown) = (ui.t(id), percent(share));
    let slide = move |bench: &mut Workbench, stop: i64| {
        let share = Exact::ratio(stop.clamp(0, most), STOPS);
        bench.drag_edit(id, |experiment| set(experiment, share));
    };
    let stop = (share * STOPS as f64).round() as i64;
    html! {
        div.dial id=(id) {
            span aria-hidden="true" { (name) }
            (ui.slider(&name, (stop, &shown), 0..=most, slide))
            span aria-hidden="true" { (shown) }
        }
    }
}

fn adjust(experiment: &mut Experiment, change: impl FnOnce(&mut Generator)) {
    if let Some(mut generator) = experiment.data.generator.clone() {
        change(&mut generator);
        edit::set_generator(experiment, generator);
    }
}

fn generator_controls(ui: &Ui, generator: &Generator) -> Markup {
    let count = generator.count() as u64;
    let counts = including(COUNTS, count).into_iter().map(|count| (count, grouped(count)));
    let set_count = |bench: &mut Workbench, count| {
        bench.edit(Keep::Other, |it| adjust(it, |generator| generator.count = Some(Count(count))));
    };
    let set_classes = |bench: &mut Workbench, classes: usize| {
        let classes = Some(Count(classes as u64));
        replace(bench, false, |it| adjust(it, |generator| generator.classes = classes));
    };
    let names = [ui.t("playground-fewer-classes"), ui.t("playground-more-classes")];
    html! {
        (share_slider(ui, "playground-noise", (generator.noise().to_f64(), STOPS / 2), |experiment, noise| {
            adjust(experiment, |generator| generator.noise = (!noise.is_zero()).then_some(Num(noise)));
        }))
        div.dial #dataset-count {
            span aria-hidden="true" { (ui.t("samples")) }
            (ui.select(&ui.t("playground-count"), count, counts, set_count))
        }
        @if let Some((choice, classes)) = generator.kind.class_choice().zip(generator.classes()) {
            div.dial #dataset-classes {
                span { (ui.t("playground-classes")) }
                (ui.stepper(names, classes, choice, set_classes))
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (data, rows) = (&ui.experiment.data, &ui.checked.rows);
    let test_share = data.split.as_ref().map_or(0.0, |split| split.test.0.to_f64());
    let regenerate = |bench: &mut Workbench| {
        let seed = (bench.host.new_seed)();
        bench.edit(Keep::Other, |experiment| edit::reseed_data(experiment, seed));
    };
    let name = match &data.generator {
        Some(generator) => ui.t(&format!("playground-set-{}", name_of(generator.kind))),
        None => ui.t("playground-own-table"),
    };
    let body = html! {
        fieldset disabled[ui.is_locked("data")] {
            (gallery(ui, &ui.t("playground-classification"), true))
            (gallery(ui, &ui.t("playground-regression"), false))
            (share_slider(ui, "playground-test-share", (test_share, STOPS - 2), edit::set_test_share))
            @if let Some(generator) = &data.generator { (generator_controls(ui, generator)) }
            p.note #dataset-split {
                (ui.say(&message!("playground-split", training = rows.training.len(), test = rows.test.len())))
            }
            div.line #dataset-buttons {
                @if data.generator.is_some() || data.split.is_some() {
                    (ui.button(ui.t(if data.generator.is_some() { "playground-regenerate" } else { "playground-resplit" }), regenerate))
                }
                @if !ui.is_locked("network") { (ui.button(ui.t("playground-import"), |bench| bench.dialog = Some("import"))) }
            }
        }
    };
    ui.panel("datasets", &ui.t("playground-data"), html! { span.caption { (name) } }, body)
}
