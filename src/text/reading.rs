//! How a text was read, and why one is refused. Each is a clause with no full stop, to follow a colon.

use super::display_in_english;
use super::faults::cause_of;
use crate::board::{Arrangement, Size};
use crate::jobs::input::{Input, name_of};
use crate::message::{Message, message};
use crate::notation::LARGEST_DRAWN;
use crate::notation::puzzle_code::{self, CodeError};
use crate::notation::read::{Cause, Notation, ReadError, Reading, SkipReason};
use crate::outside_text::excerpt;

display_in_english!(Reading, ReadError, Cause, CodeError);

/// A symbol from someone's text, made fit to show.
pub(super) fn shown_symbol(symbol: char) -> String {
    excerpt(&symbol.to_string(), 1)
}

impl Input {
    pub fn name(&self) -> Message {
        match self {
            Self::File(path) => name_of(path).into(),
            Self::Pasted(_) => message!("input-pasted"),
            Self::Example => message!("input-example"),
        }
    }

    /// The name as it stands at the start of a line. A file's own name is never changed.
    pub(crate) fn title(&self) -> Message {
        match self {
            Self::File(_) => self.name(),
            Self::Pasted(_) => message!("input-pasted.title"),
            Self::Example => message!("input-example.title"),
        }
    }
}

impl Reading {
    pub(crate) fn message(&self) -> Message {
        let mut reading = self.boards_and_notations();
        if self.twice > 0 {
            reading = message!("reading-twice", reading, count = self.twice);
        }
        if self.passed_over > 0 {
            reading = message!("reading-passed-over", reading, count = self.passed_over);
        }
        if self.ignored > 0 {
            reading = message!("reading-ignored", reading, count = self.ignored);
        }
        reading
    }

    fn boards_and_notations(&self) -> Message {
        let count = self.boards();
        match self.notations.as_slice() {
            [] => message!("count-of-boards", count),
            [(only, _)] => message!("reading-one-notation", count, notation = only.message()),
            several => {
                let mut shares = Vec::new();
                for &(notation, count) in several {
                    shares.push(message!("reading-share", count, notation = notation.message()));
                }
                message!("reading-several-notations", count, shares = Message::series(shares))
            }
        }
    }
}

impl Notation {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::List { base, by_column, is_numbered: false } => message!("notation-list", base, by_column),
            Self::List { base, by_column, is_numbered: true } => {
                message!("notation-numbered-list", base, by_column)
            }
            Self::Digits { base, by_column } => message!("notation-digits", base, by_column),
            Self::Pairs { base, by_column } => message!("notation-pairs", base, by_column),
            Self::MixedPairs => message!("notation-mixed-pairs"),
            Self::ChessSquares => message!("notation-chess-squares"),
            Self::Fen => message!("format-fen"),
            Self::Grid { queen } => message!("notation-grid", symbol = shown_symbol(queen)),
            Self::NumberedGrid => message!("notation-numbered-grid"),
            Self::PositionFile => message!("notation-position-file"),
            Self::PuzzleCode => message!("notation-puzzle-code"),
            Self::Param => message!("notation-param"),
        }
    }
}

impl ReadError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::At { line, cause } => {
                message!("refused-at-line", line = line.to_string(), cause = cause.message())
            }
            Self::NoBoard => message!("refused-no-board"),
            Self::NoText(why) => message!("refused-no-text", why = why.message()),
            Self::Skipped(why) => message!("refused-skipped", why = why.message()),
            Self::SeveralBoards => message!("refused-several-boards"),
            Self::PositionTooLarge => message!("refused-position-too-large", largest = Size::LARGEST),
            Self::QueensOnOneSquare => message!("refused-queens-on-one-square"),
            Self::Stored(error) => error.message(),
            Self::Cancelled(_) => message!("fault-cancelled"),
            Self::Io(error) => cause_of(error),
        }
    }
}

impl SkipReason {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Hidden => message!("skipped-hidden"),
            Self::LeftByASystem => message!("skipped-left-by-a-system"),
            Self::BrokenLink => message!("skipped-broken-link"),
            Self::LinkToFolder => message!("skipped-link-to-folder"),
            Self::DeviceOrPipe => message!("skipped-device-or-pipe"),
            Self::SourceCode => message!("skipped-source-code"),
            Self::Archive => message!("skipped-archive"),
            Self::NotPlainText => message!("skipped-not-plain-text"),
            Self::UnreadableFolder(cause) => message!("skipped-unreadable-folder", cause),
        }
    }
}

impl CodeError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::NotACode => message!("refused-not-a-code", prefix = puzzle_code::PREFIX),
            Self::Newer => message!("refused-newer-code"),
            Self::Mistyped => message!("refused-mistyped-code"),
        }
    }
}

impl Cause {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::OffBoard { number, side, base } => message!(
                "line-off-board",
                is_huge = number.abs() == i32::MAX,
                number = number.to_string(),
                side,
                base,
                last = (side - 1 + base as usize).to_string()
            ),
            Self::MostlyOffBoard => message!("line-mostly-off-board"),
            Self::OtherSize { found, wanted } => {
                message!("line-other-size", found = found.to_string(), wanted = wanted.to_string())
            }
            Self::NotANumber(ref word) => message!("line-not-a-number", word),
            Self::NotASquare(ref word) => message!("line-not-a-square", word),
            Self::BadCell { row, ref cell } if cell.is_empty() => {
                message!("line-empty-cell", row = row.to_string())
            }
            Self::BadCell { row, ref cell } => message!("line-bad-cell", row = row.to_string(), word = cell),
            Self::CutShort => message!("line-cut-short"),
            Self::Unclosed => message!("line-unclosed"),
            Self::Ragged { width, above } => message!("line-ragged", width, above = above.to_string()),
            Self::NotSquare { width, rows } => message!("line-not-square", width, rows),
            Self::OnlySpaces => message!("line-only-spaces"),
            Self::RaggedFen { side, row, width } => {
                message!("line-ragged-fen", side, row = row.to_string(), width)
            }
            Self::OtherPiece(piece) => message!("line-other-piece", piece = piece.to_string()),
            Self::WhichQueen => message!("line-which-queen"),
            Self::NamedQueenAbsent => message!("line-named-queen-absent"),
            Self::WhichStart => message!("line-which-start"),
            Self::PairOrList => message!("line-pair-or-list"),
            Self::WhichWay => message!("line-which-way"),
            Self::Growing => message!("line-growing"),
            Self::SmallBoard(side) => message!("line-small-board", side),
            Self::Garbled => message!("line-garbled"),
            Self::BuriedPosition => message!("line-buried-position"),
            Self::OnlyMoves => message!("line-only-moves"),
            Self::Endless => message!("line-endless"),
            Self::MayBeMore => message!("line-may-be-more"),
            Self::LeftOver => message!("line-left-over"),
            Self::NotUnderstood(ref word) => message!("line-not-understood", word),
            Self::BadParameter => message!("line-bad-parameter"),
            Self::TooLarge => message!("line-too-large", largest = Arrangement::LARGEST),
            Self::TooWide => message!("line-too-wide", largest = LARGEST_DRAWN),
            Self::TooLong(megabytes) => message!("line-too-long", megabytes),
            Self::Board(ref error) => error.message(),
            Self::Code(error) => error.message(),
        }
    }
}
