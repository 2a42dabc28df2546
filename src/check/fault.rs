//! Why a board is not a solution, or not one of its position.

use crate::board::{Arrangement, Conflict, Labels, Line, Position, Square, attacking_pairs};
use crate::notation::read::ParsedBoard;

/// Of the rows without a queen, a fault keeps this many.
const MOST_ROWS_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFault {
    pub kind: FaultKind,
    pub side: usize,
    /// They count as the board's text does.
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The row and the column count from 0.
    OffBoard {
        row: i64,
        column: i64,
    },
    /// A queen is so far off the board that the reader has not kept her numbers.
    FarOffBoard,
    TwoQueensOn(Square),
    /// It is the first of so many attacking pairs.
    Conflict {
        conflict: Conflict,
        pairs: u64,
    },
    NoQueen,
    TooFewQueens {
        queens: usize,
        first_empty_rows: Vec<usize>,
    },
    /// The position has the size that is `wanted`.
    OtherSize {
        wanted: usize,
    },
    LacksGivenQueen(Square),
    QueenOnBlocked(Square),
}

impl BoardFault {
    /// Returns `None` for a solution that keeps to the position.
    pub fn of(board: &ParsedBoard, position: Option<&Position>) -> Option<Self> {
        let kind = FaultKind::of(board).or_else(|| FaultKind::against(position?, &board.arrangement))?;
        Some(Self { kind, side: board.arrangement.side(), labels: board.labels() })
    }

    /// Switches to the labels of chess if `chess` is set, unless the fault is off the board, where chess has no names.
    pub(crate) fn or_chess(&self, chess: bool) -> Self {
        let is_off_board = matches!(self.kind, FaultKind::OffBoard { .. } | FaultKind::FarOffBoard);
        Self { labels: self.labels.or_chess(chess && !is_off_board), ..self.clone() }
    }

    /// Whether the text has the same names and counts for both, so that one finding can stand for the two.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        use FaultKind::{LacksGivenQueen, NoQueen, OtherSize, QueenOnBlocked, TwoQueensOn};
        let are_both_chess_or_neither = self.labels.is_chess() == other.labels.is_chess();
        match (&self.kind, &other.kind) {
            (
                FaultKind::Conflict { conflict, pairs },
                FaultKind::Conflict { conflict: others, pairs: other_pairs },
            ) => {
                are_both_chess_or_neither
                    && pairs == other_pairs
                    && self.numbers_of_conflict(*conflict) == other.numbers_of_conflict(*others)
            }
            (TwoQueensOn(own), TwoQueensOn(others))
            | (LacksGivenQueen(own), LacksGivenQueen(others))
            | (QueenOnBlocked(own), QueenOnBlocked(others)) => {
                are_both_chess_or_neither && self.numbers_of(*own) == other.numbers_of(*others)
            }
            (NoQueen, NoQueen) => true,
            (OtherSize { .. }, OtherSize { .. }) => self.side == other.side,
            _ => self == other,
        }
    }

    /// The row and the column of a square, as the text counts them. Chess counts its rows from the bottom.
    fn numbers_of(&self, Square { row, column }: Square) -> [usize; 2] {
        let first = self.labels.first();
        if self.labels.is_chess() { [self.side - row, column] } else { [row + first, column + first] }
    }

    /// The rows of the two queens, and their columns unless the rows alone name the conflict.
    fn numbers_of_conflict(&self, conflict: Conflict) -> ([usize; 2], Option<[usize; 2]>) {
        let [first_row, first_column] = self.numbers_of(conflict.first);
        let [second_row, second_column] = self.numbers_of(conflict.second);
        let rows = [first_row, second_row];
        if matches!(conflict.line, Line::Rising | Line::Falling) && !self.labels.is_chess() {
            return (rows, None);
        }
        (rows, Some([first_column, second_column]))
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
            return Some(if is_huge { Self::FarOffBoard } else { Self::OffBoard { row, column } });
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
                Some(Self::TooFewQueens { queens, first_empty_rows: first_empty_rows(arrangement) })
            }
            _ => None,
        }
    }

    /// How a solution fails to keep to a position, if it does.
    pub(super) fn against(position: &Position, solution: &Arrangement) -> Option<Self> {
        let wanted = position.size().get();
        if solution.side() != wanted {
            return Some(Self::OtherSize { wanted });
        }
        if let Some(given) = position.queens().find(|&given| !solution.queens().any(|queen| queen == given)) {
            return Some(Self::LacksGivenQueen(given));
        }
        solution.queens().find(|&queen| position.blocked.contains(queen)).map(Self::QueenOnBlocked)
    }

    pub(crate) fn is_against_the_position(&self) -> bool {
        matches!(self, Self::OtherSize { .. } | Self::LacksGivenQueen(_) | Self::QueenOnBlocked(_))
    }
}

fn first_empty_rows(board: &Arrangement) -> Vec<usize> {
    let is_empty = |row: &usize| board.pairs().binary_search_by_key(row, |&[row, _]| row as usize).is_err();
    (0..board.side()).filter(is_empty).take(MOST_ROWS_NAMED).collect()
}
