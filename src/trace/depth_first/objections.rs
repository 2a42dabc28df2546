//! Judges the move that a student proposes for a depth-first search.

use super::rule::{NextRow, Rule};
use super::state::{CallPhase, DepthFirst};
use crate::board::{Position, Square, has_bit};
use crate::trace::remark::{Fact, Remark, remark};
use crate::trace::{Step, narration};

impl<R: Rule> DepthFirst<R> {
    /// Makes the search fill this row next, or says why the rule does not allow that. It does nothing once the search
    /// has begun to try the squares of a row.
    pub(super) fn choose_row(&mut self, row: usize) -> Result<(), Remark> {
        let Some(chosen) = self.untouched_row() else { return Ok(()) };
        if chosen == row {
            return Ok(());
        }
        R::allows_row(self.current_domain(row), self.current_domain(chosen), self.start.side())?;
        if self.phase == CallPhase::Test {
            self.enter_first_row(row);
        } else {
            self.phase = CallPhase::Descend(row);
        }
        Ok(())
    }

    /// The row that the search has chosen for its next queen, until it has tried a square there.
    fn untouched_row(&self) -> Option<usize> {
        match (self.phase, &self.calls[..]) {
            (CallPhase::Descend(row), _) => Some(row),
            (CallPhase::Test, [first]) if first.scan.tested == 0 => Some(first.scan.row),
            _ => None,
        }
    }

    /// Why this square can take no queen at all, if a queen or an arc has ruled it out.
    pub(super) fn why_ruled_out(&self, square: Square, board: &Position) -> Option<Remark> {
        if let Some(attack) = narration::attack(board, square) {
            return Some(attack);
        }
        if R::CHECKS_ARCS && has_bit(self.arcs.deleted(square.row), square.column) {
            return Some(remark!("objection-deleted", square));
        }
        None
    }

    /// Why no queen can be added, when the next move takes one back.
    pub(super) fn why_no_placement(&self) -> Option<Remark> {
        if let NextRow::DeadEnd(row) = self.next_row() {
            return Some(remark!("objection-dead-end", row = Fact::Row(row)));
        }
        let row = match self.untouched_row() {
            Some(row) => row,
            None => self.calls.last()?.scan.row,
        };
        Some(remark!("objection-used-up", row = Fact::Row(row)))
    }

    /// Why a safe square did not get the queen that this search has just placed on `placed`.
    pub(super) fn why_passed_over(&self, square: Square, placed: Square) -> Option<Remark> {
        let call = self.calls.last()?;
        if !self.is_least_constraining || square.row != placed.row || square == placed {
            return narration::out_of_order(square, placed);
        }
        if !has_bit(call.scan.open, square.column) {
            return Some(remark!("objection-tried", square));
        }
        // The new queen's arcs have only been queued, so the domains are still those that the order was made from.
        let left = self.squares_left(call, square);
        let most_left = self.squares_left(call, placed);
        if left < most_left {
            Some(remark!("objection-more-constraining", left, most_left))
        } else {
            Some(remark!("objection-later-tie"))
        }
    }
}

/// Why this queen is not taken back, unless the search's next move does take her back.
pub(super) fn why_queen_stays(queen: Square, next_move: Step) -> Option<Remark> {
    match next_move {
        Step::TakeBack(latest) if latest == queen => None,
        Step::Place(next) => Some(remark!("objection-too-early", row = Fact::Row(next.row))),
        _ => Some(remark!("objection-not-latest")),
    }
}
