//! Tests every listed placement against every sliced one, and counts the bits that are left in each lane.
//!
//! It is plain loops over byte arrays, which the compiler turns into each back end's vector code.

use super::sliced::{LANES, LayerBits};
use crate::solve::simd::{Kernel, Lanes};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::listed::{ListedQuarter, RowPairTable, safe_from};

/// How many placements can be summed in bytes without overflow, since each adds at most 8 to a byte.
const PLACEMENTS_PER_SUM: usize = u8::MAX as usize / 8;

/// Adds the pairs that the listed placements make with one layer to `counts`.
pub(super) struct LayerJoin<'a, const ROW_PAIRS: usize> {
    pub tables: &'a mut [RowPairTable<LayerBits>],
    /// For each listed mask of columns, a count for each lane.
    pub counts: &'a mut [[u32; LANES]],
    pub listed: &'a ListedQuarter,
    pub layer: &'a [LayerBits],
}

impl<const ROW_PAIRS: usize> Kernel for LayerJoin<'_, ROW_PAIRS> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { tables, counts, listed, layer } = self;
        let tables = &mut tables[..ROW_PAIRS];
        listed.fill_tables(tables, layer);
        let (placements, _) = listed.codes.as_chunks::<ROW_PAIRS>();
        let mut start = 0;
        for (counts, &end) in counts.iter_mut().zip(&listed.mask_ends) {
            for placements in placements[start..end].chunks(PLACEMENTS_PER_SUM) {
                let sums = count_fits_by_byte(tables, placements);
                for (lane, count) in counts.iter_mut().enumerate() {
                    *count += u32::from(sums.0[lane]) + u32::from(sums.0[LANES + lane]);
                }
            }
            start = end;
        }
    }
}

/// For each byte of the layer, how many pairs its eight placements make with these listed ones. The sums
/// borrow the type of the bits for its alignment.
#[inline(always)]
fn count_fits_by_byte<const ROW_PAIRS: usize>(
    tables: &[RowPairTable<LayerBits>],
    placements: &[[u8; ROW_PAIRS]],
) -> LayerBits {
    let mut sums = LayerBits::EMPTY;
    for codes in placements {
        for (sum, byte) in sums.0.iter_mut().zip(safe_from(codes, tables).0) {
            *sum = sum.wrapping_add(byte.count_ones() as u8);
        }
    }
    sums
}
