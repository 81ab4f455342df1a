//! What an annotator thinks of a move.

/// A sign after a move, as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sign {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Sign {
    /// In the order of chess PGN's `$1` to `$6`. Links store the place in this list.
    pub(crate) const ALL: [Sign; 6] = [
        Sign::Good,
        Sign::Mistake,
        Sign::Brilliant,
        Sign::Blunder,
        Sign::Interesting,
        Sign::Dubious,
    ];

    /// The sign as it is written.
    pub fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    /// The sign that is written so.
    pub fn from_symbol(symbol: &str) -> Option<Sign> {
        Sign::ALL.into_iter().find(|sign| sign.symbol() == symbol)
    }

    /// The sign that ends a move's text, or that follows it as a word of its own.
    pub(crate) fn of_move(text: &str, length: usize) -> Option<Sign> {
        let bytes = text.as_bytes();
        let in_tail = |byte: &&u8| matches!(byte, b'!' | b'?' | b'#' | b' ');
        let start = length - bytes[..length].iter().rev().take_while(in_tail).count();
        let mut tail = &bytes[start..];
        while let [b'#' | b' ', rest @ ..] = tail {
            tail = rest;
        }
        let place = match tail {
            [b'!', b'!', ..] => 2,
            [b'?', b'?', ..] => 3,
            [b'!', b'?', ..] => 4,
            [b'?', b'!', ..] => 5,
            [b'!', ..] => 0,
            [b'?', ..] => 1,
            _ => return None,
        };
        Some(Sign::ALL[place])
    }
}
