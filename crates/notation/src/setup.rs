//! Positions as text.

use hive_rules::{Cell, Color, Piece, Setup};

use crate::name::Name;
use crate::scan::Scanner;

/// Far more than an editor holds. It bounds the work on one text.
const MOST_TILES: usize = 200;

/// What is wrong at one place in a position's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupFault {
    #[error("expected a tile, such as wQ or bA2")]
    Tile,
    #[error("expected the tile's cell, such as @0,-1")]
    Cell,
    #[error("expected w or b")]
    Turn,
    #[error("expected one tile that is on the table: give a twin its number")]
    LastMoved,
    #[error("this version of the position text is not known")]
    Version,
    #[error("there are too many tiles")]
    TooLong,
}

/// Why a text is not a position, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[error("at character {at} (\"{found}\"): {fault}")]
#[non_exhaustive]
pub struct SetupError {
    /// What is wrong.
    pub fault: SetupFault,
    /// The character, counted from 1.
    pub at: usize,
    /// The next few characters.
    pub found: String,
}

/// A setup, valid or not, as text: `v1;wQ@0,0;bQwB1@1,0;turn:b;last:wB1`.
///
/// A stack is written from the ground up, and cells are the true `q,r`.
pub fn write_setup(setup: &Setup) -> String {
    let mut text = String::from("v1");
    for tile in setup.stacked().filter(|tile| tile.level == 0) {
        text.push(';');
        for (piece, _) in setup.tiles.iter().filter(|(_, cell)| *cell == tile.cell) {
            text.push_str(piece.name());
        }
        text.push_str(&format!("@{},{}", tile.cell.q, tile.cell.r));
    }
    text.push_str(";turn:");
    text.push(setup.turn.letter());
    if let Some(piece) = setup.last_moved {
        text.push_str(";last:");
        text.push_str(piece.name());
    }
    text
}

/// Reads the form of [`write_setup`], or the Entomologist's `board=` form, bare or in its link.
///
/// The version, the side to move (White) and twins' numbers may be left out, and spaces may stand
/// for semicolons. The setup is not validated: a fourth Ant repeats the third's number.
///
/// ```
/// let typed = hive_notation::read_setup("wA@0,0 bQwB@1,0 turn:b")?;
/// assert_eq!(hive_notation::write_setup(&typed), "v1;wA1@0,0;bQwB1@1,0;turn:b");
/// # Ok::<(), hive_notation::SetupError>(())
/// ```
pub fn read_setup(text: &str) -> Result<Setup, SetupError> {
    let bytes = text.as_bytes();
    let (start, end) = match bytes.windows(6).position(|word| word == b"board=") {
        Some(key) => {
            let value = bytes[key + 6..].iter().take_while(|byte| !b"&#".contains(byte));
            (key + 6, key + 6 + value.count())
        }
        None => (0, bytes.len()),
    };
    let mut rest = Scanner(&bytes[start..end]);
    Draft::default().read(&mut rest).map_err(|fault| {
        let (before, after) = text.split_at_checked(end - rest.0.len()).unwrap_or_default();
        SetupError {
            fault,
            at: before.chars().count() + 1,
            found: after.chars().take(12).collect(),
        }
    })
}

/// A setup whose twins may still lack numbers. Each name keeps its place in the text.
#[derive(Default)]
struct Draft<'a> {
    tiles: Vec<(Name, Cell, Scanner<'a>)>,
    turn: Option<Color>,
    last_moved: Option<(Name, Scanner<'a>)>,
}

impl<'a> Draft<'a> {
    /// On failure, `text` is left at the fault.
    fn read(mut self, text: &mut Scanner<'a>) -> Result<Setup, SetupFault> {
        skip_separators(text);
        let mut version = *text;
        if version.eat("v") {
            *text = (version.integer() == Some(1)).then_some(version).ok_or(SetupFault::Version)?;
        }
        while skip_separators(text) {
            if text.eat("turn") && sign(text, b':') {
                self.turn = Some(text.color().ok_or(SetupFault::Turn)?);
                let _whole_word = text.eat("hite") || text.eat("lack");
            } else if text.eat("last") && sign(text, b':') {
                let place = *text;
                self.last_moved = Some((name(text).ok_or(SetupFault::Tile)?, place));
            } else {
                self.read_stack(text)?;
            }
        }
        self.number(text)
    }

    fn read_stack(&mut self, text: &mut Scanner<'a>) -> Result<(), SetupFault> {
        let bottom = self.tiles.len();
        let mut place = *text;
        while let Some(name) = name(text) {
            if self.tiles.len() == MOST_TILES {
                return Err(SetupFault::TooLong);
            }
            self.tiles.push((name, Cell::ORIGIN, place));
            place = *text;
        }
        if self.tiles.len() == bottom {
            return Err(SetupFault::Tile);
        }
        let cell = cell(text).ok_or(SetupFault::Cell)?;
        self.tiles[bottom..].iter_mut().for_each(|tile| tile.1 = cell);
        Ok(())
    }

    /// Gives each twin without a number the lowest that is free.
    fn number(self, text: &mut Scanner<'a>) -> Result<Setup, SetupFault> {
        let mut taken = [false; Piece::COUNT];
        for piece in self.tiles.iter().filter_map(|(name, ..)| exact(*name)) {
            taken[piece.index()] = true;
        }
        let mut setup = Setup::default();
        setup.turn = self.turn.unwrap_or(Color::White);
        for &(name, cell, place) in &self.tiles {
            *text = place;
            let free = twins(name).find(|twin| !taken[twin.index()]);
            let piece = match (exact(name), name.number, free) {
                (Some(piece), ..) | (_, None, Some(piece)) => Some(piece),
                (_, _, None) => twins(name).last(),
                // A number past the set makes sense only for one tile too many.
                (None, Some(_), Some(_)) => None,
            };
            let piece = piece.ok_or(SetupFault::Tile)?;
            taken[piece.index()] = true;
            setup.tiles.push((piece, cell));
        }
        if let Some((name, place)) = self.last_moved {
            *text = place;
            let mut down = twins(name).filter(|twin| name.number.is_none() && taken[twin.index()]);
            let only = down.next().filter(|_| down.next().is_none());
            setup.last_moved = Some(exact(name).or(only).ok_or(SetupFault::LastMoved)?);
        }
        Ok(setup)
    }
}

/// Tells whether any text is left.
fn skip_separators(text: &mut Scanner) -> bool {
    while b"; \t\r\n+".iter().any(|&separator| sign(text, separator)) || text.eat("\u{a0}") {}
    text.peek().is_some()
}

/// Takes a sign, plain or percent-encoded.
fn sign(text: &mut Scanner, sign: u8) -> bool {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let (byte, length) = match *text.0 {
        [b'%', high, low, ..] => (hex(high).zip(hex(low)).map(|(h, l)| (h * 16 + l) as u8), 3),
        _ => (text.peek(), 1),
    };
    text.skip(if byte == Some(sign) { length } else { 0 });
    byte == Some(sign)
}

fn name(text: &mut Scanner) -> Option<Name> {
    let name = text.colored()?;
    Some(Name { number: text.digit(1, 9), ..name })
}

fn cell(text: &mut Scanner) -> Option<Cell> {
    if text.eat(" @") || sign(text, b'@') {
        let q = text.integer()?;
        sign(text, b',').then_some(())?;
        text.space();
        return Some(Cell::new(q, text.integer()?));
    }
    // The Entomologist's two signed numbers. A link turns a plus into a space.
    let mut signed = || {
        let is_signed = text.peek() == Some(b'-') || sign(text, b'+') || sign(text, b' ');
        is_signed.then(|| text.integer())?
    };
    Some(Cell::new(signed()?, signed()?))
}

fn twins(name: Name) -> impl Iterator<Item = Piece> {
    Piece::twins(name.color(), name.bug)
}

fn exact(name: Name) -> Option<Piece> {
    twins(name).find(|twin| {
        name.number == Some(twin.number()) || name.bug.count() == 1 && name.number.is_none()
    })
}
