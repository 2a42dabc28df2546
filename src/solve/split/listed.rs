//! The listed side of a join: a quarter's placements, one after another.
//!
//! The sliced placements that fit a listed one are the AND of the bit sets of all its diagonals. A
//! [`RowPairTable`] holds that AND ready for the queens of two rows. So a listed placement is stored as one
//! *code* for every two rows, which is its index into their table, and six queens cost three look-ups.

use super::bitset::Bitset;
use super::lines::{LineMask, Lines, MOST_LINES};
use super::quarter::{COLUMN_BITS, DiagonalKey, Quarter, RowDiagonals};
use crate::cancel::{Cancel, Cancelled};

/// For the code of two rows' queens, the sliced placements that neither queen attacks.
pub(super) type RowPairTable<B> = [B; MOST_LINES * MOST_LINES];

/// A quarter's placements on one mask of rows, grouped by their mask of columns.
pub(super) struct ListedQuarter {
    diagonals: Vec<RowDiagonals>,
    column_count: usize,
    /// For each placement, a code for every two rows: the upper queen's column, plus `column_count` times the
    /// lower queen's.
    pub codes: Vec<u8>,
    /// For each placement, the longest diagonals that it takes.
    pub keys: Vec<DiagonalKey>,
    /// For each placement, the index of its mask of columns.
    pub mask_indices: Vec<u16>,
    /// For each mask of columns, where its placements end.
    pub mask_ends: Vec<usize>,
}

impl ListedQuarter {
    pub fn new(
        lines: Lines,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let column_count = quarter.column_count(lines);
        let mut list = Self {
            diagonals: quarter.diagonals(lines, light_rows),
            column_count,
            codes: Vec::new(),
            keys: Vec::new(),
            mask_indices: Vec::new(),
            mask_ends: Vec::new(),
        };
        let row_pairs = list.row_pairs();
        // Each byte of a placement's columns holds two rows.
        let code = |byte: &u8| {
            let upper = byte % (1 << COLUMN_BITS);
            let lower = byte >> COLUMN_BITS;
            upper + lower * column_count as u8
        };
        quarter.for_each_placement(lines, light_rows, light_columns, cancel, |placement| {
            list.codes.extend(placement.columns.to_le_bytes()[..row_pairs].iter().map(code));
            list.keys.push(placement.key(lines.side));
            list.mask_indices.push(placement.mask_index);
        })?;
        let end_of = |mask| list.mask_indices.partition_point(|&index| usize::from(index) <= mask);
        list.mask_ends = (0..light_columns.len()).map(end_of).collect();
        list.codes.shrink_to_fit();
        list.keys.shrink_to_fit();
        list.mask_indices.shrink_to_fit();
        Ok(list)
    }

    /// The number of codes of each placement. Even a placement of no queens has one.
    pub fn row_pairs(&self) -> usize {
        self.diagonals.len().div_ceil(2).max(1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.codes[..])
            + size_of_val(&self.keys[..])
            + size_of_val(&self.mask_indices[..])
            + size_of_val(&self.mask_ends[..])
            + size_of_val(&self.diagonals[..])
    }

    /// Fills the table of each pair of rows, from placements that are sliced as [`Bitset`] describes.
    #[inline(always)]
    pub fn fill_tables<B: Bitset>(&self, tables: &mut [RowPairTable<B>], sliced: &[B]) {
        // A row that the list does not have counts as one with a harmless queen in column 0.
        let columns_in = |row| if row < self.diagonals.len() { self.column_count } else { 1 };
        // A square's mask has two bits: the lower is its rising diagonal, and the higher its falling one.
        let safe_from_queen = |row: usize, column: usize| match self.diagonals.get(row) {
            Some(squares) => {
                let rising = squares[column].trailing_zeros() as usize;
                let falling = squares[column].ilog2() as usize;
                sliced[rising].and(&sliced[falling])
            }
            None => sliced[sliced.len() - 1],
        };
        let mut uppers = [B::EMPTY; MOST_LINES];
        for (row, table) in (0..).step_by(2).zip(tables) {
            for (column, upper) in uppers.iter_mut().enumerate().take(columns_in(row)) {
                *upper = safe_from_queen(row, column);
            }
            for column in 0..columns_in(row + 1) {
                let lower = safe_from_queen(row + 1, column);
                let entries = &mut table[column * self.column_count..][..self.column_count];
                for (entry, upper) in entries.iter_mut().zip(&uppers) {
                    *entry = lower.and(upper);
                }
            }
        }
    }
}

/// The sliced placements that share no diagonal with the listed one that has these codes.
#[inline(always)]
pub(super) fn safe_from<B: Bitset, const ROW_PAIRS: usize>(
    codes: &[u8; ROW_PAIRS],
    tables: &[RowPairTable<B>],
) -> B {
    let mut safe = tables[0][usize::from(codes[0])];
    for pair in 1..ROW_PAIRS {
        safe = safe.and(&tables[pair][usize::from(codes[pair])]);
    }
    safe
}

/// Evaluates `$work` with the list's number of row pairs as the constant `$pairs`, so that the loop over a
/// placement's codes is unrolled. A quarter of the largest board has 13 rows, which make 7 pairs.
macro_rules! with_row_pairs {
    ($listed:expr, $pairs:ident => $work:expr) => {
        with_row_pairs!($listed, $pairs => $work, 1 2 3 4 5 6)
    };
    ($listed:expr, $pairs:ident => $work:expr, $($fewer:literal)*) => {
        match $listed.row_pairs() {
            $($fewer => {
                const $pairs: usize = $fewer;
                $work
            })*
            _ => {
                const $pairs: usize = 7;
                $work
            }
        }
    };
}
pub(super) use with_row_pairs;
