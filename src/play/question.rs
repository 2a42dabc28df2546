//! What a player can ask for that takes a search.

use chrono::NaiveDate;

use super::{Advice, Level, puzzle};
use crate::board::{Layout, Position};
use crate::cancel::Cancel;
use crate::solve;

#[derive(Clone, PartialEq)]
pub enum Question {
    Hint,
    Finish,
    /// With the clues of the last.
    Puzzle(Level, Option<Box<Position>>),
    PuzzleOf(NaiveDate),
}

pub enum Answer {
    Advice(Advice),
    Finished(Box<Layout>),
    Unfinishable,
    /// With its day, if it is the puzzle of one.
    Puzzle(Box<Layout>, Option<NaiveDate>),
}

impl Question {
    pub fn answer(self, layout: &Layout, cancel: &Cancel) -> Option<Answer> {
        Some(match self {
            Self::Hint => Answer::Advice(Advice::on(layout, cancel).ok()?),
            Self::Finish => {
                let Some(solution) = solve::finish(&layout.position, 0, cancel).ok()? else {
                    return Some(Answer::Unfinishable);
                };
                let mut finished = layout.clues();
                finished.position.queens = solution.queens().collect();
                Answer::Finished(finished.into())
            }
            Self::Puzzle(level, last) => {
                let puzzle =
                    puzzle::unlike(last.as_deref(), layout.size(), level, fastrand::u64(..), cancel).ok()?;
                Answer::Puzzle(puzzle.into(), None)
            }
            Self::PuzzleOf(day) => Answer::Puzzle(puzzle::of_the_day(day, cancel).ok()?.into(), Some(day)),
        })
    }
}
