//! The remarks that several strategies make.

use crate::board::{Position, Square};
use crate::trace::remark::{Fact, Narration, Remark, remark};

/// What the test of a square on this board finds.
pub(super) fn test(board: &Position, square: Square) -> Remark {
    if board.blocked.contains(square) {
        return remark!("step-blocked", square);
    }
    match square.attacker_among(board.queens()) {
        Some((queen, line)) => {
            remark!("step-attacked", square, line = Fact::Line(line), queen = Fact::Attacker(queen, line))
        }
        None => remark!("step-safe", square),
    }
}

pub(super) fn place(square: Square) -> Remark {
    remark!("step-placed", square)
}

/// Tells of the queen on `square`, who has made this board the solution with this number.
pub(super) fn solution(board: &Position, number: u64, square: Square) -> Narration {
    let placement = Fact::Placement(board.queens().map(|queen| queen.column).collect());
    Narration::new(remark!("step-solution", square, number), remark!("solution-listed", placement))
}

/// The objection to a square that a queen rules out, if one does.
pub(super) fn attack(board: &Position, square: Square) -> Option<Remark> {
    let (queen, line) = square.attacker_among(board.queens())?;
    Some(remark!("objection-attacked", square, line = Fact::Line(line), queen = Fact::Attacker(queen, line)))
}

/// Why a safe square does not get the queen, when a scan from the left gives her to `next`.
pub(super) fn out_of_order(square: Square, next: Square) -> Option<Remark> {
    if square.row != next.row {
        Some(remark!("objection-other-row", row = Fact::Row(next.row)))
    } else if square.column < next.column {
        Some(remark!("objection-tried", square))
    } else if square != next {
        Some(remark!("objection-not-leftmost"))
    } else {
        None
    }
}
