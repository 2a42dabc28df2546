//! The loop that takes the steps of a depth-first search.

use super::rule::{NextRow, Rule};
use super::state::{Call, CallPhase, DepthFirst, Setback};
use crate::board::Attacks;
use crate::trace::row_scan::RowScan;
use crate::trace::tier::FinishedSubtree;
use crate::trace::{Ending, Step};

// In these methods, `top` is the index of the innermost call.
impl<R: Rule> DepthFirst<R> {
    /// Takes this many steps, or fewer if one finds a solution or ends the search. A call and a return are not steps.
    #[inline]
    pub(super) fn take_steps(&mut self, mut steps: u64) {
        while steps > 0 && self.progress.ending.is_none() {
            let top = self.calls.len() - 1;
            match self.phase {
                CallPhase::Test if R::LOOKS_AHEAD => {
                    let column = self.next_column(&self.calls[top]);
                    self.calls[top].scan.skip_to(column, &mut self.progress);
                    self.phase = CallPhase::Place;
                    steps -= 1;
                }
                CallPhase::Test => {
                    let has_found_safe = self.calls[top].scan.test_until_safe(&mut steps, &mut self.progress);
                    if has_found_safe {
                        self.phase = CallPhase::Place;
                    } else {
                        self.go_on_in_row(top);
                    }
                }
                CallPhase::Place => {
                    self.place(top);
                    if self.progress.solved {
                        return;
                    }
                    steps -= 1;
                }
                CallPhase::Revise => {
                    self.revise(top);
                    steps -= 1;
                }
                CallPhase::Descend(row) => {
                    let call = &self.calls[top];
                    self.enter(row, call.rows_below, call.attacks_with_queen());
                    self.phase = CallPhase::Test;
                }
                CallPhase::TakeBack(setback) => {
                    self.last_setback = setback;
                    self.take_back(top);
                    steps -= 1;
                }
                CallPhase::Return => {
                    let Call { scan, first_subtree, .. } = self.calls[top];
                    let has_had_queen = self.finished.len() > first_subtree;
                    self.finished.truncate(first_subtree);
                    self.calls.pop();
                    self.phase = CallPhase::TakeBack(if has_had_queen {
                        Setback::AllTried(scan.row)
                    } else {
                        Setback::NoSquare(scan.row)
                    });
                }
            }
        }
    }

    /// Starts the outermost call in this row, in place of any that there was.
    pub(super) fn enter_first_row(&mut self, row: usize) {
        self.calls.clear();
        self.enter(row, self.start.position.empty_rows(), Attacks::default());
    }

    /// Starts a call for `row`, which is one of the `empty_rows`.
    fn enter(&mut self, row: usize, empty_rows: u64, attacks: Attacks) {
        self.calls.push(Call {
            scan: RowScan {
                row,
                open: self.domain(row, attacks),
                tested: 0,
                side: self.start.side(),
                skips: R::LOOKS_AHEAD,
            },
            attacks,
            rows_below: empty_rows & !(1 << row),
            entered_at: self.progress.counters.steps(),
            before_queen: self.progress.counters,
            first_subtree: self.finished.len(),
        });
    }

    fn place(&mut self, top: usize) {
        let call = &mut self.calls[top];
        call.before_queen = self.progress.counters;
        let empty_rows = call.rows_below;
        let attacks = call.attacks_with_queen();
        let is_solution = empty_rows == 0;
        self.progress.placed_at_level(call.scan.square(), top, is_solution);
        if R::CHECKS_ARCS {
            self.arcs.begin(empty_rows);
        }
        self.phase = self.phase_after_queen(empty_rows, attacks);
    }

    fn revise(&mut self, top: usize) {
        let empty_rows = self.calls[top].rows_below;
        let attacks = self.calls[top].attacks_with_queen();
        let has_deleted = self.arcs.step(self.skips_idle_arcs, |row| self.start.safe_columns(row, attacks));
        self.progress.counters.arcs += self.arcs.in_last_step();
        self.progress.record(if has_deleted { Step::Change } else { Step::Look }, false);
        if has_deleted || self.arcs.waiting() == 0 {
            self.phase = self.phase_after_queen(empty_rows, attacks);
        }
    }

    /// Decides what follows once the queen of the innermost call stands.
    fn phase_after_queen(&self, empty_rows: u64, attacks: Attacks) -> CallPhase {
        if empty_rows == 0 {
            return CallPhase::TakeBack(Setback::Solution);
        }
        match R::next_row(self.domains(empty_rows, attacks), self.start.side()) {
            NextRow::Fill(_) if R::CHECKS_ARCS && self.arcs.waiting() > 0 => CallPhase::Revise,
            NextRow::Fill(row) => CallPhase::Descend(row),
            NextRow::DeadEnd(row) => CallPhase::TakeBack(Setback::NoSquare(row)),
        }
    }

    fn take_back(&mut self, top: usize) {
        let queen = self.calls[top].scan.square();
        let before = self.calls[top].before_queen;
        self.progress.took_back(queen);
        if R::CHECKS_ARCS {
            self.arcs.undo();
        }
        let now = self.progress.counters;
        self.finished.push(FinishedSubtree {
            column: queen.column,
            steps: now.steps() - before.steps(),
            placements: now.placements - before.placements,
            solutions: now.solutions - before.solutions,
        });
        self.go_on_in_row(top);
    }

    /// Goes on to the row's next square, or returns from the call if there is none.
    fn go_on_in_row(&mut self, top: usize) {
        let is_used_up = self.calls[top].scan.is_used_up();
        self.phase = if is_used_up { CallPhase::Return } else { CallPhase::Test };
        if is_used_up && top == 0 {
            self.progress.ending = Some(Ending::Exhausted);
        }
    }
}
