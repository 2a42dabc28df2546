//! The position that a tree search starts from, with what is worked out from it once.

use std::sync::Arc;

use crate::board::{Attacks, Position, Square, has_bit};

/// All the snapshots of a search share one of these.
pub(super) struct StartPosition {
    pub position: Position,
    given_queens: Vec<Square>,
    /// For each empty row, the columns that are neither blocked nor attacked by a given queen.
    options: Vec<u64>,
}

impl StartPosition {
    pub fn shared(position: &Position) -> Arc<Self> {
        Arc::new(Self {
            position: position.clone(),
            given_queens: position.queens().collect(),
            options: position.options(),
        })
    }

    pub fn side(&self) -> usize {
        self.options.len()
    }

    /// The columns of an empty row that can take a queen, given the `attacks` of the search's own queens.
    pub fn safe_columns(&self, row: usize, attacks: Attacks) -> u64 {
        self.options[row] & !attacks.in_row(row)
    }

    /// A test compares its square with the given queens and then the `placed` ones, until one attacks it.
    pub fn checks_to_test(&self, square: Square, placed: impl Iterator<Item = Square>) -> u64 {
        if self.position.blocked.contains(square) {
            return 0;
        }
        let mut checks = 0;
        for queen in self.given_queens.iter().copied().chain(placed) {
            checks += 1;
            if queen.reaches(square) {
                break;
            }
        }
        checks
    }

    /// Every square of an empty row is tested once, before a search that looks ahead begins.
    pub fn checks_to_set_domains(&self) -> u64 {
        let empty_rows = self.position.empty_rows();
        let squares = self.position.size().squares().filter(|square| has_bit(empty_rows, square.row));
        squares.map(|square| self.checks_to_test(square, std::iter::empty())).sum()
    }
}
