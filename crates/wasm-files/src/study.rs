//! A study's file, and its lines to drill.

use hive_explorer::Key;
use hive_record::{NodeId, Record};
use hive_rules::{Cell, Color, Piece};
use hive_study::Chapter;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Thrown, to_js};

/// What a file says of a study or a chapter. Whatever it leaves out is empty or zero.
#[derive(Serialize, Deserialize, Tsify)]
struct Heading {
    name: String,
    id: String,
    updated: f64,
}

impl From<hive_study::Heading> for Heading {
    fn from(hive_study::Heading { name, id, updated }: hive_study::Heading) -> Heading {
        Heading { name, id, updated: updated as f64 }
    }
}

impl From<Heading> for hive_study::Heading {
    fn from(Heading { name, id, updated }: Heading) -> hive_study::Heading {
        hive_study::Heading { name, id, updated: updated as u64 }
    }
}

/// A game of a study's file.
#[derive(Serialize, Deserialize, Tsify)]
struct FileChapter {
    study: Heading,
    chapter: Heading,
    /// Its cursor is the move at which the chapter opens.
    link: String,
}

fn open(link: &str) -> Thrown<(Record, NodeId)> {
    Ok(Record::from_link(link).map_err(JsError::from)?)
}

/// Any game as a chapter.
#[wasm_bindgen(js_name = readChapter, unchecked_return_type = "FileChapter")]
pub fn read_chapter(link: &str) -> Thrown<JsValue> {
    let Chapter { study, heading, record, opening } = Chapter::from_record(open(link)?.0);
    let link = record.to_link(opening);
    Ok(to_js(FileChapter { study: study.into(), chapter: heading.into(), link }))
}

/// A chapter as PGN.
#[wasm_bindgen(js_name = writeChapter)]
pub fn write_chapter(
    #[wasm_bindgen(unchecked_param_type = "FileChapter")] chapter: JsValue,
) -> Thrown<String> {
    let FileChapter { study, chapter, link } = from_value(chapter)?;
    let (record, opening) = open(&link)?;
    let chapter = Chapter { study: study.into(), heading: chapter.into(), record, opening };
    Ok(chapter.into_record().to_pgn())
}

/// A line to drill.
#[derive(Serialize, Tsify)]
struct DrillLine<'a> {
    id: String,
    /// Its place among the links that the repertoire was given.
    chapter: usize,
    /// The link of its start, without moves.
    start: &'a str,
    /// Of the start, and then of the position after each move.
    keys: Vec<String>,
}

/// What one side is to know of some chapters.
#[wasm_bindgen]
pub struct Repertoire {
    lines: hive_study::Repertoire,
    starts: Vec<String>,
}

#[wasm_bindgen]
impl Repertoire {
    /// It has no chapters yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Color")] side: JsValue,
    ) -> Thrown<Repertoire> {
        let side: Color = from_value(side)?;
        Ok(Repertoire { lines: hive_study::Repertoire::new(side), starts: Vec::new() })
    }

    /// Adds a chapter.
    pub fn add(&mut self, link: &str) -> Thrown<()> {
        let record = open(link)?.0;
        self.starts.push(Record::new(record.start().clone()).to_link(NodeId::ROOT));
        self.lines.add(&record);
        Ok(())
    }

    /// In the study's order.
    #[wasm_bindgen(unchecked_return_type = "DrillLine[]")]
    pub fn lines(&self) -> JsValue {
        let lines = self.lines.lines().into_iter().map(|line| DrillLine {
            id: format!("{:x}", line.id()),
            chapter: line.chapter,
            start: &self.starts[line.chapter],
            keys: line.keys.into_iter().map(hex).collect(),
        });
        to_js(lines.collect::<Vec<_>>())
    }

    /// Every legal move but a pass, from the position that a link shows. The chapters' own come
    /// before their mirror images.
    #[wasm_bindgen(unchecked_return_type = "KeyedMove[]")]
    pub fn moves(&self, link: &str) -> Thrown<JsValue> {
        let (record, node) = open(link)?;
        let position = record.position(node);
        let (from, mut legal) = (Key::of(position), position.legal_moves());
        legal.sort_by_key(|&played| !self.lines.has_move(from, played));
        let moves = legal.into_iter().filter_map(|played| {
            let key = hex(Key::after(position, played)?);
            Some(KeyedMove { piece: played.piece()?, to: played.to()?, key })
        });
        Ok(to_js(moves.collect::<Vec<_>>()))
    }

    /// What the chapters say of the position with a key.
    pub fn comment(&self, key: &str) -> String {
        u64::from_str_radix(key, 16).map_or("", |key| self.lines.comment(key.into())).into()
    }
}

fn hex(key: Key) -> String {
    format!("{:x}", u64::from(key))
}

/// A legal move, and the key of the position that it leads to.
#[derive(Serialize, Tsify)]
struct KeyedMove {
    piece: Piece,
    to: Cell,
    key: String,
}
