//! What the user does to a game, by pointer and by command.

use super::board::GameBoard;
use super::command::{BoardCommand, Help, Tool};
use crate::app::action::Request;
use crate::app::command::Command;
use crate::app::input::{Direction, Gesture};
use crate::app::shell::Shell;
use crate::board::{Square, Symmetry};
use crate::message::message;
use crate::notation::puzzle_code;
use crate::play::{Brush, Move};

impl GameBoard {
    pub(in crate::app) fn can(&self, command: Command) -> bool {
        let layout = self.layout();
        match command {
            Command::Undo => self.game.can_undo(),
            Command::Redo => self.game.can_redo(),
            Command::Board(BoardCommand::Suppose(step)) => self.can_suppose(step),
            Command::Help(_) if self.is_supposing() => false,
            Command::Board(BoardCommand::Clear | BoardCommand::Turn | BoardCommand::Mirror) => {
                !layout.is_blank()
            }
            Command::Board(BoardCommand::CopyCode) => !layout.position.is_empty(),
            Command::Board(_) => true,
            Command::Help(Help::Hint | Help::Solve) => self.tool.is_none() && !self.is_solved(),
            Command::Help(_) => self.tool.is_none(),
            _ => false,
        }
    }

    /// Runs Undo, Redo or a [`BoardCommand`]. Help is for the board's owner to give.
    pub(in crate::app) fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo => {
                self.game.undo();
                self.forget_words();
            }
            Command::Redo => {
                self.game.redo();
                self.forget_words();
            }
            Command::Board(command) => self.run_board_command(command, shell),
            _ => {}
        }
    }

    fn run_board_command(&mut self, command: BoardCommand, shell: &mut Shell) {
        if matches!(
            command,
            BoardCommand::Queen | BoardCommand::Enter | BoardCommand::Mark | BoardCommand::Block
        ) {
            self.shows_cursor = true;
        }
        let square = self.cursor();
        match command {
            BoardCommand::Cursor(direction) => self.move_cursor(direction),
            BoardCommand::Queen | BoardCommand::Enter => self.act_on(square),
            BoardCommand::Suppose(step) => self.suppose(step),
            BoardCommand::Mark => self.make(Move::Paint(Brush::Cross, square)),
            BoardCommand::Block if self.tool.is_some() => self.make(Move::Paint(Brush::Block, square)),
            BoardCommand::Block => self.remark(message!("play-where-to-block")),
            BoardCommand::Clear => {
                // Once only the clues are left, they go too.
                let has_only_clues = self.layout().clues() == *self.layout();
                self.make(if has_only_clues { Move::Wipe } else { Move::Clear });
                shell.request(Request::FocusBoard);
            }
            BoardCommand::Turn => self.make(Move::Turn(Symmetry::QuarterTurn)),
            BoardCommand::Mirror => self.make(Move::Turn(Symmetry::MirrorLeftRight)),
            BoardCommand::CopyCode => {
                let clues = self.layout().puzzle_clues();
                let code = puzzle_code::encode(clues.as_ref().unwrap_or(self.game.position()));
                shell.say(message!("play-copied-code", code = &code), None);
                shell.request(Request::Copy(code));
            }
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        self.cursor = direction.step_from(self.cursor(), self.layout().size());
        self.shows_cursor = true;
    }

    pub(in crate::app) fn gesture(&mut self, gesture: Gesture) {
        let square = gesture.square();
        let size = self.layout().size();
        // The size may have changed since the board was drawn.
        if !size.contains(square) {
            return;
        }
        self.cursor = square;
        self.shows_cursor = false;
        let brush = if self.tool == Some(Tool::Block) { Brush::Block } else { Brush::Cross };
        match gesture {
            Gesture::Click(_) => self.act_on(square),
            Gesture::SecondaryClick(_) => self.make(Move::Paint(Brush::Cross, square)),
            Gesture::BeginStroke(_) => self.make(Move::Paint(brush, square)),
            Gesture::Stroke(_) => self.make(Move::PaintOn(square)),
            Gesture::Drop { from, to: Some(to) } if size.contains(to) => self.make(Move::Shift { from, to }),
            Gesture::Drop { from, .. } => self.make(Move::Queen(from)),
        }
    }

    fn act_on(&mut self, square: Square) {
        let layout = self.layout();
        if self.tool == Some(Tool::Block) && !layout.position.queens.contains(square) {
            self.make(Move::Paint(Brush::Block, square));
        } else if self.tool.is_some() {
            self.make(Move::FixedQueen(square));
        } else if layout.position.blocked.contains(square) {
            self.remark(message!("play-square-is-blocked"));
        } else if layout.fixed.contains(square) {
            self.remark(message!("play-queen-is-fixed"));
        } else {
            self.make(Move::Queen(square));
        }
    }
}
