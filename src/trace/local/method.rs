//! What tells one local search from another.

use super::state::LocalState;
use crate::board::{Labels, Square};
use crate::trace::{Mark, Population, Tuning, Turn};
use crate::words::Caption;

/// The part of a local search that a strategy supplies. The methods without a comment are described at
/// [`Search`](crate::trace::Search).
pub trait LocalMethod: Clone + Send + 'static {
    /// The word for one of the moves that it counts.
    const MOVE: &str = "move";

    /// Sets the method up, before the first step.
    fn new(state: &LocalState, tuning: &Tuning) -> Self;

    /// Takes one step, and records it in the state's progress.
    fn step(&mut self, state: &mut LocalState);

    fn narrate(&self, state: &LocalState, labels: Labels) -> Caption;

    fn code_lines(&self, state: &LocalState) -> Vec<usize>;

    fn checks(&self, state: &LocalState) -> u64;

    fn memory(&self, state: &LocalState) -> Vec<(String, String)>;

    fn marks(&self, state: &LocalState) -> Vec<Mark>;

    fn queens(&self, state: &LocalState) -> Vec<Square> {
        state.free_queens()
    }

    fn population(&self) -> Option<&Population> {
        None
    }

    /// The move that is due now, if a student can make it.
    fn turn(&self, _state: &LocalState) -> Option<Turn> {
        None
    }

    fn objection(&self, _state: &LocalState, _square: Square, _labels: Labels) -> Option<String> {
        None
    }
}
