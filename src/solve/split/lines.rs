//! Sets of rows or columns as bit masks, and what the board's mirrors make of them.
//!
//! A *line* is a row or a column, counted from 0. A mask covers the even lines alone, or the odd lines alone.
//! On a board of even side the odd lines are numbered from the far end, so that a mirror, which maps even
//! lines to odd ones there, keeps each line's bit:
//!
//! ```text
//! line              0 1 2 3 4 5        0 1 2 3 4 5 6
//! bit, even mask    0   1   2          0   1   2   3
//! bit, odd mask       2   1   0          0   1   2
//! ```

/// A bit for each line of one parity.
pub(super) type LineMask = u16;

/// The most lines of one parity. It lets the numbers of two columns share a byte.
pub(super) const MOST_LINES: usize = LineMask::BITS as usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Parity {
    Even,
    Odd,
}

/// The numbering of the lines of a board with this side.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub side: usize,
}

impl Lines {
    pub fn new(side: usize) -> Self {
        Self { side }
    }

    pub fn has_even_side(self) -> bool {
        self.side.is_multiple_of(2)
    }

    pub fn count(self, parity: Parity) -> usize {
        match parity {
            Parity::Even => self.side.div_ceil(2),
            Parity::Odd => self.side / 2,
        }
    }

    /// The row or column of the board that this bit of a mask stands for.
    pub fn line(self, parity: Parity, bit: usize) -> usize {
        match parity {
            Parity::Even => 2 * bit,
            Parity::Odd if self.has_even_side() => self.side - 1 - 2 * bit,
            Parity::Odd => 2 * bit + 1,
        }
    }

    /// The lines of this parity that are not in the mask.
    pub fn complement(self, parity: Parity, mask: LineMask) -> LineMask {
        !mask & ((1 << self.count(parity)) - 1)
    }

    pub fn reversed(self, parity: Parity, mask: LineMask) -> LineMask {
        mask.reverse_bits() >> (MOST_LINES - self.count(parity))
    }

    /// The other mask that a mirror can make of this one, if that has as many lines. On an even board a mirror
    /// swaps the colours, so the light queens get the complement. On an odd board it reverses the lines.
    pub fn mirror_image(self, mask: LineMask) -> Option<LineMask> {
        if !self.has_even_side() {
            return Some(self.reversed(Parity::Even, mask));
        }
        let complement = self.complement(Parity::Even, mask);
        if complement.count_ones() == mask.count_ones() { Some(complement) } else { None }
    }

    /// The greatest mask of even rows that any turn or mirror can make of this mask.
    pub fn rank(self, mask: LineMask) -> LineMask {
        self.mirror_image(mask).map_or(mask, |image| image.max(mask))
    }

    /// Every mask of this many lines that a counted choice can have, by ascending rank.
    pub fn masks(self, parity: Parity, line_count: usize) -> Vec<LineMask> {
        let mut masks: Vec<LineMask> = (0..1 << self.count(parity)).collect();
        masks.retain(|mask| mask.count_ones() as usize == line_count);
        if !self.has_even_side() && parity == Parity::Even {
            // Here a mirror reverses the rows or the columns alone, so only the greater way round is needed.
            masks.retain(|&mask| self.rank(mask) == mask);
        }
        masks.sort_by_key(|&mask| self.rank(mask));
        masks
    }
}
