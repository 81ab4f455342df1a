//! How a game was decided.

use hive_rules::{Color, Game};

use super::cause::{self, Cause, Topic};
use super::summary::{Turn, percent, turns_of};
use super::verdict::Thresholds;

/// With these chances a player is still level.
const LEVEL: f32 = 0.45;
/// With these a player is clearly behind, and the other has a lead.
const BEHIND: f32 = 0.38;
/// With these the game is as good as lost.
const LOST: f32 = 0.28;
/// A move decided the game alone if it made this share of the fall.
const MOST_OF_THE_FALL: f32 = 2.0 / 3.0;
/// A cause is told of at most this many turns, so that a reader can go through them.
const MOST_TURNS: usize = 7;

/// How a game ended, on the board or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum GameResult {
    /// White won.
    White,
    /// Black won.
    Black,
    /// Neither did.
    Draw,
}

impl GameResult {
    /// The result of a finished game.
    pub fn won_by(winner: Option<Color>) -> GameResult {
        match winner {
            Some(Color::White) => GameResult::White,
            Some(Color::Black) => GameResult::Black,
            None => GameResult::Draw,
        }
    }

    pub(super) fn loser(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self == GameResult::won_by(Some(!color)))
    }
}

/// How a game was decided. `color` is the loser, and chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Story {
    /// One move lost it.
    Slip(Fall),
    /// Several moves each lost a part of it.
    Slide(Fall),
    /// The loser took over a poor position, with these chances, and never drew level.
    Behind { color: Color, chances: u8, lead: Option<Lead> },
    /// The loser resigned or ran out of time, with these chances.
    OffBoard { color: Color, chances: u8, lead: Option<Lead> },
    /// Nobody lost.
    Draw { lead: Option<Lead> },
}

/// The stretch of a game in which the loser fell behind for good. Plies count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Fall {
    /// The loser.
    pub color: Color,
    /// The first ply of its steepest part.
    pub from: usize,
    /// The last ply of that part.
    pub to: usize,
    /// The loser's costliest move in that part.
    pub worst: usize,
    /// The loser's chances before it, in percent.
    pub before: u8,
    /// And after it.
    pub after: u8,
    /// What the rules show of its steepest part.
    pub cause: Cause,
    /// What to study.
    pub topic: Topic,
}

/// The best chances that either player had, if they were a clear lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Lead {
    /// Who had them.
    pub color: Color,
    /// Before or after this ply, counted from 1.
    pub ply: usize,
    /// In percent.
    pub chances: u8,
}

impl Story {
    /// The stretch that lost the game, if one did.
    pub fn fall(self) -> Option<Fall> {
        match self {
            Story::Slip(fall) | Story::Slide(fall) => Some(fall),
            _ => None,
        }
    }

    pub(super) fn of(game: &Game, turns: &[Turn], result: GameResult) -> Option<Story> {
        let (last, lead) = (turns.last()?, Lead::of(turns));
        let Some(color) = result.loser() else { return Some(Story::Draw { lead }) };
        let at_end = if last.color == color { last.found.after } else { 1.0 - last.found.after };
        if at_end > BEHIND {
            return Some(Story::OffBoard { color, chances: percent(at_end), lead });
        }
        let own = turns_of(turns, color);
        let at_start = own.first()?.found.before;
        let Some(stretch) = last_fall(&own) else {
            return Some(Story::Behind { color, chances: percent(at_start), lead });
        };
        let (first, last) = (stretch.first()?, stretch.last()?);
        let depth = first.found.before - last.found.after.max(LOST);
        let worst = costliest(stretch)?;
        let is_slip = stretch.len() == 1
            || worst.found.loss >= (MOST_OF_THE_FALL * depth).max(Thresholds::REVIEW.blunder);
        let (first, last) = if is_slip { (worst, worst) } else { (first, last) };
        let part = if is_slip { std::slice::from_ref(worst) } else { steepest(stretch)? };
        let worst = costliest(part)?;
        // The reply to the last move shows what that allowed, unless no tile can move after it.
        let last_open = game.moves().len() - usize::from(game.position().outcome().is_some());
        let from = part.first()?.ply;
        let to = (part.last()?.ply + 1).min(turns.last()?.ply).min(last_open).max(from);
        let cause = match is_slip {
            true => worst.found.topic.map(|topic| (Cause::Move, topic)),
            false => cause::of_slide(game, color, from..=to),
        };
        let (cause, topic) =
            cause.unwrap_or((Cause::Unclear, worst.found.topic.unwrap_or(Topic::Tempo)));
        let [before, after] = [first.found.before, last.found.after].map(percent);
        let fall = Fall { color, from, to, worst: worst.ply, before, after, cause, topic };
        Some(if is_slip { Story::Slip(fall) } else { Story::Slide(fall) })
    }
}

/// The loser's turns from the top of their last decline, until they were lost for good.
fn last_fall(own: &[Turn]) -> Option<&[Turn]> {
    let last_above = |chances| own.iter().rposition(|turn| turn.found.before >= chances);
    let last_hope = last_above(BEHIND)?;
    let mut start = last_above(LEVEL).unwrap_or(last_hope);
    while start > 0 && own[start - 1].found.before > own[start].found.before {
        start -= 1;
    }
    let end = (last_hope..own.len()).find(|&at| own[at].found.after <= LOST);
    own.get(start..=end.unwrap_or(own.len() - 1))
}

fn costliest(turns: &[Turn]) -> Option<&Turn> {
    turns.iter().max_by(|a, b| a.found.loss.total_cmp(&b.found.loss))
}

fn steepest(turns: &[Turn]) -> Option<&[Turn]> {
    let fall = |part: &[Turn]| part[0].found.before - part[part.len() - 1].found.after;
    turns.windows(MOST_TURNS.min(turns.len())).max_by(|a, b| fall(a).total_cmp(&fall(b)))
}

impl Lead {
    fn of(turns: &[Turn]) -> Option<Lead> {
        let leads = turns.iter().flat_map(|&Turn { ply, color, found }| {
            [found.before, found.after].map(|chances| match chances >= 0.5 {
                true => Lead { color, ply, chances: percent(chances) },
                false => Lead { color: !color, ply, chances: percent(1.0 - chances) },
            })
        });
        let clearest = leads.rev().max_by_key(|lead| lead.chances)?;
        (clearest.chances >= percent(1.0 - BEHIND)).then_some(clearest)
    }
}
