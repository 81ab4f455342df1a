//! Lines as rows of cells.

use crate::text::split_line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delimiter {
    Pipe,
    Tab,
    Semicolon,
    Comma,
    /// Two or more, as in a table that was lined up by hand.
    Spaces,
}

impl Delimiter {
    /// The less likely inside a cell, the earlier.
    pub const ALL: [Delimiter; 5] = [
        Delimiter::Pipe,
        Delimiter::Tab,
        Delimiter::Semicolon,
        Delimiter::Comma,
        Delimiter::Spaces,
    ];

    pub fn text(self) -> &'static str {
        ["|", "\t", ";", ",", "  "][self as usize]
    }

    /// Point-of-Contact writes `*|` and `|*` inside a move.
    fn is_at(self, line: &str, at: usize) -> bool {
        let is_single_star = |side: &mut dyn Iterator<Item = char>| {
            side.next() == Some('*') && side.next().is_some_and(|c| c.is_ascii_alphanumeric())
        };
        let (before, after) = line.split_at(at);
        let in_move = || {
            let (ends, begins) = (
                before.ends_with(char::is_alphanumeric),
                after[1..].starts_with(char::is_alphanumeric),
            );
            (begins && is_single_star(&mut before.chars().rev()))
                || (ends && is_single_star(&mut after[1..].chars()))
        };
        after.starts_with(self.text()) && !(self == Delimiter::Pipe && in_move())
    }
}

/// No table of moves is wider. The rest of a wider row is its last cell.
const MOST_CELLS: usize = 64;

/// The cells of the row that begins a text, and the text after it. A quoted cell may hold the
/// delimiter and line breaks.
pub(super) fn row(text: &str, delimiter: Delimiter) -> (Vec<String>, &str) {
    let mut rest = text.trim_start_matches(' ');
    if delimiter == Delimiter::Pipe {
        rest = rest.strip_prefix('|').unwrap_or(rest);
    }
    let mut cells = Vec::new();
    loop {
        rest = rest.trim_start_matches(' ');
        let (quoted, after) = quoted(rest).unwrap_or((String::new(), rest));
        let ends = |&(at, c): &(usize, char)| {
            c == '\n' || (cells.len() < MOST_CELLS && delimiter.is_at(after, at))
        };
        let end = after.char_indices().find(ends).map_or(after.len(), |(at, _)| at);
        cells.push((quoted + &after[..end]).trim().to_owned());
        match after[end..].strip_prefix(delimiter.text()) {
            Some(next) => rest = next,
            None => {
                let is_padding = matches!(delimiter, Delimiter::Pipe | Delimiter::Spaces);
                cells.pop_if(|last| is_padding && last.is_empty());
                return (cells, split_line(&after[end..]).1);
            }
        }
    }
}

fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut cell, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        match after.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some((cell, after)),
        }
        cell.push('"');
    }
}

/// A row without text, or the rule under a header.
pub(super) fn is_blank(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.chars().all(|c| "-:=+ —─".contains(c)))
}
