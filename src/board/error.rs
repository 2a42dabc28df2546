//! The error for a size, square or position that is not valid.

/// Why a size, square or position is not valid. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[non_exhaustive]
    Size { size: usize, largest: usize },
    #[non_exhaustive]
    OffBoard { row: usize, column: usize, size: usize },
    #[non_exhaustive]
    QueenOnBlocked { row: usize, column: usize },
}
