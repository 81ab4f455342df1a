//! The games of some blocks, each once: to sort, to filter and to explore.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use hive_rules::{Color, Move, Position};

use crate::block::{Block, bug_set};
use crate::players::Players;
use crate::{Facts, Filter, Habit, Key, Name, Row, Table, Tally, Words, best_copies};

/// Where a record is: its block among the list's, and its place in that block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Place {
    pub block: usize,
    pub index: usize,
}

/// What a list is sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Order {
    Added,
    Player(Color),
    Result,
    Date,
    Bugs,
    Length,
}

/// Games, and a selection of them.
#[derive(Debug)]
pub struct List {
    blocks: Vec<Rc<Block>>,
    /// The best copy of each game, in `order`.
    games: Vec<Place>,
    order: Order,
    /// The other copies of a game that have notes of their own.
    copies: BTreeMap<Place, Vec<Place>>,
    players: OnceCell<Players>,
    selected: Vec<Place>,
    /// For each record of each block, its place in `selected`.
    ranks: Vec<Vec<Option<u32>>>,
}

/// A selected game at the position that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    /// Its place in [`List::selected`].
    pub rank: usize,
    /// How many moves came before.
    pub ply: usize,
}

/// What the selected games played from a position.
#[derive(Debug, Default)]
pub struct Exploration {
    /// The games that reached it.
    pub total: Tally,
    /// How many went on from it, also by a move that its rules do not allow.
    pub continued: u32,
    /// The rows of its [`Table`], each with the first game that went on so.
    pub rows: Vec<(Row, Option<Arrival>)>,
    /// The first games to reach it.
    pub games: Vec<Arrival>,
}

impl List {
    /// A list with nothing selected.
    pub fn new(blocks: Vec<Rc<Block>>) -> List {
        let places = blocks.iter().enumerate().flat_map(|(block, content)| {
            (0..content.records.len()).map(move |index| Place { block, index })
        });
        let places: Vec<Place> = places.collect();
        let records: Vec<&Facts> = blocks.iter().flat_map(|block| &block.records).collect();
        let (mut games, mut noted) = (Vec::new(), BTreeMap::new());
        for (at, best) in best_copies(&records).into_iter().enumerate() {
            if at == best {
                games.push(places[at]);
            } else if records[at].has_notes() && records[at].notes != records[best].notes {
                noted.entry((best, records[at].notes)).or_insert(places[at]);
            }
        }
        let mut copies: BTreeMap<Place, Vec<Place>> = BTreeMap::new();
        for ((best, _), copy) in noted {
            copies.entry(places[best]).or_default().push(copy);
        }
        copies.values_mut().for_each(|copies| copies.sort());
        let (players, selected, ranks) = Default::default();
        List { blocks, games, order: Order::Added, copies, players, selected, ranks }
    }

    /// The facts of one of its records.
    pub fn facts(&self, place: Place) -> &Facts {
        &self.blocks[place.block].records[place.index]
    }

    /// Every game, selected or not.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Facts> {
        self.games.iter().map(|&place| self.facts(place))
    }

    /// The other copies of a game that have a title or notes of their own.
    pub fn copies(&self, game: Place) -> &[Place] {
        self.copies.get(&game).map_or(&[], Vec::as_slice)
    }

    /// What [`List::select`] chose.
    pub fn selected(&self) -> &[Place] {
        &self.selected
    }

    /// Chooses the games that are listed and explored. Each word of `names` must be in one of the
    /// two players' names.
    pub fn select(&mut self, filter: &Filter, names: &Words, order: Order, falling: bool) {
        if order != self.order {
            let mut games = std::mem::take(&mut self.games);
            games.sort_by_cached_key(|&place| (sort_key(self.facts(place), order), place));
            (self.games, self.order) = (games, order);
        }
        let named: Vec<_> = names.0.iter().map(|word| self.players().with_word(word)).collect();
        let accepts = |game: &Facts| {
            filter.accepts(game)
                && named.iter().all(|ids| game.players.iter().any(|name| ids.contains(&name.id)))
        };
        self.selected = self.games.iter().copied().filter(|&at| accepts(self.facts(at))).collect();
        if falling {
            self.selected.reverse();
        }
        self.ranks = self.blocks.iter().map(|block| vec![None; block.records.len()]).collect();
        for (rank, place) in (0..).zip(&self.selected) {
            self.ranks[place.block][place.index] = Some(rank);
        }
    }

    /// Everyone who played.
    pub fn players(&self) -> &Players {
        self.players.get_or_init(|| Players::of(self.games()))
    }

    /// How a player opened with one colour, the commonest way first.
    pub fn habits(&self, player: &Name, color: Color) -> Vec<(Habit, Tally)> {
        let mut tallies: BTreeMap<Habit, Tally> = BTreeMap::new();
        for game in self.games().filter(|game| game.players[color as usize] == *player) {
            *tallies.entry(game.habit(color)).or_default() += game.verdict;
        }
        let mut habits: Vec<_> = tallies.into_iter().collect();
        habits.sort_by_key(|(_, tally)| Reverse(tally.games));
        habits
    }

    /// Counts the selected games of the blocks that have their positions, and lists `listed`.
    pub fn explore(&self, position: &Position, listed: usize) -> Exploration {
        let mut rows = Table::new(position).rows();
        let legal = rows.len();
        // A game with fewer bugs in hand may have had to pass here.
        let passed =
            Key::after(position, Move::Pass).filter(|&key| rows.iter().all(|row| row.key != key));
        rows.extend(passed.map(|key| Row { played: Move::Pass, key, tally: Tally::default() }));
        let (key, onward): (Key, Vec<Key>) =
            (Key::of(position), rows.iter().map(|row| row.key).collect());
        let rows = rows.into_iter().map(|row| (row, None)).collect();
        let mut found = Exploration { rows, ..Exploration::default() };

        for (block, ranks) in self.blocks.iter().zip(&self.ranks) {
            for BlockVisit { index, ply, next } in visits(block, key, &onward) {
                let (Some(rank), game) = (ranks[index], &block.records[index]) else { continue };
                let arrival = Arrival { rank: rank as usize, ply };
                found.total += game.verdict;
                found.games.push(arrival);
                // After a game's last position comes the start of another game.
                if ply == game.plies {
                    continue;
                }
                found.continued += 1;
                if let Some((row, example)) = next.map(|next| &mut found.rows[next]) {
                    row.tally += game.verdict;
                    let onward = Arrival { ply: ply + 1, ..arrival };
                    *example = Some(example.map_or(onward, |first: Arrival| first.min(onward)));
                }
            }
        }
        if found.rows.get(legal).is_some_and(|(pass, _)| pass.tally.games == 0) {
            found.rows.pop();
        }
        found.rows.sort_by_key(|(row, _)| (Reverse(row.tally.games), row.key));
        if found.games.len() > listed {
            found.games.select_nth_unstable(listed);
            found.games.truncate(listed);
        }
        found.games.sort_unstable();
        found
    }
}

/// A record of a block where it first reaches a position.
struct BlockVisit {
    index: usize,
    ply: usize,
    /// Which of the positions onward has the next number.
    next: Option<usize>,
}

fn visits(block: &Block, key: Key, onward: &[Key]) -> Vec<BlockVisit> {
    let Some(positions) = block.positions.get() else { return Vec::new() };
    let (mut visits, mut next_numbers) = (Vec::new(), Vec::new());
    // The numbers rise, so the records are gone through once.
    let mut starts = block.starts.iter().enumerate().peekable();
    for number in positions.find(key) {
        let begun = std::iter::from_fn(|| starts.next_if(|&(_, &start)| start <= number));
        if let Some((index, start)) = begun.last() {
            visits.push(BlockVisit { index, ply: number - start, next: None });
            next_numbers.push(number + 1);
        }
    }
    if visits.is_empty() {
        return visits;
    }
    for (next, &key) in onward.iter().enumerate() {
        for at in positions.find(key).filter_map(|number| next_numbers.binary_search(&number).ok())
        {
            visits[at].next = Some(next);
        }
    }
    visits
}

fn sort_key(facts: &Facts, order: Order) -> (usize, String) {
    let number = match order {
        Order::Player(color) => return (0, facts.players[color as usize].folded()),
        Order::Added => 0,
        Order::Result => facts.verdict as usize,
        Order::Date => facts.date.map_or(0, |date| date.digits() as usize),
        Order::Bugs => bug_set(facts.expansions).into(),
        Order::Length => facts.plies,
    };
    (number, String::new())
}
