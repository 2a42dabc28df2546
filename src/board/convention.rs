//! Whether the board is filled by row or by column, and where its numbers start.
//!
//! Every search and solver fills rows. To fill columns, it is given the board turned over its main diagonal, and
//! what it finds is turned back. Turning twice changes nothing, so the same functions do both.

use serde::{Deserialize, Serialize};

use super::{Arrangement, Position, Square, Symmetry};

/// Which lines of the board get their queens one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Fill {
    /// From the top; a list gives the column of each row.
    #[default]
    Rows,
    /// From the left; a list gives the row of each column.
    Columns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Convention {
    pub fill: Fill,
    pub counts_from_zero: bool,
}

impl Convention {
    pub(crate) fn is_by_column(self) -> bool {
        self.fill == Fill::Columns
    }

    /// The number of the first row and column.
    pub(crate) fn first(self) -> usize {
        if self.counts_from_zero { 0 } else { 1 }
    }

    pub(crate) fn turn_square(self, square: Square) -> Square {
        if self.is_by_column() { square.transposed() } else { square }
    }

    /// Converts between the true board and the board that a search is given.
    pub fn turn(self, position: &Position) -> Position {
        if self.is_by_column() { position.image(Symmetry::MirrorDiagonal) } else { position.clone() }
    }

    pub(crate) fn turn_board(self, board: &Arrangement) -> Arrangement {
        let queens = board.queens().map(|queen| self.turn_square(queen));
        Arrangement::new(board.side(), queens.map(|queen| [queen.row as u32, queen.column as u32]).collect())
    }
}

/// Makes the row of each column of a solution from the column of each row, or the other way round.
pub fn transposed_solution<T: Copy + Into<u32>>(columns: &[T]) -> Vec<u32> {
    let mut rows = vec![0; columns.len()];
    for (row, &column) in (0..).zip(columns) {
        rows[column.into() as usize] = row;
    }
    rows
}
