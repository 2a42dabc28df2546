//! "Predict the moves": a search that stops before each move, for a student to make it.

use super::{Search, Turn, narration};
use crate::board::{Labels, Square};
use crate::words::{Caption, counted, grouped};

/// The latest move of a quiz.
struct QuizMove {
    /// The search just after the move.
    search: Box<dyn Search>,
    /// Whether the student made it, rather than asking to be shown.
    is_by_student: bool,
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
        // Any labels will do, since the words of the objection are not used here.
        let labels = Labels::new(self.search.position().size(), false);
        if self.objection(square, labels).is_some() {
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

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        let position = self.search.position();
        let name = labels.square(square);
        if position.blocked.contains(square) {
            Some(format!("{name} is blocked."))
        } else if position.queens.contains(square) {
            Some(format!("the queen on {name} was given, so she stays."))
        } else {
            self.search.objection(square, labels)
        }
    }

    pub fn caption(&self, labels: Labels) -> Caption {
        let Some(turn) = self.turn else { return self.result(labels) };
        let question = turn.question(labels);
        if let Some(square) = self.mistake
            && let Some(rule) = self.objection(square, labels)
        {
            return Caption::new(format!("No: {rule}"), question);
        }
        let was_right = self.last_move.as_ref().is_some_and(|last| last.is_by_student);
        let headline = if was_right { format!("Right. {question}") } else { question };
        Caption::new(headline, self.what_happened(labels))
    }

    fn what_happened(&self, labels: Labels) -> String {
        let Some(last_move) = &self.last_move else {
            return "Click the square, or choose it with the arrow keys and Enter.".into();
        };
        // The queen that was just placed is on a copy, which is no longer on show.
        if self.turn == Some(Turn::Extend) {
            return "The last copy has joined the queue. On show is the oldest board that can take a queen."
                .into();
        }
        let mut text = narration::step(&*last_move.search, labels).unwrap_or_default().headline;
        if restarts(&*last_move.search) != restarts(self.search()) {
            text.push_str(" Then the search restarted.");
        }
        text
    }

    fn result(&self, labels: Labels) -> Caption {
        let mut end = narration::ending(self.search(), labels);
        if end.is_none() && self.search.progress().solved {
            end = narration::step(self.search(), labels);
        }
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

fn restarts(search: &dyn Search) -> u64 {
    search.conflict_history().map_or(0, |history| history.restarts)
}
