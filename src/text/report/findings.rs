//! The boards that are wrong or repeated, and the solutions that are missing.

use super::first_of;
use crate::check::{BoardFault, Coverage, FaultKind, Finding, FindingKind, Report};
use crate::message::{Message, message};
use crate::text::display_in_english;

display_in_english!(BoardFault);

impl BoardFault {
    /// It is a clause with no capital and no full stop, to follow a colon.
    pub(crate) fn message(&self) -> Message {
        let Self { side, labels, .. } = *self;
        let first = labels.first();
        let mark = |index: i64| (index + first as i64).to_string();
        match self.kind {
            FaultKind::OffBoard { row, column } => {
                let square = message!("name-of-square", row = mark(row), column = mark(column));
                message!("wrong-off-board", square, first, last = mark(side as i64 - 1))
            }
            FaultKind::FarOffBoard => {
                message!("wrong-far-off-board", first, last = mark(side as i64 - 1))
            }
            FaultKind::TwoQueensOn(square) => {
                message!("wrong-two-queens", square = labels.square_name(square))
            }
            FaultKind::Conflict { conflict, pairs: ..2 } => labels.conflict_clause(conflict),
            FaultKind::Conflict { conflict, pairs } => {
                message!("wrong-conflicts", conflict = labels.conflict_clause(conflict), pairs)
            }
            FaultKind::NoQueen => message!("wrong-no-queen"),
            FaultKind::TooFewQueens { queens, ref first_empty_rows } => {
                let lacking = side - queens;
                let rows = first_of(first_empty_rows.iter().map(|&row| labels.row_mark(row)), lacking);
                message!("wrong-too-few-queens", queens, side, lacking, rows)
            }
            FaultKind::OtherSize { wanted } => message!("wrong-size", side, wanted),
            FaultKind::LacksGivenQueen(square) => {
                message!("wrong-lacks-given", square = labels.square_name(square))
            }
            FaultKind::QueenOnBlocked(square) => {
                message!("wrong-on-blocked", square = labels.square_name(square))
            }
        }
    }
}

impl Finding {
    pub fn message(&self) -> Message {
        let board = self.place.board;
        let line = self.place.line.to_string();
        let original = self.original;
        let finding = match &self.kind {
            FindingKind::Wrong(fault) if fault.kind.is_against_the_position() => {
                message!("finding-ignores-position", board, line, fault = fault.message())
            }
            FindingKind::Wrong(fault) => message!("finding-wrong", board, line, fault = fault.message()),
            FindingKind::Repeat => message!("finding-repeat", board, line, original),
            FindingKind::SameFamily => message!("finding-same-family", board, line, original),
        };
        if self.alike == 0 {
            return finding;
        }
        finding.then(message!("finding-alike", count = self.alike))
    }
}

impl Report {
    /// Counts the boards that no finding stands for, if there are any.
    pub(super) fn more_findings(&self) -> Option<Message> {
        match (self.unnamed_wrong(), self.unnamed_repeats()) {
            (0, 0) => None,
            (wrong, 0) => Some(message!("finding-more-wrong", wrong)),
            (0, repeats) => Some(message!("finding-more-repeats", repeats)),
            (wrong, repeats) => Some(message!("finding-more-of-both", wrong, repeats)),
        }
    }

    /// Says how many of one size were found, and how many are missing. Some of those will follow it.
    pub fn coverage_message(&self, coverage: &Coverage) -> Message {
        let &Coverage { side: size, found, counts_families, .. } = coverage;
        let Some(total) = coverage.total else {
            return message!("coverage-uncounted", size, found, counts_families);
        };
        if total == 0 {
            return message!("coverage-no-solution", size);
        }
        let share = if counts_families {
            message!("coverage-of-families", size, found, total)
        } else if self.wrong > 0 && coverage.is_complete() {
            // Beside wrong boards, a bare "4 of 4" might be taken for their count.
            message!("coverage-of-solutions", size, found, total)
        } else {
            message!("coverage-of-all", size, found, total)
        };
        let count = total - found;
        let named = coverage.named().len().min(self.most_missing());
        share.then(if count == 0 {
            message!("coverage-none-missing")
        } else if coverage.is_one_per_family {
            message!("coverage-one-per-family")
        } else if count > named as u64 {
            message!("coverage-first-missing", count)
        } else {
            message!("coverage-missing", count)
        })
    }
}
