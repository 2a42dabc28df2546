//! A quarter's placements side by side, one bit each, with a lane for each set of columns.

use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::choice::Lines;
use crate::solve::split::quarter::Quarter;

/// How many sets of columns are counted side by side.
pub(super) const LANES: usize = 32;

/// A bit for each of 512 placements. Byte `i` belongs to lane `i % LANES`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Chunk(pub [u8; 2 * LANES]);

impl Chunk {
    const PER_LANE: usize = 16;
}

impl Bitset for Chunk {
    const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(byte, other)| *byte &= other);
        self
    }
}

pub(in crate::solve::split) struct Sliced {
    chunks: Vec<Chunk>,
    /// The chunks of one layer, which has up to [`Chunk::PER_LANE`] placements of each set.
    stride: usize,
}

impl Sliced {
    pub(super) fn new(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        column_sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (stride, mut chunks, mut counts) = (2 * lines.side + 1, Vec::new(), [0; LANES]);
        quarter.each_placement(lines, rows, column_sets, cancel, |placement| {
            let lane = usize::from(placement.set);
            let count = counts[lane];
            let (layer, byte) = (count / Chunk::PER_LANE, count % Chunk::PER_LANE / 8 * LANES + lane);
            if chunks.len() <= layer * stride {
                chunks.resize((layer + 1) * stride, Chunk::EMPTY);
            }
            for diagonal in bits(placement.diagonals | 1 << (stride - 1)) {
                chunks[layer * stride + diagonal].0[byte] |= 1 << (count % 8);
            }
            counts[lane] += 1;
        })?;
        for layer in chunks.chunks_mut(stride) {
            if let Some((existing, diagonals)) = layer.split_last_mut() {
                diagonals
                    .iter_mut()
                    .for_each(|takers| *takers = Chunk(takers.0.map(|byte| !byte)).and(existing));
            }
        }
        chunks.shrink_to_fit();
        Ok(Self { chunks, stride })
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = &[Chunk]> {
        self.chunks.chunks_exact(self.stride)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.chunks[..])
    }
}
