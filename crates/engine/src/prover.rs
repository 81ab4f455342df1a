//! Exhaustive proofs of forced wins. Nothing is pruned on a guess.

use std::collections::HashMap;

use hive_rules::fast::{Action, Board, MoveList};
use hive_rules::{Move, Position};

use crate::tactics::winning_move;

/// Past this many remembered positions, about 4 MiB, the memory starts again.
const MOST_REMEMBERED: usize = 100_000;

/// A forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// A move that starts it.
    pub first: Move,
    /// Its length against the best defence. An even length ends with the opponent forced to
    /// surround their own Queen.
    pub plies: u8,
}

/// The reply that holds out longest in a lost position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defence {
    /// The move.
    pub reply: Move,
    /// The plies to the end, with this one.
    pub plies: u8,
}

/// Proves wins within so many plies: a win in N moves takes 2N − 1. It tries every defence, and
/// ignores repetition. Five plies take milliseconds and seven up to seconds; each two more take
/// about fifty times as long.
#[derive(Default)]
pub struct Prover {
    /// Whether the side to move wins, by position and plies.
    known: HashMap<(u64, u8), bool>,
    /// The last move that worked with so many plies left.
    killers: Vec<Action>,
    scratch: MoveList,
    nodes: u64,
    /// Past this many nodes it gives up, and its answers mean nothing.
    most_nodes: Option<u64>,
}

impl Prover {
    /// A prover that has seen nothing.
    pub fn new() -> Prover {
        Prover::default()
    }

    /// The side to move's shortest forced win, if one takes at most `plies`.
    pub fn shortest_win(&mut self, position: &Position, plies: u8) -> Option<Win> {
        let mut board = self.begin(position, plies);
        (1..=plies).find_map(|plies| {
            let first = self.find_win(&mut board, plies)?.to_move(position);
            Some(Win { first, plies })
        })
    }

    /// Whether a move is legal and forces a win within `plies`, itself included.
    pub fn wins_with(&mut self, position: &Position, attempt: Move, plies: u8) -> bool {
        let mut after = position.clone();
        plies > 0 && after.play(attempt).is_ok() && {
            let mut board = self.begin(&after, plies);
            self.loses(&mut board, plies - 1)
        }
    }

    /// The side to move's longest defence, if every move loses within `plies`.
    pub fn longest_defence(&mut self, position: &Position, plies: u8) -> Option<Defence> {
        let mut board = self.begin(position, plies);
        let plies = (1..=plies).find(|&plies| self.loses(&mut board, plies))?;
        let longest = self.find_escape(&mut board, plies - 1)?;
        Some(Defence { reply: longest.to_move(position), plies })
    }

    /// The moves after which the opponent has no forced win within `plies`, found one by one.
    pub fn defences<'a>(
        &'a mut self,
        position: &Position,
        plies: u8,
    ) -> impl Iterator<Item = Move> + use<'a> {
        let mut board = self.begin(position, plies);
        position.legal_moves().into_iter().filter(move |&attempt| {
            let action = Action::of(attempt);
            let undo = board.play(action);
            let holds = !self.wins(&mut board, plies);
            board.undo(action, undo);
            holds
        })
    }

    /// The positions visited so far: a measure of how hard the proofs were.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The answer to a question, unless that takes more than so many nodes.
    pub(crate) fn within<T>(nodes: u64, ask: impl FnOnce(&mut Prover) -> T) -> Option<T> {
        let mut prover = Prover { most_nodes: Some(nodes), ..Prover::new() };
        let answer = ask(&mut prover);
        (!prover.has_given_up()).then_some(answer)
    }

    fn has_given_up(&self) -> bool {
        self.most_nodes.is_some_and(|most| self.nodes > most)
    }

    fn begin(&mut self, position: &Position, plies: u8) -> Board {
        // Keys do not tell bug sets apart.
        self.known.clear();
        self.killers = vec![Action::PASS; usize::from(plies) + 1];
        Board::new(position)
    }

    /// Whether the side to move has won, or wins within `plies`.
    fn wins(&mut self, board: &mut Board, plies: u8) -> bool {
        self.nodes += 1;
        if let Some(outcome) = board.outcome() {
            return outcome.winner() == Some(board.turn());
        }
        if plies < 3 {
            return plies > 0 && self.find_win(board, plies).is_some();
        }
        let key = (board.key_with_stun(), plies);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = self.find_win(board, plies).is_some();
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, wins);
        wins
    }

    /// Whether the side to move has lost, or loses within `plies`.
    fn loses(&mut self, board: &mut Board, plies: u8) -> bool {
        self.nodes += 1;
        match board.outcome() {
            Some(outcome) => outcome.winner() == Some(!board.turn()),
            None => plies > 0 && self.find_escape(board, plies).is_none(),
        }
    }

    fn find_win(&mut self, board: &mut Board, plies: u8) -> Option<Action> {
        let at_once = winning_move(board, &mut self.scratch);
        if at_once.is_some() || plies == 1 {
            return at_once;
        }
        self.find(board, plies, |prover, board| prover.loses(board, plies - 1))
    }

    /// A move after which the side to move has not lost within `plies`.
    fn find_escape(&mut self, board: &mut Board, plies: u8) -> Option<Action> {
        self.find(board, plies, |prover, board| plies == 0 || !prover.wins(board, plies - 1))
    }

    /// The first move that `works`, starting with the one that worked last time.
    fn find(
        &mut self,
        board: &mut Board,
        plies: u8,
        works: impl Fn(&mut Prover, &mut Board) -> bool,
    ) -> Option<Action> {
        if self.has_given_up() {
            return None;
        }
        board.generate(&mut self.scratch);
        let mut actions = self.scratch.to_vec();
        let killer = self.killers[usize::from(plies)];
        if let Some(place) = actions.iter().position(|&action| action == killer) {
            actions.swap(0, place);
        }
        let found = actions.into_iter().find(|&action| {
            let undo = board.play(action);
            let worked = works(self, board);
            board.undo(action, undo);
            worked
        })?;
        self.killers[usize::from(plies)] = found;
        Some(found)
    }
}
