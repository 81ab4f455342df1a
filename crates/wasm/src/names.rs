//! Pieces, cells, marks and sets of bugs, as attributes and links name them.

use hive_notation::{Live, Notation, Reflect, uhp};
use hive_record::Mark;
use hive_rules::{Bug, Cell, Direction, Expansions, Game, Piece, Rules};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, from_js, to_js};

/// The most digits in a coordinate.
const DIGITS: usize = 3;
const BASE: &str = "Base+";

fn pieces(name: &str) -> Vec<Piece> {
    let fits = |piece: &Piece| {
        let full = piece.name();
        name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..2])
    };
    Piece::all().filter(fits).collect()
}

/// The pieces that fit a name in any letter case: one for `wA2`, and every twin for `wA`.
#[wasm_bindgen(js_name = piecesNamed, unchecked_return_type = "Piece[]")]
pub fn pieces_named(name: &str) -> JsValue {
    to_js(&pieces(name))
}

/// A cell, by its offset from a tile or else from the origin.
#[derive(Serialize, Tsify)]
struct Whereabouts<'a> {
    /// The tile's name as it was written.
    anchor: Option<&'a str>,
    offset: Cell,
}

/// Reads `q,r`, a piece, or a side of a piece as Standard writes it.
#[wasm_bindgen(js_name = readWhereabouts, unchecked_return_type = "Whereabouts | undefined")]
pub fn read_whereabouts(text: &str) -> JsValue {
    let absolute = coordinates(text).map(|offset| Whereabouts { anchor: None, offset });
    to_js(&absolute.or_else(|| by_tile(text)))
}

fn coordinates(text: &str) -> Option<Cell> {
    let number = |text: &str| {
        text.parse().ok().filter(|_| text.bytes().filter(u8::is_ascii_digit).count() <= DIGITS)
    };
    let (q, r) = text.split_once(',')?;
    Some(Cell::new(number(q)?, number(r)?))
}

fn by_tile(text: &str) -> Option<Whereabouts<'_>> {
    let empty = Game::new(Rules::CLASSIC);
    let marks = Live::new(Notation::STANDARD, &empty, Reflect::None).side_marks()?;
    let beside = Direction::ALL.into_iter().find_map(|side| {
        let (before, after) = marks[side.index()].split_once('·')?;
        Some((text.strip_prefix(before)?.strip_suffix(after)?, side.offset()))
    });
    let (name, offset) = beside.unwrap_or((text, Cell::ORIGIN));
    (!pieces(name).is_empty()).then_some(Whereabouts { anchor: Some(name), offset })
}

/// The expansions of a game type such as `Base+ML`. Unlike an engine, a page may repeat a letter.
#[wasm_bindgen(js_name = readGameType, unchecked_return_type = "Expansions | undefined")]
pub fn read_game_type(text: &str) -> JsValue {
    let (base, letters) = text.split_at_checked(BASE.len()).unwrap_or((text, ""));
    let mut once = String::from(base);
    for letter in letters.chars().map(|letter| letter.to_ascii_uppercase()) {
        if !once[base.len()..].chars().any(|seen| seen == letter) {
            once.push(letter);
        }
    }
    to_js(&uhp::read_game_type(&once).filter(|_| letters.len() <= "MLP".len()))
}

/// `Base`, or such as `Base+ML`.
#[wasm_bindgen(js_name = writeGameType)]
pub fn write_game_type(
    #[wasm_bindgen(unchecked_param_type = "Expansions")] expansions: JsValue,
) -> Thrown<String> {
    Ok(uhp::write_game_type(from_js(expansions)?))
}

/// The expansions whose initials are anywhere in a text.
#[wasm_bindgen(js_name = readInitials, unchecked_return_type = "Expansions")]
pub fn read_initials(text: &str) -> JsValue {
    to_js(&text.chars().filter_map(Bug::from_letter).fold(Expansions::NONE, Expansions::with))
}

/// The expansions' initials, such as `ML`.
#[wasm_bindgen(js_name = writeInitials)]
pub fn write_initials(
    #[wasm_bindgen(unchecked_param_type = "Expansions")] expansions: JsValue,
) -> Thrown<String> {
    Ok(write_game_type(expansions)?.strip_prefix(BASE).unwrap_or_default().into())
}

/// The sound items of a list such as `red:0,0;green:0,0:2,0`.
#[wasm_bindgen(js_name = readMarks, unchecked_return_type = "Mark[]")]
pub fn read_marks(text: &str) -> JsValue {
    to_js(&Mark::read_list(text))
}

/// The list that `readMarks` reads.
#[wasm_bindgen(js_name = writeMarks)]
pub fn write_marks(
    #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
) -> Thrown<String> {
    Ok(Mark::write_list(&from_js::<Vec<Mark>>(marks)?))
}
