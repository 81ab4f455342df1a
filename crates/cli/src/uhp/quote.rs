//! A host's text inside a reply.

/// Short, and on one line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let start: String = text.chars().take(LONGEST).map(printable).collect();
    format!("\"{start}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}
