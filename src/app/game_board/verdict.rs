//! The verdict on a placement, in a sentence.

use crate::board::{Labels, Position};
use crate::words::counted;

/// `solved` is the sentence's first word for a solution.
pub(super) fn verdict(position: &Position, labels: Labels, solved: &str) -> String {
    if let Some(&conflict) = position.conflicts().first() {
        return format!("{}.", labels.conflict(conflict));
    }
    let side = position.size().get() as u64;
    let queens = position.queens.len() as u64;
    if queens == side {
        format!("{solved}: {}, and none attacks another.", counted(side, "queen"))
    } else if queens == 0 {
        format!("Place {} so that none attacks another.", counted(side, "queen"))
    } else {
        format!("{queens} of {side}, none attacks another.")
    }
}
