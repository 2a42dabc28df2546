//! The sentences that all strategies share.

use super::{Ending, Impasse, Search};
use crate::board::{Labels, Square};
use crate::words::{Caption, counted, grouped};

/// The last step in words, or nothing before the first.
pub fn step(search: &dyn Search, labels: Labels) -> Option<Caption> {
    search.progress().last.map(|step| search.narrate(step, labels))
}

/// How the search ended, once it has.
pub fn ending(search: &dyn Search, labels: Labels) -> Option<Caption> {
    let counters = search.counters();
    let position = search.position();
    let work = format!("It took {}.", search.work_done());
    Some(match search.progress().ending? {
        Ending::Exhausted if counters.steps() == 0 && counters.solutions == 0 => Caption::new(
            "This position has no solution.",
            labels.wording("Looking ahead shows that an empty <row> has no square left."),
        ),
        Ending::Exhausted if counters.steps() == 0 => Caption::new(
            "The queens given are a solution already.",
            labels.wording("There is no <row> left to search."),
        ),
        Ending::Exhausted if counters.solutions > 0 => Caption::new(
            format!("The search is finished: {} in all.", counted(counters.solutions, "solution")),
            work,
        ),
        Ending::Exhausted if position.is_empty() => Caption::new(
            format!("The search is finished: the {} board has no solution.", position.size()),
            work,
        ),
        Ending::Exhausted => Caption::new("The search is finished: this position has no solution.", work),
        Ending::Conflict => Caption::new(
            "Your queens attack each other.",
            labels.wording(
                "Only a local search can start from such a board, and only with one queen in every <row>.",
            ),
        ),
        Ending::FoundOne => Caption::new(
            "A solution: no queen is attacked.",
            format!("{work} This strategy stops at its first."),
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
    })
}

pub(super) fn test(search: &dyn Search, square: Square, labels: Labels) -> String {
    let name = labels.square(square);
    if search.position().blocked.contains(square) {
        return format!("{name} is blocked.");
    }
    attack(search, square, labels).unwrap_or_else(|| format!("{name} is safe."))
}

/// Which queen rules a square out, if one does.
pub(super) fn attack(search: &dyn Search, square: Square, labels: Labels) -> Option<String> {
    let (queen, line) = square.attacker_among(search.board().queens())?;
    Some(format!(
        "{} shares a {} with {}.",
        labels.square(square),
        labels.line(line),
        labels.attacker(queen, line)
    ))
}

/// Why a safe square is not the one that a walk along a row from the left comes to `next`.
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

pub(super) fn solution(search: &dyn Search, square: Square, labels: Labels) -> Caption {
    let columns: Vec<_> = search.board().queens().map(|queen| labels.column_mark(queen.column)).collect();
    Caption::new(
        format!(
            "A queen on {} completes solution {}.",
            labels.square(square),
            grouped(search.counters().solutions)
        ),
        labels.wording(&format!("Its <columns>, from the <top>: {}.", columns.join(" "))),
    )
}
