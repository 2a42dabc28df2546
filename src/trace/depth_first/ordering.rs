//! The order in which a search that looks ahead tries the squares of a row: from the left, or with the least
//! constraining value (LCV) first.

use std::cmp::Reverse;

use super::rule::Rule;
use super::state::{Call, DepthFirst};
use crate::board::{Square, bits};

impl<R: Rule> DepthFirst<R> {
    /// The column that the call tries next. It must have one left. Ties go to the leftmost.
    #[inline]
    pub(super) fn next_column(&self, call: &Call) -> usize {
        let leftmost = call.scan.open.trailing_zeros() as usize;
        if !self.is_least_constraining {
            return leftmost;
        }
        // Of several that are equal, `min_by_key` takes the first, and `max_by_key` would take the last.
        bits(call.scan.open)
            .min_by_key(|&column| Reverse(self.squares_left(call, Square::at(call.scan.row, column))))
            .unwrap_or(leftmost)
    }

    /// How many squares the other empty rows would keep, with a queen on this square of the call's row.
    pub(super) fn squares_left(&self, call: &Call, queen: Square) -> u32 {
        let kept_in = |row| (self.domain(row, call.attacks) & !queen.reach_in_row(row)).count_ones();
        bits(call.rows_below).map(kept_in).sum()
    }
}
