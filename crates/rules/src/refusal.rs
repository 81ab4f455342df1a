//! Why a move is not legal.

use crate::{Bug, Cell, Piece};

/// The rule that refuses a move, with the cells that show why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "rule", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    /// Only a record of the game refuses a move for this, and never a position.
    #[error("the game already holds {most} moves with its variations, which is the limit")]
    TooLong { most: usize },
    #[error("a player may pass only when no move is possible")]
    MustMove,
    #[error("this game is played without the {bug}")]
    NotInGame { bug: Bug },
    #[error("{piece} belongs to the player who is not to move")]
    NotYourTile { piece: Piece },
    /// The move places a tile that is on the table, or lifts it from a cell where it is not.
    #[error("{piece} is not where this move takes it from")]
    NotThere { piece: Piece },

    #[error("twins enter in number order, so {next} comes first")]
    OutOfOrder { next: Piece },
    #[error("the tournament opening forbids the Queen as a first tile")]
    QueenMayNotOpen,
    #[error("the Queen must be placed by the fourth turn")]
    QueenDue,
    #[error("a new tile may not touch the opponent's colour")]
    TouchesEnemy { enemies: Vec<Cell> },
    #[error("every free cell touches the opponent's colour, so no tile can be placed")]
    NoRoomToPlace,
    #[error("that cell is occupied, and only a moving Beetle may stop on top of the hive")]
    Occupied { cell: Cell },
    #[error("One Hive: that cell does not touch the hive")]
    Detached { cell: Cell },

    #[error("nothing may move until the player's Queen is placed")]
    QueenNotPlaced,
    #[error("a covered tile cannot move, and {by} is on top of it")]
    Covered { cell: Cell, by: Piece },
    #[error("a tile that was just thrown is stunned for one turn")]
    Stunned { cell: Cell },
    #[error("a tile may not end where it started")]
    SameCell,
    /// `cut_off` holds every part but the largest.
    #[error("One Hive: lifting that tile would split the hive")]
    SplitsHive { cell: Cell, cut_off: Vec<Cell> },
    /// The step between `from` and `to` passes between the two `flanks`.
    #[error("Freedom to Move: the gap between two tiles is too narrow")]
    Gate { from: Cell, to: Cell, flanks: [Cell; 2] },
    #[error("One Hive: a sliding tile must keep touching the hive")]
    LosesContact { from: Cell, to: Cell },
    #[error("Freedom to Move: tiles wall off every way there")]
    WalledOff { walls: Vec<Cell> },
    #[error("that tile has nowhere to go")]
    Stuck { cell: Cell },

    #[error("a {bug} moves only one step")]
    OneStepOnly { bug: Bug },
    #[error("a Spider slides exactly three steps, without turning back")]
    ThreeStepsExactly,
    #[error("a Grasshopper jumps in a straight line")]
    NotInLine,
    #[error("a Grasshopper must jump over at least one tile")]
    NothingToJump,
    #[error("a Grasshopper cannot jump over an empty cell")]
    GapInJump { gap: Cell },
    #[error("a Ladybug takes two steps on top of the hive and one step down")]
    TwoUpOneDown,
    #[error("a Mosquito that touches only Mosquitoes has no move to copy")]
    NothingToCopy { mosquitoes: Vec<Cell> },
    #[error("no bug that the Mosquito touches could make that move")]
    NoCopiedMove { touching: Vec<Cell> },

    #[error("the tile that moved last cannot be thrown")]
    JustMoved { cell: Cell },
    #[error("a tile in a stack cannot be thrown")]
    ThrowFromStack { cell: Cell },
    #[error("a tile that was just thrown is stunned, and cannot throw")]
    ThrowerStunned { thrower: Cell },
    #[error("a thrown tile must land on an empty cell beside its thrower")]
    ThrowOutOfReach { thrower: Cell },
}
