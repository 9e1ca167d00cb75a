//! A workbench driven through its markup, as a browser would drive it.

#![allow(dead_code, reason = "each test file uses a part")]

use perceptron_view::{Event, Host, Page, Workbench, text::Language};
use scraper::{Html, Selector};

pub struct Student {
    pub bench: Workbench,
    pub page: Page,
}

impl Student {
    pub fn new(language: Language) -> Self {
        let host = Host::new(language, true, || 7);
        let mut student = Self { bench: Workbench::new(host), page: Page::default() };
        student.wait();
        student
    }

    pub fn with(experiment: &serde_json::Value) -> Self {
        let mut student = Self::new(Language::English);
        student.bench.load(&experiment.to_string());
        student.wait();
        student
    }

    /// Renders and works until nothing is left to fill in, or for at most so many slices.
    pub fn wait_for(&mut self, mut slices: usize) {
        self.page = self.bench.render();
        while self.bench.is_busy() && slices > 0 {
            slices -= 1;
            while slices > 0 && self.bench.work() {
                slices -= 1;
            }
            self.page = self.bench.render();
        }
    }

    pub fn wait(&mut self) {
        self.wait_for(usize::MAX);
    }

    /// Something of each element that matches a CSS selector.
    pub fn each<T>(&self, selector: &str, read: impl Fn(scraper::ElementRef) -> T) -> Vec<T> {
        let selector = Selector::parse(selector).unwrap();
        Html::parse_fragment(&self.page.html).select(&selector).map(read).collect()
    }

    pub fn text(&self, selector: &str) -> String {
        self.each(selector, |element| element.text().collect::<String>()).join("\n")
    }

    fn send(&mut self, attribute: &str, name: &str, event: Event) {
        let handlers = self.each(&format!("[{attribute}]"), |element| {
            let text = element.text().collect::<String>();
            (element.attr("aria-label").unwrap_or(&text) == name)
                .then(|| element.attr(attribute)?.parse().ok())?
        });
        let handler = handlers.into_iter().flatten().next();
        self.page.handle(&mut self.bench, handler.unwrap_or_else(|| panic!("no {name}")), event);
        self.wait();
    }

    pub fn click(&mut self, name: &str) {
        self.send("data-click", name, Event::Click);
    }

    /// Types in a field, or chooses a menu's option by its index.
    pub fn enter(&mut self, name: &str, text: &str) {
        self.send("data-input", name, Event::Input(text.into()));
    }
}
