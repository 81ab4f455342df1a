//! The coach's review, written into a record.

use hive_record::{JudgedMove, Record, Remark, Review};
use hive_rules::{Cell, Move, Piece};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the coach found of the main line's moves, in the reader's language.
#[derive(Deserialize, Tsify)]
pub struct WordedReview {
    story: String,
    /// Each player's accuracy.
    white: Option<u8>,
    black: Option<u8>,
    moves: Vec<WordedMove>,
}

#[derive(Deserialize, Tsify)]
struct WordedMove {
    remark: Option<Remark>,
    comment: String,
    #[tsify(type = "({ piece: Piece; from?: Cell; to: Cell } | null)[]")]
    better: Vec<Option<BestMove>>,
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
    let WordedReview { story, white, black, moves } = review;
    let moves = moves.into_iter().map(|WordedMove { remark, comment, better }| JudgedMove {
        remark,
        comment,
        better: better.into_iter().map(to_move).collect(),
    });
    record.add_review(&Review { story, accuracy: [white, black], moves: moves.collect() });
    Ok(record.to_link(shown))
}
