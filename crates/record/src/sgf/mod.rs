//! Boardspace's SGF.

mod actions;
mod grid;
mod prose;
mod root;
mod tokens;
mod write;

use actions::{Line, Replay};
use root::Root;
use tokens::{Token, Tokens};

use crate::{Flaw, Limit, Note, Reading, RecordError, Sign, limits};

/// SGF's own properties for the signs, in the order of `Sign::ALL`.
const SIGNS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];

/// Whether a game tree begins a text.
pub(crate) fn begins(text: &str) -> bool {
    first_node(text).is_some()
}

/// Like [`begins`], but a wink in a sentence will not do.
pub(crate) fn has_root(text: &str) -> bool {
    first_node(text).is_some_and(|node| matches!(node.as_bytes(), [b'A'..=b'Z', _, b'[', ..]))
}

fn first_node(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_ascii_start().strip_prefix(';')?.trim_ascii_start())
}

/// The length of the game tree that begins a text.
pub(crate) fn length(text: &str) -> usize {
    text.len() - walk(text, |_, _| {}).rest.len()
}

/// What there is to know once a tree has been gone through.
struct Walked<'a> {
    rest: &'a str,
    is_cut_off: bool,
    has_stray_text: bool,
}

/// Shows `visit` each token of the tree that begins a text, with the depth after it.
fn walk<'a>(text: &'a str, mut visit: impl FnMut(Token<'a>, usize)) -> Walked<'a> {
    let (mut tokens, mut depth) = (Tokens::new(&text[1..]), 1);
    while depth > 0 {
        let before = tokens.rest;
        let token = tokens.next();
        // Another game begins where a file was cut off and joined to the next.
        let new_game = matches!(token, Some(Token::Open)) && begins_game(tokens.rest);
        let Some(token) = token.filter(|_| !new_game) else {
            tokens.rest = if new_game { before } else { "" };
            break;
        };
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Property(..) => {}
        }
        visit(token, depth);
    }
    Walked { rest: tokens.rest, is_cut_off: depth > 0, has_stray_text: tokens.has_stray_text }
}

/// The game tree that begins a text, and the text after it.
pub(crate) fn read(text: &str) -> (Reading, &str) {
    let mut tree = Tree { root: Root::default(), replay: None, outer: Vec::new() };
    let mut error = None;
    let Walked { rest, is_cut_off, has_stray_text } = walk(text, |token, depth| {
        if error.is_none() {
            error = tree.accept(token, depth).err();
        }
    });
    if is_cut_off {
        let ply = tree.replay.as_ref().map_or(0, Replay::ply) + 1;
        error.get_or_insert(RecordError::Damaged { ply, flaw: Flaw::CutOff });
    }
    let mut reading = tree.finish(error);
    reading.notes.extend(has_stray_text.then_some(Note::TextLeftOut));
    (reading, rest)
}

fn begins_game(text: &str) -> bool {
    text.trim_ascii_start()
        .strip_prefix(';')
        .is_some_and(|node| node.trim_ascii_start().starts_with("GM["))
}

struct Tree {
    root: Root,
    /// Begun by the first thing that needs the rules of the game.
    replay: Option<Replay>,
    /// The lines that open variations branch from.
    outer: Vec<Line>,
}

impl Tree {
    fn accept(&mut self, token: Token<'_>, depth: usize) -> Result<(), RecordError> {
        match token {
            Token::Open if depth > limits::NESTING => return Err(Limit::Nesting.into()),
            Token::Open => {
                let line = self.replay()?.line.clone();
                self.outer.push(line);
            }
            Token::Close => {
                let outer = self.outer.pop();
                self.replay()?.close(outer);
            }
            Token::Property("C", comment) => match &mut self.replay {
                Some(replay) => replay.comment(comment),
                None => self.root.comments.push(comment.into()),
            },
            Token::Property("TM", total) => {
                if let Some((replay, total)) = self.replay.as_mut().zip(total.trim().parse().ok()) {
                    replay.time(total);
                }
            }
            Token::Property(name @ ("P0" | "P1"), value) => {
                let player = usize::from(name == "P1");
                if !self.root.accept_player(player, value) {
                    self.replay()?.act(player, value)?;
                }
            }
            Token::Property(name, value) => {
                match SIGNS.iter().position(|&sign| sign == (name, value)).zip(self.replay.as_mut())
                {
                    Some((place, replay)) => replay.sign(Sign::ALL[place]),
                    None => self.root.accept(name, value)?,
                }
            }
        }
        Ok(())
    }

    fn replay(&mut self) -> Result<&mut Replay, RecordError> {
        match &mut self.replay {
            Some(replay) => Ok(replay),
            empty => Ok(empty.insert(self.root.begin()?)),
        }
    }

    fn finish(self, error: Option<RecordError>) -> Reading {
        let replay = self.replay.map_or_else(|| self.root.begin(), Ok);
        let error = replay.as_ref().err().cloned().or(error);
        self.root.finish(replay.unwrap_or_default(), error)
    }
}
