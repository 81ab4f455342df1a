//! Cleaning a move's text, and taking it apart byte by byte.

use hive_rules::{Bug, Color, Direction};

use crate::name::{Name, Owner};

/// Several times the longest move that any system writes. It bounds the work on one ply.
const LONGEST_MOVE: usize = 400;

/// The text with single spaces, and with what keyboards and word processors substitute put back.
pub(crate) fn clean(text: &str) -> Option<String> {
    let mut cleaned = String::new();
    for written in text.chars() {
        let plain = match written {
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => continue,
            '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '₩' | '¥' | '￦' | '￥' => '\\',
            '∗' | '✳' => '*',
            '×' => 'x',
            '➡' => '→',
            '⬅' => '←',
            '！'..='～' => char::from((written as u32 - 0xfee0) as u8),
            other => other,
        };
        if plain != ' ' || !(cleaned.is_empty() || cleaned.ends_with(' ')) {
            cleaned.push(plain);
        }
        if cleaned.len() > LONGEST_MOVE {
            return None;
        }
    }
    Some(cleaned)
}

/// The unread part of a text. Copy it to try a reading. A method that finds nothing takes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a>(pub &'a [u8]);

impl Scanner<'_> {
    pub fn peek(&self) -> Option<u8> {
        self.0.first().copied()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.0 = self.0.get(bytes..).unwrap_or_default();
    }

    /// Takes a word or sign, in any letter case.
    pub fn eat(&mut self, word: &str) -> bool {
        let start = self.0.get(..word.len());
        let found = start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()));
        if found {
            self.skip(word.len());
        }
        found
    }

    pub fn expect(&mut self, word: &str) -> Option<()> {
        self.eat(word).then_some(())
    }

    /// Takes a sign, and the spaces around it. Takes the spaces even without it.
    pub fn sign(&mut self, sign: &str) -> bool {
        self.space();
        let found = self.eat(sign);
        self.space();
        found
    }

    pub fn space(&mut self) -> bool {
        self.eat(" ")
    }

    pub fn at_end(&self) -> bool {
        matches!(self.0, [] | [b' '])
    }

    /// Takes the first of six marks that fits.
    pub fn side(&mut self, marks: &[&str; 6]) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| self.eat(marks[side.index()]))
    }

    pub fn digit(&mut self, least: u8, most: u8) -> Option<u8> {
        let digit = self.peek()?.wrapping_sub(b'0');
        (least..=most).contains(&digit).then(|| {
            self.skip(1);
            digit
        })
    }

    /// A whole number with an optional sign.
    pub fn integer(&mut self) -> Option<i32> {
        let mut rest = *self;
        let sign = if !rest.eat("+") && rest.eat("-") { -1 } else { 1 };
        let mut value = sign * i32::from(rest.digit(0, 9)?);
        while let Some(digit) = rest.digit(0, 9) {
            value = value.checked_mul(10)?.checked_add(sign * i32::from(digit))?;
        }
        *self = rest;
        Some(value)
    }

    /// A bug's letter in either case, as a name that fits either colour.
    pub fn letter(&mut self) -> Option<Name> {
        let bug = Bug::from_letter(char::from(self.peek()?))?;
        self.skip(1);
        Some(Name { owner: Owner::Either, bug, number: None })
    }

    /// A bug's letter whose case is its colour: `Q`, `a`.
    pub fn cased(&mut self) -> Option<Name> {
        let color = if self.peek()?.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(self.letter()?.owned_by(Owner::Player(color)))
    }

    /// A colour and a letter, in any case: `wQ`, `ba`.
    pub fn colored(&mut self) -> Option<Name> {
        let mut rest = *self;
        let color = rest.color()?;
        let name = rest.letter()?;
        *self = rest;
        Some(name.owned_by(Owner::Player(color)))
    }

    pub fn color(&mut self) -> Option<Color> {
        if self.eat("w") { Some(Color::White) } else { self.eat("b").then_some(Color::Black) }
    }

    /// The name, with the twin's number if one follows.
    pub fn numbered(&mut self, name: Name) -> Name {
        Name { number: self.digit(1, name.bug.count()), ..name }
    }

    /// A Standard name: `wQ`, `wQ1`, `bA2`, or `bA` for any twin.
    pub fn piece(&mut self) -> Option<Name> {
        let name = self.colored()?;
        Some(self.numbered(name))
    }
}
