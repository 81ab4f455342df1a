//! A record with a cursor: moving about in it, and changing it.

use hive_record::{Ending, NodeId, Record, Sign, Step, limits};
use hive_rules::{Game, Move, Position, Refusal, Rules};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Thrown, fault, from_js, thrown, to_js};
use crate::labels::Labels;
use crate::view::{TileTo, View};

/// A game tree and a cursor in it.
#[wasm_bindgen]
pub struct GameHandle {
    pub(crate) record: Record,
    pub(crate) cursor: NodeId,
    /// The line to the cursor.
    pub(crate) game: Game,
    /// An ending that the board does not show. Asking the record would replay the whole game.
    pub(crate) declared: Option<Ending>,
    pub(crate) labels: Labels,
}

impl GameHandle {
    pub(crate) fn new(record: Record, cursor: NodeId) -> GameHandle {
        let ruled = record.game(record.end(NodeId::ROOT)).outcome();
        let declared = record.ending().filter(|_| ruled.is_none());
        GameHandle {
            game: record.game(cursor),
            record,
            cursor,
            declared,
            labels: Labels::default(),
        }
    }

    pub(crate) fn node(&self, number: u32) -> Thrown<NodeId> {
        self.record.node(number).ok_or_else(|| fault("no such node"))
    }

    fn attempt(&self, piece: &str, to: JsValue) -> Thrown<Move> {
        Ok(self.game.position().attempt(boundary::piece(piece)?, from_js(to)?))
    }

    fn advance(&mut self, attempt: Move) -> Result<(), Refusal> {
        let child = self.record.play(self.cursor, attempt)?;
        self.seek(child);
        Ok(())
    }

    /// Takes time in proportion to the distance, not to the length of the game.
    fn seek(&mut self, target: NodeId) {
        let (mut from, mut to, mut onward) = (self.cursor, target, Vec::new());
        while from != to {
            if self.record.ply(from) > self.record.ply(to) {
                self.game.undo();
                from = self.record.parent(from).unwrap_or(from);
            } else {
                onward.extend(self.record.played(to));
                to = self.record.parent(to).unwrap_or(to);
            }
        }
        for played in onward.into_iter().rev() {
            // The record holds only legal moves.
            _ = self.game.replay(played);
        }
        self.cursor = target;
    }
}

#[wasm_bindgen]
impl GameHandle {
    /// A game on an empty table.
    pub fn start(#[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue) -> Thrown<Self> {
        Ok(GameHandle::new(Record::new(Position::new(from_js(rules)?)), NodeId::ROOT))
    }

    /// The position at the cursor.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&View::of(self))
    }

    /// The path of a move. Throws a `Refusal`.
    #[wasm_bindgen(unchecked_return_type = "Path")]
    pub fn judge(
        &self,
        piece: &str,
        #[wasm_bindgen(unchecked_param_type = "Cell")] to: JsValue,
    ) -> Thrown<JsValue> {
        let (attempt, record) = (self.attempt(piece, to)?, &self.record);
        let path = self.game.position().explain(attempt).map_err(thrown)?;
        let is_known = |&child: &NodeId| record.played(child) == Some(attempt);
        if !record.has_room() && !record.children(self.cursor).iter().any(is_known) {
            return Err(thrown(Refusal::TooLong { most: limits::PLIES }));
        }
        Ok(to_js(&path))
    }

    /// Why a piece has no move.
    #[wasm_bindgen(js_name = whyImmobile, unchecked_return_type = "Refusal | undefined")]
    pub fn why_immobile(&self, piece: &str) -> Thrown<JsValue> {
        Ok(to_js(&self.game.position().why_immobile(boundary::piece(piece)?)))
    }

    /// Plays a move at the cursor, and then any forced pass. Throws a `Refusal`.
    pub fn play(
        &mut self,
        piece: &str,
        #[wasm_bindgen(unchecked_param_type = "Cell")] to: JsValue,
    ) -> Thrown {
        if self.outcome().is_some() {
            return Err(thrown(Refusal::GameOver));
        }
        self.advance(self.attempt(piece, to)?).map_err(thrown)?;
        self.pass_while_forced();
        Ok(())
    }

    /// Whether a record with one more move could still be read.
    #[wasm_bindgen(js_name = hasRoom)]
    pub fn has_room(&self) -> bool {
        self.record.has_room()
    }

    /// Passes for a player who has no move. If neither has one, repetition ends it.
    #[wasm_bindgen(js_name = passWhileForced)]
    pub fn pass_while_forced(&mut self) {
        let stalled = |game: &Game| game.moves().ends_with(&[Move::Pass; 6]);
        while self.outcome().is_none() && !stalled(&self.game) && self.advance(Move::Pass).is_ok() {
        }
    }

    /// Moves the cursor.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: u32) -> Thrown {
        self.seek(self.node(node)?);
        Ok(())
    }

    /// Deletes a move and all that follows it. The cursor steps back if it was among them.
    pub fn remove(&mut self, node: u32) -> Thrown {
        let node = self.node(node)?;
        if node == NodeId::ROOT || self.record.line(self.cursor).contains(&node) {
            self.seek(self.record.parent(node).unwrap_or(node));
        }
        self.record.delete(node);
        Ok(())
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, node: u32) -> Thrown {
        self.record.promote(self.node(node)?);
        Ok(())
    }

    /// Replaces a node's comment.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, node: u32, comment: &str) -> Thrown {
        self.record.set_comment(self.node(node)?, comment);
        Ok(())
    }

    /// Replaces the sign after a node's move. A text that is no sign removes it.
    #[wasm_bindgen(js_name = setSign)]
    pub fn set_sign(&mut self, node: u32, sign: &str) -> Thrown {
        self.record.set_sign(self.node(node)?, Sign::from_symbol(sign));
        Ok(())
    }

    /// Replaces a node's arrows and marks.
    #[wasm_bindgen(js_name = setMarks)]
    pub fn set_marks(
        &mut self,
        node: u32,
        #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
    ) -> Thrown {
        self.record.set_marks(self.node(node)?, from_js(marks)?);
        Ok(())
    }

    /// Sets or clears an ending that the board does not show.
    #[wasm_bindgen(js_name = setEnding)]
    pub fn set_ending(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ending | undefined")] ending: JsValue,
    ) -> Thrown {
        self.declared = from_js(ending)?;
        self.record.set_ending(self.declared);
        Ok(())
    }

    /// The value of a tag.
    pub fn tag(&self, key: &str) -> Option<String> {
        self.record.tag(key).map(String::from)
    }

    /// Sets a tag; an empty value removes it.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, key: &str, value: &str) {
        self.record.set_tag(key, value);
    }

    /// The nodes from the first move to this one.
    pub fn line(&self, node: u32) -> Thrown<Vec<u32>> {
        Ok(self.record.line(self.node(node)?).into_iter().map(u32::from).collect())
    }

    /// The moves from the start to a node. A pass is undefined.
    #[wasm_bindgen(unchecked_return_type = "(TileTo | undefined)[]")]
    pub fn moves(&self, node: u32) -> Thrown<JsValue> {
        let line = self.record.line(self.node(node)?).into_iter();
        Ok(to_js(&line.map(|node| TileTo::of(self.record.played(node)?)).collect::<Vec<_>>()))
    }

    /// Every node in reading order, with each variation between brackets.
    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn order(&self) -> js_sys::Array {
        // One string serves every bracket, since making one costs far more than a number.
        let (open, close) = (JsValue::from("open"), JsValue::from("close"));
        let value = |step| match step {
            Step::Move(node) => u32::from(node).into(),
            Step::Open => open.clone(),
            Step::Close => close.clone(),
        };
        self.record.walk().into_iter().map(value).collect()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const STEP: &str = r#"/** A node, or a bracket of a variation. */
export type Step = number | "open" | "close";"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Presets {
    classic: Rules,
    ultimate: Rules,
    korean_compact: Rules,
}

/// The rule sets that have names.
#[wasm_bindgen(unchecked_return_type = "Presets")]
pub fn presets() -> JsValue {
    to_js(&Presets {
        classic: Rules::CLASSIC,
        ultimate: Rules::ULTIMATE,
        korean_compact: Rules::KOREAN_COMPACT,
    })
}
