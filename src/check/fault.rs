//! Why a board is not a solution, or not one of its position.

use crate::board::{Arrangement, Conflict, Labels, Line, Position, Square, attacking_pairs};
use crate::notation::read::ParsedBoard;

/// Of the rows without a queen, a fault keeps this many.
const MOST_ROWS_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFault {
    pub kind: FaultKind,
    /// They count as the board's text does.
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The row and the column count from 0.
    OffBoard {
        row: i64,
        column: i64,
        side: usize,
    },
    /// A queen is so far off the board that the reader has not kept her numbers.
    FarOffBoard {
        side: usize,
    },
    TwoQueensOn(Square),
    /// It is the first of so many attacking pairs.
    Conflict {
        conflict: Conflict,
        pairs: u64,
    },
    NoQueen,
    TooFewQueens {
        queens: usize,
        side: usize,
        first_empty_rows: Vec<usize>,
    },
    /// The position has the size that is `wanted`.
    OtherSize {
        side: usize,
        wanted: usize,
    },
    LacksGivenQueen(Square),
    QueenOnBlocked(Square),
}

impl BoardFault {
    /// Returns `None` for a solution that keeps to the position.
    pub fn of(board: &ParsedBoard, position: Option<&Position>) -> Option<Self> {
        let kind = FaultKind::of(board).or_else(|| FaultKind::against(position?, &board.arrangement))?;
        Some(Self { kind, labels: board.labels() })
    }

    /// Switches to the labels of chess if `chess` is set, unless the fault is off the board, where chess has no names.
    pub(crate) fn or_chess(&self, chess: bool) -> Self {
        let is_off_board = matches!(self.kind, FaultKind::OffBoard { .. } | FaultKind::FarOffBoard { .. });
        Self { kind: self.kind.clone(), labels: self.labels.or_chess(chess && !is_off_board) }
    }

    /// Whether both are named by the same rows, columns and counts, so that one finding can stand for the two.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        // Chess counts its rows from the bottom, so its names depend on the size.
        if self.labels.is_chess() || other.labels.is_chess() {
            return self == other;
        }
        let is_alike = self.kind == other.kind
            || self.kind.diagonal_conflict().is_some_and(|own| other.kind.diagonal_conflict() == Some(own));
        is_alike && self.labels.first() == other.labels.first()
    }
}

impl FaultKind {
    fn of(board: &ParsedBoard) -> Option<Self> {
        let arrangement = &board.arrangement;
        let side = arrangement.side();
        if let Some(&[row, column]) = board.strays.first() {
            let first = board.labels().first() as i64;
            // The reader keeps no number beyond this.
            let is_huge = (row + first).abs().max((column + first).abs()) >= i32::MAX.into();
            return Some(if is_huge {
                Self::FarOffBoard { side }
            } else {
                Self::OffBoard { row, column, side }
            });
        }
        if let Some(conflict) = arrangement.first_conflict() {
            if conflict.first == conflict.second {
                return Some(Self::TwoQueensOn(conflict.first));
            }
            let pairs = attacking_pairs(arrangement.queens(), side).iter().sum();
            return Some(Self::Conflict { conflict, pairs });
        }
        match arrangement.pairs().len() {
            0 => Some(Self::NoQueen),
            queens if queens < side => {
                Some(Self::TooFewQueens { queens, side, first_empty_rows: first_empty_rows(arrangement) })
            }
            _ => None,
        }
    }

    /// How a solution fails to keep to a position, if it does.
    pub(super) fn against(position: &Position, solution: &Arrangement) -> Option<Self> {
        let side = solution.side();
        let wanted = position.size().get();
        if side != wanted {
            return Some(Self::OtherSize { side, wanted });
        }
        if let Some(given) = position.queens().find(|&given| !solution.queens().any(|queen| queen == given)) {
            return Some(Self::LacksGivenQueen(given));
        }
        solution.queens().find(|&queen| position.blocked.contains(queen)).map(Self::QueenOnBlocked)
    }

    pub(crate) fn is_against_the_position(&self) -> bool {
        matches!(self, Self::OtherSize { .. } | Self::LacksGivenQueen(_) | Self::QueenOnBlocked(_))
    }

    /// The two rows and the number of pairs, which are all that names a conflict along a diagonal.
    fn diagonal_conflict(&self) -> Option<([usize; 2], u64)> {
        match *self {
            Self::Conflict {
                conflict: Conflict { first, second, line: Line::Rising | Line::Falling },
                pairs,
            } => Some(([first.row, second.row], pairs)),
            _ => None,
        }
    }
}

fn first_empty_rows(board: &Arrangement) -> Vec<usize> {
    let is_empty = |row: &usize| board.pairs().binary_search_by_key(row, |&[row, _]| row as usize).is_err();
    (0..board.side()).filter(is_empty).take(MOST_ROWS_NAMED).collect()
}
