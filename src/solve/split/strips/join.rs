//! Tests every listed placement against every sliced one, and counts the bits that are left in each lane.
//!
//! It is plain loops over byte arrays, which the compiler turns into each back end's vector code.

use super::sliced::{Chunk, LANES};
use crate::solve::simd::{Kernel, Lanes};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::listed::{Listed, PairTable, safe_from};

pub(super) struct Join<'a, const PAIRS: usize> {
    pub tables: &'a mut [PairTable<Chunk>],
    pub counts: &'a mut [[u32; LANES]],
    pub listed: &'a Listed,
    pub layer: &'a [Chunk],
}

impl<const PAIRS: usize> Kernel for Join<'_, PAIRS> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { tables, counts, listed, layer } = self;
        let tables = &mut tables[..PAIRS];
        listed.fill(tables, layer);
        let (placements, _) = listed.codes.as_chunks::<PAIRS>();
        let mut start = 0;
        for (counts, &end) in counts.iter_mut().zip(&listed.ends) {
            // Each placement adds at most 8 to a byte.
            for placements in placements[start..end].chunks(usize::from(u8::MAX) / 8) {
                let sums = sum(tables, placements);
                for (lane, count) in counts.iter_mut().enumerate() {
                    *count += u32::from(sums.0[lane]) + u32::from(sums.0[LANES + lane]);
                }
            }
            start = end;
        }
    }
}

#[inline(always)]
fn sum<const PAIRS: usize>(tables: &[PairTable<Chunk>], placements: &[[u8; PAIRS]]) -> Chunk {
    let mut sums = Chunk::EMPTY;
    for codes in placements {
        for (sum, byte) in sums.0.iter_mut().zip(safe_from(codes, tables).0) {
            *sum = sum.wrapping_add(byte.count_ones() as u8);
        }
    }
    sums
}
