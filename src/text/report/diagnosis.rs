//! The bugs that would print a text's boards, and the evidence for them.

use crate::board::{Fill, Labels};
use crate::check::{Bug, Diagnosis, Remedy, Suspect};
use crate::message::{Message, message};

impl Diagnosis {
    /// The sentence on the first bug that fits.
    pub fn cause(&self) -> Message {
        match *self {
            Self::Bugs { first, is_one_board: true, .. } => {
                message!("diagnosis-one-board", bug = first.clause())
            }
            Self::Bugs { first, .. } => message!("diagnosis-boards", bug = first.clause()),
            Self::UnusedSquare { square, labels } => {
                message!("diagnosis-unused-square", square = labels.square_name(square))
            }
        }
    }

    /// A sentence for each further bug that fits.
    pub(super) fn other_causes(&self) -> Vec<Message> {
        let Self::Bugs { others, .. } = self else { return Vec::new() };
        others.iter().map(|other| message!("diagnosis-also", bug = other.clause())).collect()
    }

    pub fn evidence(&self) -> Message {
        match *self {
            Self::UnusedSquare { .. } => message!("diagnosis-unused-square-evidence"),
            Self::Bugs { first, first_wrong, remedy, labels, .. } => {
                let board = first_wrong.board;
                let line = first_wrong.line.to_string();
                message!("diagnosis-first-wrong", board, line).then(remedy.message(first.fill, labels))
            }
        }
    }
}

impl Remedy {
    fn message(self, fill: Fill, labels: Labels) -> Message {
        match self {
            Self::CopyTheList => message!("remedy-copy-the-list"),
            Self::ClearTheSquare => message!("remedy-clear-the-square"),
            Self::NewGrid => message!("remedy-new-grid"),
            Self::FillTheLastLine { side } => {
                let last =
                    if fill == Fill::Rows { labels.row_name(side - 1) } else { labels.column_name(side - 1) };
                message!("remedy-fill-the-last-line", last)
            }
            Self::TestPair { earlier, later } => message!(
                "remedy-test-pair",
                earlier = labels.square_name(earlier),
                later = labels.square_name(later)
            ),
            Self::EndAtTheEdge { side } => {
                let last =
                    if fill == Fill::Rows { labels.column_name(side - 1) } else { labels.row_name(side - 1) };
                message!("remedy-end-at-the-edge", last, size = side + 1)
            }
        }
    }
}

impl Suspect {
    /// Says what the search does wrong.
    fn clause(self) -> Message {
        let fill = self.fill;
        match self.bug {
            Bug::SameList => message!("bug-same-list"),
            Bug::OneSquareTooMany => message!("bug-one-square-too-many", fill),
            Bug::QueensNeverCleared => message!("bug-queens-never-cleared"),
            Bug::GridNeverCleared => message!("bug-grid-never-cleared"),
            Bug::NoFallingDiagonal => message!("bug-no-falling-diagonal"),
            Bug::NoRisingDiagonal => message!("bug-no-rising-diagonal"),
            Bug::NoDiagonals => message!("bug-no-diagonals"),
            Bug::NoColumns => message!("bug-no-columns", fill),
            Bug::SkipsFirstRow => message!("bug-skips-first-row", fill),
            Bug::SkipsPreviousRow => message!("bug-skips-previous-row", fill),
            Bug::PreviousRowOnly => message!("bug-previous-row-only", fill),
            Bug::DiagonalsSkipFirstRow => message!("bug-diagonals-skip-first-row", fill),
            Bug::DiagonalSkipsFirstColumn => message!("bug-diagonal-skips-first-column", fill),
            Bug::DiagonalSkipsLastColumn => message!("bug-diagonal-skips-last-column", fill),
            Bug::DiagonalsSkipOuterColumns => message!("bug-diagonals-skip-outer-columns", fill),
            Bug::DiagonalSkipsFirstRowAndColumn => message!("bug-diagonal-skips-first-row-and-column"),
            Bug::StopsEarly => message!("bug-stops-early", fill),
            Bug::StopsEarlyWithFirstColumn => message!("bug-stops-early-with-first-column", fill),
        }
    }
}
