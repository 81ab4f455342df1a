//! The board's state, kept up to date as tiles are lifted and dropped.

use super::{Action, EdgeSet, PieceSet, Sides, Spot};
use crate::{Bug, Cell, Color, Opening, Outcome, Piece, Position, hash};

/// Twenty-eight tiles in a line have 60 cells round them.
pub(super) const EDGE_CAPACITY: usize = 64;

/// A spot's occupied sides in the low byte, and those with a white top in the high byte.
#[derive(Clone, Copy, Default)]
struct Around(u16);

const OCCUPIED: u16 = 0x0001;
const WHITE_TOP: u16 = 0x0100;

/// A position on the wrapping grid.
#[derive(Clone)]
pub struct Board {
    around: [Around; Spot::COUNT],
    heights: [u8; Spot::COUNT],
    /// Meaningful only where the height is not zero.
    tops: [Piece; Spot::COUNT],
    /// The place of each edge spot in `edge`.
    edge_places: [u8; Spot::COUNT],
    pub(super) edge: [Spot; EDGE_CAPACITY],
    pub(super) edge_len: usize,
    /// Meaningful only for placed pieces.
    spots: [Spot; 32],
    /// Meaningful only for raised pieces.
    under: [Piece; 32],
    in_game: PieceSet,
    placed: PieceSet,
    covered: PieceSet,
    raised: PieceSet,
    last_moved: PieceSet,
    /// The number of enclosed empty regions, from the Euler characteristic.
    pub(super) holes: i32,
    pub(super) opening: Opening,
    turn: Color,
    key: u64,
}

/// What [`Board::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    from: Option<Spot>,
    last_moved: PieceSet,
    key: u64,
}

impl Board {
    /// The fast form of a position.
    pub fn new(position: &Position) -> Board {
        let filler = Piece::first(Color::White, Bug::Queen);
        let set_of = |set, piece| set | PieceSet::one(piece);
        let mut board = Board {
            around: [Around::default(); Spot::COUNT],
            heights: [0; Spot::COUNT],
            tops: [filler; Spot::COUNT],
            edge_places: [0; Spot::COUNT],
            edge: [Spot::default(); EDGE_CAPACITY],
            edge_len: 0,
            spots: [Spot::default(); 32],
            under: [filler; 32],
            in_game: position.rules().expansions.pieces().fold(PieceSet::NONE, set_of),
            placed: PieceSet::NONE,
            covered: PieceSet::NONE,
            raised: PieceSet::NONE,
            last_moved: position.last_moved().into_iter().fold(PieceSet::NONE, set_of),
            holes: 1,
            opening: position.rules().opening,
            turn: position.turn(),
            key: if position.turn() == Color::Black { hash::BLACK_TO_MOVE } else { 0 },
        };
        let first = position.tiles().next().map_or(Cell::ORIGIN, |tile| tile.cell);
        board.add_to_edge(Spot::of(first));
        // The edge fits its array only while the hive is in one piece, so it grows by touch.
        for _ in position.tiles() {
            for tile in position.tiles() {
                let spot = Spot::of(tile.cell);
                let touches = tile.cell == first || !board.occupied(spot).is_empty();
                if touches && !board.placed.has(tile.piece) && board.height(spot) == tile.level {
                    board.key ^= board.tile_key(tile.piece, spot);
                    board.drop(tile.piece, spot);
                }
            }
            if board.placed.size() as usize == position.tiles().count() {
                break;
            }
        }
        board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A hash of the tiles and the side to move. Twins' numbers and the last move do not count.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// [`Board::key`], mixed with the last move if that could stun a tile or bar a throw.
    #[inline]
    pub fn key_with_stun(&self) -> u64 {
        let Some(last) = { self.last_moved }.next() else { return self.key };
        let spot = self.spot(last);
        let mut throwers = self.throwers(self.turn);
        if last.color() == self.turn || throwers.any(|t| !self.spot(t).toward(spot).is_empty()) {
            self.key ^ hash::tile_key(last, hash::LAST_MOVED_LEVEL, spot.index() as u64)
        } else {
            self.key
        }
    }

    /// The pieces on the table.
    #[inline]
    pub fn placed(&self) -> PieceSet {
        self.placed
    }

    /// Both players' unplaced pieces.
    #[inline]
    pub fn in_hand(&self) -> PieceSet {
        self.in_game & !self.placed
    }

    /// The pieces on the table with nothing on top of them.
    #[inline]
    pub fn uncovered(&self) -> PieceSet {
        self.placed & !self.covered
    }

    /// The pieces that stand on another.
    #[inline]
    pub fn raised(&self) -> PieceSet {
        self.raised
    }

    /// The piece relocated on the previous ply, if any.
    #[inline]
    pub fn last_moved(&self) -> PieceSet {
        self.last_moved
    }

    /// Where a placed piece is.
    #[inline]
    pub fn spot(&self, piece: Piece) -> Spot {
        self.spots[piece.index()]
    }

    /// Where a player's Queen is, once placed.
    #[inline]
    pub fn queen(&self, color: Color) -> Option<Spot> {
        let queen = Piece::first(color, Bug::Queen);
        self.placed.has(queen).then(|| self.spot(queen))
    }

    /// The number of tiles on a spot.
    #[inline]
    pub fn height(&self, spot: Spot) -> u8 {
        self.heights[spot.index()]
    }

    /// The uncovered piece on an occupied spot.
    #[inline]
    pub fn top(&self, spot: Spot) -> Piece {
        self.tops[spot.index()]
    }

    /// The piece on which a raised piece stands.
    #[inline]
    pub fn under(&self, piece: Piece) -> Piece {
        self.under[piece.index()]
    }

    /// The sides of a spot that have a tile.
    #[inline]
    pub fn occupied(&self, spot: Spot) -> Sides {
        Sides(self.around[spot.index()].0 as u8)
    }

    /// The sides of a spot whose top tile has this colour.
    #[inline]
    pub fn touching(&self, spot: Spot, color: Color) -> Sides {
        let [occupied, white] = self.around[spot.index()].0.to_le_bytes();
        Sides(if color == Color::White { white } else { occupied ^ white })
    }

    /// The uncovered pieces on some occupied sides of a spot.
    #[inline]
    pub fn pieces_on(&self, spot: Spot, sides: Sides) -> PieceSet {
        sides.fold(PieceSet::NONE, |set, side| set | PieceSet::one(self.top(spot.step(side))))
    }

    /// The empty spots that touch the hive; on an empty table, the first tile's spot.
    #[inline]
    pub fn edge(&self) -> &[Spot] {
        &self.edge[..self.edge_len]
    }

    /// The set that holds one spot of the edge.
    #[inline]
    pub fn edge_set(&self, spot: Spot) -> EdgeSet {
        EdgeSet(1u64.wrapping_shl(self.edge_places[spot.index()].into()))
    }

    /// The set that holds the spots on some empty sides of a tile.
    #[inline]
    pub fn edge_beside(&self, spot: Spot, sides: Sides) -> EdgeSet {
        sides.fold(EdgeSet::NONE, |set, side| set | self.edge_set(spot.step(side)))
    }

    /// The result, if a Queen is surrounded.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let surrounded = |color| self.queen(color).is_some_and(|q| self.occupied(q) == Sides::ALL);
        Outcome::of_surrounded(surrounded(Color::White), surrounded(Color::Black))
    }

    /// Plays a move from [`Board::generate`], or a pass at any time. Any other action leaves the
    /// board meaningless.
    #[inline]
    pub fn play(&mut self, action: Action) -> Undo {
        let mut undo = Undo { from: None, last_moved: self.last_moved, key: self.key };
        self.last_moved = PieceSet::NONE;
        if let Some((piece, to)) = action.parts() {
            if self.placed.has(piece) {
                let from = self.spot(piece);
                self.lift(piece, from);
                self.key ^= self.tile_key(piece, from);
                self.last_moved = PieceSet::one(piece);
                undo.from = Some(from);
            }
            self.key ^= self.tile_key(piece, to);
            self.drop(piece, to);
        }
        self.key ^= hash::BLACK_TO_MOVE;
        self.turn = !self.turn;
        undo
    }

    /// Takes back the move just played.
    #[inline]
    pub fn undo(&mut self, action: Action, undo: Undo) {
        if let Some((piece, to)) = action.parts() {
            self.lift(piece, to);
            if let Some(from) = undo.from {
                self.drop(piece, from);
            }
        }
        self.last_moved = undo.last_moved;
        self.key = undo.key;
        self.turn = !self.turn;
    }

    /// The key of a piece about to be dropped on a spot, or just lifted from it.
    #[inline]
    fn tile_key(&self, piece: Piece, spot: Spot) -> u64 {
        hash::tile_key(piece, self.height(spot), spot.index() as u64)
    }

    #[inline]
    fn drop(&mut self, piece: Piece, spot: Spot) {
        let under = std::mem::replace(&mut self.tops[spot.index()], piece);
        self.spots[piece.index()] = spot;
        self.placed |= PieceSet::one(piece);
        self.heights[spot.index()] += 1;
        if self.height(spot) > 1 {
            self.under[piece.index()] = under;
            self.covered |= PieceSet::one(under);
            self.raised |= PieceSet::one(piece);
            self.toggle_around(spot, color_flag(piece) ^ color_flag(under));
            return;
        }
        let occupied = self.occupied(spot);
        self.holes += i32::from(occupied.arcs()) - 1;
        self.remove_from_edge(spot);
        for side in self.lonely_sides(spot, occupied) {
            self.add_to_edge(spot.step(side));
        }
        self.toggle_around(spot, OCCUPIED | color_flag(piece));
    }

    #[inline]
    fn lift(&mut self, piece: Piece, spot: Spot) {
        self.placed &= !PieceSet::one(piece);
        self.heights[spot.index()] -= 1;
        if self.height(spot) > 0 {
            let under = self.under[piece.index()];
            self.tops[spot.index()] = under;
            self.covered &= !PieceSet::one(under);
            self.raised &= !PieceSet::one(piece);
            self.toggle_around(spot, color_flag(piece) ^ color_flag(under));
            return;
        }
        self.toggle_around(spot, OCCUPIED | color_flag(piece));
        let occupied = self.occupied(spot);
        self.holes -= i32::from(occupied.arcs()) - 1;
        for side in self.lonely_sides(spot, occupied) {
            self.remove_from_edge(spot.step(side));
        }
        self.add_to_edge(spot);
    }

    /// The empty sides of an empty spot that touch no tile.
    #[inline]
    fn lonely_sides(&self, spot: Spot, occupied: Sides) -> Sides {
        let lonely = |side| u8::from(self.occupied(spot.step(side)).is_empty()) << side;
        Sides((0..6).map(lonely).sum()) & !occupied
    }

    #[inline]
    fn toggle_around(&mut self, spot: Spot, flags: u16) {
        for side in 0..6 {
            self.around[spot.step(side).index()].0 ^= flags * u16::from(Sides::facing(side).0);
        }
    }

    #[inline]
    fn add_to_edge(&mut self, spot: Spot) {
        self.edge[self.edge_len % EDGE_CAPACITY] = spot;
        self.edge_places[spot.index()] = self.edge_len as u8;
        self.edge_len += 1;
    }

    #[inline]
    fn remove_from_edge(&mut self, spot: Spot) {
        self.edge_len -= 1;
        let moved = self.edge[self.edge_len % EDGE_CAPACITY];
        let place = self.edge_places[spot.index()];
        self.edge[usize::from(place) % EDGE_CAPACITY] = moved;
        self.edge_places[moved.index()] = place;
    }
}

#[inline]
fn color_flag(piece: Piece) -> u16 {
    if piece.color() == Color::White { WHITE_TOP } else { 0 }
}
