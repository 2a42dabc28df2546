//! A quarter's placements one after another: the side of a join that is gone through.

use super::bitset::Bitset;
use super::choice::Lines;
use super::quarter::{MOST_LINES, Quarter};
use crate::cancel::{Cancel, Cancelled};

/// For the code of two rows' queens, the sliced placements that neither attacks.
pub(super) type PairTable<B> = [B; MOST_LINES * MOST_LINES];

pub(super) struct Listed {
    /// For each row and column, the square's two diagonals.
    diagonals: Vec<[u64; MOST_LINES]>,
    columns: usize,
    /// For each placement, a byte for every two rows: the upper one's column, plus `columns` times the lower's.
    pub codes: Vec<u8>,
    pub keys: Vec<u16>,
    pub sets: Vec<u16>,
    /// Where each set of columns' placements end.
    pub ends: Vec<usize>,
}

impl Listed {
    pub fn new(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        column_sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (diagonals, columns) = (quarter.diagonals(lines, rows), quarter.columns(lines));
        let mut list = Self {
            diagonals,
            columns,
            codes: Vec::new(),
            keys: Vec::new(),
            sets: Vec::new(),
            ends: Vec::new(),
        };
        let pairs = list.pairs_of_rows();
        quarter.each_placement(lines, rows, column_sets, cancel, |placement| {
            let code = |pair: &u8| pair % 16 + pair / 16 * columns as u8;
            list.codes.extend(placement.columns.to_le_bytes()[..pairs].iter().map(code));
            list.keys.push(placement.key(lines.side));
            list.sets.push(placement.set);
        })?;
        list.ends.extend(
            (0..column_sets.len()).map(|set| list.sets.partition_point(|&other| usize::from(other) <= set)),
        );
        list.codes.shrink_to_fit();
        list.keys.shrink_to_fit();
        list.sets.shrink_to_fit();
        Ok(list)
    }

    pub fn pairs_of_rows(&self) -> usize {
        self.diagonals.len().div_ceil(2).max(1)
    }

    pub fn bytes(&self) -> usize {
        self.codes.len()
            + 2 * size_of_val(&self.keys[..])
            + size_of_val(&self.ends[..])
            + size_of_val(&self.diagonals[..])
    }

    /// Fills a table for each pair of rows, from some sliced placements as a [`Bitset`] describes them.
    #[inline(always)]
    pub fn fill<B: Bitset>(&self, tables: &mut [PairTable<B>], sliced: &[B]) {
        // A row that the list does not have counts as one with a harmless queen in column 0.
        let columns = |row| if row < self.diagonals.len() { self.columns } else { 1 };
        let safe = |row: usize, column: usize| match self.diagonals.get(row) {
            Some(squares) => sliced[squares[column].trailing_zeros() as usize]
                .and(&sliced[squares[column].ilog2() as usize]),
            None => sliced[sliced.len() - 1],
        };
        let mut uppers = [B::EMPTY; MOST_LINES];
        for (row, table) in (0..).step_by(2).zip(tables) {
            for (column, upper) in uppers.iter_mut().enumerate().take(columns(row)) {
                *upper = safe(row, column);
            }
            for column in 0..columns(row + 1) {
                let lower = safe(row + 1, column);
                for (entry, upper) in table[column * self.columns..][..self.columns].iter_mut().zip(&uppers) {
                    *entry = lower.and(upper);
                }
            }
        }
    }
}

/// The sliced placements that share no diagonal with the listed one that has these codes.
#[inline(always)]
pub(super) fn safe_from<B: Bitset, const PAIRS: usize>(codes: &[u8; PAIRS], tables: &[PairTable<B>]) -> B {
    let mut safe = tables[0][usize::from(codes[0])];
    for pair in 1..PAIRS {
        safe = safe.and(&tables[pair][usize::from(codes[pair])]);
    }
    safe
}

/// Evaluates `$work` with `$pairs` as a constant, so that the loop over a placement's codes is unrolled.
macro_rules! with_pairs_of_rows {
    ($listed:expr, $pairs:ident => $work:expr) => {
        with_pairs_of_rows!($listed, $pairs => $work, 1 2 3 4 5 6)
    };
    ($listed:expr, $pairs:ident => $work:expr, $($fewer:literal)*) => {
        match $listed.pairs_of_rows() {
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
pub(super) use with_pairs_of_rows;
