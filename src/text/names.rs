//! The names of rows, columns, squares and queens, which other messages take as arguments.

use crate::board::{Conflict, Convention, Fill, Labels, Line, Size, Square};
use crate::message::{Message, message};

/// It is the `$fill` by which a message chooses between rows and columns.
impl From<Fill> for Message {
    fn from(fill: Fill) -> Self {
        Self::Verbatim(match fill {
            Fill::Rows => "rows".into(),
            Fill::Columns => "columns".into(),
        })
    }
}

/// It is the `$line` by which a message chooses between a row, a column and a diagonal.
impl From<Line> for Message {
    fn from(line: Line) -> Self {
        Self::Verbatim(line.name().into())
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl Convention {
    /// Its name, such as "By row, from 1".
    pub(crate) fn name(self) -> Message {
        message!("convention-name", fill = self.fill, first = self.first())
    }
}

impl Labels {
    /// The name of a row, such as "row 6".
    pub(crate) fn row_name(self, row: usize) -> Message {
        message!("name-of-line", line = self.true_line(Line::Row), mark = self.row_mark(row))
    }

    pub(crate) fn column_name(self, column: usize) -> Message {
        message!("name-of-line", line = self.true_line(Line::Column), mark = self.column_mark(column))
    }

    /// The name of a square, such as "row 6, column 8" or "square h3".
    pub(crate) fn square_name(self, square: Square) -> Message {
        if self.is_chess() {
            return message!("name-of-chess-square", square = self.chess_square(square));
        }
        let Square { row, column } = self.on_true_board(square);
        message!("name-of-square", row = self.mark_beside_board(row), column = self.mark_above_board(column))
    }

    /// Names a queen that attacks along `line`, by the row or column that she does not share with her target.
    pub(crate) fn attacker_name(self, queen: Square, line: Line) -> Message {
        if self.is_chess() {
            return message!("name-of-chess-queen", square = self.chess_square(queen));
        }
        let place = if line == Line::Row { self.column_name(queen.column) } else { self.row_name(queen.row) };
        message!("name-of-queen", place)
    }

    /// Says which two queens attack each other, and along what. It has no capital and no full stop, so that it can
    /// follow a colon.
    pub(crate) fn conflict_clause(self, Conflict { first, second, line }: Conflict) -> Message {
        let names_columns = match line {
            Line::Row => true,
            Line::Column => false,
            Line::Rising | Line::Falling => self.fill() == Fill::Columns,
        };
        let (places, [one, other]) = if self.is_chess() {
            ("squares", [first, second].map(|queen| self.chess_square(queen)))
        } else if names_columns {
            let columns = [first.column.min(second.column), first.column.max(second.column)];
            ("columns", columns.map(|column| self.column_mark(column)))
        } else {
            ("rows", [first, second].map(|queen| self.row_mark(queen.row)))
        };
        let mark = if line == Line::Row { self.row_mark(first.row) } else { self.column_mark(first.column) };
        message!("conflict", places, one, other, line, mark)
    }
}
