//! What the engine knows without searching: who stands better, and which moves look promising.

mod edge;
pub mod facts;
pub mod features;
mod geometry;
pub mod newcomer;
mod pins;
pub mod policy;
pub mod row;
pub mod traits;
pub mod value;
pub mod weights;

/// A run of table entries with one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    const fn after(start: usize, sizes: [usize; N]) -> Group<N> {
        Group { start, sizes }
    }

    const fn end(self) -> usize {
        let (mut len, mut axis) = (1, 0);
        while axis < N {
            len *= self.sizes[axis];
            axis += 1;
        }
        self.start + len
    }

    /// The entry for these numbers. One that is too large counts as the largest.
    #[inline(always)]
    fn at(self, numbers: [usize; N]) -> usize {
        let place =
            |index, axis: usize| index * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1);
        self.start + (0..N).fold(0, place)
    }
}
