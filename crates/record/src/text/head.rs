//! What comes before the moves: titles, tags and comments, or the start of a game string.

use hive_rules::Bug;

use super::lexer::{Lexer, Token, is_any, is_gap};
use crate::RecordError;
use crate::tags::Tags;

pub(super) struct Head<'a> {
    pub tags: Tags,
    pub comments: Vec<&'a str>,
    pub error: Option<RecordError>,
    pub is_game_string: bool,
    /// The moves, and whatever follows this game.
    pub body: &'a str,
}

pub(super) enum Found<'a> {
    Head(Head<'a>),
    /// A line with a link in it, and the text after that line.
    Link(&'a str, &'a str),
    Sgf,
}

/// Finds the next game, if there is one.
pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let (tags, comments) = Default::default();
    let mut head = Head { tags, comments, error: None, is_game_string: false, body: text };
    let mut lexer = Lexer::new(text);
    loop {
        // The notation is not known yet, but no move is preceded by `; `.
        lexer.rest = lexer.rest.trim_start_matches(is_gap);
        if lexer.rest.starts_with("; ") {
            head.comments.push(&lexer.line()[1..]);
            continue;
        }
        lexer.skip_separators();
        let mut before = lexer;
        head.body = lexer.rest;
        let result = match lexer.next() {
            Token::End if head.tags.is_empty() && head.error.is_none() => return None,
            // A game without moves ends where the tags start over.
            Token::Tag(key, _) if is_any(key, &["GameType"]) && head.tags.get(key).is_some() => {
                break;
            }
            Token::Tag(key, value) => head.tags.set(key, value),
            Token::Comment(comment) => {
                head.comments.push(comment);
                Ok(())
            }
            Token::Flaw(flaw) => Err(RecordError::Damaged { ply: 1, flaw }),
            Token::GameString(game_type) => {
                let set = head.tags.set("GameType", game_type.into());
                head.error = head.error.or(set.and(read_state(&mut lexer, &mut head.tags)).err());
                head.is_game_string = true;
                head.body = lexer.rest;
                break;
            }
            Token::Result(_) | Token::Resigns(_) | Token::End | Token::Sgf
                if !head.tags.is_empty() =>
            {
                break;
            }
            Token::Sgf => return Some(Found::Sgf),
            Token::Words if is_card(before.rest) => break,
            // From an edited position, a first move may look like anything.
            _ if head.tags.get("Position").is_none() && is_title(before) => {
                let line = before.line();
                if head.tags.is_empty() && super::links::holds_game(line) {
                    return Some(Found::Link(line, before.rest));
                }
                lexer = before;
                Ok(())
            }
            _ => break,
        };
        head.error = head.error.or(result.err());
    }
    Some(Found::Head(head))
}

/// The state and the turn of a game string may be missing, and the turn is never checked.
fn read_state(lexer: &mut Lexer<'_>, tags: &mut Tags) -> Result<(), RecordError> {
    lexer.skip_separators();
    let state = lexer.word();
    if crate::tags::result(state).is_some() {
        tags.set("Result", lexer.take(state.len(), state.into()))?;
        lexer.skip_separators();
    }
    let turn = lexer.word();
    if turn.split_once('[').is_some_and(|(color, _)| crate::tags::color(color).is_some()) {
        lexer.take(turn.len(), ());
    }
    Ok(())
}

/// Whether a text begins with an opening card, such as `Z: wLm0 bLn0`.
pub(super) fn is_card(text: &str) -> bool {
    let plies =
        text.strip_prefix(|c| "IJFCZXijfczx".contains(c)).and_then(|rest| rest.strip_prefix(':'));
    plies.is_some_and(|plies| could_open(plies.trim_ascii_start()))
}

/// Whether a line cannot be the start of a game in any notation.
pub(super) fn is_title(mut lexer: Lexer<'_>) -> bool {
    let start = lexer.rest;
    match lexer.next() {
        Token::Words => {}
        Token::Number(number) => {
            let dotted = start[..start.len() - lexer.rest.len()].ends_with('.');
            lexer.skip_separators();
            if number == 1 && dotted {
                return false;
            }
        }
        Token::Result(_) | Token::Resigns(_) | Token::Open | Token::Close => return true,
        Token::End
        | Token::Sgf
        | Token::Tag(..)
        | Token::GameString(_)
        | Token::Comment(_)
        | Token::Flaw(_) => {
            return false;
        }
    }
    let first = lexer.word();
    lexer.rest = lexer.rest[first.len()..].trim_start_matches(|c| c != '\n' && is_gap(c));
    let second = lexer.word();
    let is_prose = second.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (second.len() > 3 || is_any(second, &["vs"]))
        && matches!(lexer.next(), Token::Words);
    !could_open(first) || (is_prose && first.len() == 1)
}

/// Every notation opens with a bug, perhaps with its colour, and at most one letter more.
fn could_open(word: &str) -> bool {
    let word = word.strip_prefix("[=").or(word.strip_prefix(['+', '['])).unwrap_or(word);
    let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let is_bug = |letter: &u8| Bug::from_letter(char::from(*letter)).is_some();
    let numbered =
        word[letters..].starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+' | '@'));
    match &word.as_bytes()[..letters] {
        [bug] => is_bug(bug),
        // A mistyped bug is a bad move, not a title.
        [b'w' | b'b' | b'W' | b'B', bug] => is_bug(bug) || numbered || bug.is_ascii_uppercase(),
        [bug, _] | [b'w' | b'b' | b'W' | b'B', bug, _] => is_bug(bug) && numbered,
        _ => false,
    }
}
