//! The sentences that all strategies share.

use super::{Ending, Search};
use crate::board::{Labels, Square};
use crate::words::{Caption, counted, grouped};

/// The last step in words, or nothing before the first.
pub fn step(search: &dyn Search, labels: Labels) -> Option<Caption> {
    search.progress().last.map(|step| search.narrate(step, labels))
}

/// How the search ended, once it has.
pub fn ending(search: &dyn Search) -> Option<Caption> {
    let (counters, position) = (search.counters(), search.position());
    let work = match search.course() {
        Some(course) if search.population().is_some() => counted(course.moves, "crossover"),
        Some(course) if course.restarts > 0 => {
            format!("{} and {}", counted(course.moves, "move"), counted(course.restarts, "restart"))
        }
        Some(course) => counted(course.moves, "move"),
        None => {
            format!("{} and {}", counted(counters.tests, "test"), counted(counters.placements, "placement"))
        }
    };
    let work = format!("It took {work}.");
    Some(match search.progress().ending? {
        Ending::Exhausted if counters.steps() == 0 && counters.solutions == 0 => Caption::new(
            "This position has no solution.",
            "Looking ahead shows that an empty row has no square left.",
        ),
        Ending::Exhausted if counters.steps() == 0 => {
            Caption::new("The queens given are a solution already.", "There is no row left to search.")
        }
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
            "Only a local search can start from such a board, and only with one queen in every row.",
        ),
        Ending::FoundOne => Caption::new(
            "A solution: no queen is attacked.",
            format!("{work} This strategy stops at its first."),
        ),
        Ending::GaveUp => Caption::new(
            "The search gave up without a solution.",
            "That proves nothing: one may still exist.",
        ),
        Ending::Stuck => Caption::new(
            format!("The search is stuck with {}: no move leaves fewer.", pairs(search.attacking_pairs())),
            "That proves nothing. Another seed, sideways moves or restarts may get further.",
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
    Some(format!("{} shares a {} with {}.", labels.square(square), line.name(), labels.attacker(queen, line)))
}

/// Why a safe square is not the one that a walk along a row from the left comes to `next`.
pub(super) fn out_of_order(square: Square, next: Square, labels: Labels) -> Option<String> {
    if square.row != next.row {
        Some(format!("the search is in {}, which still has a square to try.", labels.row(next.row)))
    } else if square.column < next.column {
        Some(format!("{} has been tried already with these queens.", labels.square(square)))
    } else {
        (square != next)
            .then(|| "a row is tried from the left, and an untried safe square comes earlier.".into())
    }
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
        format!("Its columns, from the top: {}.", columns.join(" ")),
    )
}
