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

use crate::text::{TITLE_BYTES, holds_only_titles};
use crate::{Flaw, Limit, Reading, RecordError, limits};

/// Where the game tree begins, if one comes next.
pub(crate) fn find(text: &str) -> Option<usize> {
    let is_tree = |&at: &usize| {
        text.as_bytes()[at] == b'(' && text[at + 1..].trim_ascii_start().starts_with(';')
    };
    (0..text.len().min(TITLE_BYTES)).find(is_tree).filter(|&at| holds_only_titles(&text[..at]))
}

/// The game tree that begins a text, and the text after it.
pub(crate) fn read(text: &str) -> (Reading, &str) {
    let mut tokens = Tokens::new(&text[1..]);
    let mut tree = Tree { root: Root::default(), replay: None, outer: Vec::new(), depth: 1 };
    let mut error = None;
    while tree.depth > 0 {
        let before = tokens.rest;
        let token = tokens.next();
        // Another game begins where a file was cut off and joined to the next.
        let new_game = matches!(token, Some(Token::Open)) && begins_game(tokens.rest);
        let Some(token) = token.filter(|_| !new_game) else {
            let line = tree.replay.as_ref().map_or(0, Replay::ply);
            error.get_or_insert(RecordError::Damaged { ply: line + 1, flaw: Flaw::CutOff });
            tokens.rest = if new_game { before } else { "" };
            break;
        };
        match token {
            Token::Open => tree.depth += 1,
            Token::Close => tree.depth -= 1,
            Token::Property(..) => {}
        }
        if error.is_none() {
            error = tree.accept(token).err();
        }
    }
    (tree.finish(error), tokens.rest)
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
    depth: usize,
}

impl Tree {
    fn accept(&mut self, token: Token<'_>) -> Result<(), RecordError> {
        match token {
            Token::Open if self.depth > limits::NESTING => return Err(Limit::Nesting.into()),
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
            Token::Property(name @ ("P0" | "P1"), value) => {
                let player = usize::from(name == "P1");
                if !self.root.accept_player(player, value) {
                    self.replay()?.act(player, value)?;
                }
            }
            Token::Property(name, value) => self.root.accept(name, value)?,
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
