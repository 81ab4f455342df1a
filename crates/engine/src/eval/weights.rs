//! Both networks' weights, and their file.

use super::facts::FEATURES;
use super::policy::{POLICY_LANES, Policy};
use super::row::Row;
use super::traits::{ACTORS, TRAITS};
use super::value::{HIDDEN, SECOND, Value};

/// The integer that stands for 1 in the row of a fact or a trait. Such a weight fits one byte.
pub const ROW_UNIT: i32 = 128;
/// The integer that stands for 1 in the later layers.
pub const LAYER_UNIT: i32 = 1024;

const ROW_WEIGHTS: usize = FEATURES * 2 * HIDDEN + TRAITS * POLICY_LANES;
const LAYER_WEIGHTS: usize = SECOND * (2 * HIDDEN + 2) + ACTORS * POLICY_LANES;
const FILE_LEN: usize = ROW_WEIGHTS + 2 * LAYER_WEIGHTS;

/// Everything that training decides.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights {
    /// Who stands better.
    pub value: Value,
    /// Which moves look promising.
    pub policy: Policy,
}

impl Weights {
    /// The weights that ship with the engine. A file of the wrong length does not compile.
    pub fn trained() -> Weights {
        Weights::from_bytes(include_bytes!("../../weights.bin"))
    }

    /// The reverse of [`Weights::to_bytes`].
    pub fn from_bytes(bytes: &[u8; FILE_LEN]) -> Weights {
        let (rows, layers) = bytes.split_at(ROW_WEIGHTS);
        let rows = rows.iter().map(|&byte| i16::from(byte as i8));
        let mut all = rows.chain(layers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)));
        let (facts, traits) = (take(&mut all, 2 * FEATURES), take(&mut all, TRAITS));
        let second = take(&mut all, 2 * HIDDEN);
        let (biases, output) = (take(&mut all, 1)[0], take(&mut all, 1)[0]);
        Weights {
            value: Value { rows: facts, second, biases, output },
            policy: Policy { rows: traits, outputs: take(&mut all, ACTORS) },
        }
    }

    /// The rows, a byte for each weight, and then the later layers in little-endian order.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Weights { value, policy } = self;
        let rows = lanes(&value.rows).chain(lanes(&policy.rows)).map(|weight| weight as u8);
        let layers = lanes(&value.second).chain(value.biases.0).chain(value.output.0);
        rows.chain(layers.chain(lanes(&policy.outputs)).flat_map(i16::to_le_bytes)).collect()
    }
}

fn take<const N: usize>(weights: &mut impl Iterator<Item = i16>, rows: usize) -> Vec<Row<N>> {
    weights.take(rows * N).collect::<Vec<_>>().as_chunks().0.iter().copied().map(Row).collect()
}

fn lanes<const N: usize>(rows: &[Row<N>]) -> impl Iterator<Item = i16> {
    rows.iter().flat_map(|row| row.0)
}
