//! Pages for the host to print.

use maud::{Markup, html};

use super::{Download, Workbench};

/// `www/src/element/download.ts` prints a download of this type.
const TO_PRINT: &str = "text/html;print";

impl Workbench {
    /// Prints the markup alone, with the element's style sheet. A PDF of it is named after `title`.
    pub fn print(&mut self, title: &str, pages: Markup) {
        let paper = html! { div.lab.paper lang=(self.host.language.tag()) { (pages) } };
        let bytes = paper.into_string().into_bytes();
        self.downloads.push(Download { name: title.into(), media_type: TO_PRINT, bytes });
    }
}
