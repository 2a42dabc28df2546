//! The verdict on a placement, in a sentence.

use crate::board::{Labels, Position};
use crate::words::{counted, grouped};

/// `solved` is its word for a solution.
pub(super) fn verdict(position: &Position, labels: Labels, solved: &str) -> String {
    let (side, queens) = (position.size().get() as u64, position.queens.len() as u64);
    match position.conflicts().first() {
        Some(&conflict) => format!("{}.", labels.conflict(conflict)),
        None if queens == side => format!("{solved}: {}, and none attacks another.", counted(side, "queen")),
        None if queens == 0 => format!("Place {} so that none attacks another.", counted(side, "queen")),
        None => format!("{} of {side}, none attacks another.", grouped(queens)),
    }
}
