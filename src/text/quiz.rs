//! What a quiz asks, and what it says of an answer.

use super::search;
use crate::board::Labels;
use crate::message::{Caption, Message, message};
use crate::trace::{Quiz, Search, Turn};

impl Quiz {
    pub fn caption(&self, labels: Labels) -> Caption {
        let Some(turn) = self.turn() else { return self.result(labels) };
        let question = self.question(turn, labels);
        if let Some(square) = self.mistake()
            && let Some(objection) = self.objection(square)
        {
            return Caption::new(message!("quiz-no", objection = objection.message(labels)), question);
        }
        let was_right = self.last_move().is_some_and(|last| last.is_by_student);
        let headline = if was_right { message!("quiz-right").then(question) } else { question };
        Caption::new(headline, self.what_happened(labels))
    }

    fn question(&self, turn: Turn, labels: Labels) -> Message {
        match turn {
            Turn::PlaceOrTakeBack if self.search().queens().is_empty() => message!("quiz-place"),
            Turn::PlaceOrTakeBack => message!("quiz-place-or-take-back"),
            Turn::Extend => message!("quiz-extend"),
            Turn::Shift => message!("quiz-shift"),
            Turn::Lift => message!("quiz-lift"),
            Turn::PlaceIn { row } => message!("quiz-place-in", row = labels.for_search().row_name(row)),
        }
    }

    fn what_happened(&self, labels: Labels) -> Message {
        let Some(last_move) = self.last_move() else {
            return message!("quiz-how");
        };
        // The queen that was just placed is on a copy, which is no longer on show.
        if self.turn() == Some(Turn::Extend) {
            return message!("quiz-copy-queued");
        }
        let step = search::step(&*last_move.search, labels).unwrap_or_default().headline;
        if restarts(&*last_move.search) == restarts(self.search()) {
            return step;
        }
        step.then(message!("quiz-restarted"))
    }

    fn result(&self, labels: Labels) -> Caption {
        let mut end = search::ending(self.search(), labels);
        if end.is_none() && self.search().progress().solved {
            end = search::step(self.search(), labels);
        }
        let score = match self.score() {
            (_, 0) => message!("quiz-no-score"),
            (right, moves) => message!("quiz-score", right, moves),
        };
        Caption::new(score, end.unwrap_or_default().headline)
    }
}

fn restarts(search: &dyn Search) -> u64 {
    search.conflict_history().map_or(0, |history| history.restarts)
}
