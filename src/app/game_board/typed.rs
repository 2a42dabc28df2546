//! A placement or a code that is being typed, and the verdict on it.

use super::verdict::verdict;
use crate::app::action::{Action, Request};
use crate::app::shell::Shell;
use crate::board::{Size, Verdict};
use crate::notation::puzzle_code;
use crate::notation::read::{self, Board, Notation, Options, ReadError};
use crate::words::{capitalised, counted};

#[derive(Default)]
pub struct Typed {
    pub text: String,
    /// What the text is, or why it cannot be read. It is empty for an empty text.
    pub remark: String,
    /// There is a verdict only if the text is one placement.
    pub verdict: Option<Verdict>,
    pub is_readable: bool,
}

impl Typed {
    /// So little is read within a frame. A longer text is pasted onto the board instead.
    pub const LONGEST: usize = 10_000;

    /// Applies the actions that are about the field.
    pub(in crate::app) fn apply(&mut self, action: &Action, shell: &mut Shell) {
        match action {
            Action::Type(text) => *self = Self::new(text.clone()),
            Action::TakeTyped => {
                shell.send(Action::Paste(std::mem::take(self).text));
                shell.request(Request::FocusBoard);
            }
            _ => {}
        }
    }

    fn new(text: String) -> Self {
        let mut typed = Self { text, ..Self::default() };
        if typed.text.trim().is_empty() {
            return typed;
        }
        if let Ok(clues) = puzzle_code::decode(&typed.text) {
            return Self { remark: puzzle_remark(clues.size()), is_readable: true, ..typed };
        }
        let mut boards = Vec::new();
        let outcome = read::boards(typed.text.as_bytes(), &Options::default(), |board| {
            boards.push(board);
            Ok(())
        });
        match outcome {
            Ok(_) => typed.describe(&boards),
            Err(ReadError::NoBoard) => typed.remark = "Not a board yet.".into(),
            Err(ReadError::At { cause, .. }) => typed.remark = format!("Not a board yet: {cause}."),
            Err(error) => typed.remark = format!("Not a board yet: {error}."),
        }
        typed
    }

    fn describe(&mut self, boards: &[Board]) {
        self.is_readable = true;
        if let [board] = boards
            && let Some(layout) = board.layout()
        {
            if board.notation == Notation::PuzzleCode {
                self.remark = puzzle_remark(layout.size());
            } else {
                self.remark = capitalised(&verdict(&layout.position, board.labels(), "A solution"));
                self.verdict = Some(layout.position.verdict());
            }
        } else {
            self.remark = format!("Enter opens the report on {}.", counted(boards.len() as u64, "board"));
        }
    }
}

fn puzzle_remark(size: Size) -> String {
    format!("A puzzle on the {size} board. Enter opens it.")
}
