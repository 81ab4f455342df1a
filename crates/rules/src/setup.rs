//! Building a position from tiles alone.

use crate::explain::cut_off;
use crate::{Bug, Cell, Color, Piece, Position, Rules, Tile};

/// Loose tiles that may or may not make a position.
///
/// ```
/// use hive_rules::{Cell, Problem, Rules, Setup};
///
/// let mut setup = Setup::default();
/// setup.tiles.push(("wQ".parse()?, Cell::new(0, 0)));
/// setup.tiles.push(("bQ".parse()?, Cell::new(2, 0)));
/// assert!(matches!(setup.build(Rules::CLASSIC), Err(Problem::SplitHive { .. })));
///
/// setup.tiles.push(("wA1".parse()?, Cell::new(1, 0)));
/// assert_eq!(setup.build(Rules::CLASSIC)?.tiles().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Tiles that share a cell are stacked in the order given, from the ground up.
    pub tiles: Vec<(Piece, Cell)>,
    /// The side to move.
    pub turn: Color,
    /// The piece relocated on the previous ply.
    pub last_moved: Option<Piece>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { tiles: Vec::new(), turn: Color::White, last_moved: None }
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "problem", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Problem {
    /// A piece is used twice. `cells` holds every tile of its colour and bug.
    #[error("{color} has too many {bug} tiles, or two with the same number")]
    TooMany { color: Color, bug: Bug, cells: Vec<Cell> },
    #[error("this game is played without the {bug}")]
    NotInGame { bug: Bug, cell: Cell },
    #[error("the {bug} cannot be on top of the hive: only Beetles and Mosquitoes climb")]
    CannotClimb { bug: Bug, cell: Cell },
    /// `cut_off` holds every part but the largest.
    #[error("the hive is split")]
    SplitHive { cut_off: Vec<Cell> },
    #[error("{color} has four or more tiles down, so one of them must be the Queen")]
    QueenMissing { color: Color },
    #[error("{piece} cannot have moved last: it is covered or not on the table")]
    LastMovedHidden { piece: Piece },
    #[error("there are more tiles than two full sets could make up")]
    Crowded,
}

/// Past this a setup is not examined tile by tile, which takes quadratic time.
const MOST_TILES: usize = 4 * Piece::COUNT;

impl Setup {
    /// The position, or the first of its [problems](Setup::problems).
    pub fn build(&self, rules: Rules) -> Result<Position, Problem> {
        if let Some(problem) = self.problems(rules).into_iter().next() {
            return Err(problem);
        }
        let mut position = Position::new(rules);
        for &(piece, cell) in &self.tiles {
            position.put(piece, Some(cell));
        }
        position.turn = self.turn;
        position.last_moved = self.last_moved;
        Ok(position)
    }

    /// The tiles with their levels, in the order given.
    pub fn stacked(&self) -> impl Iterator<Item = Tile> + '_ {
        self.tiles.iter().enumerate().map(|(index, &(piece, cell))| {
            let under = self.tiles[..index].iter().filter(|(_, other)| *other == cell).count();
            Tile { piece, cell, level: u8::try_from(under).unwrap_or(u8::MAX) }
        })
    }

    /// Everything that keeps these tiles from being a position.
    pub fn problems(&self, rules: Rules) -> Vec<Problem> {
        if self.tiles.len() > MOST_TILES {
            return vec![Problem::Crowded];
        }
        let mut problems = Vec::new();
        for color in Color::ALL {
            problems.extend(Bug::ALL.into_iter().filter_map(|bug| self.too_many(color, bug)));
        }
        for Tile { piece, cell, level } in self.stacked() {
            let bug = piece.bug();
            if !rules.expansions.has(bug) {
                problems.push(Problem::NotInGame { bug, cell });
            }
            if level > 0 && !matches!(bug, Bug::Beetle | Bug::Mosquito) {
                problems.push(Problem::CannotClimb { bug, cell });
            }
        }
        let cut_off = cut_off(self.stacked().filter(|t| t.level == 0).map(|t| t.cell).collect());
        if !cut_off.is_empty() {
            problems.push(Problem::SplitHive { cut_off });
        }
        let late = Color::ALL.into_iter().filter(|&color| self.queen_missing(color));
        problems.extend(late.map(|color| Problem::QueenMissing { color }));
        let hidden = self.last_moved.filter(|&piece| !self.is_uncovered(piece));
        problems.extend(hidden.map(|piece| Problem::LastMovedHidden { piece }));
        problems
    }

    fn too_many(&self, color: Color, bug: Bug) -> Option<Problem> {
        let kind = self.tiles.iter().filter(|(p, _)| p.color() == color && p.bug() == bug);
        let uses = |piece| kind.clone().filter(|(other, _)| *other == piece).count();
        Piece::twins(color, bug).any(|piece| uses(piece) > 1).then(|| Problem::TooMany {
            color,
            bug,
            cells: kind.clone().map(|&(_, cell)| cell).collect(),
        })
    }

    fn queen_missing(&self, color: Color) -> bool {
        let mut own = self.tiles.iter().filter(|(piece, _)| piece.color() == color);
        own.clone().count() >= 4 && own.all(|(piece, _)| piece.bug() != Bug::Queen)
    }

    fn is_uncovered(&self, piece: Piece) -> bool {
        let top = |cell| self.tiles.iter().rfind(|(_, other)| *other == cell).map(|tile| tile.0);
        self.tiles.iter().any(|&(other, cell)| other == piece && top(cell) == Some(piece))
    }
}
