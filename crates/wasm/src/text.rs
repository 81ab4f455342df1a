//! Moves and games as text.

use hive_notation::{Live, Notation, ReadError, Reflect, uhp};
use hive_record::{Ending, NodeId, Note, Reading, Record, RecordError, Sign};
use hive_rules::{Cell, Color, Expansions, Move, Opening, Piece, Repetition, Rules};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Thrown, from_js, thrown, to_js};
use crate::handle::GameHandle;

/// A move with its text. A pass has no piece and no cells.
#[derive(Serialize, Tsify)]
struct Spelt {
    text: String,
    piece: Option<Piece>,
    from: Option<Cell>,
    to: Option<Cell>,
    /// The cells of the bugs that the text leans on.
    references: Vec<Cell>,
}

impl Spelt {
    fn new(played: Move, text: String, references: Vec<Cell>) -> Spelt {
        Spelt { text, piece: played.piece(), from: played.from(), to: played.to(), references }
    }
}

/// One move of the move list.
#[derive(Serialize, Tsify)]
struct Entry {
    node: u32,
    /// The move's number, counted from 1 as in PGN: White's move and Black's reply are two.
    ply: u32,
    color: Color,
    spelt: Spelt,
    /// Such as `?!`, or empty.
    sign: &'static str,
    comment: String,
    /// The seconds that the move took, and those left after it.
    spent: Option<f64>,
    left: Option<f64>,
}

/// What there is to say about a text that was read.
#[derive(Serialize, Tsify)]
struct Report {
    /// Why reading stopped early.
    error: Option<RecordError>,
    notes: Vec<Note>,
    /// The ID of the system that it was read in.
    notation: Option<&'static str>,
}

/// Text that was written, and what its format could not hold.
#[derive(Serialize, Tsify)]
struct Exported {
    text: String,
    notes: Vec<Note>,
}

/// What a list needs of a saved game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Outline<'a> {
    white: &'a str,
    black: &'a str,
    /// It does not say how a game was won on the board.
    ending: Option<Ending>,
    plies: usize,
    turn: Color,
    has_tiles: bool,
}

/// The outline of what `GameHandle.pgn` wrote, unless its tags are damaged. It is quick because it
/// neither plays nor checks the moves.
#[wasm_bindgen(unchecked_return_type = "Outline | undefined")]
pub fn outline(pgn: &str) -> JsValue {
    let (tags, moves) = pgn.split_once("\n\n").unwrap_or((pgn, ""));
    let plies = moves.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).count();
    let record = Reading::of_plain_text(tags, Some(Notation::STANDARD)).complete().ok();
    to_js(&record.as_ref().map(|record| Outline {
        white: record.tag("White").unwrap_or_default(),
        black: record.tag("Black").unwrap_or_default(),
        ending: record.ending(),
        plies,
        turn: if plies % 2 == 0 { record.start().turn() } else { !record.start().turn() },
        has_tiles: plies > 0 || record.start().tiles().next().is_some(),
    }))
}

/// A record behind the tags for some rules and a start. Its own come later, and take precedence.
/// Without `expansions` the reader goes by the bugs that appear, and not by those of `rules`.
#[wasm_bindgen(js_name = withTags)]
pub fn with_tags(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Expansions | undefined")] expansions: JsValue,
    position: Option<String>,
) -> Thrown<String> {
    let (rules, expansions): (Rules, Option<Expansions>) = (from_js(rules)?, from_js(expansions)?);
    // A second game type would begin a second game.
    let game_type = expansions.filter(|_| !has_tag(record, "GameType")).map(uhp::write_game_type);
    let tags = [
        ("GameType", game_type.as_deref()),
        ("QueenOpening", (rules.opening == Opening::Tournament).then_some("Forbidden")),
        ("Repetition", (rules.repetition == Repetition::Automatic).then_some("Automatic")),
        ("Position", position.as_deref()),
    ];
    let lines =
        tags.into_iter().filter_map(|(key, value)| Some(format!("[{key} \"{}\"]\n", value?)));
    Ok(lines.collect::<String>() + record)
}

fn has_tag(record: &str, key: &str) -> bool {
    let ends_key = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let mut keys =
        record.split('[').skip(1).flat_map(|tag| tag.trim_start().split(ends_key).next());
    keys.any(|found| found.eq_ignore_ascii_case(key))
}

#[wasm_bindgen]
impl GameHandle {
    /// The game that begins a plain text in any notation, as far as it can be read.
    #[wasm_bindgen(js_name = fromText, unchecked_return_type = "[GameHandle, Report]")]
    pub fn from_text(text: &str, notation: Option<String>) -> js_sys::Array {
        let read = Reading::of_plain_text(text, notation.as_deref().map(boundary::notation));
        let notation = read.notation.map(Notation::id);
        let report = to_js(&Report { error: read.error, notes: read.notes, notation });
        js_sys::Array::of2(&GameHandle::new(read.record, NodeId::ROOT).into(), &report)
    }

    /// The record in a notation. Throws a `WriteError`.
    #[wasm_bindgen(unchecked_return_type = "Exported")]
    pub fn write(&self, notation: &str) -> Thrown<JsValue> {
        let export = self.record.to_notation(boundary::notation(notation), Reflect::None);
        Ok(to_js(&export.map(|e| Exported { text: e.text, notes: e.notes }).map_err(thrown)?))
    }

    /// Opens what `pgn` wrote. Throws a `RecordError`.
    #[wasm_bindgen(js_name = fromPgn)]
    pub fn from_pgn(pgn: &str) -> Thrown<GameHandle> {
        Ok(GameHandle::new(Record::from_pgn(pgn).map_err(thrown)?, NodeId::ROOT))
    }

    /// Opens what `link` wrote. Throws a `LinkError`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(payload: &str) -> Thrown<GameHandle> {
        let (record, shown) = Record::from_link(payload).map_err(thrown)?;
        Ok(GameHandle::new(record, shown))
    }

    /// The whole record, without loss.
    pub fn pgn(&self) -> String {
        self.record.to_pgn()
    }

    /// The whole record and the cursor, for a URL's fragment.
    pub fn link(&self) -> String {
        self.record.to_link(self.cursor)
    }

    /// A node's move in a notation. The root has none, and neither has a deleted node.
    #[wasm_bindgen(unchecked_return_type = "Entry | undefined")]
    pub fn entry(&mut self, node: u32, notation: &str) -> JsValue {
        let mut entry = || {
            let (record, id) = (&self.record, self.record.node(node)?);
            let written = self.labels.get(record, id, boundary::notation(notation))?;
            Some(Entry {
                node,
                ply: record.ply(id) as u32,
                color: !record.position(id).turn(),
                spelt: Spelt::new(record.played(id)?, written.text, written.references),
                sign: record.sign(id).map_or("", Sign::symbol),
                comment: record.comment(id).into(),
                spent: record.clock(id).spent.map(|time| time.as_secs_f64()),
                left: record.clock(id).left.map(|time| time.as_secs_f64()),
            })
        };
        to_js(&entry())
    }

    /// The legal move that a text names, in a notation or else in Standard. Throws a `ReadError`.
    #[wasm_bindgen(unchecked_return_type = "Spelt")]
    pub fn read(&self, text: &str, notation: &str) -> Thrown<JsValue> {
        let read = |notation| Live::new(notation, &self.game, Reflect::None).read(text);
        let legal = read(boundary::notation(notation)).or_else(|chosen| {
            let telling =
                |standard| if chosen == ReadError::Unreadable { standard } else { chosen };
            read(Notation::STANDARD).map_err(telling)
        });
        Ok(to_js(&Spelt::new(legal.map_err(thrown)?, text.into(), Vec::new())))
    }

    /// Every legal move in a notation.
    #[wasm_bindgen(unchecked_return_type = "Spelt[]")]
    pub fn completions(&self, notation: &str) -> JsValue {
        let live = Live::new(boundary::notation(notation), &self.game, Reflect::None);
        let spelt =
            live.completions().into_iter().map(|(m, w)| Spelt::new(m, w.text, w.references));
        to_js(&spelt.collect::<Vec<_>>())
    }
}

/// A text with its links as they were before mail wrapped or rewrote them.
#[wasm_bindgen(js_name = unwrapLinks)]
pub fn unwrap_links(text: &str) -> String {
    hive_record::unwrap_links(text)
}
