//! HTML to paste into a course page.

use super::Names;

/// Text for an attribute or an element. It has no line break, since a blank line would end the
/// snippet in Markdown. JSON keeps its double quotes, and so stands between single ones.
fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('\'', "&#39;"), ('\n', "&#10;"), ('\r', "")];
    entities.iter().fold(text.into(), |text: String, (from, to)| text.replace(*from, to))
}

/// Each attribute, with `gap` before it.
pub(super) fn attributes(names: &[(&str, String)], gap: &str) -> String {
    let written = names.iter().map(|(name, value)| {
        let quote = if value.contains('"') { '\'' } else { '"' };
        format!("{gap}{name}={quote}{}{quote}", escaped(value))
    });
    written.collect()
}

pub fn iframe(link: &str, title: &str) -> String {
    let own = attributes(&[("src", link.into()), ("title", title.into())], " ");
    format!(r#"<iframe{own} width="100%" height="760" style="border:0"></iframe>"#)
}

/// `unstarted` is what the reader sees where the script is removed or cannot run.
pub fn script(source: &str, names: &Names, unstarted: &str) -> String {
    format!(
        "<script{} defer></script>\n<div data-prevent-swipe><perceptron-lab{}\n>{}</perceptron-lab></div>",
        attributes(&[("src", source.into())], " "),
        attributes(names, "\n  "),
        escaped(unstarted),
    )
}
