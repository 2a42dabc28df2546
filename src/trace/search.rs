//! The trait that every strategy implements.

use super::tier::Tier;
use super::{ConflictHistory, Counters, Mark, Population, SearchProgress, Step, Turn};
use crate::board::{Position, Square};
use crate::trace::remark::{Narration, Remark, Variable, remark};

/// About as many of the simplest steps as take a millisecond.
pub(super) const SIMPLE_STEPS_PER_SLICE: u64 = 1 << 18;

/// A search that can be stopped after any step, asked about that step, and copied.
pub trait Search: Send + Sync {
    /// The queens and blocked squares that the search started from.
    fn position(&self) -> &Position;

    fn progress(&self) -> &SearchProgress;

    /// The search's own queens, in the order placed.
    fn queens(&self) -> Vec<Square>;

    /// Takes this many steps, or fewer if one finds a solution or ends the search.
    fn advance(&mut self, steps: u64);

    /// Describes the step just taken.
    fn narrate(&self, step: Step) -> Narration;

    /// The lines of the pseudo-code that the step just taken ran, as indices. A call or a return is not a step of
    /// its own, and belongs to the step that leads to it.
    fn code_lines(&self, step: Step) -> Vec<usize>;

    /// How often a plain program would have asked, for this step just taken, whether two squares attack each
    /// other. This is the one measure of work that all strategies share.
    fn checks(&self, step: Step) -> u64;

    /// The search's variables that its board does not show.
    fn memory(&self) -> Vec<Variable> {
        Vec::new()
    }

    /// The search tree along the current path. Empty for a search that has no tree.
    fn tiers(&self) -> Vec<Tier> {
        Vec::new()
    }

    /// The attacking pairs over time. Only a local search records them.
    fn conflict_history(&self) -> Option<&ConflictHistory> {
        None
    }

    /// The boards of a genetic search.
    fn population(&self) -> Option<&Population> {
        None
    }

    /// What the strategy adds to the drawn board.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// How many of its own queens stand, or `None` if it does not search depth first.
    fn subtree_depth(&self) -> Option<usize> {
        None
    }

    /// Takes the steps that need no decision, up to the next move. `None` if there is none for a student.
    fn next_turn(&mut self) -> Option<Turn> {
        None
    }

    /// The rule that a student's move on this square would break, if any. The square must be neither blocked nor
    /// that of a given queen.
    fn objection(&self, _square: Square) -> Option<Remark> {
        None
    }

    /// Makes a move to which there is no objection.
    fn play(&mut self, _square: Square) {}

    /// Says what it has taken so far.
    fn work_done(&self) -> Remark {
        let Counters { tests, placements, .. } = self.progress().counters;
        remark!("took-tests", tests, placements)
    }

    /// The number of steps to take at a time: about as many as take a millisecond.
    fn steps_per_slice(&self) -> u64 {
        SIMPLE_STEPS_PER_SLICE
    }

    /// A copy that can go on by itself.
    fn snapshot(&self) -> Box<dyn Search>;

    /// The starting position with the search's own queens added.
    fn board(&self) -> Position {
        self.position().with_queens(self.queens())
    }

    /// Goes on until the board has changed once, or the search has ended.
    fn make_move(&mut self) {
        let moves = self.progress().counters.moves();
        while self.progress().counters.moves() == moves && self.progress().ending.is_none() {
            self.advance(1);
        }
    }
}

impl dyn Search + '_ {
    pub fn counters(&self) -> Counters {
        self.progress().counters
    }

    /// The number of attacking pairs on the board as it stands.
    pub fn attacking_pairs(&self) -> u64 {
        self.board().attacking_pairs().count() as u64
    }
}
