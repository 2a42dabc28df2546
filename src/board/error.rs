//! The error for a size, square or position that is not valid.

/// Why a size, square or position is not valid. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("the board size must be from 1 to {largest}, not {size}")]
    #[non_exhaustive]
    Size { size: usize, largest: usize },
    #[error("row {row}, column {column} is not on a board of size {size}")]
    #[non_exhaustive]
    OffBoard { row: usize, column: usize, size: usize },
    #[error("row {row}, column {column} cannot both hold a queen and be blocked")]
    #[non_exhaustive]
    QueenOnBlocked { row: usize, column: usize },
}
