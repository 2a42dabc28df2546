//! "Predict the moves": a search that stops before each move, for a student to make it.

use super::{Search, Turn};
use crate::board::Square;
use crate::trace::remark::{Remark, remark};

/// The latest move of a quiz.
pub struct QuizMove {
    /// The search just after the move.
    pub search: Box<dyn Search>,
    /// Whether the student made it, rather than asking to be shown.
    pub is_by_student: bool,
}

pub struct Quiz {
    search: Box<dyn Search>,
    /// The move that is asked for, or `None` once the quiz is over.
    turn: Option<Turn>,
    last_move: Option<QuizMove>,
    /// The latest wrong answer of this turn.
    mistake: Option<Square>,
    /// The turns that are over.
    turns: u64,
    right_at_once: u64,
    /// The turns that had a wrong answer.
    wrong: u64,
}

impl Quiz {
    /// Starts a quiz that runs from this moment to the next solution, or to the end of the search.
    pub fn new(mut search: Box<dyn Search>) -> Self {
        let turn = search.next_turn();
        Self { search, turn, last_move: None, mistake: None, turns: 0, right_at_once: 0, wrong: 0 }
    }

    pub fn search(&self) -> &dyn Search {
        &*self.search
    }

    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    pub fn mistake(&self) -> Option<Square> {
        self.mistake
    }

    pub(crate) fn last_move(&self) -> Option<&QuizMove> {
        self.last_move.as_ref()
    }

    /// The moves that were right at the first try, and all that were tried.
    pub fn score(&self) -> (u64, u64) {
        let tried = if self.mistake.is_some() { self.turns + 1 } else { self.turns };
        (self.right_at_once, tried)
    }

    /// The moves that were right at the first try, and those that were not. One that was only shown is neither.
    pub fn tally(&self) -> (u64, u64) {
        (self.right_at_once, self.wrong)
    }

    pub fn answer(&mut self, square: Square) {
        if self.turn.is_none() {
            return;
        }
        let is_first_try = self.mistake.is_none();
        if self.objection(square).is_some() {
            if is_first_try {
                self.wrong += 1;
            }
            self.mistake = Some(square);
        } else {
            if is_first_try {
                self.right_at_once += 1;
            }
            self.search.play(square);
            self.end_turn(true);
        }
    }

    /// Lets the search make the move, which earns no point.
    pub fn show_move(&mut self) {
        if self.turn.is_some() {
            self.search.make_move();
            self.end_turn(false);
        }
    }

    /// Ends the quiz early. The current turn counts if it has had a wrong answer.
    pub fn finish(&mut self) {
        if self.mistake.is_some() {
            self.turns += 1;
        }
        self.mistake = None;
        self.turn = None;
    }

    fn end_turn(&mut self, is_by_student: bool) {
        self.last_move = Some(QuizMove { search: self.search.snapshot(), is_by_student });
        self.mistake = None;
        self.turns += 1;
        self.turn = if self.search.progress().solved { None } else { self.search.next_turn() };
    }

    /// The rule that a move on this square would break, if any.
    pub fn objection(&self, square: Square) -> Option<Remark> {
        let position = self.search.position();
        if position.blocked.contains(square) {
            Some(remark!("objection-blocked", square))
        } else if position.queens.contains(square) {
            Some(remark!("objection-given", square))
        } else {
            self.search.objection(square)
        }
    }
}
