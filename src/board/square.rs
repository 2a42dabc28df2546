//! The size of a board, and its squares.

use super::BoardError;

/// The side of a board, from 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(usize);

impl Size {
    /// The board of a single square.
    pub const ONE: Self = Self(1);
    /// The chessboard.
    pub const EIGHT: Self = Self(8);
    /// A row must fit the bits of one machine word.
    pub(crate) const LARGEST: usize = 64;

    pub fn new(side: usize) -> Result<Self, BoardError> {
        match side {
            1..=Self::LARGEST => Ok(Self(side)),
            _ => Err(BoardError::Size { size: side, largest: Self::LARGEST }),
        }
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// The square in this row and column, counted from 1 at the top left.
    pub fn square(self, row: usize, column: usize) -> Result<Square, BoardError> {
        if (1..=self.0).contains(&row) && (1..=self.0).contains(&column) {
            Ok(Square::at(row - 1, column - 1))
        } else {
            Err(BoardError::OffBoard { row, column, size: self.0 })
        }
    }

    /// The mask that has a bit for each column.
    pub(crate) fn full_row(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row < self.0 && square.column < self.0
    }

    /// Every square, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Square::at(row, column)))
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

/// A square of a board; see [`Size::square`]. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    // Both count from 0 inside the crate, and from 1 in everything that leaves it.
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Square {
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, counted from 1 at the top.
    pub fn row_number(self) -> usize {
        self.row + 1
    }

    /// The column, counted from 1 at the left.
    pub fn column_number(self) -> usize {
        self.column + 1
    }

    /// The square with this one's row for its column, and its column for its row.
    pub(crate) fn transposed(self) -> Self {
        Self::at(self.column, self.row)
    }

    pub(crate) fn is_light(self) -> bool {
        (self.row + self.column).is_multiple_of(2)
    }
}
