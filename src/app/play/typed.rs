//! A placement or a code that is being typed, and the verdict on it.

use super::verdict::verdict;
use crate::board::{Layout, Position, Verdict};
use crate::notation::puzzle_code;
use crate::notation::read::{self, Notation, Options, ReadError};
use crate::words::{capitalised, counted};

#[derive(Default)]
pub struct Typed {
    pub text: String,
    /// Empty for an empty text.
    remark: String,
    /// `None` unless it is one placement.
    placement: Option<Position>,
    pub is_readable: bool,
}

impl Typed {
    /// So little is read within a frame. A longer text is pasted onto the board instead.
    pub const LONGEST: usize = 10_000;

    pub(in crate::app) fn new(text: String) -> Self {
        let (mut boards, mut last) = (0, None);
        let outcome = read::boards(text.as_bytes(), &Options::default(), |board| {
            (boards, last) = (boards + 1, Some(board));
            Ok(())
        });
        let puzzle =
            |layout: Layout| (format!("A puzzle on the {} board. Enter opens it.", layout.size()), None);
        let board = last.and_then(|board| Some((board.layout()?, board)));
        let code = puzzle_code::decode(&text);
        let is_readable = code.is_ok() || outcome.is_ok();
        let (remark, placement) = match (code, outcome, board) {
            _ if text.trim().is_empty() => (String::new(), None),
            (Ok(position), ..) => puzzle(position.into()),
            (_, Ok(_), Some((layout, board))) if boards == 1 && board.notation == Notation::PuzzleCode => {
                puzzle(layout)
            }
            (_, Ok(_), Some((Layout { position, .. }, board))) if boards == 1 => {
                (capitalised(&verdict(&position, board.labels(), "A solution")), Some(position))
            }
            (_, Ok(_), _) => {
                (format!("Enter opens the report on {}.", counted(boards as u64, "board")), None)
            }
            (_, Err(ReadError::NoBoard), _) => ("Not a board yet.".into(), None),
            (_, Err(ReadError::At { cause, .. }), _) => (format!("Not a board yet: {cause}."), None),
            (_, Err(error), _) => (format!("Not a board yet: {error}."), None),
        };
        Self { text, remark, placement, is_readable }
    }

    /// `clues` are those of the puzzle on the board. A solution that ignores them is not called right.
    pub(crate) fn judged(&self, clues: Option<&Position>) -> (String, Option<Verdict>) {
        let verdict = self.placement.as_ref().map(Position::verdict);
        let Some((placement, clues)) = self.placement.as_ref().zip(clues) else {
            return (self.remark.clone(), verdict);
        };
        let fits = placement.size() == clues.size()
            && clues.queens().all(|queen| placement.queens.contains(queen))
            && !placement.queens().any(|queen| clues.blocked.contains(queen));
        match verdict {
            Some(Verdict::Solution) if fits => {
                ("A solution of this puzzle. Enter leaves the puzzle.".into(), verdict)
            }
            Some(Verdict::Solution) => {
                ("A solution, but not of this puzzle. Enter leaves the puzzle.".into(), None)
            }
            _ => (format!("{} Enter leaves the puzzle.", self.remark), verdict),
        }
    }
}
