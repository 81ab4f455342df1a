//! Small sets held in one integer.

use crate::{Bug, Color, Piece};

/// Gives a one-integer set its operators, and iteration from the lowest member.
macro_rules! bit_set {
    ($set:ident, $member:ty, $from_bit:expr, $all:expr) => {
        impl $set {
            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn meets(self, other: $set) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                if self.0 == 0 {
                    return None;
                }
                let bit = self.0.trailing_zeros();
                self.0 &= self.0 - 1;
                Some($from_bit(bit))
            }
        }

        impl std::ops::Not for $set {
            type Output = $set;

            #[inline]
            fn not(self) -> $set {
                $set(self.0 ^ $all)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = $set;

            #[inline]
            fn bitand(self, other: $set) -> $set {
                $set(self.0 & other.0)
            }
        }

        impl std::ops::BitOr for $set {
            type Output = $set;

            #[inline]
            fn bitor(self, other: $set) -> $set {
                $set(self.0 | other.0)
            }
        }

        impl std::ops::BitAndAssign for $set {
            #[inline]
            fn bitand_assign(&mut self, other: $set) {
                self.0 &= other.0;
            }
        }

        impl std::ops::BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: $set) {
                self.0 |= other.0;
            }
        }
    };
}
pub(super) use bit_set;

/// A set of pieces, one bit for each [`Piece::index`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceSet(pub(super) u32);

bit_set!(PieceSet, Piece, |bit| Piece::from_index(bit as u8), (1 << Piece::COUNT) - 1);

impl PieceSet {
    /// No piece.
    pub const NONE: PieceSet = PieceSet(0);

    /// One piece alone.
    #[inline]
    pub const fn one(piece: Piece) -> PieceSet {
        PieceSet(1 << piece.index())
    }

    /// Every piece of a player.
    #[inline]
    pub const fn of_color(color: Color) -> PieceSet {
        PieceSet(((1 << (Piece::COUNT / 2)) - 1) << Piece::first(color, Bug::Queen).index())
    }

    /// Every piece of a kind, in both colours.
    #[inline]
    pub const fn of_bug(bug: Bug) -> PieceSet {
        let white = ((1 << bug.count()) - 1) << Piece::first(Color::White, bug).index();
        PieceSet(white | white << (Piece::COUNT / 2))
    }

    /// Whether a piece is a member.
    #[inline]
    pub const fn has(self, piece: Piece) -> bool {
        self.meets(PieceSet::one(piece))
    }

    /// The number of members.
    #[inline]
    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there are two members or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Only the lowest-numbered member among each group of twins.
    #[inline]
    pub const fn lowest_twins(self) -> PieceSet {
        let after_member = (self.0 << 1) & LATER_TWINS;
        PieceSet(self.0 & !after_member & !((after_member << 1) & LATER_TWINS))
    }
}

/// The pieces numbered 2 or 3.
const LATER_TWINS: u32 = {
    let (mut set, mut index) = (0, 0);
    while index < Piece::COUNT as u8 {
        set |= ((Piece::from_index(index).number() > 1) as u32) << index;
        index += 1;
    }
    set
};

/// A set of the empty cells that touch the hive, by their places in
/// [`Board::edge`](super::Board::edge). Playing or undoing a move reorders those places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EdgeSet(pub u64);

bit_set!(EdgeSet, usize, |bit| bit as usize, u64::MAX);

impl EdgeSet {
    /// No cell.
    pub const NONE: EdgeSet = EdgeSet(0);

    /// The number of members.
    #[inline]
    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }
}
