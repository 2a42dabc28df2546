//! A solution of any size.

use super::Square;

/// A queen in every row, none attacking another. Solutions sort by their columns, read from the top.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Vec<u32>);

impl Solution {
    /// Makes a solution from the columns that a solver has found, counted from 0.
    pub(crate) fn from_indices<T: Copy + Into<u32>>(columns: &[T]) -> Self {
        Self(columns.iter().map(|&column| column.into()).collect())
    }

    /// The column of each row's queen, counted from 0.
    pub(crate) fn indices(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.0.iter().enumerate().map(|(row, &column)| Square::at(row, column as usize))
    }

    /// The column of each row's queen, from the top row down, counted from 1.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.0.iter().map(|&column| column as usize + 1)
    }
}
