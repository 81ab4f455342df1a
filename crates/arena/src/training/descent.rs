//! Gradient descent by Adam, and arithmetic on rows.
//!
//! Every sum is taken in a fixed order, so the result does not depend on the processor's SIMD.

use hive_engine::lab::Row;

/// How one network is fitted.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// The first learning rate, which falls to zero.
    pub rate: f32,
    /// How hard the weights are pulled towards zero.
    pub decay: f32,
}

/// A table of weights that is being fitted.
pub struct Layer<const N: usize> {
    pub rows: Vec<[f32; N]>,
    /// The way down the loss, summed since the last step.
    pub slopes: Vec<[f32; N]>,
    means: Vec<[f32; N]>,
    squares: Vec<[f32; N]>,
    /// No weight is larger, so that each fits its integer.
    limit: f32,
    unit: f32,
}

impl<const N: usize> Layer<N> {
    /// Goes on from rows of integers, in which `unit` stands for 1 and none may exceed `most`.
    pub fn of(rows: &[Row<N>], (unit, most): (i32, i16)) -> Layer<N> {
        let (zeros, unit) = (vec![[0.0; N]; rows.len()], unit as f32);
        Layer {
            rows: rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / unit)).collect(),
            slopes: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            limit: f32::from(most) / unit,
            unit,
        }
    }

    /// The sum of some rows.
    #[inline(always)]
    pub fn sum(&self, rows: impl IntoIterator<Item = usize>) -> [f32; N] {
        let mut sum = [0.0; N];
        for row in rows {
            add(&mut sum, &self.rows[row], 1.0);
        }
        sum
    }

    /// Adds to the slope of some rows.
    #[inline(always)]
    pub fn push(&mut self, rows: impl IntoIterator<Item = usize>, slope: [f32; N]) {
        for row in rows {
            add(&mut self.slopes[row], &slope, 1.0);
        }
    }

    /// Follows the slopes. `progress` runs from 0 to 1 over the whole fit.
    pub fn step(&mut self, schedule: Schedule, progress: f32) {
        /// Keeps the means clear of the slow subnormal numbers.
        const TINY: f32 = 1e-12;
        /// Damps the steps of rare rows, whose slopes are mostly noise.
        const DAMPING: f32 = 0.01;
        let rate = schedule.rate * (1.0 - progress).min(50.0 * progress);
        let (kept, limit) = (1.0 - rate * schedule.decay, self.limit);
        let moments = self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let weights = self.rows.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut());
        for ((weight, slope), (mean, square)) in weights.zip(moments) {
            *mean += 0.1 * (*slope + TINY - *mean);
            *square += 0.002 * (*slope * *slope + TINY - *square);
            *weight =
                (*weight * kept + rate * *mean / (square.sqrt() + DAMPING)).clamp(-limit, limit);
            *slope = 0.0;
        }
    }

    pub fn quantised(&self) -> Vec<Row<N>> {
        self.rows
            .iter()
            .map(|row| Row(row.map(|weight| (weight * self.unit).round() as i16)))
            .collect()
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * times;
    }
}

/// `N` is a multiple of sixteen.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    total(&sums)
}

/// Inlined, this would keep the compiler from using wide SIMD for the products.
#[inline(never)]
fn total(sums: &[f32; 16]) -> f32 {
    let four: [f32; 4] =
        std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
    (four[0] + four[2]) + (four[1] + four[3])
}

#[inline(always)]
pub fn rectified<const N: usize>(mut row: [f32; N]) -> [f32; N] {
    for lane in &mut row {
        *lane = if *lane > 0.0 { *lane } else { 0.0 };
    }
    row
}

/// The part of a slope that passes back through rectified units.
#[inline(always)]
pub fn where_active<const N: usize>(mut slope: [f32; N], units: &[f32; N]) -> [f32; N] {
    for lane in 0..N {
        slope[lane] = if units[lane] > 0.0 { slope[lane] } else { 0.0 };
    }
    slope
}
