//! A board in the gallery, with its family or its fault. These are worked out off the UI thread, since it may be huge.

use std::ops::RangeInclusive;

use crate::board::{Arrangement, Conflict, Convention, Labels, Position, Symmetry};
use crate::check::{BoardFault, Ruling};
use crate::notation::read::ParsedBoard;

#[derive(Clone, Debug)]
pub struct ListedBoard {
    pub board: Arrangement,
    /// For a solution of a position, these are its turned and mirrored images, itself included.
    pub family: Vec<Arrangement>,
    pub fault: Option<Fault>,
    /// It is false for a board of a text that the task is not about.
    pub is_marked: bool,
    /// For a board from a text, these count as the text does.
    pub labels: Labels,
    /// The lines of the text that the board was read from.
    pub lines: Option<RangeInclusive<u64>>,
}

/// Why a board from a file is not a solution.
#[derive(Clone, Debug)]
pub struct Fault {
    pub ruling: Ruling,
    pub why: BoardFault,
    pub conflict: Option<Conflict>,
    /// The rows whose queen is off the board.
    pub stray_rows: Vec<usize>,
}

impl Fault {
    fn of(board: &ParsedBoard, position: Option<&Position>) -> Option<Self> {
        let why = BoardFault::of(board, position)?;
        Some(Self {
            ruling: Ruling::on(board, position),
            why,
            conflict: board.arrangement.first_conflict(),
            stray_rows: board.strays.iter().filter_map(|&[row, _]| row.try_into().ok()).collect(),
        })
    }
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

    /// Takes a solution from a search, which is transposed if the convention fills by column.
    pub(crate) fn with_family(columns: &[u8], convention: Convention) -> Self {
        let true_board = |columns: &[u8]| convention.turn_board(&Arrangement::from_columns(columns));
        let family = Symmetry::family(columns).iter().map(|image| true_board(image)).collect();
        Self { family, ..Self::plain(true_board(columns)) }
    }

    /// Takes a board from a text, and finds its fault if it has one.
    pub(crate) fn judged(board: ParsedBoard, position: Option<&Position>) -> Self {
        let fault = Fault::of(&board, position);
        Self { fault, labels: board.labels(), lines: Some(board.lines), ..Self::plain(board.arrangement) }
    }
}
