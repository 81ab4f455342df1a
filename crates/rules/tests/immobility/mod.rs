//! Judges the answers of `why_immobile` from the tiles alone, without either form of the rules.

use std::collections::BTreeSet;

use hive_rules::{Bug, Cell, Opening, Piece, Position, Refusal, Tile};

/// Whether a reason is true, and no rule that a player would think of first holds the piece.
pub fn fits(position: &Position, piece: Piece, reason: Option<&Refusal>) -> bool {
    if position.outcome().is_some() {
        return reason == Some(&Refusal::GameOver);
    }
    let Some(tile) = position.tile(piece) else {
        return reason == why_not_placed(position, piece).as_ref();
    };
    if let Some(rule) = why_not_lifted(position, tile) {
        return reason == Some(&rule);
    }
    let parts = parts_without(position, piece);
    if parts.len() == 1 {
        return reason.is_none_or(|reason| boxes_in(position, tile, reason));
    }
    let Some(Refusal::SplitsHive { cell, cut_off }) = reason else { return false };
    let kept: BTreeSet<Cell> =
        parts.iter().flatten().copied().filter(|cell| !cut_off.contains(cell)).collect();
    let is_largest = parts.iter().all(|part| part.len() <= kept.len());
    *cell == tile.cell && parts.contains(&kept) && is_largest
}

fn why_not_placed(position: &Position, piece: Piece) -> Option<Refusal> {
    let (color, bug) = (piece.color(), piece.bug());
    let placed = position.tiles().filter(|tile| tile.piece.color() == color).count();
    let in_hand = |piece| position.tile(piece).is_none();
    let next = Piece::all().find(|&p| (p.color(), p.bug()) == (color, bug) && in_hand(p))?;
    let hostile = |cell| position.top(cell).is_some_and(|top| top.color() != color);
    let is_free =
        |cell: Cell| position.height(cell) == 0 && !cell.neighbors().into_iter().any(hostile);
    let has_room = placed == 0 || position.tiles().flat_map(|t| t.cell.neighbors()).any(is_free);
    if !position.rules().expansions.has(bug) {
        Some(Refusal::NotInGame { bug })
    } else if color != position.turn() {
        Some(Refusal::NotYourTile { piece })
    } else if bug != Bug::Queen && placed >= 3 && in_hand(Piece::first(color, Bug::Queen)) {
        Some(Refusal::QueenDue)
    } else if bug == Bug::Queen && placed == 0 && position.rules().opening == Opening::Tournament {
        Some(Refusal::QueenMayNotOpen)
    } else if next != piece {
        Some(Refusal::OutOfOrder { next })
    } else {
        (!has_room).then_some(Refusal::NoRoomToPlace)
    }
}

fn why_not_lifted(position: &Position, Tile { piece, cell, level }: Tile) -> Option<Refusal> {
    let own = piece.color() == position.turn();
    let top = position.top(cell)?;
    if top != piece {
        Some(Refusal::Covered { cell, by: top })
    } else if !own && !cell.neighbors().into_iter().any(|next| holds_thrower(position, next)) {
        Some(Refusal::NotYourTile { piece })
    } else if position.tile(Piece::first(position.turn(), Bug::Queen)).is_none() {
        Some(Refusal::QueenNotPlaced)
    } else if position.last_moved() == Some(piece) {
        Some(if own { Refusal::Stunned { cell } } else { Refusal::JustMoved { cell } })
    } else {
        (!own && level > 0).then_some(Refusal::ThrowFromStack { cell })
    }
}

fn boxes_in(position: &Position, tile: Tile, reason: &Refusal) -> bool {
    let height = |cell| position.height(cell) - u8::from(cell == tile.cell);
    match reason {
        Refusal::Stuck { cell } => *cell == tile.cell,
        Refusal::Gate { from, to, flanks } => {
            let flanks_the_step = |&flank: &Cell| {
                let touches_both = flank.distance(*from) == 1 && flank.distance(*to) == 1;
                touches_both && height(flank) > height(*from).max(height(*to))
            };
            flanks[0] != flanks[1] && flanks.iter().all(flanks_the_step)
        }
        Refusal::NothingToCopy { .. } => {
            let mut touching = tile.cell.neighbors().into_iter().filter_map(|c| position.top(c));
            tile.piece.bug() == Bug::Mosquito && touching.all(|top| top.bug() == Bug::Mosquito)
        }
        Refusal::ThrowerStunned { thrower } => {
            thrower.distance(tile.cell) == 1
                && holds_thrower(position, *thrower)
                && position.top(*thrower) == position.last_moved()
        }
        _ => false,
    }
}

fn holds_thrower(position: &Position, cell: Cell) -> bool {
    let shows = |cell, bug| position.top(cell).is_some_and(|top| top.bug() == bug);
    let copies = cell.neighbors().into_iter().any(|next| shows(next, Bug::Pillbug));
    position.height(cell) == 1
        && position.top(cell).is_some_and(|top| top.color() == position.turn())
        && (shows(cell, Bug::Pillbug) || shows(cell, Bug::Mosquito) && copies)
}

/// The connected groups of cells that the other tiles cover.
fn parts_without(position: &Position, piece: Piece) -> Vec<BTreeSet<Cell>> {
    let mut parts: Vec<BTreeSet<Cell>> = Vec::new();
    for Tile { cell, .. } in position.tiles().filter(|tile| tile.piece != piece) {
        let touches = |part: &mut BTreeSet<Cell>| part.iter().any(|c| c.distance(cell) <= 1);
        let joined = parts.extract_if(.., touches).flatten().chain([cell]).collect();
        parts.push(joined);
    }
    parts
}
