//! The sliced side of the strips' join: a bit for each placement, in a *lane* for each mask of columns.
//!
//! A *layer* holds up to 16 placements of each lane. A lane with more goes on in the next layer.
//!
//! ```text
//! byte          0     1    …   31    32    33    …   63
//! lane          0     1    …   31     0     1    …   31
//! placements   0–7   0–7   …  0–7   8–15  8–15   …  8–15
//! ```

use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::lines::{LineMask, Lines};
use crate::solve::split::quarter::Quarter;

/// How many masks of columns are counted side by side.
pub(super) const LANES: usize = 32;
/// How many placements of one lane a layer holds.
const PER_LANE: usize = 16;

/// A bit for each of a layer's 512 placements. Byte `i` belongs to lane `i % LANES`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct LayerBits(pub [u8; 2 * LANES]);

impl Bitset for LayerBits {
    const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(byte, other)| *byte &= other);
        self
    }
}

pub(in crate::solve::split) struct SlicedLayers {
    /// The layers one after another, each sliced as [`Bitset`] describes.
    bitsets: Vec<LayerBits>,
    bitsets_per_layer: usize,
}

impl SlicedLayers {
    pub(super) fn new(
        lines: Lines,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let diagonal_count = 2 * lines.side;
        let bitsets_per_layer = diagonal_count + 1;
        let mut bitsets = Vec::new();
        let mut lane_lengths = [0; LANES];
        // A placement takes few diagonals, so it is quicker to mark those and to invert the sets afterwards.
        quarter.for_each_placement(lines, light_rows, light_columns, cancel, |placement| {
            let lane = usize::from(placement.mask_index);
            let place = lane_lengths[lane];
            let layer_start = place / PER_LANE * bitsets_per_layer;
            let byte = place % PER_LANE / 8 * LANES + lane;
            if bitsets.len() <= layer_start {
                bitsets.resize(layer_start + bitsets_per_layer, LayerBits::EMPTY);
            }
            // The extra bit puts the placement in the layer's last set, which holds them all.
            for bitset in bits(placement.diagonals | 1 << diagonal_count) {
                bitsets[layer_start + bitset].0[byte] |= 1 << (place % 8);
            }
            lane_lengths[lane] += 1;
        })?;
        for layer in bitsets.chunks_mut(bitsets_per_layer) {
            let all = layer[diagonal_count];
            for takers in &mut layer[..diagonal_count] {
                *takers = LayerBits(takers.0.map(|byte| !byte)).and(&all);
            }
        }
        bitsets.shrink_to_fit();
        Ok(Self { bitsets, bitsets_per_layer })
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = &[LayerBits]> {
        self.bitsets.chunks_exact(self.bitsets_per_layer)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bitsets[..])
    }
}
