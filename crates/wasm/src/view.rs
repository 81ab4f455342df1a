//! Everything that the page shows of one position.

use hive_record::{Ending, Mark, NodeId, Record};
use hive_rules::{Bug, Cell, Color, Move, Outcome, Path, Piece, Position, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::handle::GameHandle;

/// A piece, and what is printed on it.
#[derive(Serialize, Tsify)]
pub struct Tile {
    piece: Piece,
    color: Color,
    bug: Bug,
    /// 0 for a bug without twins.
    number: u8,
    cell: Cell,
    /// 0 is the ground.
    level: u8,
}

impl From<hive_rules::Tile> for Tile {
    fn from(hive_rules::Tile { piece, cell, level }: hive_rules::Tile) -> Tile {
        Tile { piece, color: piece.color(), bug: piece.bug(), number: dots(piece), cell, level }
    }
}

/// The unplaced tiles of one kind. `piece` is the next to enter, or any if none is left.
#[derive(Serialize, Tsify)]
struct HandSlot {
    piece: Piece,
    color: Color,
    bug: Bug,
    number: u8,
    count: u8,
}

/// A piece and where it goes.
#[derive(Serialize, Tsify)]
pub struct TileTo {
    piece: Piece,
    to: Cell,
}

impl TileTo {
    /// A pass has neither.
    pub fn of(played: Move) -> Option<TileTo> {
        Some(TileTo { piece: played.piece()?, to: played.to()? })
    }
}

#[derive(Serialize, Tsify)]
struct LegalMove {
    piece: Piece,
    to: Cell,
    /// Who throws it, if it cannot get there unaided.
    thrower: Option<Piece>,
}

/// The latest move that was not a pass.
#[derive(Serialize, Tsify)]
struct Played {
    node: u32,
    parent: u32,
    /// The player, who may have thrown the other's piece.
    color: Color,
    piece: Piece,
    to: Cell,
    // Tsify would take it for a file's path.
    #[tsify(type = "Path")]
    path: Path,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    rules: Rules,
    node: u32,
    parent: Option<u32>,
    /// The main continuation.
    next: Option<u32>,
    /// Where the main continuations from here end.
    line_end: u32,
    on_main_line: bool,
    ply: u32,
    turn: Color,
    tiles: Vec<Tile>,
    hands: Vec<HandSlot>,
    /// Empty when the rules have ended the game, or the player must pass.
    moves: Vec<LegalMove>,
    must_pass: bool,
    /// The previous ply was a pass.
    passed: bool,
    last: Option<Played>,
    /// A piece of the side to move that was just thrown.
    stunned: Option<Piece>,
    queen_due: bool,
    occurrences: u32,
    /// The cells of surrounded Queens.
    surrounded: Vec<Cell>,
    /// Set where the rules end a line, and at the end of the main line of a finished game.
    ending: Option<Ending>,
    comment: String,
    marks: Vec<Mark>,
}

impl GameHandle {
    /// A repetition that the record plays on from ends nothing.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.record.children(self.cursor).is_empty())
    }
}

impl View {
    pub fn of(handle: &GameHandle) -> View {
        let GameHandle { record, cursor, game, .. } = handle;
        let (cursor, position) = (*cursor, game.position());
        let (outcome, line_end) = (handle.outcome(), record.end(cursor));
        let on_main_line = line_end == record.end(NodeId::ROOT);
        let declared = handle.declared.filter(|_| on_main_line && cursor == line_end);
        let moves = if outcome.is_none() { position.legal_moves() } else { Vec::new() };
        View {
            rules: position.rules(),
            node: cursor.into(),
            parent: record.parent(cursor).map(u32::from),
            next: record.children(cursor).first().map(|&next| next.into()),
            line_end: line_end.into(),
            on_main_line,
            ply: record.ply(cursor) as u32,
            turn: position.turn(),
            tiles: position.tiles().map(Tile::from).collect(),
            hands: hands(position),
            must_pass: moves == [Move::Pass],
            moves: moves.into_iter().filter_map(|legal| legal_move(position, legal)).collect(),
            passed: record.played(cursor) == Some(Move::Pass),
            last: last_played(record, cursor),
            stunned: position.last_moved().filter(|piece| piece.color() == position.turn()),
            queen_due: position.queen_due(),
            occurrences: game.occurrences() as u32,
            surrounded: surrounded(position, outcome),
            ending: outcome.map(Ending::from).or(declared),
            comment: record.comment(cursor).into(),
            marks: record.marks(cursor).into(),
        }
    }
}

fn dots(piece: Piece) -> u8 {
    if piece.bug().count() > 1 { piece.number() } else { 0 }
}

fn hands(position: &Position) -> Vec<HandSlot> {
    let kinds = position.rules().expansions.pieces().filter(|piece| piece.number() == 1);
    let slot = |first: Piece| {
        let (color, bug) = (first.color(), first.bug());
        let piece = position.next_in_hand(color, bug).unwrap_or(first);
        let count = position.hand(color).filter(|piece| piece.bug() == bug).count() as u8;
        HandSlot { piece, color, bug, number: dots(piece), count }
    };
    kinds.map(slot).collect()
}

fn legal_move(position: &Position, legal: Move) -> Option<LegalMove> {
    let (piece, to) = (legal.piece()?, legal.to()?);
    // Finding a path is slow, so ask only where a thrower touches both ends.
    let between = |bug| {
        let cell = position.tile(Piece::first(position.turn(), bug))?.cell;
        (cell.distance(legal.from()?) == 1 && cell.distance(to) == 1).then_some(())
    };
    let possible = between(Bug::Pillbug).or_else(|| between(Bug::Mosquito));
    let thrower = possible.and_then(|()| position.explain(legal).ok()?.thrower);
    Some(LegalMove { piece, to, thrower })
}

fn last_played(record: &Record, mut node: NodeId) -> Option<Played> {
    while record.played(node)? == Move::Pass {
        node = record.parent(node)?;
    }
    let (played, parent) = (record.played(node)?, record.parent(node)?);
    let before = record.position(parent);
    Some(Played {
        node: node.into(),
        parent: parent.into(),
        color: before.turn(),
        piece: played.piece()?,
        to: played.to()?,
        path: before.explain(played).ok()?,
    })
}

fn surrounded(position: &Position, outcome: Option<Outcome>) -> Vec<Cell> {
    let lost = |&color: &Color| {
        outcome == Some(Outcome::BothSurrounded) || outcome == Some(Outcome::Win(!color))
    };
    let queen = |color| Some(position.tile(Piece::first(color, Bug::Queen))?.cell);
    Color::ALL.into_iter().filter(lost).filter_map(queen).collect()
}
