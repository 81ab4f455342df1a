//! A position: the tiles on their true cells, the side to move and the piece that moved last.

use crate::fast::{Board, MoveList};
use crate::{Bug, Cell, Color, Move, Path, Piece, Refusal, Rules, Setup, explain, hash};

/// A piece on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Tile {
    pub piece: Piece,
    pub cell: Cell,
    /// The number of tiles under it.
    pub level: u8,
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player's opponent has a surrounded Queen.
    Win(Color),
    /// One move surrounded both Queens: a draw.
    BothSurrounded,
    /// A position occurred three times: a draw. Only a [`Game`](crate::Game) can tell.
    Repetition,
}

impl Outcome {
    /// The winner, unless the game is drawn.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Outcome::Win(winner) => Some(winner),
            Outcome::BothSurrounded | Outcome::Repetition => None,
        }
    }

    #[inline]
    pub(crate) const fn of_surrounded(white: bool, black: bool) -> Option<Outcome> {
        match (white, black) {
            (false, false) => None,
            (false, true) => Some(Outcome::Win(Color::White)),
            (true, false) => Some(Outcome::Win(Color::Black)),
            (true, true) => Some(Outcome::BothSurrounded),
        }
    }
}

/// Everything that decides which moves are legal. It has no history, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) tiles: [Option<Tile>; Piece::COUNT],
    pub(crate) turn: Color,
    pub(crate) last_moved: Option<Piece>,
}

impl Position {
    /// The empty table, with White to move. [`Setup`] builds any other position.
    pub fn new(rules: Rules) -> Position {
        Position { rules, tiles: [None; Piece::COUNT], turn: Color::White, last_moved: None }
    }

    /// The options that the game is played with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The piece relocated on the previous ply. It cannot move, throw or be thrown on this one.
    pub fn last_moved(&self) -> Option<Piece> {
        self.last_moved
    }

    /// Where a piece is, unless it is in hand.
    pub fn tile(&self, piece: Piece) -> Option<Tile> {
        self.tiles[piece.index()]
    }

    /// Every tile on the table, covered or not, in the order of [`Piece::all`].
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + '_ {
        self.tiles.iter().flatten().copied()
    }

    /// The uncovered piece on a cell.
    pub fn top(&self, cell: Cell) -> Option<Piece> {
        self.tiles_on(cell).max_by_key(|tile| tile.level).map(|tile| tile.piece)
    }

    /// The number of tiles on a cell.
    pub fn height(&self, cell: Cell) -> u8 {
        self.tiles_on(cell).count() as u8
    }

    /// The pieces that a player has yet to place.
    pub fn hand(&self, color: Color) -> impl Iterator<Item = Piece> + '_ {
        let pieces = self.rules.expansions.pieces();
        pieces.filter(move |&piece| piece.color() == color && self.tile(piece).is_none())
    }

    /// The lowest-numbered piece of a kind still in hand: the one that may be placed.
    pub fn next_in_hand(&self, color: Color, bug: Bug) -> Option<Piece> {
        self.hand(color).find(|piece| piece.bug() == bug)
    }

    /// Whether the side to move must place the Queen now.
    pub fn queen_due(&self) -> bool {
        self.queen(self.turn).is_none() && self.placed(self.turn) >= 3
    }

    /// The result, if a Queen is surrounded.
    pub fn outcome(&self) -> Option<Outcome> {
        let [white, black] = Color::ALL.map(|color| {
            self.queen(color).is_some_and(|at| at.neighbors().iter().all(|&c| self.height(c) > 0))
        });
        Outcome::of_surrounded(white, black)
    }

    /// Every legal move, once: only [`Move::Pass`] when nothing else is possible, and none when a
    /// Queen is surrounded. The first tile may go anywhere, and is listed on the origin.
    pub fn legal_moves(&self) -> Vec<Move> {
        let board = Board::new(self);
        let mut list = MoveList::new();
        board.generate(&mut list);
        list.iter().map(|action| action.to_move(self)).collect()
    }

    /// Whether the only legal move is a pass.
    pub fn must_pass(&self) -> bool {
        self.legal_moves() == [Move::Pass]
    }

    /// The move, legal or not, that takes a piece from wherever it is to a cell.
    pub fn attempt(&self, piece: Piece, to: Cell) -> Move {
        match self.tile(piece) {
            Some(tile) => Move::Relocate { piece, from: tile.cell, to },
            None => Move::Place { piece, to },
        }
    }

    /// How a move is made, or the rule that refuses it.
    pub fn explain(&self, attempt: Move) -> Result<Path, Refusal> {
        explain::explain(self, attempt)
    }

    /// Why no legal move places, moves or throws this piece; `None` if one does.
    pub fn why_immobile(&self, piece: Piece) -> Option<Refusal> {
        explain::why_immobile(self, piece)
    }

    /// Plays a move if it is legal, and tells how it was made.
    pub fn play(&mut self, attempt: Move) -> Result<Path, Refusal> {
        let path = self.explain(attempt)?;
        self.apply(attempt);
        Ok(path)
    }

    /// A hash that is equal for positions that count as a repetition: the same bugs on the same
    /// cells, the same side to move, and the same last-moved tile where that changes the legal
    /// moves. Its value may change between versions, so do not store it.
    pub fn key(&self) -> u64 {
        let key_of = |tile: Tile, level| {
            let place = u64::from(tile.cell.q as u32) << 32 | u64::from(tile.cell.r as u32);
            hash::tile_key(tile.piece, level, hash::mix(place))
        };
        let turn = if self.turn == Color::Black { hash::BLACK_TO_MOVE } else { 0 };
        let stun = self.stunned().and_then(|piece| self.tile(piece));
        let stun = stun.map_or(0, |tile| key_of(tile, hash::LAST_MOVED_LEVEL));
        self.tiles().fold(turn ^ stun, |key, tile| key ^ key_of(tile, tile.level))
    }

    /// The piece that moved last, if that takes a move away from the side to move.
    pub fn stunned(&self) -> Option<Piece> {
        let last = self.tile(self.last_moved?)?;
        let within_reach = [Bug::Pillbug, Bug::Mosquito]
            .into_iter()
            .filter_map(|bug| self.tile(Piece::first(self.turn, bug)))
            .any(|thrower| thrower.cell.distance(last.cell) == 1);
        if last.piece.color() != self.turn && !within_reach {
            return None;
        }
        let rested = Position { last_moved: None, ..self.clone() };
        (rested.legal_moves() != self.legal_moves()).then_some(last.piece)
    }

    /// The position as loose tiles, to edit.
    pub fn to_setup(&self) -> Setup {
        let levels = 0..=self.tiles().map(|tile| tile.level).max().unwrap_or(0);
        let bottom_up = levels.flat_map(|level| self.tiles().filter(move |t| t.level == level));
        Setup {
            tiles: bottom_up.map(|tile| (tile.piece, tile.cell)).collect(),
            turn: self.turn,
            last_moved: self.last_moved,
        }
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn apply(&mut self, legal: Move) {
        if let Move::Place { piece, to } | Move::Relocate { piece, to, .. } = legal {
            self.put(piece, Some(to));
        }
        self.last_moved = legal.from().and(legal.piece());
        self.turn = !self.turn;
    }

    pub(crate) fn take_back(&mut self, played: Move, last_moved_before: Option<Piece>) {
        if let Some(piece) = played.piece() {
            self.put(piece, played.from());
        }
        self.last_moved = last_moved_before;
        self.turn = !self.turn;
    }

    /// Puts a piece on top of a cell, or back in hand.
    pub(crate) fn put(&mut self, piece: Piece, cell: Option<Cell>) {
        self.tiles[piece.index()] = cell.map(|cell| Tile { piece, cell, level: self.height(cell) });
    }

    pub(crate) fn queen(&self, color: Color) -> Option<Cell> {
        self.tile(Piece::first(color, Bug::Queen)).map(|tile| tile.cell)
    }

    pub(crate) fn placed(&self, color: Color) -> usize {
        self.tiles().filter(|tile| tile.piece.color() == color).count()
    }

    fn tiles_on(&self, cell: Cell) -> impl Iterator<Item = Tile> + '_ {
        self.tiles().filter(move |tile| tile.cell == cell)
    }
}
