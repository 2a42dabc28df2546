//! What is said of each step, and which lines of the code it runs.

use super::{DepthFirst, Phase};
use crate::board::Labels;
use crate::trace::rule::{CodeEvent, Next, Rule};
use crate::trace::{Step, narration};
use crate::words::{Caption, counted};

impl<R: Rule> DepthFirst<R> {
    pub(super) fn caption(&self, step: Step, labels: Labels) -> Caption {
        match step {
            Step::Test { square, .. } => {
                Caption::new(narration::test(self, square, labels), self.what_follows(square.row, labels))
            }
            Step::Place(square) if self.progress.solved => narration::solution(self, square, labels),
            Step::Place(square) => {
                let headline = match R::next_row(self.empty_rows()) {
                    Next::Row(_) => narration::place(square, labels),
                    Next::Dead(row) => {
                        format!(
                            "A queen is placed on {}, and leaves {} no square.",
                            labels.square(square),
                            labels.row(row)
                        )
                    }
                };
                Caption::new(headline, self.what_follows(square.row, labels))
            }
            Step::TakeBack(square) => Caption::new(
                format!("Backtrack: the queen is taken back from {}.", labels.square(square)),
                self.what_follows(square.row, labels),
            ),
            Step::Look | Step::Change => {
                Caption::new(self.arcs.narrate(labels), self.what_follows(0, labels))
            }
        }
    }

    /// What follows a step, as its second sentence.
    fn what_follows(&self, row: usize, labels: Labels) -> String {
        match self.phase {
            Phase::Place => match self.calls.last() {
                Some(call) if self.is_least_constraining && call.rows_below != 0 => labels.wording(&format!(
                    "It leaves the empty <rows> {}, and no untried square of its <row> leaves more.",
                    counted(self.squares_left(call, call.scan.square()), "square")
                )),
                _ => "A queen goes there.".into(),
            },
            Phase::Test => format!("The search goes on along {}.", labels.row(row)),
            Phase::Revise => format!("The queue holds {}.", counted(self.arcs.waiting(), "arc")),
            Phase::Return => match self.standing().last() {
                Some(above) => format!(
                    "{} is used up, so its call returns to {}.",
                    labels.row(row),
                    labels.row(above.scan.row)
                ),
                None => format!("{} is used up.", labels.row(row)),
            },
            Phase::Descend(_) | Phase::TakeBack => match R::next_row(self.empty_rows()) {
                Next::Row(next) => labels.wording(&R::reason(&labels.row(next), self.options_in(next))),
                Next::Dead(_) => labels.wording("That <row>'s domain is empty, so the queen cannot stay."),
            },
        }
    }

    pub(super) fn lines_of(&self, step: Step) -> Vec<usize> {
        let is_first =
            self.calls.last().is_some_and(|call| call.entered_at + 1 == self.progress.counters.steps());
        let event = match step {
            Step::Test { .. } if is_first => CodeEvent::FirstTest,
            Step::Test { .. } => CodeEvent::Test,
            Step::Place(_) if self.progress.solved => CodeEvent::Solution,
            Step::Place(_) if self.phase == Phase::TakeBack => CodeEvent::DeadEnd,
            Step::Place(_) if self.phase == Phase::Revise => CodeEvent::Queued,
            Step::Place(_) => CodeEvent::Descent,
            Step::TakeBack(_) => CodeEvent::TakeBack,
            Step::Look => CodeEvent::Arc,
            Step::Change if self.phase == Phase::TakeBack => CodeEvent::Emptied,
            Step::Change => CodeEvent::Deletion,
        };
        let sequel = match (step, self.phase) {
            (_, Phase::Return) => Some(CodeEvent::Return),
            (Step::Look | Step::Change, Phase::Descend(_)) => Some(CodeEvent::Consistent),
            _ => None,
        };
        std::iter::once(event).chain(sequel).flat_map(R::code_lines).copied().collect()
    }
}
