//! Sets of columns or rows, as one bit for each in a `u64`.

/// The positions of the set bits, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        // This clears the lowest set bit.
        mask &= mask - 1;
        Some(lowest)
    })
}

#[inline]
pub fn has_bit(mask: u64, position: usize) -> bool {
    mask >> position & 1 == 1
}

/// The mask of all the positions that are higher than this one.
#[inline]
pub fn bits_above(position: usize) -> u64 {
    // A single shift by `position + 1` would overflow at position 63.
    u64::MAX << position << 1
}
