//! A set of squares.

use super::{Size, Square, bits, has_bit};

/// Squares as one bit mask for each row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; Size::LARGEST]);

impl Default for SquareSet {
    fn default() -> Self {
        Self([0; Size::LARGEST])
    }
}

impl SquareSet {
    /// The squares of the board that these queens attack or stand on.
    pub(crate) fn reach_of(queens: impl IntoIterator<Item = Square>, size: Size) -> Self {
        let mut reach = Self::default();
        for queen in queens {
            for row in 0..size.get() {
                reach.0[row] |= queen.reach_in_row(row) & size.full_row();
            }
        }
        reach
    }

    pub fn contains(&self, square: Square) -> bool {
        has_bit(self.0[square.row], square.column)
    }

    pub(crate) fn set(&mut self, square: Square, present: bool) {
        let bit = 1 << square.column;
        if present {
            self.0[square.row] |= bit;
        } else {
            self.0[square.row] &= !bit;
        }
    }

    /// The columns that the set has in this row, one bit each.
    pub fn row(&self, row: usize) -> u64 {
        self.0[row]
    }

    /// Adds those of these columns that the row lacks, and takes away the others.
    pub(crate) fn flip(&mut self, row: usize, columns: u64) {
        self.0[row] ^= columns;
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// The squares in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(row, &mask)| bits(mask).map(move |column| Square::at(row, column)))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.set(square, true);
        }
        set
    }
}

impl std::fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set()
            .entries(self.iter().map(|square| (square.row_number(), square.column_number())))
            .finish()
    }
}
