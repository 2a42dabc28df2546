//! What a player can ask about a board that takes a search to answer.

use super::hint::{Advice, HintDepth};
use crate::board::Layout;
use crate::cancel::{Cancel, Cancelled};
use crate::solve;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Hint(HintDepth),
    Finish,
    /// As `Finish`, but without the player's queens.
    FinishClues,
}

pub enum Answer {
    Advice(Advice),
    Finished(Box<Layout>),
    Unfinishable,
}

impl Question {
    pub fn answer(self, layout: &Layout, cancel: &Cancel) -> Result<Answer, Cancelled> {
        match self {
            Self::Hint(depth) => Ok(Answer::Advice(Advice::on(layout, depth, cancel)?)),
            Self::FinishClues => Self::Finish.answer(&layout.clues(), cancel),
            Self::Finish => {
                let Some(solution) = solve::finish(&layout.position, 0, cancel)? else {
                    return Ok(Answer::Unfinishable);
                };
                let mut finished = layout.clues();
                finished.position.queens = solution.queens().collect();
                Ok(Answer::Finished(finished.into()))
            }
        }
    }
}
