//! Where work is kept between visits: the browser's storage, or a course platform.

use perceptron_lab::exercise::Student;

pub trait Store {
    fn load(&self, key: &str) -> Option<String>;

    /// False if the text could not be kept.
    fn save(&self, key: &str, text: &str) -> bool;

    /// The text that [`Self::hold`] was given in this tab.
    fn held(&self, _key: &str) -> Option<String> {
        None
    }

    /// Keeps a text through reloads, but only until the tab is closed. False if it could not.
    fn hold(&self, _key: &str, _text: &str) -> bool {
        false
    }

    /// Whether the page is a SCORM package, which expects a course platform.
    fn is_package(&self) -> bool {
        false
    }

    /// Whom a course platform has signed in. It then keeps one text, whatever the key.
    fn learner(&self) -> Option<Student> {
        None
    }

    /// Tells a course platform of a score from 0 to 100. False if it did not take it.
    fn report(&self, _score: usize) -> bool {
        true
    }
}

pub(super) struct Nowhere;

impl Store for Nowhere {
    fn load(&self, _: &str) -> Option<String> {
        None
    }

    fn save(&self, _: &str, _: &str) -> bool {
        false
    }
}
