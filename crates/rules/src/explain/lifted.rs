//! The hive with one tile lifted off it, and the rules for a single step.

use crate::{Cell, Direction, Piece, Position, Refusal, Tile};

pub(super) struct Lifted<'a> {
    pub position: &'a Position,
    pub tile: Tile,
    /// The hive's least `q` and least `r`.
    corner: Cell,
    /// The heights from that corner on, by `r` and then `q`.
    heights: [[u8; Piece::COUNT]; Piece::COUNT],
}

impl<'a> Lifted<'a> {
    pub fn new(position: &'a Position, tile: Tile) -> Lifted<'a> {
        // Measuring from the tile keeps the least coordinates right where they wrap.
        let least = position
            .tiles()
            .map(|other| other.cell - tile.cell)
            .fold(Cell::ORIGIN, |least, cell| Cell::new(least.q.min(cell.q), least.r.min(cell.r)));
        let corner = tile.cell + least;
        let mut heights = [[0; Piece::COUNT]; Piece::COUNT];
        for other in position.tiles().filter(|other| other.piece != tile.piece) {
            let Cell { q, r } = other.cell - corner;
            heights[r as usize][q as usize] += 1;
        }
        Lifted { position, tile, corner, heights }
    }

    pub fn height(&self, cell: Cell) -> u8 {
        let Cell { q, r } = cell - self.corner;
        self.heights.get(r as usize).and_then(|row| row.get(q as usize)).copied().unwrap_or(0)
    }

    pub fn occupied(&self) -> impl Iterator<Item = Cell> + '_ {
        let ground = self.position.tiles().filter(|t| t.level == 0 && t.piece != self.tile.piece);
        ground.map(|tile| tile.cell)
    }

    pub fn touching(&self, cell: Cell) -> Vec<Cell> {
        cell.neighbors().into_iter().filter(|&next| self.height(next) > 0).collect()
    }

    /// Neighbours in one unbroken run hold each other, and so the whole hive, together.
    pub fn may_split(&self) -> bool {
        let is_filled = |direction| self.height(self.tile.cell.step(direction)) > 0;
        Direction::ALL.into_iter().filter(|&d| is_filled(d) && !is_filled(d.turn(1))).count() > 1
    }

    /// Refuses a cell on which a tile that stays on the ground could never end.
    pub fn check_landing(&self, cell: Cell) -> Result<(), Refusal> {
        if self.height(cell) > 0 {
            Err(Refusal::Occupied { cell })
        } else if self.touching(cell).is_empty() {
            Err(Refusal::Detached { cell })
        } else {
            Ok(())
        }
    }

    /// Freedom to Move and contact, for one step at any height.
    pub fn check_step(&self, from: Cell, direction: Direction) -> Result<(), Refusal> {
        let to = from.step(direction);
        let flanks = [-1, 1].map(|side| from.step(direction.turn(side)));
        let [left, right] = flanks.map(|flank| self.height(flank));
        let level = self.height(from).max(self.height(to));
        if left.min(right) > level {
            Err(Refusal::Gate { from, to, flanks })
        } else if level == 0 && left.max(right) == 0 {
            Err(Refusal::LosesContact { from, to })
        } else {
            Ok(())
        }
    }

    /// The first rule that a route of touching cells breaks.
    pub fn check_route(&self, route: &[Cell]) -> Result<(), Refusal> {
        let mut steps = route.windows(2).filter_map(|w| Some((w[0], w[0].direction_to(w[1])?)));
        steps.try_for_each(|(from, direction)| self.check_step(from, direction))
    }

    /// The empty cells one step along the hive, gate or no gate.
    pub fn along_wall(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        let heights = from.neighbors().map(|cell| self.height(cell));
        let occupied = move |direction: Direction| heights[direction.index()] > 0;
        Direction::ALL
            .into_iter()
            .filter(move |&d| !occupied(d) && (occupied(d.turn(-1)) || occupied(d.turn(1))))
            .map(move |direction| from.step(direction))
    }
}

/// The cells outside the largest connected group.
pub(crate) fn cut_off(cells: Vec<Cell>) -> Vec<Cell> {
    let mut rest = cells.clone();
    let mut largest = Vec::new();
    while let Some(seed) = rest.pop() {
        let mut group = vec![seed];
        let mut grown = 0;
        while let Some(&cell) = group.get(grown) {
            group.extend(rest.extract_if(.., |other| cell.distance(*other) == 1));
            grown += 1;
        }
        if group.len() >= largest.len() {
            largest = group;
        }
    }
    cells.into_iter().filter(|cell| !largest.contains(cell)).collect()
}
