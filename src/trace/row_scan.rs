//! Tests the squares of a row one by one, for the searches that have a tree.

use super::SearchProgress;
use crate::board::Square;

/// How far the testing of one row has got.
#[derive(Clone, Copy, Default)]
pub(super) struct RowScan {
    pub row: usize,
    /// The safe columns. A scan that skips keeps only those that it has yet to test.
    pub open: u64,
    /// One more than the column tested last, and 0 before the first test.
    pub tested: usize,
    pub side: usize,
    /// Whether it passes over the squares that are not open, which looking ahead has ruled out already.
    pub skips: bool,
}

impl RowScan {
    /// Tests from the left up to the next safe square, the row's end or the end of `budget`, all in one go.
    /// Returns whether it stopped on a safe square. The row must have an untested square.
    #[inline]
    pub fn test_until_safe(&mut self, budget: &mut u64, progress: &mut SearchProgress) -> bool {
        let tests_to_safe = (self.open >> self.tested).trailing_zeros() as usize + 1;
        let tests_to_end = self.side - self.tested;
        let count = (tests_to_safe.min(tests_to_end) as u64).min(*budget);
        *budget -= count;
        self.tested += count as usize;
        let safe = count == tests_to_safe as u64;
        progress.tested(count, self.square(), safe);
        safe
    }

    /// Tests the open square in this column. This is the step of a scan that skips.
    #[inline]
    pub fn skip_to(&mut self, column: usize, progress: &mut SearchProgress) {
        self.open &= !(1 << column);
        self.tested = column + 1;
        progress.tested(1, self.square(), true);
    }

    /// How many squares it has yet to test.
    pub fn untested(self) -> usize {
        if self.skips { self.open.count_ones() as usize } else { self.side - self.tested }
    }

    /// Whether any square that it has yet to test is safe.
    pub fn has_safe_square_left(self) -> bool {
        let untested = if self.skips { self.open } else { self.open.unbounded_shr(self.tested as u32) };
        untested != 0
    }

    pub fn is_used_up(self) -> bool {
        if self.skips { self.open == 0 } else { self.tested == self.side }
    }

    /// The square tested last.
    pub fn square(self) -> Square {
        Square::at(self.row, self.tested - 1)
    }
}
