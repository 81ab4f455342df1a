//! Writing a coach's review into a record. What the record already says is kept.

use hive_rules::{Color, Move};

use crate::{NodeId, Record, Sign};

const KEY_MOMENTS: usize = 3;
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

/// What a coach found of one move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JudgedMove {
    /// Most moves have none.
    pub remark: Option<Remark>,
    /// The remark and its reasons, in the reader's language.
    pub comment: String,
    /// How much of a win it gave away. The costliest moves are the key moments.
    pub cost: f32,
    /// From 0 to 1, if the move tested the player.
    pub accuracy: Option<f32>,
    /// The best line from the position before it.
    pub best: Vec<Move>,
}

impl Record {
    /// Adds the players' accuracy as tags, and to each marked move a sign, a comment and the better
    /// line. `moves` are those of the main line from its first, and `key_moment` is the sentence
    /// that follows the costliest. Doing it again adds nothing.
    pub fn add_review(&mut self, moves: &[JudgedMove], key_moment: &str) {
        let judged: Vec<_> = self.main_line().into_iter().zip(moves).collect();
        for color in Color::ALL {
            let own = judged.iter().filter(|(node, _)| self.position(*node).turn() != color);
            let scores: Vec<f32> = own.filter_map(|(_, judged)| judged.accuracy).collect();
            if !scores.is_empty() {
                let percent = (100.0 * scores.iter().sum::<f32>() / scores.len() as f32).round();
                self.set_tag(&format!("{color}Accuracy"), &(percent as u8).to_string());
            }
        }
        for &(node, this) in &judged {
            let is_costlier = |&&(at, other): &&(NodeId, &JudgedMove)| {
                other.cost > this.cost || (other.cost == this.cost && self.ply(at) < self.ply(node))
            };
            let is_key = this.cost > 0.0 && judged.iter().filter(is_costlier).count() < KEY_MOMENTS;
            self.add_remark(node, this, is_key.then_some(key_moment));
        }
    }

    fn add_remark(&mut self, node: NodeId, judged: &JudgedMove, key_moment: Option<&str>) {
        let Some(remark) = judged.remark else { return };
        self.set_sign(node, self.sign(node).or(Some(remark.sign())));
        let own = self.comment(node);
        if !own.contains(&judged.comment) {
            let comment = format!("{own}\n{} {}", judged.comment, key_moment.unwrap_or_default());
            self.set_comment(node, comment.trim());
        }
        if let Some(parent) = self.parent(node).filter(|_| remark != Remark::OnlyMove) {
            // A line is kept for as long as it is legal and the record has room.
            _ = judged.best.iter().take(BETTER_PLIES).try_fold(parent, |at, &m| self.play(at, m));
        }
    }
}
