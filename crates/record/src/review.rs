//! Writing a coach's review into a record. What the record already says is kept.

use hive_rules::{Color, Move};

use crate::{NodeId, Record, Sign};

const BETTER_PLIES: usize = 5;

/// Why a coach marks a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Remark {
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
    OnlyMove,
}

impl Remark {
    fn sign(self) -> Sign {
        match self {
            Remark::Inaccuracy => Sign::Dubious,
            Remark::Mistake | Remark::MissedWin => Sign::Mistake,
            Remark::Blunder => Sign::Blunder,
            Remark::OnlyMove => Sign::Good,
        }
    }
}

/// What a coach says of one move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JudgedMove {
    /// Most moves have none.
    pub remark: Option<Remark>,
    /// In the reader's language. It is empty for a move of which there is nothing to say.
    pub comment: String,
    /// A better line from the position before it, if one is to be shown.
    pub better: Vec<Move>,
}

/// What a coach says of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// How it was decided, in the reader's language.
    pub story: String,
    /// White's and Black's, in percent.
    pub accuracy: [Option<u8>; 2],
    /// Those of the main line, from its first.
    pub moves: Vec<JudgedMove>,
}

impl Record {
    /// Adds the story as the first comment, the players' accuracy as tags, and to each move its
    /// sign, comment and better line. Doing it again adds nothing.
    pub fn add_review(&mut self, review: &Review) {
        self.add_comment(NodeId::ROOT, &review.story);
        for (color, accuracy) in Color::ALL.into_iter().zip(review.accuracy) {
            if let Some(percent) = accuracy {
                self.set_tag(&format!("{color}Accuracy"), &percent.to_string());
            }
        }
        let mut parent = NodeId::ROOT;
        for (node, judged) in self.main_line().into_iter().zip(&review.moves) {
            self.set_sign(node, self.sign(node).or(judged.remark.map(Remark::sign)));
            self.add_comment(node, &judged.comment);
            // A line is kept for as long as it is legal and the record has room.
            _ = judged.better.iter().take(BETTER_PLIES).try_fold(parent, |at, &m| self.play(at, m));
            parent = node;
        }
    }

    fn add_comment(&mut self, node: NodeId, comment: &str) {
        let own = self.comment(node);
        if !own.contains(comment) {
            self.set_comment(node, format!("{own}\n{comment}").trim());
        }
    }
}
