//! A board to browse, with all that is said of it. It may be huge, so that is found off the UI thread.

use std::ops::RangeInclusive;

use crate::board::{Arrangement, Conflict, Convention, Labels, Position, Symmetry};
use crate::check::{self, Ruling};
use crate::notation::read::ParsedBoard;

#[derive(Clone, Debug)]
pub struct ListedBoard {
    pub board: Arrangement,
    /// Of a position's solution: its turned and mirrored images, itself included.
    pub family: Vec<Arrangement>,
    pub fault: Option<Fault>,
    /// It is false for a board of a text that the task is not about.
    pub is_marked: bool,
    /// Of a board from a text: as that counts, and where it stands there.
    pub labels: Labels,
    pub lines: Option<RangeInclusive<u64>>,
}

/// Why a board from a file is not a solution.
#[derive(Clone, Debug)]
pub struct Fault {
    pub ruling: Ruling,
    /// With its own labels, and with those of chess.
    pub texts: [String; 2],
    pub conflict: Option<Conflict>,
    /// The rows whose queen is off the board.
    pub stray_rows: Vec<usize>,
}

impl ListedBoard {
    pub(crate) fn plain(board: Arrangement) -> Self {
        Self {
            labels: Labels::of_side(board.side(), false),
            board,
            family: Vec::new(),
            fault: None,
            is_marked: true,
            lines: None,
        }
    }

    /// Takes a solution as a search under this convention has it.
    pub(crate) fn with_family(columns: &[u8], convention: Convention) -> Self {
        let true_board = |columns: &[u8]| convention.turn_board(&Arrangement::from_columns(columns));
        let family = Symmetry::family(columns).iter().map(|image| true_board(image)).collect();
        Self { family, ..Self::plain(true_board(columns)) }
    }

    pub(crate) fn judged(board: ParsedBoard, position: Option<&Position>) -> Self {
        let text =
            |chess| check::fault(&board, position, board.labels().or_chess(chess && board.strays.is_empty()));
        let fault = text(false).map(|own| Fault {
            ruling: Ruling::on(&board, position),
            texts: [own, text(true).unwrap_or_default()],
            conflict: board.arrangement.first_conflict(),
            stray_rows: board.strays.iter().filter_map(|&[row, _]| row.try_into().ok()).collect(),
        });
        Self { fault, labels: board.labels(), lines: Some(board.lines), ..Self::plain(board.arrangement) }
    }
}
