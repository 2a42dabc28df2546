//! The numbers and letters of rows, columns and squares. `text/names.rs` makes their names from these.

use super::{Arrangement, Convention, Fill, Line, Size, Square};

/// How rows, columns and squares are named: by number from the top left, or as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels {
    side: usize,
    chess: bool,
    convention: Convention,
    /// Whether it is asked about the turned board of a search by columns, whose rows are the true board's columns.
    is_turned: bool,
}

impl Labels {
    pub fn new(size: Size, chess: bool) -> Self {
        Self::of_side(size.get(), chess)
    }

    pub(crate) fn of_side(side: usize, chess: bool) -> Self {
        Self { side, chess, convention: Convention::default(), is_turned: false }
    }

    /// Labels that count from 0, as most programs do.
    pub(crate) fn from_zero(side: usize) -> Self {
        Self::of_side(side, false).following(Convention { counts_from_zero: true, ..Convention::default() })
    }

    pub fn following(self, convention: Convention) -> Self {
        Self { convention, ..self }
    }

    /// The labels for the board as a search has it. They give each square and line its name on the true board.
    pub fn for_search(self) -> Self {
        Self { is_turned: self.convention.is_by_column(), ..self }
    }

    /// Switches to the labels of chess if `chess` is set, and otherwise changes nothing.
    pub(crate) fn or_chess(self, chess: bool) -> Self {
        Self { chess: self.chess || chess, ..self }
    }

    /// The number of the first row and column.
    pub(crate) fn first(self) -> usize {
        self.convention.first()
    }

    pub(crate) fn convention(self) -> Convention {
        self.convention
    }

    pub(crate) fn fill(self) -> Fill {
        self.convention.fill
    }

    pub(crate) fn is_chess(self) -> bool {
        self.chess
    }

    /// The kind of line that this one is on the true board.
    pub(crate) fn true_line(self, line: Line) -> Line {
        match line {
            Line::Row if self.is_turned => Line::Column,
            Line::Column if self.is_turned => Line::Row,
            _ => line,
        }
    }

    /// The letters of a column in chess: a to z, then aa, ab and so on.
    pub(crate) fn file_letters(column: usize) -> String {
        let last = char::from(b'a' + (column % 26) as u8);
        match column / 26 {
            0 => last.to_string(),
            before => format!("{}{last}", Self::file_letters(before - 1)),
        }
    }

    pub(crate) fn mark_beside_board(self, row: usize) -> String {
        let number = if self.chess { self.side - row } else { row + self.first() };
        number.to_string()
    }

    pub(crate) fn mark_above_board(self, column: usize) -> String {
        if self.chess { Self::file_letters(column) } else { (column + self.first()).to_string() }
    }

    /// The number or letter that the board's edge has for this row.
    pub(crate) fn row_mark(self, row: usize) -> String {
        if self.is_turned { self.mark_above_board(row) } else { self.mark_beside_board(row) }
    }

    pub(crate) fn column_mark(self, column: usize) -> String {
        if self.is_turned { self.mark_beside_board(column) } else { self.mark_above_board(column) }
    }

    pub(crate) fn on_true_board(self, square: Square) -> Square {
        if self.is_turned { square.transposed() } else { square }
    }

    pub(crate) fn chess_square(self, square: Square) -> String {
        let Square { row, column } = self.on_true_board(square);
        format!("{}{}", self.mark_above_board(column), self.mark_beside_board(row))
    }

    /// The marks that list a solution of the true board: each row's column, or each column's row.
    pub(crate) fn marks_of(self, solution: &Arrangement) -> Vec<String> {
        let turned = self.convention.turn_board(solution);
        turned.queens().map(|queen| self.for_search().column_mark(queen.column)).collect()
    }

    /// The same list in numbers, even with the labels of chess, such as "2 4 1 3".
    pub(crate) fn numbers_of(self, solution: &Arrangement) -> String {
        Self { chess: false, ..self }.marks_of(solution).join(" ")
    }
}

/// Writes columns that count from 0 as a list that counts from 1, such as "2 4 1 3".
pub fn columns_text(columns: impl Iterator<Item = usize>) -> String {
    columns.map(|column| (column + 1).to_string()).collect::<Vec<_>>().join(" ")
}
