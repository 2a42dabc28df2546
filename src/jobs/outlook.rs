//! What to say before work that may never end.

use crate::board::{Position, bits};
use crate::solve::Selection;
use crate::words::{roughly, time_span};

/// More solutions a second than a list or a trace gives on a desktop machine.
const FASTEST: f64 = 1e7;
/// More full boards a second than brute force builds there.
const FASTEST_BOARDS: f64 = 1e8;
/// Work that takes fewer seconds than this at that rate needs no warning.
const LONGEST_UNANNOUNCED: f64 = 300.0;

/// For solutions that are wanted in order.
pub fn of_order(selection: &Selection) -> Option<&'static str> {
    selection
        .is_order_out_of_reach()
        .then_some("On a board this large, the first solution in order may be years away.")
}

/// For going through about this many.
pub fn of_amount(solutions: f64) -> Option<String> {
    (solutions / FASTEST > LONGEST_UNANNOUNCED).then(|| {
        format!(
            "Even at {} a second, roughly {} solutions would take {}.",
            roughly(FASTEST),
            roughly(solutions),
            time_span(solutions / FASTEST)
        )
    })
}

/// For going through the solutions of a selection, up to a limit.
pub fn of_list(selection: &Selection, limit: Option<u64>) -> Option<String> {
    let limit = limit.map_or(f64::INFINITY, |limit| limit as f64);
    // An estimate takes a moment, which a short list should not wait for.
    let may_be_long =
        selection.position.empty_rows().count_ones() > 17 && limit / FASTEST > LONGEST_UNANNOUNCED;
    of_amount(may_be_long.then(|| selection.estimate())??.min(limit))
}

/// For building every board with one queen in each row.
pub fn of_every_board(position: &Position) -> Option<String> {
    let choices_in = |row| (position.size().full_row() & !position.blocked.row(row)).count_ones();
    let boards: f64 = bits(position.empty_rows()).map(choices_in).map(f64::from).product();
    let seconds = boards / FASTEST_BOARDS;
    (seconds > LONGEST_UNANNOUNCED).then(|| {
        format!(
            "There are {} full boards, and going through all would take over {}.",
            roughly(boards),
            time_span(seconds)
        )
    })
}
