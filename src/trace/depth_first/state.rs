//! The state of a depth-first search, and what can be read from it.

use std::marker::PhantomData;
use std::sync::Arc;

use super::arcs::Ac3;
use super::rule::{LEAST_CONSTRAINING, NextRow, RowDomain, Rule, SKIP_IDLE_ARCS};
use crate::board::{Attacks, Position, bits};
use crate::trace::row_scan::RowScan;
use crate::trace::start_position::StartPosition;
use crate::trace::tier::FinishedSubtree;
use crate::trace::{Counters, SearchProgress, Tuning};

/// One open call of the recursion, which fills one row.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub scan: RowScan,
    /// What the queens of the earlier calls attack.
    pub attacks: Attacks,
    /// The rows that deeper calls have to fill, one bit each.
    pub rows_below: u64,
    /// The number of steps that were taken before this call began.
    pub entered_at: u64,
    /// The counters just before this row's current queen was placed.
    pub before_queen: Counters,
    /// Where this call's subtrees begin in [`DepthFirst::finished`].
    pub first_subtree: usize,
}

impl Call {
    /// What is attacked while this call's queen stands.
    #[inline]
    pub fn attacks_with_queen(&self) -> Attacks {
        self.attacks.with(self.scan.square())
    }
}

/// Why a queen cannot stay. Each but the first has the row that she has failed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setback {
    /// She completed a solution, and the search goes on to the others.
    Solution,
    /// She left the row no square at all.
    NoSquare(usize),
    /// Every square that she left the row has had its turn.
    AllTried(usize),
}

/// What the innermost call does next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CallPhase {
    /// It tests a square.
    Test,
    /// It places a queen on the square that it has just found safe.
    Place,
    /// Its queen stands, and it checks an arc.
    Revise,
    /// Its queen stands, and it takes her back.
    TakeBack(Setback),
    /// Its queen stands, and it starts a call for this row.
    Descend(usize),
    /// It has no square left. It is popped only with the next step, so that it is shown until then.
    Return,
}

#[derive(Clone)]
pub struct DepthFirst<R> {
    pub(super) start: Arc<StartPosition>,
    /// The stack of the recursion, with the innermost call last.
    pub(super) calls: Vec<Call>,
    /// The subtrees that the open calls are done with.
    pub(super) finished: Vec<FinishedSubtree>,
    pub(super) arcs: Ac3,
    pub(super) is_least_constraining: bool,
    pub(super) skips_idle_arcs: bool,
    pub(super) phase: CallPhase,
    /// Why the last queen to be taken back could not stay.
    pub(super) last_setback: Setback,
    pub(super) progress: SearchProgress,
    rule: PhantomData<R>,
}

impl<R: Rule> DepthFirst<R> {
    /// Makes a search that has no call yet.
    pub(super) fn new(position: &Position, tuning: &Tuning) -> Self {
        Self {
            start: StartPosition::shared(position),
            calls: Vec::new(),
            finished: Vec::new(),
            arcs: Ac3::default(),
            is_least_constraining: R::LOOKS_AHEAD && tuning.is_on(&LEAST_CONSTRAINING),
            skips_idle_arcs: R::CHECKS_ARCS && tuning.is_on(&SKIP_IDLE_ARCS),
            phase: CallPhase::Test,
            last_setback: Setback::Solution,
            progress: SearchProgress::starting_from(position),
            rule: PhantomData,
        }
    }

    /// The columns of an empty row that are safe from these attacks, and that no arc has deleted.
    pub(super) fn domain(&self, row: usize, attacks: Attacks) -> u64 {
        let safe = self.start.safe_columns(row, attacks);
        if R::CHECKS_ARCS { safe & !self.arcs.deleted(row) } else { safe }
    }

    pub(super) fn domains(&self, rows: u64, attacks: Attacks) -> impl Iterator<Item = RowDomain> {
        bits(rows).map(move |row| RowDomain { row, columns: self.domain(row, attacks) })
    }

    /// The domain of each row that is empty now, from the top.
    pub(super) fn current_domains(&self) -> impl Iterator<Item = RowDomain> {
        match self.calls_with_queens().last() {
            Some(call) => self.domains(call.rows_below, call.attacks_with_queen()),
            None => self.domains(self.start.position.empty_rows(), Attacks::default()),
        }
    }

    /// The row that the rule would fill next, on the board as it stands.
    pub(super) fn next_row(&self) -> NextRow {
        R::next_row(self.current_domains(), self.start.side())
    }

    /// The squares that a row has left. A row with a queen has none.
    pub(super) fn current_domain(&self, row: usize) -> RowDomain {
        self.current_domains().find(|domain| domain.row == row).unwrap_or(RowDomain { row, columns: 0 })
    }

    /// The calls whose queens are on the board: all of them, or all but the innermost.
    pub(super) fn calls_with_queens(&self) -> &[Call] {
        match self.phase {
            CallPhase::Revise | CallPhase::TakeBack(_) | CallPhase::Descend(_) => &self.calls,
            CallPhase::Test | CallPhase::Place | CallPhase::Return => {
                &self.calls[..self.calls.len().saturating_sub(1)]
            }
        }
    }

    /// The row that will make the search back up, since it has no safe square that has yet to be tried.
    pub(super) fn dead_end(&self) -> Option<usize> {
        if self.progress.ending.is_some() {
            return None;
        }
        match self.phase {
            CallPhase::TakeBack(Setback::NoSquare(row)) => Some(row),
            CallPhase::Descend(row) if self.current_domain(row).size() == 0 => Some(row),
            CallPhase::Test | CallPhase::Return => {
                let scan = self.calls.last()?.scan;
                if scan.has_safe_square_left() { None } else { Some(scan.row) }
            }
            _ => None,
        }
    }

    /// Whether the step just taken was the first of this call.
    pub(super) fn has_just_entered(&self, call: &Call) -> bool {
        call.entered_at + 1 == self.progress.counters.steps()
    }
}
