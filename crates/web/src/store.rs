//! The page's `Progress`, as the place where work on exercises is kept.

use perceptron_lab::exercise::Student;
use perceptron_view::Store;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `www/src/element/progress.ts`.
    pub type Progress;

    #[wasm_bindgen(method, js_name = load)]
    fn read(this: &Progress, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = save)]
    fn write(this: &Progress, key: &str, text: &str) -> bool;

    #[wasm_bindgen(method, js_name = held)]
    fn read_in_tab(this: &Progress, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = hold)]
    fn write_in_tab(this: &Progress, key: &str, text: &str) -> bool;

    #[wasm_bindgen(method, js_name = isPackage)]
    fn packaged(this: &Progress) -> bool;

    #[wasm_bindgen(method, js_name = learner)]
    fn id_and_name(this: &Progress) -> Option<Vec<String>>;

    #[wasm_bindgen(method, js_name = report)]
    fn send_score(this: &Progress, score: usize) -> bool;
}

impl Store for Progress {
    fn load(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn save(&self, key: &str, text: &str) -> bool {
        self.write(key, text)
    }

    fn held(&self, key: &str) -> Option<String> {
        self.read_in_tab(key)
    }

    fn hold(&self, key: &str, text: &str) -> bool {
        self.write_in_tab(key, text)
    }

    fn is_package(&self) -> bool {
        self.packaged()
    }

    fn learner(&self) -> Option<Student> {
        let [id, name] = self.id_and_name()?.try_into().ok()?;
        Some(Student { id, name })
    }

    fn report(&self, score: usize) -> bool {
        self.send_score(score)
    }
}
