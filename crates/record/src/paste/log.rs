//! Board Game Arena's log as a player copies it: `Ann [wQ \wS1] places a new Queen`.

use super::draft::Draft;
use super::runs::{self, Expect};
use super::shapes::has_color;
use super::{results, words};
use crate::text::split_line;
use crate::{Ending, Note, Termination};

/// A longer line is no entry.
const LONGEST: usize = 200;
/// The lines between two entries hold a number and a time.
const MOST_BETWEEN: usize = 4;

enum Entry<'a> {
    Move { name: &'a str, played: &'a str },
    Offer,
    Acceptance,
    Concession(&'a str),
}

/// Reads the log that begins a text, if one does, and returns the text after it.
pub(super) fn read<'a>(text: &'a str, draft: &mut Draft) -> Option<&'a str> {
    entry(split_line(text).0)?;
    let (mut entries, mut end, mut rest, mut between) = (Vec::new(), text, text, 0);
    let mut has_other_text = false;
    while !rest.is_empty() && between <= MOST_BETWEEN {
        let (line, after) = split_line(rest);
        rest = after;
        match entry(line) {
            Some(entry) => {
                has_other_text |= !end[..end.len() - after.len()].trim().starts_with(line.trim());
                entries.push(entry);
                (end, between) = (after, 0);
            }
            None if line.split([' ', ';']).any(has_color) => break,
            None => between += 1,
        }
        if entries.len() == MOST_BETWEEN && !entries.iter().any(is_move) {
            return None;
        }
    }
    let first = entries.iter().find(|entry| is_move(entry))?;
    let last = entries.iter().rfind(|entry| is_move(entry))?;
    // The site shows the newest entry first during a game.
    if !opens(first) && opens(last) {
        entries.reverse();
    }
    replay(&entries, draft);
    if has_other_text {
        draft.note(Note::TextLeftOut);
    }
    Some(end)
}

fn replay(entries: &[Entry<'_>], draft: &mut Draft) {
    let (mut is_offered, mut names) = (false, [""; 2]);
    for (at, entry) in entries.iter().enumerate() {
        match *entry {
            Entry::Move { name, played } => {
                // A move that lost its reference looks like a first move, but has no reply.
                let is_reply = |next: &Entry<'_>| matches!(next, Entry::Move { played: reply, .. } if reply.contains(played));
                if opens(entry) && (names == [""; 2] || entries.get(at + 1).is_some_and(is_reply)) {
                    draft.close_if_begun();
                    names = [""; 2];
                }
                // A player's first move is with a piece of their own colour.
                let side = usize::from(played.starts_with('b'));
                if names[side].is_empty() {
                    names[side] = name;
                    draft.describe(["White", "Black"][side], name);
                }
                runs::read(&words::all(&format!("{played};")), Expect::Move, "", draft);
            }
            Entry::Acceptance if is_offered => {
                draft.end(Ending { winner: None, how: Termination::Agreement })
            }
            Entry::Concession(line) => match results::read(line, names) {
                Some(ending) => draft.end(ending),
                None => draft.note(Note::ResultLeftOut),
            },
            Entry::Offer | Entry::Acceptance => {}
        }
        is_offered = matches!(entry, Entry::Offer);
    }
    draft.interrupt();
}

fn is_move(entry: &Entry<'_>) -> bool {
    matches!(entry, Entry::Move { .. })
}

fn opens(entry: &Entry<'_>) -> bool {
    matches!(entry, Entry::Move { played, .. } if played.parse::<hive_rules::Piece>().is_ok())
}

fn entry(line: &str) -> Option<Entry<'_>> {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST)?;
    let bracketed = line.rmatch_indices('[').find_map(|(at, _)| {
        let (played, deed) = line[at + 1..].split_once(']')?;
        let name = player(&line[..at]);
        let deed = deed.trim_start();
        let is_told =
            ["places ", "moves ", "uses ", "throws "].iter().any(|verb| deed.starts_with(verb));
        // The site translates the deed, but still capitalises the bug.
        let is_translated = has_color(played)
            && !deed.is_empty()
            && !deed.ends_with(['?', '!'])
            && deed
                .split(' ')
                .next_back()
                .is_some_and(|bug| !bug.starts_with(|c: char| c.is_lowercase()));
        (!name.is_empty() && played.len() < 12 && (is_told || is_translated))
            .then(|| Entry::Move { name, played: played.trim() })
    });
    bracketed.or(match line {
        _ if line.contains("proposed a draw") => Some(Entry::Offer),
        _ if line.ends_with("has accepted") || line.contains("accepted the draw") => {
            Some(Entry::Acceptance)
        }
        _ if line.contains("concedes") => Some(Entry::Concession(line)),
        _ => None,
    })
}

/// The name, without a bullet, a number or a time before it.
fn player(mut lead: &str) -> &str {
    let is_label =
        |word: &str| !word.contains(char::is_alphabetic) || matches!(word, "Move" | "AM" | "PM");
    while let Some((_, rest)) = lead.split_once([' ', '\t']).filter(|(word, _)| is_label(word)) {
        lead = rest;
    }
    lead.trim().trim_matches(['*', '_'])
}
