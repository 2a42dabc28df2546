//! What every strategy offers.

use super::tier::Tier;
use super::{ConflictHistory, Counters, Mark, Population, SearchProgress, Step, Turn};
use crate::board::{Labels, Position, Square};
use crate::words::{Caption, counted};

pub trait Search: Send {
    /// The queens and blocked squares that the search started from.
    fn position(&self) -> &Position;

    fn progress(&self) -> &SearchProgress;

    /// The search's own queens, in the order placed.
    fn queens(&self) -> Vec<Square>;

    /// Takes this many steps, or fewer if one finds a solution or ends the search.
    fn advance(&mut self, steps: u64);

    /// This step, just taken, in words.
    fn narrate(&self, step: Step, labels: Labels) -> Caption;

    /// The lines of the pseudo-code that this step, just taken, ran. A call or a return is no step of its
    /// own, and belongs to the step that leads to it.
    fn code_lines(&self, step: Step) -> Vec<usize>;

    /// How often a plain program would have asked, for this step just taken, whether two squares attack each
    /// other. This is the one measure of work that all strategies share.
    fn checks(&self, step: Step) -> u64;

    /// What the search is holding in mind that its board does not show, as names and values.
    fn memory(&self, _labels: Labels) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The search tree along the current path. Empty for a search that has no tree.
    fn tiers(&self) -> Vec<Tier> {
        Vec::new()
    }

    /// Only a local search has one.
    fn conflict_history(&self) -> Option<&ConflictHistory> {
        None
    }

    fn population(&self) -> Option<&Population> {
        None
    }

    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// How many of its own queens stand, if it searches below each before taking it back.
    fn subtree_depth(&self) -> Option<usize> {
        None
    }

    /// Takes the steps that need no decision, up to the next move. `None` if there is none for a student.
    fn next_turn(&mut self) -> Option<Turn> {
        None
    }

    /// At a turn, the rule that a move on this square would break. It is not blocked, and holds no given queen.
    fn objection(&self, _square: Square, _labels: Labels) -> Option<String> {
        None
    }

    /// Makes a move to which there is no objection.
    fn play(&mut self, _square: Square) {}

    /// What it has taken so far, such as "876 tests and 113 placements".
    fn work_done(&self) -> String {
        let Counters { tests, placements, .. } = self.progress().counters;
        format!("{} and {}", counted(tests, "test"), counted(placements, "placement"))
    }

    /// About as many steps as take a millisecond.
    fn slice(&self) -> u64 {
        1 << 18
    }

    fn snapshot(&self) -> Box<dyn Search>;
}

impl dyn Search + '_ {
    pub fn counters(&self) -> Counters {
        self.progress().counters
    }

    /// The given queens and the search's own together.
    pub fn board(&self) -> Position {
        let mut board = self.position().clone();
        for queen in self.queens() {
            board.queens.set(queen, true);
        }
        board
    }

    /// On the board as it stands.
    pub fn attacking_pairs(&self) -> u64 {
        self.board().attacking_pairs().count() as u64
    }

    /// Goes on until the board has changed once, or the search has ended.
    pub(super) fn make_move(&mut self) {
        let moves = self.counters().moves();
        while self.counters().moves() == moves && self.progress().ending.is_none() {
            self.advance(1);
        }
    }
}
