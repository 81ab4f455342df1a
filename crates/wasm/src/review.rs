//! The coach's review, written into a record.

use hive_record::{JudgedMove, Record, Remark};
use hive_rules::{Cell, Move, Piece};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the coach found of the main line's moves, in the reader's language.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WordedReview {
    moves: Vec<WordedMove>,
    key_moment: String,
}

#[derive(Deserialize, Tsify)]
struct WordedMove {
    remark: Option<Remark>,
    comment: String,
    cost: f32,
    #[tsify(optional)]
    accuracy: Option<f32>,
    #[tsify(type = "({ piece: Piece; from?: Cell; to: Cell } | null)[]")]
    best: Vec<Option<BestMove>>,
}

#[derive(Deserialize)]
struct BestMove {
    piece: Piece,
    from: Option<Cell>,
    to: Cell,
}

/// A link with a review written into its record. It shows the same move.
#[wasm_bindgen]
pub fn annotate(link: &str, review: Ts<WordedReview>) -> Result<String, JsError> {
    let ((mut record, shown), review) = (Record::from_link(link)?, review.to_rust()?);
    let to_move = |best| match best {
        Some(BestMove { piece, from: Some(from), to }) => Move::Relocate { piece, from, to },
        Some(BestMove { piece, from: None, to }) => Move::Place { piece, to },
        None => Move::Pass,
    };
    let moves =
        review.moves.into_iter().map(|WordedMove { remark, comment, cost, accuracy, best }| {
            JudgedMove {
                remark,
                comment,
                cost,
                accuracy,
                best: best.into_iter().map(to_move).collect(),
            }
        });
    record.add_review(&moves.collect::<Vec<_>>(), &review.key_moment);
    Ok(record.to_link(shown))
}
