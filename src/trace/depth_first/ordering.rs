//! The order in which a search that looks ahead tries the squares of a row: from the left, or with the least
//! constraining value (LCV) first.

use std::cmp::Reverse;

use super::{Call, DepthFirst};
use crate::board::{Square, bits};
use crate::trace::rule::Rule;

impl<R: Rule> DepthFirst<R> {
    /// The call must have a square left. Ties go to the leftmost.
    #[inline]
    pub(super) fn next_column(&self, call: &Call) -> usize {
        let leftmost = call.scan.open.trailing_zeros() as usize;
        if !self.is_least_constraining {
            return leftmost;
        }
        let squares_left =
            |&column: &usize| Reverse(self.squares_left(call, Square::at(call.scan.row, column)));
        bits(call.scan.open).min_by_key(squares_left).unwrap_or(leftmost)
    }

    /// How many squares the other empty rows would keep, with a queen on this square of the call's row.
    pub(super) fn squares_left(&self, call: &Call, queen: Square) -> u32 {
        let kept_in = |row| (self.domain(row, call.attacks) & !queen.reach_in_row(row)).count_ones();
        bits(call.rows_below).map(kept_in).sum()
    }

    /// A plain program sorts a row before its first test, by comparing each square with all those left below.
    pub(super) fn checks_to_order(&self, call: &Call) -> u64 {
        let is_first_test = call.entered_at + 1 == self.progress.counters.steps();
        let has_a_choice = call.scan.open != 0;
        if !(self.is_least_constraining && is_first_test && has_a_choice) {
            return 0;
        }
        let squares_in = |row| u64::from(self.domain(row, call.attacks).count_ones());
        squares_in(call.scan.row) * bits(call.rows_below).map(squares_in).sum::<u64>()
    }
}
