//! One `<perceptron-lab>`: a workbench, its latest rendering, and events on their way to it.

mod embedding;

use std::rc::Rc;

use perceptron_lab::Checked;
use perceptron_view::{
    Download, Event, Host, Page, Phase, Pointer, Workbench, lesson::WORKBENCH, text::Language,
};
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlCanvasElement};

use crate::{
    canvas::{self, Palette},
    svg, table,
};

#[wasm_bindgen]
pub struct Lab {
    bench: Workbench,
    page: Page,
    /// Which plots of `page` differ from those of the rendering before.
    changed: Vec<bool>,
    palette: Palette,
}

/// The experiment as it was. It can still be read after a panic has made its [`Lab`] unusable.
#[wasm_bindgen]
pub struct Snapshot {
    checked: Rc<Checked>,
    lesson: String,
    revision: f64,
}

#[wasm_bindgen]
impl Snapshot {
    pub fn experiment(&self) -> String {
        self.checked.experiment.to_json()
    }

    #[wasm_bindgen(js_name = isLarge)]
    pub fn is_large(&self) -> bool {
        self.checked.experiment.data.is_large()
    }

    /// Empty for the plain workbench.
    pub fn lesson(&self) -> String {
        if self.lesson == WORKBENCH { String::new() } else { self.lesson.clone() }
    }

    pub fn revision(&self) -> f64 {
        self.revision
    }
}

fn words(list: &str) -> Vec<String> {
    list.split_whitespace().map(Into::into).collect()
}

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        // Short enough to read out in class.
        let new_seed = || 1 + (js_sys::Math::random() * 9999.0) as u64;
        let host =
            Host { decode: table::decode, ..Host::new(Language::default(), false, new_seed) };
        Self {
            bench: Workbench::new(host),
            page: Page::default(),
            changed: Vec::new(),
            palette: Palette::default(),
        }
    }

    /// Says where work on exercises is kept.
    #[wasm_bindgen(js_name = keepIn)]
    pub fn keep_in(&mut self, progress: crate::store::Progress) {
        self.bench.desk.store = Rc::new(progress);
    }

    pub fn configure(
        &mut self,
        language: &str,
        site: bool,
        panels: Option<String>,
        locks: &str,
        heading: String,
        task: String,
    ) {
        let host = &mut self.bench.host;
        (host.language, host.site) = (Language::nearest(language), site);
        (host.panels, host.locks) = (panels.as_deref().map(words), words(locks));
        (host.heading, host.task) = (heading, task);
    }

    /// Shows any of a lesson, a view of it and an experiment. `first` makes that the start of Undo.
    pub fn open(
        &mut self,
        lesson: Option<String>,
        view: Option<String>,
        experiment: Option<String>,
        first: bool,
    ) {
        self.bench.open(lesson.as_deref(), view.as_deref(), experiment.as_deref());
        if first {
            self.bench.forget_undo();
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let bench = &self.bench;
        Snapshot {
            checked: bench.checked().clone(),
            lesson: bench.lesson().into(),
            revision: self.revision(),
        }
    }

    pub fn view(&self) -> String {
        self.bench.view()
    }

    #[wasm_bindgen(getter)]
    pub fn edited(&self) -> bool {
        self.bench.is_edited()
    }

    /// Hands each file that is waiting to be saved to `save(name, mediaType, bytes)`.
    #[wasm_bindgen(js_name = takeDownloads)]
    pub fn take_downloads(&mut self, save: &js_sys::Function) -> Result<(), JsValue> {
        for Download { name, media_type, bytes } in self.bench.downloads.drain(..) {
            let bytes = js_sys::Uint8Array::from(&bytes[..]);
            save.call3(&JsValue::NULL, &name.into(), &media_type.into(), &bytes)?;
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = sendFile)]
    pub fn send_file(&mut self, handler: usize, name: String, bytes: Vec<u8>) {
        self.page.handle(&mut self.bench, handler, Event::File { name, bytes: bytes.into() });
    }

    /// Changes whenever the experiment does.
    pub fn revision(&self) -> f64 {
        self.bench.revision() as f64
    }

    pub fn render(&mut self) -> String {
        let page = self.bench.render();
        self.changed = page
            .plots
            .iter()
            .enumerate()
            .map(|(index, plot)| self.page.plots.get(index) != Some(plot))
            .collect();
        self.page = page;
        std::mem::take(&mut self.page.html)
    }

    #[wasm_bindgen(js_name = plotChanged)]
    pub fn plot_changed(&self, plot: usize) -> bool {
        self.changed.get(plot) != Some(&false)
    }

    /// Takes a function from the name of a colour to its value, as `#rrggbb`.
    #[wasm_bindgen(js_name = setColours)]
    pub fn set_colours(&mut self, look_up: js_sys::Function) {
        self.palette = Palette::new(look_up);
    }

    /// Draws a plot at a size in CSS pixels, over all of the canvas's own pixels.
    pub fn paint(&mut self, plot: usize, target: &HtmlCanvasElement, width: f64, height: f64) {
        if let Some(plot) = self.page.plots.get(plot) {
            canvas::paint(plot, target, [width, height], &mut self.palette);
        }
    }

    /// A plot as an SVG group, in the colours that `look_up` gives.
    #[wasm_bindgen(js_name = plotSvg)]
    pub fn plot_svg(
        &self,
        id: usize,
        document: &Document,
        width: f64,
        height: f64,
        look_up: js_sys::Function,
    ) -> String {
        let paint =
            |plot| svg::paint(plot, id, [width, height], &mut Palette::new(look_up), document);
        self.page.plots.get(id).map(paint).unwrap_or_default()
    }

    /// `kind` is `click`, `input`, `leave`, `key` or `scroll`.
    pub fn send(&mut self, handler: usize, kind: &str, value: String) {
        let event = match kind {
            "input" => Event::Input(value),
            "leave" => Event::Leave,
            "key" => Event::Key(value),
            "scroll" => Event::Scroll(value.parse().unwrap_or(0.0)),
            _ => Event::Click,
        };
        self.page.handle(&mut self.bench, handler, event);
    }

    /// `place` is x, y, width and height in CSS pixels. Tells whether the plot holds the pointer.
    pub fn point(
        &mut self,
        handler: usize,
        plot: usize,
        kind: &str,
        place: &[f64],
        finger: bool,
    ) -> bool {
        let phase = match kind {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Cancel,
        };
        if let (Some(plot), &[x, y, width, height]) = (self.page.plots.get(plot), place) {
            let (at, pixel) = plot.locate([width, height], [x, y]);
            self.page.handle(
                &mut self.bench,
                handler,
                Event::Pointer(Pointer { phase, at, pixel, finger }),
            );
        }
        self.bench.dragging
    }

    /// Tells whether the page needs rendering again.
    pub fn hover(&mut self, link: Option<usize>) -> bool {
        self.page.point_at(&mut self.bench, link)
    }

    pub fn work(&mut self) -> bool {
        self.bench.work()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.bench.tick(seconds);
    }

    #[wasm_bindgen(getter = trainedSinceTyping)]
    pub fn trained_since_typing(&self) -> f64 {
        self.bench.trained_since_typing()
    }

    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.bench.is_busy()
    }

    #[wasm_bindgen(getter)]
    pub fn playing(&self) -> bool {
        self.bench.is_playing()
    }
}
