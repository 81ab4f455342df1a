//! A reviewed game in brief: each player's accuracy and key moments, and how it was decided.

use hive_rules::{Color, Game};

use super::{GameResult, Judgement, Story, Topic};

const KEY_MOMENTS: usize = 3;

/// What a summary needs to know of a judged move. It can be stored, and summed up later.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    /// The player's [chances](crate::Score::chances) before the move.
    pub before: f32,
    /// And after it.
    pub after: f32,
    /// [`Judgement::loss`].
    pub loss: f32,
    /// [`Judgement::is_fault`].
    pub is_fault: bool,
    /// [`Judgement::accuracy`].
    pub accuracy: Option<f32>,
    /// [`Judgement::topic`].
    pub topic: Option<Topic>,
}

impl Judgement {
    /// What there is to learn from the move's first reason.
    pub fn topic(&self) -> Option<Topic> {
        self.reasons.first().map(|&reason| Topic::of(reason))
    }

    /// What [`Summary::new`] needs of it.
    pub fn finding(&self) -> Finding {
        Finding {
            before: self.best.score.chances(),
            after: self.played.score.chances(),
            loss: self.loss(),
            is_fault: self.is_fault(),
            accuracy: self.accuracy(),
            topic: self.topic(),
        }
    }
}

/// A finding in its place in the game.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Counted from 1.
    pub ply: usize,
    pub color: Color,
    pub found: Finding,
}

/// How one player played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Performance {
    /// In percent, unless no move tested the player.
    #[cfg_attr(feature = "js", serde(skip_serializing_if = "Option::is_none"))]
    pub accuracy: Option<u8>,
    /// The plies, from 1 and in order, of the player's costliest moves. There is at least one,
    /// unless the game is still in its opening.
    pub moments: Vec<usize>,
}

/// A reviewed game in brief.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Summary {
    /// How White played.
    pub white: Performance,
    /// How Black played.
    pub black: Performance,
    /// Whose key moments to show to a reader who played neither side: the loser's, or else those
    /// of the player who gave more away.
    pub subject: Color,
    /// How the game was decided, if it is over.
    #[cfg_attr(feature = "js", serde(skip_serializing_if = "Option::is_none"))]
    pub story: Option<Story>,
}

impl Summary {
    /// `findings` are those of the game's moves from the first. Its players took it over after
    /// `skipped` plies, which count for nobody.
    pub fn new(
        game: &Game,
        findings: &[Finding],
        skipped: usize,
        result: Option<GameResult>,
    ) -> Summary {
        let first = game.start().turn();
        let turn =
            |(&found, ply)| Turn { ply, color: if ply % 2 == 1 { first } else { !first }, found };
        let turns: Vec<Turn> =
            findings.iter().zip(1..=game.moves().len()).skip(skipped).map(turn).collect();
        let story = result.and_then(|result| Story::of(game, &turns, result));
        let worst = story.and_then(Story::fall).map(|fall| fall.worst);
        let [white, black] = Color::ALL.map(|color| turns_of(&turns, color));
        let lost = |own: &[Turn]| own.iter().map(|turn| turn.found.loss).sum::<f32>();
        let careless = if lost(&black) > lost(&white) { Color::Black } else { Color::White };
        Summary {
            white: Performance::of(white, worst, result.is_some()),
            black: Performance::of(black, worst, result.is_some()),
            subject: result.and_then(GameResult::loser).unwrap_or(careless),
            story,
        }
    }

    /// How a player played.
    pub fn of(&self, color: Color) -> &Performance {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

impl Performance {
    /// `worst` is the ply that the story blames.
    fn of(mut own: Vec<Turn>, worst: Option<usize>, is_over: bool) -> Performance {
        let tests: Vec<f32> = own.iter().filter_map(|turn| turn.found.accuracy).collect();
        let mean = (!tests.is_empty()).then(|| tests.iter().sum::<f32>() / tests.len() as f32);

        let is_blamed = |turn: &Turn| Some(turn.ply) == worst;
        let rank =
            |turn: &Turn| (is_blamed(turn), turn.found.is_fault, turn.found.accuracy.is_some());
        own.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.found.loss.total_cmp(&a.found.loss)));
        let further = own.iter().skip(1).filter(|turn| turn.found.is_fault);
        let first = own.first().filter(|_| is_over || mean.is_some());
        let chosen = first.into_iter().chain(further).take(KEY_MOMENTS);
        let mut moments: Vec<usize> = chosen.map(|turn| turn.ply).collect();
        moments.sort_unstable();
        Performance { accuracy: mean.map(percent), moments }
    }
}

pub(super) fn turns_of(turns: &[Turn], color: Color) -> Vec<Turn> {
    turns.iter().copied().filter(|turn| turn.color == color).collect()
}

pub(super) fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}
