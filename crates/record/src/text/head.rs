//! What comes before the moves: tags and comments, or the start of a game string.

use hive_notation::uhp;
use hive_rules::Bug;

use super::lexer::{Lexer, Token, is_any, is_gap};
use crate::RecordError;
use crate::tags::{self, Tags};

pub(super) struct Head<'a> {
    pub tags: Tags,
    pub comments: Vec<&'a str>,
    pub error: Option<RecordError>,
    pub is_game_string: bool,
    /// How many plies a game string's turn says that there are.
    pub stated_plies: usize,
    /// The moves, and whatever follows this game.
    pub body: &'a str,
}

/// The head of the game that begins a text, if one does.
pub(super) fn find(text: &str) -> Option<Head<'_>> {
    let (tags, comments, error, is_game_string, stated_plies) = Default::default();
    let mut head = Head { tags, comments, error, is_game_string, stated_plies, body: text };
    let mut lexer = Lexer::new(text);
    loop {
        // The notation is not known yet, but no move is preceded by `; `.
        lexer.rest = lexer.rest.trim_start_matches(is_gap);
        if lexer.rest.starts_with("; ") {
            head.comments.push(&lexer.line()[1..]);
            continue;
        }
        lexer.skip_separators();
        head.body = lexer.rest;
        let result = match lexer.next() {
            Token::End | Token::Sgf | Token::Result(_) | Token::Resigns(_)
                if head.tags.is_empty() && head.error.is_none() =>
            {
                return None;
            }
            // A game without moves ends where the tags start over.
            Token::Tag(key, _) if is_any(key, &["GameType"]) && head.tags.get(key).is_some() => {
                break;
            }
            Token::Tag(key, value) => head.tags.set(key, value),
            Token::Comment(comment) => {
                head.comments.push(comment);
                Ok(())
            }
            Token::Sign(_) => Ok(()),
            Token::Flaw(flaw) => Err(RecordError::Damaged { ply: 1, flaw }),
            Token::GameString(game_type) => {
                let (state, plies) = read_state(&mut lexer);
                let set = head.tags.set("GameType", game_type.into());
                head.error = head.error.or(set.and(head.tags.set("Result", state.into())).err());
                (head.is_game_string, head.stated_plies, head.body) = (true, plies, lexer.rest);
                break;
            }
            _ => break,
        };
        head.error = head.error.or(result.err());
    }
    Some(head)
}

/// The length of the type, the state and the turn of the game string that begins a text.
pub(crate) fn heading_length(text: &str) -> usize {
    let mut lexer = Lexer::new(text);
    if !matches!(lexer.next(), Token::GameString(_)) {
        return 0;
    }
    read_state(&mut lexer);
    text.len() - lexer.rest.len()
}

/// The state of a game string, and the plies before its turn. Either may be missing.
fn read_state<'a>(lexer: &mut Lexer<'a>) -> (&'a str, usize) {
    let mut ahead = *lexer;
    ahead.skip_separators();
    let state = Some(ahead.word()).filter(|state| tags::result(state).is_some()).unwrap_or("");
    if !state.is_empty() {
        *lexer = Lexer::new(&ahead.rest[state.len()..]);
        ahead = *lexer;
        ahead.skip_separators();
    }
    let turn = ahead.word();
    let Some(plies) = uhp::read_turn(turn) else { return (state, 0) };
    *lexer = Lexer::new(&ahead.rest[turn.len()..]);
    (state, plies)
}

/// Whether a text begins with an opening card, such as `Z: wLm0 bLn0`.
pub(crate) fn is_card(text: &str) -> bool {
    let plies = text
        .strip_prefix(|c| "IJFCZXijfczx".chars().any(|shape| shape == c))
        .and_then(|rest| rest.strip_prefix(':'));
    plies.is_some_and(|plies| match plies.trim_ascii_start().as_bytes() {
        [b'w' | b'W', bug, ..] | [bug, ..] => Bug::from_letter(char::from(*bug)).is_some(),
        [] => false,
    })
}
