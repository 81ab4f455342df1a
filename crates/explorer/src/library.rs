//! Many blocks in memory, to list and to explore.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use hive_rules::{Bug, Color};

use crate::block::{Block, bug_set};
use crate::{Facts, Filter, Formation, Key, Name, Tally};

/// Where a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The number that [`Library::add`] gave.
    pub block: usize,
    /// Its place among the block's games.
    pub index: usize,
    first_key: usize,
}

/// What a list is sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Order {
    Player(Color),
    Result,
    Date,
    Bugs,
    Length,
}

/// The games in which one side opened in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Habit {
    pub first_bug: Option<Bug>,
    pub formation: Option<Formation>,
    pub tally: Tally,
}

/// Blocks, by number.
#[derive(Debug, Default)]
pub struct Library {
    blocks: Vec<Block>,
}

impl Library {
    /// Returns the block's number.
    pub fn add(&mut self, block: Block) -> usize {
        self.blocks.push(block);
        self.blocks.len() - 1
    }

    /// A block, to give it its keys or to empty it.
    pub fn block_mut(&mut self, number: usize) -> Option<&mut Block> {
        self.blocks.get_mut(number)
    }

    /// The fingerprints of the games in some blocks.
    pub fn fingerprints(&self, blocks: &[usize]) -> Vec<u64> {
        let blocks = blocks.iter().filter_map(|&number| self.blocks.get(number));
        blocks.flat_map(|block| &block.games).map(|&(print, _)| print).collect()
    }

    /// The games of some blocks that a filter accepts, each once.
    pub fn select(&self, blocks: &[usize], filter: &Filter) -> Vec<Place> {
        let (mut seen, mut places) = (HashSet::new(), Vec::new());
        for &block in blocks {
            let Some(Block { games, .. }) = self.blocks.get(block) else { continue };
            let mut first_key = 0;
            for (index, (print, facts)) in games.iter().enumerate() {
                if filter.accepts(facts) && seen.insert(*print) {
                    places.push(Place { block, index, first_key });
                }
                first_key = first_key.saturating_add(facts.plies).saturating_add(1);
            }
        }
        places
    }

    /// Sorts in rising order, and keeps the order of equals.
    pub fn sort(&self, places: &mut [Place], order: Order) {
        places.sort_by_cached_key(|&place| {
            let facts = self.facts(place);
            match order {
                Order::Player(color) => (0, Some(&*facts.players[color as usize].folded)),
                Order::Result => (facts.verdict as usize, None),
                Order::Date => (facts.date.map_or(0, |date| date.0 as usize), None),
                Order::Bugs => (bug_set(facts.expansions).into(), None),
                Order::Length => (facts.plies, None),
            }
        });
    }

    /// The facts of a game that [`Library::select`] found since its block last changed.
    pub fn facts(&self, place: Place) -> &Facts {
        &self.blocks[place.block].games[place.index].1
    }

    /// Its keys, or none if its block has none.
    pub fn keys(&self, place: Place) -> &[Key] {
        let from_first = self.blocks[place.block].keys.get(place.first_key..);
        from_first.and_then(|keys| keys.get(..=self.facts(place).plies)).unwrap_or_default()
    }

    /// Who played some games, the busiest first.
    pub fn players(&self, places: &[Place]) -> Vec<&Name> {
        let mut counts = HashMap::new();
        for name in places.iter().flat_map(|&place| &self.facts(place).players) {
            counts.entry(&*name.folded).or_insert((0, name)).0 += 1;
        }
        counts.remove("");
        let mut players: Vec<(u32, &Name)> = counts.into_values().collect();
        players.sort_by_key(|&(games, name)| (Reverse(games), &name.folded));
        players.into_iter().map(|(_, name)| name).collect()
    }

    /// How a player opened with one colour in some games, the commonest way first.
    pub fn habits(&self, places: &[Place], player: &Name, color: Color) -> Vec<Habit> {
        let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
        for facts in places.iter().map(|&place| self.facts(place)) {
            if facts.players[color as usize] == *player {
                let way = (facts.first_bugs[color as usize], facts.formation);
                *tallies.entry(way).or_default() += facts.verdict;
            }
        }
        let habit = |((first_bug, formation), tally)| Habit { first_bug, formation, tally };
        let mut habits: Vec<Habit> = tallies.into_iter().map(habit).collect();
        habits.sort_by_key(|habit| Reverse(habit.tally.games));
        habits
    }
}
