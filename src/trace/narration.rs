//! The sentences that all strategies share.

use super::{Ending, Impasse, Search};
use crate::board::{Labels, Position, Square};
use crate::words::{Caption, counted, grouped};

/// The last step in words, or nothing before the first.
pub fn step(search: &dyn Search, labels: Labels) -> Option<Caption> {
    search.progress().last.map(|step| search.narrate(step, labels))
}

/// How the search ended, once it has.
pub fn ending(search: &dyn Search, labels: Labels) -> Option<Caption> {
    let caption = match search.progress().ending? {
        Ending::Exhausted => exhausted(search, labels),
        Ending::Conflict => Caption::new(
            "The given queens attack each other.",
            labels.wording(
                "Only a local search can start from such a board, and only with one queen in every <row>.",
            ),
        ),
        Ending::FoundOne => Caption::new(
            "A solution: no queen is attacked.",
            format!("It took {}. This strategy stops at its first solution.", search.work_done()),
        ),
        Ending::GaveUp => Caption::new(
            "The search gave up without a solution.",
            "That proves nothing: one may still exist.",
        ),
        Ending::Stuck(Impasse::LocalMinimum) => Caption::new(
            format!("The search is stuck in a local minimum, with {}.", pairs(search.attacking_pairs())),
            "Every move leaves more. Another seed, or restarts, may get further.",
        ),
        Ending::Stuck(Impasse::Plateau) => Caption::new(
            format!("The search is stuck on a plateau, with {}.", pairs(search.attacking_pairs())),
            "The best move leaves as many. Sideways moves, or restarts, may get further.",
        ),
        Ending::FrontierFull { limit } => Caption::new(
            format!("The search stopped: more than {} boards are waiting.", grouped(limit)),
            "That is its limit. Try a smaller board, or backtracking, which keeps only one.",
        ),
    };
    Some(caption)
}

/// The ending of a search that has tried every possibility.
fn exhausted(search: &dyn Search, labels: Labels) -> Caption {
    let counters = search.counters();
    if counters.steps() == 0 && counters.solutions == 0 {
        return Caption::new(
            "This position has no solution.",
            labels.wording("Looking ahead shows that an empty <row> has no square left."),
        );
    }
    if counters.steps() == 0 {
        return Caption::new(
            "The queens given are a solution already.",
            labels.wording("There is no <row> left to search."),
        );
    }
    let result = if counters.solutions > 0 {
        format!("{} in all", counted(counters.solutions, "solution"))
    } else if search.position().is_empty() {
        format!("the {} board has no solution", search.position().size())
    } else {
        "this position has no solution".into()
    };
    Caption::new(format!("The search is finished: {result}."), format!("It took {}.", search.work_done()))
}

/// What the test of a square on this board finds.
pub(super) fn test(board: &Position, square: Square, labels: Labels) -> String {
    let name = labels.square(square);
    if board.blocked.contains(square) {
        return format!("{name} is blocked.");
    }
    attack(board, square, labels).unwrap_or_else(|| format!("{name} is safe."))
}

/// Which queen rules a square out, if one does.
pub(super) fn attack(board: &Position, square: Square, labels: Labels) -> Option<String> {
    let (queen, line) = square.attacker_among(board.queens())?;
    Some(format!(
        "{} shares a {} with {}.",
        labels.square(square),
        labels.line(line),
        labels.attacker(queen, line)
    ))
}

/// Why a safe square does not get the queen, when a scan from the left gives her to `next`.
pub(super) fn out_of_order(square: Square, next: Square, labels: Labels) -> Option<String> {
    if square.row != next.row {
        Some(format!("the search is in {}, which still has a square to try.", labels.row(next.row)))
    } else if square.column < next.column {
        Some(tried_already(square, labels))
    } else if square != next {
        Some(labels.wording("a <row> is tried from the <left>, and an untried safe square comes earlier."))
    } else {
        None
    }
}

pub(super) fn tried_already(square: Square, labels: Labels) -> String {
    format!("{} has been tried already with these queens.", labels.square(square))
}

pub(super) fn pairs(count: impl Into<u128>) -> String {
    counted(count, "attacking pair")
}

pub(super) fn place(square: Square, labels: Labels) -> String {
    format!("A queen is placed on {}.", labels.square(square))
}

/// The caption for the queen on `square`, who has made this board the solution with this number.
pub(super) fn solution(board: &Position, number: u64, square: Square, labels: Labels) -> Caption {
    let columns: Vec<_> = board.queens().map(|queen| labels.column_mark(queen.column)).collect();
    Caption::new(
        format!("A queen on {} completes solution {}.", labels.square(square), grouped(number)),
        labels.wording(&format!("Its <columns>, from the <top>: {}.", columns.join(" "))),
    )
}
