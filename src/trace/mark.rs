//! What a strategy adds to the drawn board.

use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// How many squares a row has left.
    Options { row: usize, count: u32 },
    /// The row that the last step looked at as a whole.
    Row(usize),
    /// The row has no safe square left to try, so the search cannot go on from this board.
    DeadEnd(usize),
    /// How many queens attack a square.
    Attackers { square: Square, count: u32 },
    /// No queen attacks it, but an arc has deleted it from its domain.
    Deleted(Square),
    /// The arc that has just been checked.
    Arc { row: usize, against: usize },
    /// A queen on `square` would attack `option`, as it would every other that is left in that row.
    Unsupported { square: Square, option: Square },
    /// The attacking pairs that there would be if the queen of its row moved to this square.
    Pairs { square: Square, count: u32, is_lowest: bool },
    /// A move along a row, made or turned down.
    Move { from: Square, to: Square, is_made: bool },
    /// The rows from this one down came from the second parent.
    Cut { row: usize },
}

impl Mark {
    /// Whether the next move can be read off it.
    pub fn gives_move_away(self) -> bool {
        matches!(self, Self::Options { .. } | Self::DeadEnd(_) | Self::Attackers { .. } | Self::Pairs { .. })
    }
}
