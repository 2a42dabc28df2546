//! The guided first run: stops on the real search of the empty 8×8 board, by backtracking.

use super::Goal;
use crate::board::Labels;
use crate::words::Caption;

/// A moment at which the tour pauses, with what it says there.
pub struct TourStop {
    pub goal: Goal,
    /// The row to look at.
    pub row: Option<usize>,
    pub caption: fn(Labels) -> Caption,
}

/// The step that tests the last square of row 6.
const FIRST_DEAD_END: u64 = 28;

const fn after_moves(moves: u64, row: Option<usize>, caption: fn(Labels) -> Caption) -> TourStop {
    TourStop { goal: Goal::Moves(moves), row, caption }
}

pub const STOPS: [TourStop; 12] = [
    after_moves(0, None, |labels| {
        Caption::new(
            "Eight queens must stand so that none attacks another.",
            labels.wording("Each <row> needs exactly one, so the search fills the <rows> from the <top>."),
        )
    }),
    after_moves(1, Some(0), |labels| {
        Caption::new(
            "The first queen takes the first square.",
            labels.wording(
                "She attacks along her row, her column and her diagonals. In the empty <rows>, those squares are \
                 darker, and crossed.",
            ),
        )
    }),
    after_moves(2, Some(1), |labels| {
        Caption::new(
            format!("The next queen takes {}.", labels.column(2)),
            labels.wording("Each <row> is tried from the <left>, and this is its first safe square."),
        )
    }),
    after_moves(4, Some(3), |_| {
        Caption::new(
            "Two more queens follow the same rule.",
            "The search never looks ahead. It takes the first safe square and goes on.",
        )
    }),
    after_moves(5, Some(4), |_| {
        Caption::new(
            "Five queens stand, and none attacks another.",
            "It looks promising, but not one safe square is left.",
        )
    }),
    TourStop {
        goal: Goal::Steps(FIRST_DEAD_END),
        row: Some(5),
        caption: |labels| {
            Caption::new(
                format!("A dead end: every square of {} is attacked.", labels.row(5)),
                "No solution starts with these five queens.",
            )
        },
    },
    after_moves(6, Some(4), |labels| {
        Caption::new(
            "So the search backtracks: it takes the last queen back.",
            labels.wording("The four queens <above> stay. Only the latest choice is undone."),
        )
    }),
    after_moves(7, Some(4), |labels| {
        Caption::new(
            format!("She moves on to her next safe square, {}.", labels.column(7)),
            format!("But {} is again without a safe square.", labels.row(5)),
        )
    }),
    after_moves(8, Some(4), |labels| {
        Caption::new(
            format!("She comes off again, and {} has no square left to try.", labels.row(4)),
            "Its two safe squares have both been tried, and the others are attacked.",
        )
    }),
    after_moves(9, Some(3), |labels| {
        Caption::new(
            labels.wording("So the queen <above> comes off too."),
            format!("The search returns to {}, where it had left off.", labels.row(3)),
        )
    }),
    after_moves(10, Some(3), |labels| {
        Caption::new(
            format!("There the queen moves on to {}.", labels.column(6)),
            "That is all there is to it: go deeper while you can, and back up when you cannot.",
        )
    }),
    TourStop {
        goal: Goal::Solutions(1),
        row: None,
        caption: |_| {
            Caption::new(
                "Many dead ends later, all eight stand: the first solution.",
                "The counters show what it took. Run goes on to find the others.",
            )
        },
    },
];
