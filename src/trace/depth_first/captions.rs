//! Describes each step of a depth-first search in two sentences: what it did, and what follows.

use super::rule::{NextRow, Rule};
use super::state::{CallPhase, DepthFirst, Setback};
use crate::board::{Labels, Position, Square};
use crate::trace::{Step, narration};
use crate::words::{Caption, counted};

impl<R: Rule> DepthFirst<R> {
    /// `board` holds the given queens and the search's own.
    pub(super) fn caption(&self, step: Step, board: &Position, labels: Labels) -> Caption {
        let headline = match step {
            Step::Place(square) if self.progress.solved => {
                return narration::solution(board, self.progress.counters.solutions, square, labels);
            }
            Step::Place(square) => self.describe_placement(square, labels),
            Step::Test { square, .. } => narration::test(board, square, labels),
            Step::TakeBack(square) => self.describe_take_back(square, labels),
            Step::Look | Step::Change => self.arcs.narrate(labels),
        };
        Caption::new(headline, self.what_follows(labels))
    }

    fn describe_placement(&self, square: Square, labels: Labels) -> String {
        match self.next_row() {
            NextRow::Fill(_) => narration::place(square, labels),
            NextRow::DeadEnd(row) => {
                format!(
                    "A queen is placed on {}, and leaves {} no square.",
                    labels.square(square),
                    labels.row(row)
                )
            }
        }
    }

    fn describe_take_back(&self, square: Square, labels: Labels) -> String {
        let square = labels.square(square);
        match self.last_setback {
            Setback::Solution => {
                format!("Backtrack: to look for more solutions, the queen is taken back from {square}.")
            }
            Setback::NoSquare(row) => {
                let row = labels.row(row);
                if R::LOOKS_AHEAD {
                    format!("Backtrack: {row} had no square left, so the queen is taken back from {square}.")
                } else {
                    format!("Backtrack: {row} had no safe square, so the queen is taken back from {square}.")
                }
            }
            Setback::AllTried(row) => {
                let row = labels.row(row);
                format!("Backtrack: {row} had nothing left to try, so the queen is taken back from {square}.")
            }
        }
    }

    fn describe_dead_end(&self, row: usize, labels: Labels) -> String {
        let name = labels.row(row);
        if matches!(self.phase, CallPhase::TakeBack(_)) {
            format!("A dead end: the domain of {name} is empty, so the queen cannot stay.")
        } else if self.current_domain(row).size() == 0 {
            format!("A dead end: {name} has no safe square.")
        } else {
            format!("A dead end: {name} has no safe square left to try.")
        }
    }

    fn what_follows(&self, labels: Labels) -> String {
        if let Some(row) = self.dead_end() {
            return self.describe_dead_end(row, labels);
        }
        let Some(call) = self.calls.last() else { return String::new() };
        let row = labels.row(call.scan.row);
        match self.phase {
            CallPhase::Place if self.is_least_constraining && call.rows_below != 0 => {
                labels.wording(&format!(
                    "It leaves the empty <rows> {}, and no untried square of its <row> leaves more.",
                    counted(self.squares_left(call, call.scan.square()), "square")
                ))
            }
            CallPhase::Place => "A queen goes there.".into(),
            CallPhase::Test => format!("The search goes on along {row}."),
            CallPhase::Revise => format!("The queue holds {}.", counted(self.arcs.waiting(), "arc")),
            CallPhase::Return => format!("{row} is used up."),
            CallPhase::Descend(next) => {
                labels.wording(&R::reason(&labels.row(next), self.current_domain(next).size()))
            }
            // That follows a solution or a dead end, which have their own sentences.
            CallPhase::TakeBack(_) => String::new(),
        }
    }
}
