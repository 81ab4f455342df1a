//! Names for the shapes that openings take.

use hive_notation::{Shape, opening_shape};
use hive_rules::{Bug, Color, Move, Position};

/// An opening's [`Shape`], with names for what that calls `X`. A Queen is *deep* if she is placed
/// out of touch with the cell of her side's first tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Formation {
    I,
    J,
    F,
    C,
    Z,
    /// A side's first tile is the Queen.
    QueenFirst,
    WhiteDeep,
    BlackDeep,
    BothDeep,
    /// Anything else.
    X,
}

impl Formation {
    /// Stored blocks hold the place in this list.
    pub(crate) const ALL: [Formation; 10] = {
        use Formation::*;
        [I, J, F, C, Z, QueenFirst, WhiteDeep, BlackDeep, BothDeep, X]
    };

    /// The formation, once both Queens have been placed in a game from an empty table.
    pub fn of(start: &Position, moves: &[Move]) -> Option<Formation> {
        let reach = |color| {
            let mut placed = moves.iter().filter_map(|played| match *played {
                Move::Place { piece, to } if piece.color() == color => Some((piece.bug(), to)),
                _ => None,
            });
            let first = placed.clone().next()?.1;
            Some(placed.find(|&(bug, _)| bug == Bug::Queen)?.1.distance(first))
        };
        Some(match opening_shape(start, moves)? {
            Shape::I => Formation::I,
            Shape::J => Formation::J,
            Shape::F => Formation::F,
            Shape::C => Formation::C,
            Shape::Z => Formation::Z,
            Shape::X => match (reach(Color::White)?, reach(Color::Black)?) {
                (0, _) | (_, 0) => Formation::QueenFirst,
                (1, 1) => Formation::X,
                (_, 1) => Formation::WhiteDeep,
                (1, _) => Formation::BlackDeep,
                _ => Formation::BothDeep,
            },
        })
    }

    /// Every formation.
    pub fn all() -> impl Iterator<Item = Formation> {
        Formation::ALL.into_iter()
    }

    /// Its letter, or a name such as `white-deep`.
    pub fn id(self) -> &'static str {
        ["I", "J", "F", "C", "Z", "queen-first", "white-deep", "black-deep", "both-deep", "X"]
            [self as usize]
    }

    /// Undoes [`Formation::id`], in any letter case.
    pub fn by_id(id: &str) -> Option<Formation> {
        Formation::all().find(|formation| formation.id().eq_ignore_ascii_case(id))
    }
}
