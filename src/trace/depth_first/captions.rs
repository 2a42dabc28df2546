//! Describes each step of a depth-first search in two sentences: what it did, and what follows.

use super::rule::{NextRow, Rule};
use super::state::{CallPhase, DepthFirst};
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
            Step::TakeBack(square) => {
                format!("Backtrack: the queen is taken back from {}.", labels.square(square))
            }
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

    fn what_follows(&self, labels: Labels) -> String {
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
            CallPhase::Return => match self.calls_with_queens().last() {
                Some(caller) => {
                    format!("{row} is used up, so its call returns to {}.", labels.row(caller.scan.row))
                }
                None => format!("{row} is used up."),
            },
            CallPhase::Descend(_) | CallPhase::TakeBack => match self.next_row() {
                NextRow::Fill(next) => {
                    labels.wording(&R::reason(&labels.row(next), self.current_domain(next).size()))
                }
                NextRow::DeadEnd(_) => {
                    labels.wording("That <row>'s domain is empty, so the queen cannot stay.")
                }
            },
        }
    }
}
