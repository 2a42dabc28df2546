//! Compares the solutions of one size in a list with all that there are.

use std::ops::ControlFlow;

use super::seen::Seen;
use super::tally::{BoardCounts, least_of_family};
use super::totals::{TotalsCache, countable};
use crate::board::{Arrangement, Labels, Position, Square, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::Notation;
use crate::solve::{self, Engine, Selection};

const MOST_NAMED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    pub side: usize,
    /// The notation of the list's first board of this size.
    notation: Notation,
    /// Whether `found` and `total` count families, as the task asks, and not solutions.
    pub counts_families: bool,
    pub found: u64,
    /// There is none for a board too large to count.
    pub total: Option<u64>,
    /// Whether a list that is compared with all solutions turns out to have one from each family.
    pub is_one_per_family: bool,
    /// The first of those missing.
    missing: Vec<Arrangement>,
    /// The one square that all the missing solutions use, and none of those found.
    pub unused: Option<Square>,
}

/// Whether every solution of a selection passes a test.
fn all_of(
    selection: &Selection,
    cancel: &Cancel,
    mut test: impl FnMut(&[u8]) -> bool,
) -> Result<bool, Cancelled> {
    let mut all_pass = true;
    solve::list(selection, &[], Engine::default(), cancel, |columns| {
        all_pass = test(columns);
        if all_pass { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(all_pass)
}

impl Coverage {
    pub(super) fn of(
        tally: &BoardCounts,
        position: Option<&Position>,

        totals: &mut TotalsCache,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut coverage = Self {
            side: tally.first.arrangement.side(),
            notation: tally.notation,
            counts_families: tally.families.is_some(),
            found: tally.found,
            total: None,
            is_one_per_family: false,
            missing: Vec::new(),
            unused: None,
        };
        let Some(position) = countable(coverage.side, position) else { return Ok(coverage) };
        let wanted = Selection { position, one_per_family: coverage.counts_families };
        let total = totals.of(&wanted, cancel)?;
        coverage.total = Some(total);
        if tally.found >= total {
            return Ok(coverage);
        }
        coverage.missing =
            first_missing(&wanted, tally, MOST_NAMED.min((total - tally.found) as usize), cancel)?;
        if !coverage.counts_families {
            coverage.is_one_per_family = has_one_per_family(&wanted.position, tally, total, totals, cancel)?;
            coverage.unused = coverage.unused_square(&wanted.position, &tally.seen, cancel)?;
        }
        Ok(coverage)
    }

    /// The square that explains the missing solutions. The evidence is too thin if only one is missing, if most are, or
    /// if several squares would explain it.
    fn unused_square(
        &self,
        position: &Position,
        seen: &Seen,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        if !(2..=self.found).contains(&self.shortfall()) {
            return Ok(None);
        }
        let is_shared =
            |queen: &Square| self.missing.iter().all(|missing| missing.queens().any(|own| own == *queen));
        let mut fitting = Vec::new();
        for square in self.missing[0].queens().filter(is_shared) {
            let mut through = Selection::all(position);
            through.position.queens.set(square, true);
            if through.count(cancel)? == self.shortfall().into()
                && all_of(&through, cancel, |columns| !seen.contains(&Arrangement::from_columns(columns)))?
            {
                fitting.push(square);
            }
        }
        Ok(if let [square] = fitting[..] { Some(square) } else { None })
    }

    pub(crate) fn labels(&self) -> Labels {
        self.notation.labels(self.side)
    }

    /// A solution on one line, counted as the list counts.
    pub(crate) fn spelt(&self, solution: &Arrangement) -> String {
        let labels = self.labels();
        let by_column = self.notation.lists_by_column();
        let mut queens: Vec<_> = solution.queens().collect();
        if by_column || self.notation == Notation::ChessSquares {
            queens.sort_unstable_by_key(|queen| queen.column);
        }
        let word = |queen: Square| {
            if self.notation == Notation::ChessSquares {
                labels.column_mark(queen.column) + &labels.row_mark(queen.row)
            } else if by_column {
                labels.row_mark(queen.row)
            } else {
                labels.column_mark(queen.column)
            }
        };
        queens.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Whether the list itself writes its boards as [`Self::spelt`] does.
    pub(crate) fn is_spelt_as_the_list(&self) -> bool {
        matches!(self.notation, Notation::List { .. } | Notation::Digits { .. } | Notation::ChessSquares)
    }

    pub fn is_complete(&self) -> bool {
        self.total == Some(self.found)
    }

    /// How many are known to be missing, unless the list is one from each family.
    pub(crate) fn shortfall(&self) -> u64 {
        if self.is_one_per_family { 0 } else { self.total.map_or(0, |total| total - self.found) }
    }

    /// The missing solutions that are worth showing.
    pub fn named(&self) -> &[Arrangement] {
        if self.is_one_per_family { &[] } else { &self.missing }
    }
}

fn first_missing(
    wanted: &Selection,
    tally: &BoardCounts,
    count: usize,
    cancel: &Cancel,
) -> Result<Vec<Arrangement>, Cancelled> {
    let mut missing = Vec::new();
    all_of(wanted, cancel, |columns| {
        let solution = Arrangement::from_columns(columns);
        let is_found = match &tally.families {
            Some(families) => families.contains(&least_of_family(columns)),
            None => tally.seen.contains(&solution),
        };
        if !is_found {
            missing.push(solution);
        }
        missing.len() < count
    })?;
    Ok(missing)
}

fn has_one_per_family(
    position: &Position,
    tally: &BoardCounts,
    solutions: u64,
    totals: &mut TotalsCache,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let families = Selection::families(position);
    // A family has at most eight members, and a lone solution shows no such intent.
    if tally.found < 2 || 8 * tally.found < solutions || totals.of(&families, cancel)? != tally.found {
        return Ok(false);
    }
    all_of(&families, cancel, |columns| {
        let image =
            |symmetry: Symmetry| Arrangement::from_columns(&symmetry.of_columns(columns)[..columns.len()]);
        Symmetry::ALL.into_iter().any(|symmetry| tally.seen.contains(&image(symmetry)))
    })
}
