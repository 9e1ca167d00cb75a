//! What a host page or a link can ask of an element, and what sharing asks of the browser.

use wasm_bindgen::prelude::*;

use super::Lab;

#[wasm_bindgen(js_name = longestInAddress)]
pub fn longest_in_address() -> usize {
    perceptron_view::share::LONGEST_IN_ADDRESS
}

#[wasm_bindgen]
impl Lab {
    /// Tells the Share dialog the addresses of the site and of the script.
    pub fn locate(&mut self, site: String, script: String) {
        (self.bench.sharing.site, self.bench.sharing.script) = (site, script);
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, packed: &str) {
        self.bench.open_link(packed);
    }

    #[wasm_bindgen(js_name = openStep)]
    pub fn open_step(&mut self, step: &str) {
        self.bench.open_step(step);
    }

    #[wasm_bindgen(js_name = markStart)]
    pub fn mark_start(&mut self) {
        self.bench.mark_start();
    }

    /// The attributes that a link or a file has brought since the last call, as a JSON object.
    #[wasm_bindgen(js_name = takeLook)]
    pub fn take_look(&mut self) -> String {
        let mut look = serde_json::Map::new();
        for (name, value) in self.bench.sharing.look.drain(..) {
            look.insert(name.into(), value.into());
        }
        serde_json::Value::Object(look).to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn problem(&self) -> Option<String> {
        self.bench.problem().map(|problem| self.bench.host.language.explain(problem))
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.bench.step() as f64
    }

    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&mut self, playing: bool) {
        self.bench.set_playing(playing);
    }

    /// Works a little, and tells whether the step that is asked for is still ahead.
    pub fn approach(&mut self) -> bool {
        self.bench.approach()
    }

    /// The step that is shown, its weights and the outcome, as JSON.
    pub fn moment(&self) -> Option<String> {
        Some(serde_json::to_string(&self.bench.moment()?).expect("a moment has only string keys"))
    }

    #[wasm_bindgen(js_name = partsChanged)]
    pub fn parts_changed(&mut self, is_cut_off: bool) {
        self.bench.parts_changed(is_cut_off);
    }

    #[wasm_bindgen(getter, js_name = wantsPage)]
    pub fn wants_page(&self) -> bool {
        self.bench.wants_page()
    }

    /// Takes the text of `perceptron-lab.html`, if it could be had.
    #[wasm_bindgen(js_name = deliverPage)]
    pub fn deliver_page(&mut self, blank: Option<String>) {
        self.bench.deliver_page(blank.as_deref());
    }
}
