//! Warnings to give before work that may never end.

use crate::board::{Position, bits};
use crate::solve::Selection;

/// More solutions a second than a list or a trace gives on a desktop machine.
const FASTEST: f64 = 1e7;
/// More full boards a second than brute force builds there.
const FASTEST_BOARDS: f64 = 1e8;
/// Work that takes fewer seconds than this at that rate needs no warning.
const LONGEST_UNANNOUNCED: f64 = 300.0;
/// A position with at most this many empty rows has too few solutions to need a warning.
const MOST_ROWS_UNANNOUNCED: u32 = 17;

/// Why some work may never end.
#[derive(Clone, Copy, Debug)]
pub enum Outlook {
    FirstIsOutOfReach,
    /// So many solutions take this long, even at this many a second.
    ManySolutions {
        solutions: f64,
        per_second: f64,
        seconds: f64,
    },
    ManyBoards {
        boards: f64,
        seconds: f64,
    },
}

/// Warns if even the first solution in order is out of reach.
pub fn of_order(selection: &Selection) -> Option<Outlook> {
    if !selection.is_order_out_of_reach() {
        return None;
    }
    Some(Outlook::FirstIsOutOfReach)
}

/// Warns if going through about this many solutions would take long.
pub fn of_amount(solutions: f64) -> Option<Outlook> {
    let seconds = solutions / FASTEST;
    if seconds > LONGEST_UNANNOUNCED {
        Some(Outlook::ManySolutions { solutions, per_second: FASTEST, seconds })
    } else {
        None
    }
}

/// Warns if listing a selection, up to a limit, would take long.
pub fn of_list(selection: &Selection, limit: Option<u64>) -> Option<Outlook> {
    let limit = limit.map_or(f64::INFINITY, |limit| limit as f64);
    // An estimate takes a moment, which a short list should not wait for.
    let empty_rows = selection.position.empty_rows().count_ones();
    if empty_rows <= MOST_ROWS_UNANNOUNCED || limit / FASTEST <= LONGEST_UNANNOUNCED {
        return None;
    }
    of_amount(selection.estimate()?.min(limit))
}

/// Warns if building every board with one queen in each row would take long.
pub fn of_every_board(position: &Position) -> Option<Outlook> {
    let choices_in = |row| (position.size().full_row() & !position.blocked.row(row)).count_ones();
    let boards: f64 = bits(position.empty_rows()).map(choices_in).map(f64::from).product();
    let seconds = boards / FASTEST_BOARDS;
    if seconds <= LONGEST_UNANNOUNCED {
        return None;
    }
    Some(Outlook::ManyBoards { boards, seconds })
}
