//! The rules by which a student makes this search's moves.

use super::{DepthFirst, Phase};
use crate::board::{Attacks, Labels, Square};
use crate::trace::rule::{Next, Rule};
use crate::trace::{Search, Step, Turn, narration};
use crate::words::counted;

impl<R: Rule> DepthFirst<R> {
    pub(super) fn turn(&mut self) -> Option<Turn> {
        while self.phase == Phase::Revise {
            self.advance(1);
        }
        // The last arc has no bearing on the question.
        self.progress.last.take_if(|step| matches!(step, Step::Look | Step::Change));
        // A search whose last squares are all attacked has no move left.
        let mut ahead = self.snapshot();
        ahead.make_move();
        if ahead.counters().moves() == self.progress.counters.moves() {
            self.advance(u64::MAX);
        }
        self.progress.ending.is_none().then_some(Turn::PlaceOrTakeBack)
    }

    pub(super) fn objection_to(&self, square: Square, labels: Labels) -> Option<String> {
        let mut ahead = self.clone();
        let wrong_row = ahead.choose_row(square.row).err().map(|why| labels.wording(&why));
        (&mut ahead as &mut dyn Search).make_move();
        let due = ahead.progress.last?;
        if self.queens().contains(&square) {
            return Self::keeps_queen(square, due, labels);
        }
        if let Some(attack) = narration::attack(self, square, labels) {
            return Some(attack);
        }
        if R::CHECKS_ARCS && self.arcs.deleted(square.row) >> square.column & 1 == 1 {
            return Some(format!("an arc has deleted {} from its domain.", labels.square(square)));
        }
        match (due, R::next_row(self.empty_rows()), self.calls.last()) {
            (Step::Place(next), ..) => wrong_row.or_else(|| ahead.out_of_order(square, next, labels)),
            (_, Next::Dead(row), _) => {
                Some(format!("{} has no square left, so no queen can be added.", labels.row(row)))
            }
            (_, _, call) => {
                let row = self.fresh_row().or(call.map(|call| call.scan.row))?;
                let row = labels.row(row);
                Some(
                    labels
                        .wording(&format!("{row} has no safe square left to try, and no <row> is skipped.")),
                )
            }
        }
    }

    /// Why a safe square does not get the queen that this search has just placed on `next`.
    fn out_of_order(&self, square: Square, next: Square, labels: Labels) -> Option<String> {
        let call = self.calls.last()?;
        if !self.is_least_constraining || square.row != next.row || square == next {
            return narration::out_of_order(square, next, labels);
        }
        if call.scan.open >> square.column & 1 == 0 {
            return Some(narration::tried_already(square, labels));
        }
        // Her arcs have only been queued, so the domains are still those that the order was made from.
        let left = self.squares_left(call, square);
        let most_left = self.squares_left(call, next);
        Some(labels.wording(&if left < most_left {
            format!(
                "that leaves the empty <rows> {}, and another leaves {most_left}.",
                counted(left, "square")
            )
        } else {
            "ties are tried from the <left>, and an untried square that is as good comes earlier.".into()
        }))
    }

    /// The row that the search has chosen for its next queen, until it has tried a square there.
    fn fresh_row(&self) -> Option<usize> {
        match (self.phase, &self.calls[..]) {
            (Phase::Descend(row), _) => Some(row),
            (Phase::Test, [first]) if first.scan.tested == 0 => Some(first.scan.row),
            _ => None,
        }
    }

    /// Goes on in this row rather than the fresh one, if the rule allows that.
    pub(super) fn choose_row(&mut self, row: usize) -> Result<(), String> {
        let Some(chosen) = self.fresh_row().filter(|&chosen| chosen != row) else { return Ok(()) };
        R::allows_row(self.options_in(row), self.options_in(chosen))?;
        if self.phase == Phase::Test {
            self.calls.clear();
            self.enter(row, self.start.position.empty_rows(), Attacks::default());
        } else {
            self.phase = Phase::Descend(row);
        }
        Ok(())
    }

    /// Why the queen on `square` does not come back, when `due` is the next move.
    fn keeps_queen(square: Square, due: Step, labels: Labels) -> Option<String> {
        match due {
            Step::TakeBack(latest) if latest == square => None,
            Step::Place(next) => {
                Some(format!("no queen comes back while {} has a square to try.", labels.row(next.row)))
            }
            _ => Some("only the queen that was placed last can come back.".into()),
        }
    }
}
