//! Sentences about solutions that other views and the dialogs say too.

use crate::board::{Arrangement, Labels, Position, Verdict};
use crate::message::{Caption, message};

/// The most columns that fit in a sentence.
const LONGEST_QUOTED: usize = 16;

/// A solution's columns from the top row down, or its rows from the left, if they are few enough to quote.
pub fn quoted_columns(board: &Arrangement, labels: Labels) -> Option<String> {
    if board.side() > LONGEST_QUOTED {
        return None;
    }
    Some(labels.marks_of(board).join(" "))
}

/// Says why a position has no solution.
pub fn no_solutions(position: &Position) -> Caption {
    if position.verdict() == Verdict::Conflict {
        Caption::new(message!("givens-attack"), message!("solutions-none-with-conflict"))
    } else if position.is_empty() {
        let headline = message!("solutions-none-of-size", size = position.size());
        Caption::new(headline, message!("solutions-none-of-size.detail"))
    } else {
        Caption::new(message!("position-has-no-solution"), message!("solutions-none-of-position"))
    }
}
