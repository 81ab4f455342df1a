//! Counting the games that reached a position, by the move that came next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use hive_rules::{Move, Position};

use crate::{Key, Verdict};

/// Some games and their results. Unfinished ones are among `games` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tally {
    pub games: u32,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
}

impl AddAssign<Verdict> for Tally {
    fn add_assign(&mut self, verdict: Verdict) {
        self.games += 1;
        self.white += u32::from(verdict == Verdict::White);
        self.draws += u32::from(verdict == Verdict::Draw);
        self.black += u32::from(verdict == Verdict::Black);
    }
}

/// The moves that lead to one position, such as two that mirror each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// One of them, on the table of the position that was asked about.
    pub played: Move,
    /// Where they lead.
    pub key: Key,
    /// The games that went on so.
    pub tally: Tally,
}

/// A game's first arrival at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// How many moves came before it.
    pub ply: usize,
    /// The position that followed, unless the game ended there.
    pub next: Option<Key>,
}

/// What was played from one position. A game counts once, where it first reaches it.
#[derive(Clone, Debug)]
pub struct Table {
    position: Position,
    key: Key,
    total: Tally,
    next: BTreeMap<Key, Tally>,
}

impl Table {
    /// A table without games.
    pub fn new(position: &Position) -> Table {
        let (total, next) = Default::default();
        Table { key: Key::of(position), position: position.clone(), total, next }
    }

    /// Counts a game, given as by [`Key::of_main_line`], if it reaches the position.
    pub fn count(&mut self, keys: impl IntoIterator<Item = Key>, verdict: Verdict) {
        if let Some(Visit { next, .. }) = self.visit(keys) {
            self.add(next, verdict);
        }
    }

    /// Where a game first reaches the position, if it does.
    pub fn visit(&self, keys: impl IntoIterator<Item = Key>) -> Option<Visit> {
        let mut keys = keys.into_iter();
        let mut within_reach = keys.by_ref().take_while(|key| key.tiles() <= self.key.tiles());
        let ply = within_reach.position(|key| key == self.key)?;
        Some(Visit { ply, next: keys.next() })
    }

    /// Counts a game that reached the position, and went on to `next`.
    pub fn add(&mut self, next: Option<Key>, verdict: Verdict) {
        self.total += verdict;
        if let Some(next) = next {
            *self.next.entry(next).or_default() += verdict;
        }
    }

    /// The games that reached the position, with those that ended there.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// Every distinct move that the position's rules allow, played or not, the most played first.
    pub fn rows(&self) -> Vec<Row> {
        let mut moves = self.position.legal_moves();
        let passed = Key::after(&self.position, Move::Pass);
        if passed.is_some_and(|key| self.next.contains_key(&key)) {
            moves.push(Move::Pass);
        }
        // Records mostly open eastwards, and then turn north.
        moves.sort_by_key(|played| {
            played.to().map(|to| (Reverse(2 * i64::from(to.q) + i64::from(to.r)), to.r))
        });
        let mut rows = BTreeMap::new();
        for played in moves {
            let Some(key) = Key::after(&self.position, played) else { continue };
            let tally = self.next.get(&key).copied().unwrap_or_default();
            rows.entry(key).or_insert(Row { played, key, tally });
        }
        let mut rows: Vec<Row> = rows.into_values().collect();
        rows.sort_by_key(|row| Reverse(row.tally.games));
        rows
    }
}
