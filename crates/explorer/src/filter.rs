//! Choosing games.

use hive_rules::{Color, Expansions};

use crate::{Date, Facts, Formation, Name, Verdict};

/// What a game must be. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Filter {
    pub player: Option<Name>,
    /// The side that `player` had. Without a player it says nothing.
    pub color: Option<Color>,
    /// Players whose games are left out.
    pub without: Vec<Name>,
    pub verdict: Option<Verdict>,
    /// Both dates are included, and either leaves out the games that have none.
    pub since: Option<Date>,
    pub until: Option<Date>,
    pub expansions: Option<Expansions>,
    pub min_plies: Option<usize>,
    pub max_plies: Option<usize>,
    pub formation: Option<Formation>,
}

impl Filter {
    /// Whether a game meets every condition.
    pub fn accepts(&self, game: &Facts) -> bool {
        let plays = |name: &Name| match self.color {
            Some(color) => game.players[color as usize] == *name,
            None => game.players.contains(name),
        };
        self.verdict.is_none_or(|verdict| verdict == game.verdict)
            && self.since.is_none_or(|since| game.date.is_some_and(|date| date >= since))
            && self.until.is_none_or(|until| game.date.is_some_and(|date| date <= until.end()))
            && self.expansions.is_none_or(|expansions| expansions == game.expansions)
            && self.min_plies.is_none_or(|least| game.plies >= least)
            && self.max_plies.is_none_or(|most| game.plies <= most)
            && self.formation.is_none_or(|formation| Some(formation) == game.formation)
            && self.player.as_ref().is_none_or(plays)
            && !self.without.iter().any(|name| game.players.contains(name))
    }
}
