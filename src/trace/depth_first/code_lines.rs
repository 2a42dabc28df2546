//! Works out which lines of the pseudo-code a step ran.

use super::rule::{CodeEvent, Rule};
use super::state::{CallPhase, DepthFirst};
use crate::trace::Step;

impl<R: Rule> DepthFirst<R> {
    pub(super) fn lines_of(&self, step: Step) -> Vec<usize> {
        let mut lines = R::code_lines(self.event_of(step)).to_vec();
        let has_checked_arc = matches!(step, Step::Look | Step::Change);
        match self.phase {
            CallPhase::Return => lines.extend(R::code_lines(CodeEvent::Return)),
            CallPhase::Descend(_) if has_checked_arc => lines.extend(R::code_lines(CodeEvent::Consistent)),
            _ => {}
        }
        lines
    }

    fn event_of(&self, step: Step) -> CodeEvent {
        let is_first_of_call = self.calls.last().is_some_and(|call| self.has_just_entered(call));
        match step {
            Step::Test { .. } if is_first_of_call => CodeEvent::FirstTest,
            Step::Test { .. } => CodeEvent::Test,
            Step::Place(_) if self.progress.solved => CodeEvent::Solution,
            Step::Place(_) => match self.phase {
                CallPhase::TakeBack(_) => CodeEvent::DeadEnd,
                CallPhase::Revise => CodeEvent::Queued,
                _ => CodeEvent::Descent,
            },
            Step::TakeBack(_) => CodeEvent::TakeBack,
            Step::Look => CodeEvent::Arc,
            Step::Change if matches!(self.phase, CallPhase::TakeBack(_)) => CodeEvent::Emptied,
            Step::Change => CodeEvent::Deletion,
        }
    }
}
