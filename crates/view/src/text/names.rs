//! The user's own words, where there is room for one short line.

/// At most `length` characters on one line, with `…` where the text was cut.
pub fn shortened(text: &str, length: usize) -> String {
    let cut = text.chars().nth(length).map(|_| '…');
    // These two are no characters in XML.
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let kept = text.chars().take(length - usize::from(cut.is_some()));
    kept.map(|c| if is_unprintable(c) { ' ' } else { c }).chain(cut).collect()
}
