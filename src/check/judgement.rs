//! What is right or wrong with one board.

use super::fault::FaultKind;
use crate::board::{Position, Verdict};
use crate::notation::read::ParsedBoard;

/// A board's number in its text, and the line where it starts. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    pub board: u64,
    pub line: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Solution,
    Partial,
    Conflict,
    OffBoard,
    IgnoresPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub place: BoardPlace,
    pub ruling: Ruling,
    /// The first board that is the same, or of the same family where one from each is wanted.
    pub repeat_of: Option<BoardPlace>,
}

impl Ruling {
    pub(crate) fn on(board: &ParsedBoard, position: Option<&Position>) -> Self {
        if !board.strays.is_empty() {
            return Self::OffBoard;
        }
        match board.arrangement.verdict() {
            Verdict::Conflict => Self::Conflict,
            Verdict::Partial => Self::Partial,
            Verdict::Solution => match position {
                Some(position) if FaultKind::against(position, &board.arrangement).is_some() => {
                    Self::IgnoresPosition
                }
                _ => Self::Solution,
            },
        }
    }
}
