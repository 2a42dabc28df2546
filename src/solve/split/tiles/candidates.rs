//! Listed placements on their way down the tree, and the filter that drops them at a branch.

use crate::solve::simd::{Kernel, Lanes, every_lane};
use crate::solve::split::quarter::DiagonalKey;

/// A listed placement in one lane of a vector: its key in the high half, and its number in the batch in the low.
pub(super) type Candidate = u32;

/// How many vectors are read before any of them is written. A processor may hold up every load until it knows
/// where earlier stores go, and here that depends on the data.
const READ_AHEAD: usize = 4;

pub(super) fn candidate(key: DiagonalKey, number: u16) -> Candidate {
    u32::from(key) << 16 | u32::from(number)
}

#[inline(always)]
pub(super) fn number_in_batch(candidate: Candidate) -> usize {
    usize::from(candidate as u16)
}

/// Copies the candidates that take none of the `taken` diagonals, and returns how many they are.
pub(super) struct CandidateFilter<'a> {
    pub from: &'a [Candidate],
    pub to: &'a mut [Candidate],
    pub taken: DiagonalKey,
}

impl Kernel for CandidateFilter<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<L: Lanes>(self) -> usize {
        let taken = candidate(self.taken, 0);
        let mut kept = 0;
        let groups = self.from.chunks_exact(READ_AHEAD * L::WIDTH);
        // Every candidate is written, and the next overwrites it unless it is kept. That needs no branch.
        for &candidate in groups.remainder() {
            self.to[kept] = candidate;
            kept += usize::from(candidate & taken == 0);
        }
        for group in groups {
            let mut vectors = [L::splat(0); READ_AHEAD];
            for (index, vector) in vectors.iter_mut().enumerate() {
                *vector = L::load(&group[index * L::WIDTH..]);
            }
            for candidates in vectors {
                let clear_lanes = candidates.and(L::splat(taken)).nonzero() ^ every_lane::<L>();
                candidates.store_chosen(clear_lanes, &mut self.to[kept..]);
                kept += clear_lanes.count_ones() as usize;
            }
        }
        kept
    }
}
