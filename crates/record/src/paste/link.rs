//! Games inside links: hivegame.com's `?uhp=`, and our own.

use hive_notation::uhp;
use hive_rules::{Expansions, Piece};

use super::draft::{Content, Draft};
use super::runs::{self, Expect};
use super::starts::{game_string_at, payload_at};
use super::{shapes, words, wrapped};
use crate::link::payload_length;
use crate::text::heading_length;

/// What stands around a link in a sentence or in markup, or begins its next parameter.
const ENDS: [char; 11] = ['&', '#', '"', '\'', '<', '>', ')', '`', '”', '\n', '\r'];

/// Reads the link in the first word of a text, and returns the text after it.
pub(super) fn read<'a>(text: &'a str, draft: &mut Draft) -> &'a str {
    let word = &text[..text.find([' ', '\t', '\n', '\r', ';', '(', ')']).unwrap_or(text.len())];
    let (game, rest) = match (game_string_at(word), payload_at(word)) {
        (Some(at), _) => game_string(&text[at..]),
        (None, Some(at)) => {
            let (payload, rest) = text[at..].split_at(payload_length(&text[at..]));
            (payload.into(), rest)
        }
        (None, None) => return &text[word.len()..],
    };
    // Markup often shows the address that it links to.
    let is_repeat = draft.last_link.as_ref() == Some(&game) && !draft.follows_moves();
    if !is_repeat && game_string_at(word).is_some() {
        let (heading, moves) = game.split_at(heading_length(&game));
        draft.begin_game_string(heading);
        runs::read(&words::all(moves), Expect::Move, "", draft);
        draft.interrupt();
    } else if !is_repeat {
        draft.push_whole(Content::Link(game.clone()));
    }
    draft.last_link = Some(game);
    // Other parameters are no loss.
    let parameters =
        if rest.starts_with(['&', '#', '?', '/']) { rest.find([' ', ')', '\n']) } else { Some(0) };
    &rest[parameters.unwrap_or(rest.len())..]
}

/// The game string that begins a text, and the text after it.
fn game_string(mut text: &str) -> (String, &str) {
    let mut encoded = String::new();
    loop {
        let (part, rest) = text.split_at(address_length(text));
        encoded.push_str(part);
        let next = rest.strip_prefix('\n').map(|next| &next[..address_length(next)]);
        let is_fragment = |next: &str| {
            let end =
                percent_decoded(&format!("{}{next}", &encoded[encoded.len().saturating_sub(12)..]));
            end.rsplit([' ', ';']).next().is_some_and(wrapped::is_word)
        };
        let goes_on = |next: &&str| {
            !next.is_empty()
                && !next.contains("://")
                && !next.contains(' ')
                && !next.starts_with("Base")
                && (next.contains(['%', ';']) || is_fragment(next))
        };
        if next.filter(goes_on).is_none() {
            return (with_played_expansions(&percent_decoded(&encoded)), rest);
        }
        text = &rest[1..];
    }
}

/// A space ends an address, unless it is one that a browser shows decoded, inside a move.
fn address_length(text: &str) -> usize {
    let (mut open, mut previous) = (0usize, ' ');
    let ends = |&(at, c): &(usize, char)| {
        let is_piece = |name: &str| name.parse::<Piece>().is_ok();
        let in_move = || {
            text[..at].rsplit_once(';').is_some_and(|(_, mover)| is_piece(mover))
                && text[at + 1..]
                    .trim_start_matches(['-', '/', '\\'])
                    .get(..2)
                    .is_some_and(shapes::has_color)
        };
        let ends = ENDS.contains(&c)
            || (c == ']' && open == 0)
            || (c.is_whitespace() && (c != ' ' || previous == ' ' || !in_move()));
        open = (open + usize::from(c == '[')).saturating_sub(usize::from(c == ']'));
        previous = c;
        ends || !c.is_ascii()
    };
    let end = text.char_indices().find(ends).map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches(['.', ',', '!', '?', ':', '*', '_']).len()
}

/// A `+` is a space, except in the game type.
fn percent_decoded(encoded: &str) -> String {
    let (mut text, mut rest) = (String::new(), encoded.chars());
    while let Some(c) = rest.next() {
        let after = rest.as_str();
        let hex = after.get(..2).filter(|_| c == '%');
        let c = match hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => {
                rest = after[2..].chars();
                char::from(byte)
            }
            None => c,
        };
        text.push(match c {
            '+' | ' ' if text == "Base" => '+',
            '+' => ' ',
            _ => c,
        });
    }
    text
}

/// hivegame.com takes the game type from the pieces, and its links may understate it.
fn with_played_expansions(game: &str) -> String {
    let (kind, moves) = game.split_at(game.find(';').unwrap_or(game.len()));
    let Some(stated) = uhp::read_game_type(kind) else { return game.into() };
    let movers =
        moves.split(';').filter_map(|played| played.split(' ').next()?.parse::<Piece>().ok());
    uhp::write_game_type(movers.map(Piece::bug).fold(stated, Expansions::with)) + moves
}
