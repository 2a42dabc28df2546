//! The rules of the board, sharing no code with the app.

use queens::Square;

/// A row and a column.
pub type Place = (usize, usize);

/// The square's row and column, counted from 1.
pub fn place_of(square: Square) -> Place {
    (square.row_number(), square.column_number())
}

/// Every place of a board, row by row and counted from 1.
pub fn all_places(side: usize) -> impl Iterator<Item = Place> {
    (1..=side).flat_map(move |row| (1..=side).map(move |column| (row, column)))
}

pub fn attack((row, column): Place, (other_row, other_column): Place) -> bool {
    row == other_row || column == other_column || row.abs_diff(other_row) == column.abs_diff(other_column)
}
