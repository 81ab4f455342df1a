//! Boardspace's cells: lettered columns that grow east, and rows that grow north-west.

use hive_rules::{Cell, Position};

/// The older board joins its edges after this many cells.
const SIZE: i32 = 26;

/// `N 13`, where the first tile usually goes.
pub(super) const CENTRE: Cell = Cell::new(13, -13);

/// The cell with this name, counting from `A 0`. `1A` comes before `A`, and `1Z` after `Z`.
pub(super) fn parse(column: &str, row: &str) -> Option<Cell> {
    let (beyond, letter) = column.split_at_checked(column.len().checked_sub(1)?)?;
    let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
    let q = match (beyond, letter) {
        ("", _) => i32::from(letter - b'A'),
        (_, b'A') => -i32::from(beyond.parse::<u16>().ok()?),
        (_, b'Z') => SIZE - 1 + i32::from(beyond.parse::<u16>().ok()?),
        _ => return None,
    };
    Some(Cell::new(q, -i32::from(row.parse::<i16>().ok()?)))
}

/// Undone by [`parse`].
pub(super) fn name(cell: Cell) -> String {
    match cell.q {
        q @ ..0 => format!("{}A {}", -q, -cell.r),
        q @ 0..SIZE => format!("{} {}", char::from(b'A' + q as u8), -cell.r),
        q => format!("{}Z {}", q - SIZE + 1, -cell.r),
    }
}

/// The cell itself if it touches the hive, else one that does on a board that wraps around.
pub(super) fn beside_hive(cell: Cell, position: &Position) -> Cell {
    if position.tiles().any(|tile| tile.cell.distance(cell) <= 1) {
        return cell;
    }
    let wrap = |steps: i32| (steps + SIZE / 2).rem_euclid(SIZE) - SIZE / 2;
    let near = position.tiles().find_map(|tile| {
        let offset = cell - tile.cell;
        let near = tile.cell + Cell::new(wrap(offset.q), wrap(offset.r));
        (near.distance(tile.cell) <= 1).then_some(near)
    });
    near.unwrap_or(cell)
}
