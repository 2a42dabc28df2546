//! The one place where rows, columns and squares get their names.

use super::{Arrangement, Conflict, Convention, Fill, Line, Size, Square};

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

    /// See [`Convention::wording`].
    pub fn wording(self, template: &str) -> String {
        self.convention.wording(template)
    }

    /// Says which two queens attack each other, and along what.
    pub(crate) fn conflict(self, Conflict { first, second, line }: Conflict) -> String {
        let names_columns = match line {
            Line::Row => true,
            Line::Column => false,
            Line::Rising | Line::Falling => self.convention.is_by_column(),
        };
        let queens = if self.chess {
            format!("on {} and {}", self.chess_square(first), self.chess_square(second))
        } else if names_columns {
            let left = first.column.min(second.column);
            let right = first.column.max(second.column);
            format!("in columns {} and {}", self.column_mark(left), self.column_mark(right))
        } else {
            format!("in rows {} and {}", self.row_mark(first.row), self.row_mark(second.row))
        };
        let along = match line {
            Line::Row => self.row(first.row),
            Line::Column => self.column(first.column),
            Line::Rising | Line::Falling => "a diagonal".into(),
        };
        format!("the queens {queens} attack each other along {along}")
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

    /// The word for a kind of line: "row", "column" or "diagonal".
    pub(crate) fn line(self, line: Line) -> &'static str {
        match line {
            Line::Row if self.is_turned => Line::Column.name(),
            Line::Column if self.is_turned => Line::Row.name(),
            _ => line.name(),
        }
    }

    pub fn row(self, row: usize) -> String {
        format!("{} {}", self.line(Line::Row), self.row_mark(row))
    }

    pub fn column(self, column: usize) -> String {
        format!("{} {}", self.line(Line::Column), self.column_mark(column))
    }

    pub(crate) fn on_true_board(self, square: Square) -> Square {
        if self.is_turned { square.transposed() } else { square }
    }

    pub(crate) fn chess_square(self, square: Square) -> String {
        let Square { row, column } = self.on_true_board(square);
        format!("{}{}", self.mark_above_board(column), self.mark_beside_board(row))
    }

    /// The name of a square, such as "row 6, column 8" or "square h3".
    pub fn square(self, square: Square) -> String {
        if self.chess {
            return format!("square {}", self.chess_square(square));
        }
        let Square { row, column } = self.on_true_board(square);
        format!("row {}, column {}", self.mark_beside_board(row), self.mark_above_board(column))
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
