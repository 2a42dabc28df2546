//! Answering the quiz by keyboard.

use super::state::Watch;
use crate::app::input::Direction;
use crate::app::shell::Shell;
use crate::board::Square;

impl Watch {
    /// Whether a quiz is waiting for a move.
    pub(crate) fn is_asking(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.turn().is_some())
    }

    /// The first key shows the cursor, in the top left corner.
    pub(super) fn move_cursor(&mut self, direction: Direction, shell: &Shell) {
        self.cursor = Some(match self.cursor {
            Some(square) => direction.step_from(square, self.start.size(shell)),
            None => Square::default(),
        });
    }

    pub(super) fn answer_at_cursor(&mut self, shell: &Shell) {
        match (self.cursor, &mut self.quiz) {
            (Some(square), Some(quiz)) => quiz.answer(shell.settings.convention.turn_square(square)),
            _ => self.cursor = Some(Square::default()),
        }
    }
}
