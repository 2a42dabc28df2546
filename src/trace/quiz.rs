//! "Predict the moves": a search that stops before each move, for a student to make it.

use super::{Search, Turn, narration};
use crate::board::{Labels, Square};
use crate::words::{Caption, counted, grouped};

pub struct Quiz {
    search: Box<dyn Search>,
    /// `None` once it is over.
    turn: Option<Turn>,
    /// The search just after the last move, and whether the student found that move.
    last_move: Option<(Box<dyn Search>, bool)>,
    /// The latest wrong answer of this turn.
    mistake: Option<Square>,
    turns: u64,
    right_at_once: u64,
    /// The turns that had a wrong answer.
    wrong: u64,
}

impl Quiz {
    /// Goes on from this moment to the next solution, or to the end of the search.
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

    /// The moves that were right at the first try, and all that were tried.
    pub fn score(&self) -> (u64, u64) {
        (self.right_at_once, self.turns + u64::from(self.mistake.is_some()))
    }

    /// The moves that were right at the first try, and those that were not. One that was only shown is neither.
    pub fn tally(&self) -> (u64, u64) {
        (self.right_at_once, self.wrong)
    }

    pub fn answer(&mut self, square: Square) {
        if self.turn.is_none() {
            return;
        }
        if self.objection(square, Labels::new(self.search.position().size(), false)).is_some() {
            self.wrong += u64::from(self.mistake.is_none());
            self.mistake = Some(square);
        } else {
            self.right_at_once += u64::from(self.mistake.is_none());
            self.search.play(square);
            self.go_on(true);
        }
    }

    /// Lets the search make the move, which earns no point.
    pub fn show_move(&mut self) {
        if self.turn.is_some() {
            self.search.make_move();
            self.go_on(false);
        }
    }

    pub fn finish(&mut self) {
        self.turns += u64::from(self.mistake.take().is_some());
        self.turn = None;
    }

    fn go_on(&mut self, is_found: bool) {
        (self.last_move, self.mistake) = (Some((self.search.snapshot(), is_found)), None);
        self.turns += 1;
        self.turn = if self.search.progress().solved { None } else { self.search.next_turn() };
    }

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        let (position, name) = (self.search.position(), labels.square(square));
        if position.blocked.contains(square) {
            Some(format!("{name} is blocked."))
        } else if position.queens.contains(square) {
            Some(format!("the queen on {name} was given, so she stays."))
        } else {
            self.search.objection(square, labels)
        }
    }

    pub fn caption(&self, labels: Labels) -> Caption {
        let Some(question) = self.turn.map(|turn| turn.question(labels)) else { return self.result(labels) };
        match self.mistake.and_then(|square| self.objection(square, labels)) {
            Some(rule) => Caption::new(format!("No: {rule}"), question),
            None if matches!(self.last_move, Some((_, true))) => {
                Caption::new(format!("Right. {question}"), self.what_happened(labels))
            }
            None => Caption::new(question, self.what_happened(labels)),
        }
    }

    fn what_happened(&self, labels: Labels) -> String {
        let Some((moved, _)) = &self.last_move else {
            return "Click the square, or choose it with the arrow keys and Enter.".into();
        };
        // The queen that was just placed is on a copy, which is no longer on show.
        if self.turn == Some(Turn::Extend) {
            return "The last copy has joined the queue. On show is the oldest board that can take a queen."
                .into();
        }
        let restarts =
            |search: &dyn Search| search.conflict_history().map(|conflict_history| conflict_history.restarts);
        format!(
            "{}{}",
            narration::step(&**moved, labels).unwrap_or_default().headline,
            if restarts(&**moved) == restarts(self.search()) { "" } else { " Then the search restarted." }
        )
    }

    fn result(&self, labels: Labels) -> Caption {
        let is_solved = self.search.progress().solved;
        let end = narration::ending(self.search(), labels)
            .or(narration::step(self.search(), labels).filter(|_| is_solved));
        let score = match self.turns {
            0 => "There is no move to score.".into(),
            turns => {
                format!(
                    "Your score: {} of {} right at the first try.",
                    grouped(self.right_at_once),
                    counted(turns, "move")
                )
            }
        };
        Caption::new(score, end.unwrap_or_default().headline)
    }
}
