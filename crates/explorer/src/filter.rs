//! Choosing games.

use hive_record::Date;
use hive_rules::{Color, Expansions};

use crate::{Facts, Formation, Habit, Name, Verdict, Words};

/// What a game must be. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Filter {
    pub player: Option<Name>,
    /// The side that `player` had. Without a player it says nothing.
    pub color: Option<Color>,
    /// How the side in `color` opened, or else White.
    pub habit: Option<Habit>,
    /// Players whose games are left out.
    pub without: Vec<Name>,
    /// Leaves out the games of those for whom [`Name::is_robot`] holds.
    pub without_robots: bool,
    pub verdict: Option<Verdict>,
    /// Both dates are included, and either leaves out the games that have none.
    pub since: Option<Date>,
    pub until: Option<Date>,
    pub event: Words,
    /// Both players must have a rating, and at least this one.
    pub min_rating: Option<u16>,
    pub expansions: Option<Expansions>,
    pub min_plies: Option<usize>,
    pub max_plies: Option<usize>,
    pub formation: Option<Formation>,
}

impl Filter {
    /// Whether a game meets every condition.
    pub fn accepts(&self, game: &Facts) -> bool {
        self.accepts_date(game.date) && self.accepts_all_but_date(game)
    }

    /// Whether a game is left out only because it has no date.
    pub fn hides_as_undated(&self, game: &Facts) -> bool {
        game.date.is_none() && !self.accepts_date(None) && self.accepts_all_but_date(game)
    }

    /// Whether all of a player's games are left out.
    pub fn leaves_out(&self, player: &Name) -> bool {
        self.without.contains(player) || (self.without_robots && player.is_robot())
    }

    fn accepts_date(&self, date: Option<Date>) -> bool {
        self.since.is_none_or(|since| date.is_some_and(|date| date >= since))
            && self.until.is_none_or(|until| date.is_some_and(|date| date <= until.end()))
    }

    fn accepts_all_but_date(&self, game: &Facts) -> bool {
        let plays = |name: &Name| match self.color {
            Some(color) => game.players[color as usize] == *name,
            None => game.players.contains(name),
        };
        self.verdict.is_none_or(|verdict| verdict == game.verdict)
            && self.expansions.is_none_or(|expansions| expansions == game.expansions)
            && self.min_plies.is_none_or(|least| game.plies >= least)
            && self.max_plies.is_none_or(|most| game.plies <= most)
            && self.formation.is_none_or(|formation| Some(formation) == game.formation)
            && self.habit.is_none_or(|way| way == game.habit(self.color.unwrap_or(Color::White)))
            && game.ratings.iter().all(|&rating| rating >= self.min_rating)
            && self.player.as_ref().is_none_or(plays)
            && !game.players.iter().any(|name| self.leaves_out(name))
            && game.event.has_words(&self.event)
    }
}
