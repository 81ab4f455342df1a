//! Links as mail programs pass them on.

use percent_encoding::percent_decode_str;

use super::seal::is_cut_off;

/// No link to the editor is longer.
const LONGEST_EDITOR_LINK: usize = 4000;
/// A mail that is passed on may have its links rewritten by each server.
const MOST_REDIRECTIONS: usize = 4;

/// A text in which each link to a game is as it was written: in one piece if lines were wrapped or
/// quoted, out of a redirection such as Outlook's Safe Links, and with `&` for `&amp;`.
pub fn unwrap_links(mut text: &str) -> String {
    let mut unwrapped = String::with_capacity(text.len());
    while let Some(start) = link_start(text) {
        unwrapped.push_str(&text[..start]);
        text = &text[start..];
        let (mut link, length) = joined(text);
        link = link.replace("&amp;", "&");
        let targets = std::iter::successors(target(&link), |link| target(link));
        let target = targets.take(MOST_REDIRECTIONS).last();
        let is_redirected = target.is_some();
        link = target.unwrap_or(link);
        let holds_game = link.contains("#/") || (is_redirected && link.contains("uhp="));
        unwrapped.push_str(if holds_game { &link } else { &text[..length] });
        text = &text[length..];
    }
    unwrapped + text
}

/// A link is taken from its `://`, or from its fragment if that is all there is.
fn link_start(text: &str) -> Option<usize> {
    let begins = |&at: &usize| text[at..].starts_with("://") || text[at..].starts_with("#/");
    text.match_indices([':', '#']).map(|(at, _)| at).find(begins)
}

/// The link that begins a text, without its breaks, and the length that it had with them. A field
/// of one line turns a line break into a space, so that is a break too.
fn joined(text: &str) -> (String, usize) {
    let (mut link, mut rest, mut last_word) = (String::new(), text, 0);
    loop {
        let (piece, after) = rest.split_at(piece_length(rest));
        if let Some(at) =
            piece.bytes().rposition(|byte| !byte.is_ascii_alphanumeric() && byte != b'-')
        {
            last_word = link.len() + at + 1;
        }
        link.push_str(piece);
        rest = after.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let next = &rest[..piece_length(rest)];
        if !after.starts_with(char::is_whitespace) || !goes_on(&link, last_word, next) {
            return (link, text.len() - after.len());
        }
    }
}

fn piece_length(text: &str) -> usize {
    text.bytes()
        .take_while(|byte| byte.is_ascii_graphic() && !b"<>\"'`()[]{}".contains(byte))
        .count()
}

/// Whether the word after a break belongs to the link. A payload tells its own length.
fn goes_on(link: &str, last_word: usize, next: &str) -> bool {
    if next.is_empty() || next.contains("://") {
        return false;
    }
    let (before, word) = link.split_at(last_word);
    let value = match word.split_at_checked(2) {
        Some(("3D" | "3d", value)) if before.ends_with('%') => Some(value),
        None if before.ends_with('%') => return true,
        _ => (before.ends_with('=') || before.ends_with("#/review/")).then_some(word),
    };
    match value {
        Some("") => true,
        Some(payload) if payload.starts_with('1') => {
            is_cut_off(payload) || next.starts_with(['&', '%'])
        }
        _ => next.contains(['%', '=', '&', '#']) || goes_on_in_editor(link, next),
    }
}

/// The editor's link has no length in it. Its tiles are followed by whose turn it is, and perhaps
/// by drawings, which end in a number.
fn goes_on_in_editor(link: &str, next: &str) -> bool {
    if link.len() > LONGEST_EDITOR_LINK || !link.contains("#/editor?") {
        return false;
    }
    let awaits_turn =
        link.contains("position=") && !link.contains("turn:w") && !link.contains("turn:b");
    awaits_turn || (link.contains("marks=") && next.contains(|c: char| c.is_ascii_digit()))
}

/// The address in a parameter of a redirection, from its `://`.
fn target(link: &str) -> Option<String> {
    let (query, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let mut values = query.split(['?', '&']).filter_map(|pair| Some(pair.split_once('=')?.1));
    let address = percent_decode_str(values.find(|value| value.starts_with("http"))?);
    let address = address.decode_utf8().ok()?;
    Some([&address[address.find("://")?..], fragment].concat())
}
