//! Testing a row square by square, which the searches of a tree share.

use std::sync::Arc;

use super::SearchProgress;
use crate::board::{Attacks, Position, Square};

/// The position that a search started from, shared by all its snapshots.
pub(super) struct StartPosition {
    pub position: Position,
    queens: Vec<Square>,
    options: Vec<u64>,
}

impl StartPosition {
    pub fn shared(position: &Position) -> Arc<Self> {
        Arc::new(Self {
            position: position.clone(),
            queens: position.queens().collect(),
            options: position.options(),
        })
    }

    pub fn side(&self) -> usize {
        self.options.len()
    }

    /// The safe columns of an empty row.
    pub fn open(&self, row: usize, attacks: Attacks) -> u64 {
        self.options[row] & !attacks.in_row(row)
    }

    /// A test compares its square with the given queens and then the `placed`, until one attacks it.
    pub fn checks_to_test(&self, square: Square, placed: impl Iterator<Item = Square>) -> u64 {
        let mut checks = 0;
        for queen in
            self.queens.iter().copied().chain(placed).filter(|_| !self.position.blocked.contains(square))
        {
            checks += 1;
            if queen.reach_in_row(square.row) >> square.column & 1 == 1 {
                break;
            }
        }
        checks
    }

    /// Every square of an empty row is tested once, before a search that looks ahead begins.
    pub fn checks_to_set_domains(&self) -> u64 {
        let rows = self.position.empty_rows();
        let squares = self.position.size().squares().filter(|square| rows >> square.row & 1 == 1);
        squares.map(|square| self.checks_to_test(square, std::iter::empty())).sum()
    }
}

/// A walk along one row.
#[derive(Clone, Copy, Default)]
pub(super) struct RowScan {
    pub row: usize,
    /// The safe columns. If it skips, only those that it has yet to test.
    pub open: u64,
    /// One more than the column tested last, and 0 before the first test.
    pub tested: usize,
    pub side: usize,
    /// Whether it passes over the squares that are not open, which looking ahead has ruled out already.
    pub skips: bool,
}

impl RowScan {
    /// Tests from the left up to the next safe square, the row's end or the end of `budget`, all in one go.
    /// Returns whether it stopped on a safe square. The row must have an untested square.
    #[inline]
    pub fn test(&mut self, budget: &mut u64, progress: &mut SearchProgress) -> bool {
        let to_safe = (self.open >> self.tested).trailing_zeros() as usize + 1;
        let count = (to_safe.min(self.side - self.tested) as u64).min(*budget);
        *budget -= count;
        self.tested += count as usize;
        let safe = count == to_safe as u64;
        progress.tested(count, self.square(), safe);
        safe
    }

    /// The step of a walk that skips: it tests one of the open squares.
    #[inline]
    pub fn skip_to(&mut self, column: usize, progress: &mut SearchProgress) {
        self.open &= !(1 << column);
        self.tested = column + 1;
        progress.tested(1, self.square(), true);
    }

    /// How many squares it has yet to test.
    pub fn untested(self) -> usize {
        if self.skips { self.open.count_ones() as usize } else { self.side - self.tested }
    }

    pub fn is_used_up(self) -> bool {
        if self.skips { self.open == 0 } else { self.tested == self.side }
    }

    /// The square tested last.
    pub fn square(self) -> Square {
        Square::at(self.row, self.tested - 1)
    }
}
