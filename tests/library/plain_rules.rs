//! The rules of the strategies on lists of places, sharing no code with them.

use queens::{Position, Square};

/// A row and a column, counted from 1.
pub type Place = (usize, usize);

pub fn place_of(square: Square) -> Place {
    (square.row_number(), square.column_number())
}

pub fn places(squares: impl Iterator<Item = Square>) -> Vec<Place> {
    squares.map(place_of).collect()
}

/// Every place of a board, row by row.
pub fn all_places(side: usize) -> impl Iterator<Item = Place> {
    (1..=side).flat_map(move |row| (1..=side).map(move |column| (row, column)))
}

pub fn safe_columns(position: &Position, queens: &[Place], row: usize) -> Vec<usize> {
    let is_safe = |column: usize| {
        !queens.iter().any(|&queen| attack(queen, (row, column)))
            && !places(position.blocked()).contains(&(row, column))
    };
    (1..=position.size().get()).filter(|&column| is_safe(column)).collect()
}

pub fn empty_rows(side: usize, queens: &[Place]) -> impl Iterator<Item = usize> {
    (1..=side).filter(|&row| queens.iter().all(|queen| queen.0 != row))
}

pub fn attack((row, column): Place, (other_row, other_column): Place) -> bool {
    row == other_row || column == other_column || row.abs_diff(other_row) == column.abs_diff(other_column)
}

/// The number of pairs of queens that attack each other.
pub fn pairs(queens: &[Place]) -> usize {
    let earlier =
        |index: usize| queens[..index].iter().filter(|&&other| attack(other, queens[index])).count();
    (0..queens.len()).map(earlier).sum()
}

/// The queens after the one in the row of `to` has moved there.
pub fn moved(queens: &[Place], to: Place) -> Vec<Place> {
    queens.iter().map(|&queen| if queen.0 == to.0 { to } else { queen }).collect()
}

/// The safe places of the empty rows that arc consistency leaves: none attacks all that another row has.
pub fn consistent(position: &Position, queens: &[Place]) -> Vec<Place> {
    let rows: Vec<_> = empty_rows(position.size().get(), queens).collect();
    let in_row =
        |&row: &usize| safe_columns(position, queens, row).into_iter().map(move |column| (row, column));
    let mut left: Vec<_> = rows.iter().flat_map(in_row).collect();
    loop {
        let has_option =
            |place: Place, row| left.iter().any(|&other| other.0 == row && !attack(place, other));
        let lost =
            left.iter().position(|&place| rows.iter().any(|&row| row != place.0 && !has_option(place, row)));
        let Some(lost) = lost else { return left };
        left.remove(lost);
    }
}

/// The whole numbers in a sentence.
pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
