//! A link, or the JSON that one unpacks to, opens or is refused, and the page then renders.
#![no_main]

use perceptron_view::{Host, Workbench, text::Language};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bench = Workbench::new(Host::new(Language::English, true, || 1));
    if text.starts_with('{') {
        bench.open_file(text.as_bytes());
    } else {
        bench.open_link(text);
    }
    (0..3).all(|_| bench.work());
    let html = bench.render().html;
    assert!(!html.contains("NaN") || text.contains("NaN") || !text.starts_with('{'));
});
