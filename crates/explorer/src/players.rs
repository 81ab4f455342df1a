//! The players of a list, to find by what someone types.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::{Facts, Name, Words};

/// As in `Marr, Ilse, Jr.`
const MOST_PARTS: usize = 3;

/// Names, each with its folded form. The busiest player is first.
#[derive(Debug)]
pub struct Players(Vec<(Name, String)>);

impl Players {
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a Facts>) -> Players {
        let mut counts = HashMap::new();
        for name in games.flat_map(|game| &game.players).filter(|name| !name.is_empty()) {
            counts.entry(name.id).or_insert((0, name)).0 += 1;
        }
        let mut players: Vec<(u32, &Name)> = counts.into_values().collect();
        players.sort_unstable_by_key(|&(games, name)| (Reverse(games), name.as_str()));
        Players(players.into_iter().map(|(_, name)| (name.clone(), name.folded())).collect())
    }

    /// The player of this name, as the list spells it.
    pub fn get(&self, name: &Name) -> Option<&Name> {
        self.0.iter().map(|(player, _)| player).find(|&player| player == name)
    }

    /// Those whose name holds every word.
    pub fn find<'a>(&'a self, typed: &'a Words) -> impl Iterator<Item = &'a Name> {
        let found = self.0.iter().filter(|(_, name)| typed.0.iter().all(|w| name.contains(w)));
        found.map(|(name, _)| name)
    }

    /// Reads names with commas or semicolons between them. A comma that is part of a player's
    /// name, as in `Marr, Ilse`, separates nothing.
    pub fn read_names(&self, typed: &str) -> Vec<Name> {
        let mut names = Vec::new();
        for group in typed.split(';') {
            let parts: Vec<&str> = group.split(',').map(str::trim).collect();
            let mut rest = parts.as_slice();
            while let [first, ..] = rest {
                let joined = |count: usize| {
                    let mut spellings = [", ", ","].into_iter();
                    let known = |comma| self.get(&Name::new(&rest[..count].join(comma)));
                    spellings.find_map(known).map(|name| (count, name.clone()))
                };
                let longest = (2..=rest.len().min(MOST_PARTS)).rev().find_map(joined);
                let (count, name) = longest.unwrap_or_else(|| (1, Name::new(first)));
                names.extend(Some(name).filter(|name| !name.is_empty()));
                rest = &rest[count..];
            }
        }
        names
    }

    pub(crate) fn with_word(&self, word: &str) -> HashSet<u64> {
        self.0.iter().filter(|(_, name)| name.contains(word)).map(|(name, _)| name.id).collect()
    }
}
