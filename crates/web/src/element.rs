//! One `<perceptron-lab>`: a workbench, its latest rendering, and events on their way to it.

use perceptron_view::{Event, Host, Page, Phase, Pointer, Workbench, text::Language};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::canvas::{self, Palette};

#[wasm_bindgen]
pub struct Lab {
    bench: Workbench,
    page: Page,
    /// Which plots of `page` differ from those of the rendering before.
    changed: Vec<bool>,
    palette: Palette,
}

fn words(list: &str) -> Vec<String> {
    list.split_whitespace().map(Into::into).collect()
}

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        // Short enough to read out in class.
        let new_seed = || 1 + (js_sys::Math::random() * 9999.0) as u64;
        let host = Host { language: Language::default(), site: false, panels: None, locks: Vec::new(), new_seed };
        Self { bench: Workbench::new(host), page: Page::default(), changed: Vec::new(), palette: Palette::default() }
    }

    pub fn configure(&mut self, language: &str, site: bool, panels: Option<String>, locks: &str) {
        let host = &mut self.bench.host;
        (host.language, host.site) = (Language::nearest(language), site);
        (host.panels, host.locks) = (panels.as_deref().map(words), words(locks));
    }

    /// Shows a lesson, and in it the given experiment. `first` makes that the start of Undo.
    pub fn open(&mut self, lesson: Option<String>, experiment: Option<String>, first: bool) {
        if let Some(lesson) = &lesson {
            self.bench.open_lesson(lesson);
        }
        if let Some(json) = experiment.filter(|_| lesson.is_none_or(|lesson| lesson == self.bench.lesson())) {
            self.bench.load(&json);
        }
        if first {
            self.bench.forget_undo();
        }
    }

    pub fn lesson(&self) -> String {
        self.bench.lesson().into()
    }

    pub fn experiment(&self) -> String {
        self.bench.experiment().to_json()
    }

    /// Changes whenever the experiment does.
    pub fn revision(&self) -> f64 {
        self.bench.revision() as f64
    }

    pub fn render(&mut self) -> String {
        let page = self.bench.render();
        self.changed = page.plots.iter().enumerate().map(|(index, plot)| self.page.plots.get(index) != Some(plot)).collect();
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
    pub fn point(&mut self, handler: usize, plot: usize, kind: &str, place: &[f64]) -> bool {
        let phase = match kind {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Cancel,
        };
        if let (Some(plot), &[x, y, width, height]) = (self.page.plots.get(plot), place) {
            let (at, pixel) = plot.locate([width, height], [x, y]);
            self.page.handle(&mut self.bench, handler, Event::Pointer(Pointer { phase, at, pixel }));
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

    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.bench.is_busy()
    }

    #[wasm_bindgen(getter)]
    pub fn playing(&self) -> bool {
        self.bench.is_playing()
    }
}
