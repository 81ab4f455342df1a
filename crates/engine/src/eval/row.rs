//! Rows of 16-bit weights, and their arithmetic in SIMD. It wraps, and is the same on every device.

use std::ops::Add;

use wide::{i16x8, i16x16, i32x8};

const BLOCK: usize = 16;

/// `N` is a multiple of sixteen, up to 64.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Row<const N: usize>(pub [i16; N]);

impl<const N: usize> Row<N> {
    pub(super) const ZERO: Row<N> = Row([0; N]);

    #[inline(always)]
    fn block(&self, block: usize) -> i16x16 {
        i16x16::new(self.0.as_chunks().0[block])
    }

    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> i16x16) -> Row<N> {
        let mut row = Row::ZERO;
        for number in 0..N / BLOCK {
            row.0.as_chunks_mut().0[number] = block(number).to_array();
        }
        row
    }

    /// With zero for each lane below it.
    #[inline(always)]
    pub(super) fn rectified(&self) -> Row<N> {
        Row::from_blocks(|block| self.block(block).max(i16x16::ZERO))
    }

    /// The places of the lanes above zero, as bits.
    #[inline(always)]
    pub(super) fn positive_lanes(&self) -> u64 {
        let bits = |block| u64::from((i16x16::ZERO - self.block(block)).move_mask() as u16);
        (0..N / BLOCK).fold(0, |all, block| all | bits(block) << (block * BLOCK))
    }

    /// The sum of rows that are each multiplied by a number, over `2^shift`.
    #[inline(always)]
    pub(super) fn weighted_sum<'a>(
        terms: impl Iterator<Item = (i16, &'a Row<N>)>,
        shift: u32,
    ) -> Row<N> {
        let mut sums = [i32x8::ZERO; 8];
        for (times, row) in terms {
            for (sum, &lanes) in sums.iter_mut().zip(row.0.as_chunks().0) {
                *sum += i16x8::new(lanes).mul_widen(i16x8::splat(times));
            }
        }
        let mut row = Row::ZERO;
        for (lanes, sum) in row.0.as_chunks_mut().0.iter_mut().zip(sums) {
            *lanes = i16x8::from_i32x8_saturate(sum >> shift).to_array();
        }
        row
    }

    #[inline(always)]
    pub(super) fn dot(&self, other: &Row<N>) -> i32 {
        let mut sums = i32x8::ZERO;
        for block in 0..N / BLOCK {
            sums += self.block(block).dot(other.block(block));
        }
        sums.reduce_add()
    }
}

impl<const N: usize> Add<&Row<N>> for Row<N> {
    type Output = Row<N>;

    #[inline(always)]
    fn add(self, other: &Row<N>) -> Row<N> {
        Row::from_blocks(|block| self.block(block) + other.block(block))
    }
}
