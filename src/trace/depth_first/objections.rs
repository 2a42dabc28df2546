//! Judges the move that a student proposes for a depth-first search.

use super::rule::{NextRow, Rule};
use super::state::{CallPhase, DepthFirst};
use crate::board::{Labels, Position, Square, has_bit};
use crate::trace::{Step, narration};
use crate::words::counted;

impl<R: Rule> DepthFirst<R> {
    /// Makes the search fill this row next, or says why the rule does not allow that. It does nothing once the search
    /// has begun to try the squares of a row.
    pub(super) fn choose_row(&mut self, row: usize) -> Result<(), String> {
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
    pub(super) fn why_ruled_out(&self, square: Square, board: &Position, labels: Labels) -> Option<String> {
        if let Some(attack) = narration::attack(board, square, labels) {
            return Some(attack);
        }
        if R::CHECKS_ARCS && has_bit(self.arcs.deleted(square.row), square.column) {
            return Some(format!("an arc has deleted {} from its domain.", labels.square(square)));
        }
        None
    }

    /// Why no queen can be added, when the next move takes one back.
    pub(super) fn why_no_placement(&self, labels: Labels) -> Option<String> {
        if let NextRow::DeadEnd(row) = self.next_row() {
            return Some(format!("{} has no square left, so no queen can be added.", labels.row(row)));
        }
        let row = match self.untouched_row() {
            Some(row) => row,
            None => self.calls.last()?.scan.row,
        };
        let row = labels.row(row);
        Some(labels.wording(&format!("{row} has no safe square left to try, and no <row> is skipped.")))
    }

    /// Why a safe square did not get the queen that this search has just placed on `placed`.
    pub(super) fn why_passed_over(&self, square: Square, placed: Square, labels: Labels) -> Option<String> {
        let call = self.calls.last()?;
        if !self.is_least_constraining || square.row != placed.row || square == placed {
            return narration::out_of_order(square, placed, labels);
        }
        if !has_bit(call.scan.open, square.column) {
            return Some(narration::tried_already(square, labels));
        }
        // The new queen's arcs have only been queued, so the domains are still those that the order was made from.
        let left = self.squares_left(call, square);
        let most_left = self.squares_left(call, placed);
        let reason = if left < most_left {
            let left = counted(left, "square");
            format!("that leaves the empty <rows> {left}, and another leaves {most_left}.")
        } else {
            "ties are tried from the <left>, and an untried square that is as good comes earlier.".into()
        };
        Some(labels.wording(&reason))
    }
}

/// Why this queen is not taken back, unless the search's next move does take her back.
pub(super) fn why_queen_stays(queen: Square, next_move: Step, labels: Labels) -> Option<String> {
    match next_move {
        Step::TakeBack(latest) if latest == queen => None,
        Step::Place(next) => {
            Some(format!("no queen comes back while {} has a square to try.", labels.row(next.row)))
        }
        _ => Some("only the queen that was placed last can come back.".into()),
    }
}
