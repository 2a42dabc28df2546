//! Placements as bits, in the form that is joined hundreds at a time.

/// A bit for each of some placements. They are *sliced* into one such set for each diagonal, of those that
/// leave it free, and a last one of those that exist.
pub(super) trait Bitset: Copy {
    const EMPTY: Self;

    fn and(self, other: &Self) -> Self;
}
