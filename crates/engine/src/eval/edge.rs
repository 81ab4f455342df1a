//! The empty cells round the hive, sorted by what a tile would do there.

use hive_rules::Color;
use hive_rules::fast::{Board, EdgeSet};

use super::geometry::count;

#[derive(Default)]
pub(super) struct Edge {
    /// By colour, the cells to place on.
    pub room: [EdgeSet; 2],
    /// By piece, the cells that touch it alone, so that a tile there pins it.
    pub touching_only: [EdgeSet; 32],
    /// The cells where a tile closes a ring.
    pub bridges: EdgeSet,
}

impl Edge {
    #[inline]
    pub fn of(board: &Board) -> Edge {
        let mut edge = Edge::default();
        for (place, &spot) in board.edge().iter().enumerate() {
            let only_if = |holds: bool| EdgeSet(u64::from(holds) << (place % 64));
            let occupied = board.occupied(spot);
            edge.room[0] |= only_if(board.touching(spot, Color::Black).is_empty());
            edge.room[1] |= only_if(board.touching(spot, Color::White).is_empty());
            edge.bridges |= only_if(occupied.arcs() > 1);
            let first = board.top(spot.step(occupied.0.trailing_zeros() as usize));
            edge.touching_only[first.index() % 32] |= only_if(count(occupied) == 1);
        }
        edge
    }
}
