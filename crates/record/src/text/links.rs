//! Games inside links: hivegame.com's `?uhp=`, and our own.

use super::head::{self, Found};
use crate::{Reading, Record, RecordError};

const UHP: &str = "uhp=";

pub(super) fn holds_game(line: &str) -> bool {
    game_string(line).is_some() || payload(line).is_some()
}

pub(super) fn read(line: &str) -> Reading {
    if let Some(encoded) = game_string(line) {
        let text = percent_decoded(encoded);
        // A link inside a link is not followed.
        let reading = head::find(&text).and_then(|found| match found {
            Found::Head(head) => Some(super::read_game(&head, None).0),
            _ => None,
        });
        return reading.unwrap_or_else(|| RecordError::NoGame.into());
    }
    match Record::from_link(payload(line).unwrap_or("")) {
        Ok((record, _)) => record.into(),
        Err(cause) => RecordError::Link { cause }.into(),
    }
}

fn game_string(line: &str) -> Option<&str> {
    let value = line.match_indices(['?', '&']).find_map(|(at, _)| line[at + 1..].strip_prefix(UHP));
    value?.split(['&', '#']).next()
}

/// Whichever view a link of ours opens, its payload is the long word that begins with a version.
fn payload(line: &str) -> Option<&str> {
    let mut words = line.split_once("#/")?.1.split(|c: char| !c.is_ascii_alphanumeric());
    words.find(|word| word.len() > 8 && word.starts_with(|c: char| c.is_ascii_digit()))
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
