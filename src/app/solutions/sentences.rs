//! Sentences about solutions that other views and the dialogs say too.

use crate::board::{Arrangement, Labels, Position, Verdict};
use crate::words::Caption;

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
        Caption::new("The given queens attack each other.", "No solution can hold them all.")
    } else if position.is_empty() {
        let headline = format!("The {} board has no solution.", position.size());
        Caption::new(headline, "Sizes 2 and 3 are the only ones without.")
    } else {
        Caption::new("This position has no solution.", "A hint says whether taking a queen back helps.")
    }
}
