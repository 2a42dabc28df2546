//! The guided first run: stops on the real search of the empty 8×8 board, by backtracking.

use super::Goal;
use crate::trace::remark::{Fact, Narration, remark};

/// A moment at which the tour pauses, with what it says there.
pub struct TourStop {
    pub goal: Goal,
    /// The row to look at.
    pub row: Option<usize>,
    pub narration: fn() -> Narration,
}

/// The step that tests the last square of row 6.
const FIRST_DEAD_END: u64 = 28;

const fn after_moves(moves: u64, row: Option<usize>, narration: fn() -> Narration) -> TourStop {
    TourStop { goal: Goal::Moves(moves), row, narration }
}

pub const STOPS: [TourStop; 12] = [
    after_moves(0, None, || Narration::new(remark!("tour-goal"), remark!("tour-goal.detail"))),
    after_moves(1, Some(0), || Narration::new(remark!("tour-first"), remark!("tour-first.detail"))),
    after_moves(2, Some(1), || {
        Narration::new(remark!("tour-second", column = Fact::Column(2)), remark!("tour-second.detail"))
    }),
    after_moves(4, Some(3), || Narration::new(remark!("tour-two-more"), remark!("tour-two-more.detail"))),
    after_moves(5, Some(4), || Narration::new(remark!("tour-five"), remark!("tour-five.detail"))),
    TourStop {
        goal: Goal::Steps(FIRST_DEAD_END),
        row: Some(5),
        narration: || {
            Narration::new(remark!("tour-dead-end", row = Fact::Row(5)), remark!("tour-dead-end.detail"))
        },
    },
    after_moves(6, Some(4), || Narration::new(remark!("tour-backtrack"), remark!("tour-backtrack.detail"))),
    after_moves(7, Some(4), || {
        Narration::new(
            remark!("tour-next-square", column = Fact::Column(7)),
            remark!("tour-next-square.detail", row = Fact::Row(5)),
        )
    }),
    after_moves(8, Some(4), || {
        Narration::new(remark!("tour-used-up", row = Fact::Row(4)), remark!("tour-used-up.detail"))
    }),
    after_moves(9, Some(3), || {
        Narration::new(remark!("tour-further-back"), remark!("tour-further-back.detail", row = Fact::Row(3)))
    }),
    after_moves(10, Some(3), || {
        Narration::new(remark!("tour-moves-on", column = Fact::Column(6)), remark!("tour-moves-on.detail"))
    }),
    TourStop {
        goal: Goal::Solutions(1),
        row: None,
        narration: || Narration::new(remark!("tour-solution"), remark!("tour-solution.detail")),
    },
];
