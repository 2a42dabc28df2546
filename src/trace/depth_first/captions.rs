//! Describes each step of a depth-first search in two sentences: what it did, and what follows.

use super::rule::{NextRow, Rule};
use super::state::{CallPhase, DepthFirst, Setback};
use crate::board::{Position, Square};
use crate::trace::remark::{Fact, Narration, Remark, remark};
use crate::trace::{Step, narration};

impl<R: Rule> DepthFirst<R> {
    /// `board` holds the given queens and the search's own.
    pub(super) fn caption(&self, step: Step, board: &Position) -> Narration {
        let headline = match step {
            Step::Place(square) if self.progress.solved => {
                return narration::solution(board, self.progress.counters.solutions, square);
            }
            Step::Place(square) => self.describe_placement(square),
            Step::Test { square, .. } => narration::test(board, square),
            Step::TakeBack(square) => self.describe_take_back(square),
            Step::Look | Step::Change => self.arcs.narrate(),
        };
        Narration { headline, details: Vec::from_iter(self.what_follows()) }
    }

    fn describe_placement(&self, square: Square) -> Remark {
        match self.next_row() {
            NextRow::Fill(_) => narration::place(square),
            NextRow::DeadEnd(row) => remark!("step-empties-row", square, row = Fact::Row(row)),
        }
    }

    fn describe_take_back(&self, square: Square) -> Remark {
        match self.last_setback {
            Setback::Solution => remark!("backtrack-for-more", square),
            Setback::NoSquare(row) if R::LOOKS_AHEAD => {
                remark!("backtrack-empty-domain", square, row = Fact::Row(row))
            }
            Setback::NoSquare(row) => remark!("backtrack-none-safe", square, row = Fact::Row(row)),
            Setback::AllTried(row) => remark!("backtrack-all-tried", square, row = Fact::Row(row)),
        }
    }

    fn describe_dead_end(&self, row: usize) -> Remark {
        if matches!(self.phase, CallPhase::TakeBack(_)) {
            remark!("dead-end-empty-domain", row = Fact::Row(row))
        } else if self.current_domain(row).size() == 0 {
            remark!("dead-end-none-safe", row = Fact::Row(row))
        } else {
            remark!("dead-end-all-tried", row = Fact::Row(row))
        }
    }

    fn what_follows(&self) -> Option<Remark> {
        if let Some(row) = self.dead_end() {
            return Some(self.describe_dead_end(row));
        }
        let call = self.calls.last()?;
        let row = Fact::Row(call.scan.row);
        Some(match self.phase {
            CallPhase::Place if self.is_least_constraining && call.rows_below != 0 => {
                remark!("step-least-constraining", squares = self.squares_left(call, call.scan.square()))
            }
            CallPhase::Place => remark!("step-gets-queen"),
            CallPhase::Test => remark!("step-goes-on", row),
            CallPhase::Revise => remark!("arc-consistency-waiting", arcs = self.arcs.waiting()),
            CallPhase::Return => remark!("step-used-up", row),
            CallPhase::Descend(next) => R::reason(next, self.current_domain(next).size()),
            // That follows a solution or a dead end, which have their own sentences.
            CallPhase::TakeBack(_) => return None,
        })
    }
}
