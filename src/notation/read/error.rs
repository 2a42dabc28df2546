//! The reasons to refuse a text. What they quote from it has been shortened and cleaned with `words::excerpt`.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::board::BoardError;
use crate::notation::puzzle_code::CodeError;
use crate::notation::stored::StoredError;
use crate::outside_text::excerpt;

pub(super) const LONGEST_QUOTED_WORD: usize = 20;

/// It can be cloned, since the table of a class keeps it beside the text on show.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    At {
        line: u64,
        cause: Cause,
    },
    NoBoard,
    NoText(SkipReason),
    /// It is a file of a class that is not marked.
    Skipped(SkipReason),
    SeveralBoards,
    /// The board is larger than any position.
    PositionTooLarge,
    /// The board has two queens on one square, which no position has.
    QueensOnOneSquare,
    Stored(#[from] StoredError),
    Cancelled(#[from] crate::cancel::Cancelled),
    Io(Arc<io::Error>),
}

/// Why a file is not taken for a program's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Hidden,
    /// The operating system or an office program made it.
    LeftByASystem,
    BrokenLink,
    LinkToFolder,
    DeviceOrPipe,
    /// It holds the cause, in the system's own words.
    UnreadableFolder(String),
    SourceCode,
    Archive,
    NotPlainText,
}

/// What is wrong at one line of the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The reader clamps a `number` that is too large for an `i32`.
    OffBoard {
        number: i32,
        side: usize,
        base: u32,
    },
    /// Most of the numbers of a list are too large for a board of its length.
    MostlyOffBoard,
    OtherSize {
        found: usize,
        wanted: usize,
    },
    NotANumber(String),
    NotASquare(String),
    BadCell {
        row: usize,
        cell: String,
    },
    /// A list has "..." in the place of some numbers.
    CutShort,
    /// A bracket is never closed.
    Unclosed,
    Ragged {
        width: usize,
        above: usize,
    },
    NotSquare {
        width: usize,
        rows: usize,
    },
    /// The empty squares of a grid are spaces.
    OnlySpaces,
    RaggedFen {
        side: usize,
        row: u32,
        width: u32,
    },
    OtherPiece(char),
    WhichQueen,
    NamedQueenAbsent,
    /// The first number may or may not belong to the board.
    WhichStart,
    PairOrList,
    /// Each line may be a board, or a row of one.
    WhichWay,
    /// The lists grow as a search's do.
    Growing,
    /// A board of this size is too little to tell from the words around it.
    SmallBoard(usize),
    Garbled,
    /// Other text stands before a position file.
    BuriedPosition,
    OnlyMoves,
    /// A few lines repeat for megabytes.
    Endless,
    /// One board is wanted, and something unreadable looks like more.
    MayBeMore,
    /// One square is all that could be read.
    LeftOver,
    NotUnderstood(String),
    BadParameter,
    TooLarge,
    TooWide,
    /// A line or a block is longer than this many megabytes.
    TooLong(usize),
    Board(#[from] BoardError),
    Code(#[from] CodeError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}

impl ReadError {
    /// Whether the text surely has a board, though it cannot be read. Prose gives the other errors too.
    pub(crate) fn is_about_a_board(&self) -> bool {
        let Self::At { cause, .. } = self else { return false };
        matches!(
            cause,
            Cause::OffBoard { .. }
                | Cause::Garbled
                | Cause::OnlySpaces
                | Cause::OtherSize { .. }
                | Cause::BadCell { .. }
                | Cause::Ragged { .. }
                | Cause::RaggedFen { .. }
                | Cause::WhichQueen
                | Cause::WhichStart
                | Cause::WhichWay
                | Cause::Growing
        ) || matches!(cause, Cause::NotSquare { rows, .. } if *rows > 2)
    }
}

impl Cause {
    pub(super) fn not_a_number(word: &str) -> Self {
        Self::NotANumber(excerpt(word, LONGEST_QUOTED_WORD))
    }

    pub(super) fn too_long(limit_in_bytes: usize) -> Self {
        Self::TooLong(limit_in_bytes / 1_000_000)
    }

    /// The line to name, of those of a faulty draft. A ragged row is under the rows that it differs from.
    pub(super) fn line_among(&self, lines: &RangeInclusive<u64>) -> u64 {
        if matches!(self, Self::Ragged { .. }) { *lines.end() } else { *lines.start() }
    }

    pub(super) fn at(self, line: impl Into<u64>) -> ReadError {
        ReadError::At { line: line.into(), cause: self }
    }
}
