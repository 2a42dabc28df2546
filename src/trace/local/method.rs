//! What tells one local search from another.

use super::state::LocalState;
use crate::board::Square;
use crate::trace::remark::{Narration, Remark, Variable, remark};
use crate::trace::{ConflictHistory, Mark, Population, Step, Tuning, Turn};

/// The part of a local search that a strategy supplies. The methods without a comment are described at
/// [`Search`](crate::trace::Search).
pub trait LocalMethod: Clone + Send + Sync + 'static {
    /// Sets the method up, before the first step.
    fn new(state: &LocalState, tuning: &Tuning) -> Self;

    /// Takes one step, and records it in the state's progress.
    fn step(&mut self, state: &mut LocalState);

    fn narrate(&self, state: &LocalState, step: Step) -> Narration;

    fn code_lines(&self, state: &LocalState) -> Vec<usize>;

    fn checks(&self, state: &LocalState) -> u64;

    fn memory(&self, state: &LocalState) -> Vec<Variable>;

    fn marks(&self, state: &LocalState) -> Vec<Mark>;

    fn queens(&self, state: &LocalState) -> Vec<Square> {
        state.free_queens()
    }

    fn population(&self) -> Option<&Population> {
        None
    }

    fn work_done(&self, state: &LocalState) -> Remark {
        let ConflictHistory { moves, restarts, .. } = state.conflict_history;
        remark!("took-moves", moves, restarts)
    }

    /// The move that is due now, if a student can make it.
    fn turn(&self, _state: &LocalState) -> Option<Turn> {
        None
    }

    fn objection(&self, _state: &LocalState, _square: Square) -> Option<Remark> {
        None
    }
}
