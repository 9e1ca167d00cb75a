//! Samples that are 5×7 bitmaps: what the network reads in some of them, and in one drawn by hand.

use std::fmt::Write;

use maud::{Markup, html};
use perceptron_core::{
    Exact,
    datasets::{Dataset, LETTER_HEIGHT, LETTER_WIDTH},
};
use perceptron_lab::{Probe, Value, experiment::Num, message};

use crate::{
    bench::Local,
    ui::{Icon, Ui},
};

pub const PIXELS: usize = LETTER_WIDTH * LETTER_HEIGHT;
const SHOWN_SAMPLES: usize = 18;

/// A bit for each pixel, row by row from the top left.
#[derive(Clone, Copy)]
pub struct Bitmap(u64);

impl Bitmap {
    fn of(inked: impl Iterator<Item = bool>) -> Self {
        Self(inked.enumerate().map(|(pixel, ink)| u64::from(ink) << pixel).sum())
    }

    fn of_row(row: &[Num]) -> Self {
        Self::of(row.iter().map(|input| input.0 == Exact::ONE))
    }

    fn has(self, pixel: usize) -> bool {
        self.0 >> pixel & 1 == 1
    }

    pub fn inputs(self) -> Vec<f64> {
        (0..PIXELS).map(|pixel| f64::from(u8::from(self.has(pixel)))).collect()
    }

    fn drawing(self) -> Markup {
        let mut path = String::new();
        for pixel in (0..PIXELS).filter(|&pixel| self.has(pixel)) {
            let _ = write!(path, "M{} {}h1v1h-1z", pixel % LETTER_WIDTH, pixel / LETTER_WIDTH);
        }
        html! { svg.bitmap viewBox="0 0 5 7" aria-hidden="true" { path d=(path) {} } }
    }
}

/// What the student has drawn, if not the first sample.
#[derive(Clone, Default)]
struct Pad(Option<Bitmap>);

impl Local for Pad {
    const NAME: &'static str = "pad";
}

/// Whether the samples are bitmaps of classes.
pub fn apply(ui: &Ui) -> bool {
    let data = &ui.experiment.data;
    let is_pixel = |input: &Num| input.0.is_zero() || input.0 == Exact::ONE;
    data.input_count() == PIXELS
        && ui.checked.features.is_none()
        && ui.checked.task().is_some_and(|task| task.classes().is_some())
        && data.inputs.iter().take(SHOWN_SAMPLES).flatten().all(is_pixel)
}

pub fn on_pad(ui: &Ui) -> Bitmap {
    ui.bench.local::<Pad>().0.unwrap_or_else(|| Bitmap::of_row(&ui.experiment.data.inputs[0]))
}

/// A picture that stands for the data set.
pub fn emblem() -> Markup {
    let letter = Dataset::Letters.draw(1, 1, 0.0, 1).remove(0).inputs;
    Bitmap::of(letter.iter().map(|input| !input.is_zero())).drawing()
}

fn class_of(ui: &Ui, values: &[f64]) -> Option<usize> {
    ui.checked.task()?.class_of(values)
}

fn name(ui: &Ui, class: Option<usize>) -> String {
    let named = |class| ui.experiment.data.class_name(class).unwrap_or((class + 1).to_string());
    class.map_or("?".into(), named)
}

fn pad(ui: &Ui) -> Markup {
    let (bitmap, network) = (on_pad(ui), &ui.checked.network);
    let (inputs, last, mut outputs) = (bitmap.inputs(), network.layers().len() - 1, Vec::new());
    Probe::new(ui.checked, &**ui.frame.after()).sweep(
        1,
        &|_, point| point.copy_from_slice(&inputs),
        &mut |reading| {
            outputs.extend((0..network.last().units).map(|unit| reading.output(last, unit)))
        },
    );
    let draw =
        |bitmap| ui.click(move |bench| bench.update_local(|pad: &mut Pad| pad.0 = Some(bitmap)));
    html! {
        div.pad role="group" aria-label=(ui.t("playground-pad")) {
            @for pixel in 0..PIXELS {
                @let name = message!("playground-pixel", row = pixel / LETTER_WIDTH + 1, column = pixel % LETTER_WIDTH + 1);
                button type="button" aria-label=(ui.say(&name)) aria-pressed=(bitmap.has(pixel))
                    data-click=(draw(Bitmap(bitmap.0 ^ 1 << pixel))) {}
            }
        }
        div.reading {
            p.hint { (ui.t("playground-pad-hint")) }
            p { (ui.t("playground-reads")) " " strong { (name(ui, class_of(ui, &outputs))) } }
            button type="button" data-click=(draw(Bitmap(0))) { (ui.t("playground-clear")) }
        }
    }
}

fn sample(ui: &Ui, row: usize) -> Markup {
    let record = ui.frame.after().sample(row);
    let class =
        |values: &[Value]| class_of(ui, &values.iter().map(Value::to_f64).collect::<Vec<_>>());
    let (given, wanted) = (class(&record.last().outputs), class(&record.targets));
    let bitmap = Bitmap::of_row(&ui.experiment.data.inputs[row]);
    let label = message!("playground-read-as", wanted = name(ui, wanted), given = name(ui, given));
    html! {
        button type="button" aria-label=(ui.say(&label)) title=(ui.say(&label))
            data-click=(ui.click(move |bench| bench.update_local(|pad: &mut Pad| pad.0 = Some(bitmap)))) {
            (bitmap.drawing())
            span.good[given == wanted].bad[given != wanted] {
                (name(ui, given)) (if given == wanted { Icon::Right } else { Icon::Wrong })
            }
        }
    }
}

/// Takes the place of the decision boundary, since a slice through two pixels shows nothing.
pub fn panel(ui: &Ui) -> Markup {
    let rows = &ui.checked.rows;
    let (title, rows) = match rows.test.is_empty() {
        true => (ui.t("playground-training-set"), &rows.training),
        false => (ui.t("playground-test-set"), &rows.test),
    };
    let body = html! {
        div.sketch { (pad(ui)) }
        div.specimens role="group" aria-label=(title) {
            @for &row in rows.iter().take(SHOWN_SAMPLES) { (sample(ui, row as usize)) }
        }
    };
    ui.panel("letters", &ui.t("playground-letters"), html! {}, body)
}
