//! The bit sets that the sliced side of a join is made of.

/// A bit for each of a few hundred placements.
///
/// Those placements are *sliced* into an array of such sets. There is one for each bit of a `DiagonalMask`,
/// which holds the placements that leave that diagonal free. A last one holds all the placements, since there
/// may be fewer of them than bits.
pub(super) trait Bitset: Copy {
    const EMPTY: Self;

    fn and(self, other: &Self) -> Self;
}
