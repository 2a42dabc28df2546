//! Compares the solutions of one size in a list with all that there are.

use std::ops::ControlFlow;

use super::seen::Seen;
use crate::board::{Arrangement, Labels, Position, Size, Square, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::Notation;
use crate::solve::{self, Engine, Selection};
use crate::words::{counted, grouped};

/// With more rows to fill, counting takes more than a few seconds, and no list within our limit is complete.
const MOST_ROWS_COUNTED: usize = 17;
const MOST_NAMED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    pub side: usize,
    /// Of the list's first board of this size.
    notation: Notation,
    pub found: u64,
    /// `None` for a board too large to count.
    pub total: Option<u64>,
    pub is_one_per_family: bool,
    /// The first of those missing.
    missing: Vec<Arrangement>,
    /// The one square that all the missing solutions use, and none of those found.
    pub unused: Option<Square>,
    /// Whether the report has counted wrong boards, which “4 of 4” alone might be taken for.
    is_beside_wrong: bool,
}

impl Coverage {
    pub(super) fn can_count(side: usize, position: Option<&Position>) -> bool {
        side <= MOST_ROWS_COUNTED
            || position.is_some_and(|position| side <= position.queens.len() + MOST_ROWS_COUNTED - 2)
    }

    pub(super) fn of(
        side: usize,
        position: Option<&Position>,
        notation: Notation,
        found: u64,
        seen: &Seen,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut coverage = Self {
            side,
            notation,
            found,
            total: None,
            is_one_per_family: false,
            missing: Vec::new(),
            unused: None,
            is_beside_wrong: false,
        };
        let Some(size) = Size::new(side).ok().filter(|_| Self::can_count(side, position)) else {
            return Ok(coverage);
        };
        let position = position.cloned().unwrap_or(Position::empty(size));
        let (all, families) = (Selection::all(&position), Selection::families(&position));
        let total = all.count(cancel)? as u64;
        coverage.total = Some(total);
        if found < total {
            solve::list(&all, &[], Engine::default(), cancel, |columns| {
                let solution = Arrangement::from_columns(columns);
                coverage.missing.extend((!seen.contains(&solution)).then_some(solution));
                let is_enough = coverage.missing.len() == MOST_NAMED.min((total - found) as usize);
                if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            // A family has at most eight members, and a lone solution shows no such intent.
            coverage.is_one_per_family = found > 1
                && 8 * found >= total
                && families.count(cancel)? == found.into()
                && has_every(&families, seen, cancel)?;
            coverage.unused = coverage.unused_square(&position, seen, cancel)?;
        }
        Ok(coverage)
    }

    pub(super) fn beside(self, wrong: u64) -> Self {
        Self { is_beside_wrong: wrong > 0, ..self }
    }

    /// The evidence is too thin if one is missing, or most are, or several squares would explain it.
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
            let mut is_unused = through.count(cancel)? == self.shortfall().into();
            solve::list(&through, &[], Engine::default(), cancel, |columns| {
                is_unused &= !seen.contains(&Arrangement::from_columns(columns));
                if is_unused { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            fitting.extend(is_unused.then_some(square));
        }
        Ok(fitting.pop().filter(|_| fitting.is_empty()))
    }

    pub(crate) fn labels(&self) -> Labels {
        self.notation.labels(self.side)
    }

    /// A solution on one line, counted as the list counts.
    pub(crate) fn spelt(&self, solution: &Arrangement) -> String {
        let (labels, mut queens): (_, Vec<_>) = (self.labels(), solution.queens().collect());
        let by_column = matches!(
            self.notation,
            Notation::List { by_column: true, .. } | Notation::Digits { by_column: true, .. }
        );
        if by_column || self.notation == Notation::ChessSquares {
            queens.sort_by_key(|queen| queen.column);
        }
        let word = |queen: Square| match self.notation {
            Notation::ChessSquares => labels.column_mark(queen.column) + &labels.row_mark(queen.row),
            _ if by_column => labels.row_mark(queen.row),
            _ => labels.column_mark(queen.column),
        };
        queens.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Says how to read [`Self::spelt`], unless the list itself is written so.
    pub(crate) fn legend(&self) -> Option<&'static str> {
        let is_own =
            matches!(self.notation, Notation::List { .. } | Notation::Digits { .. } | Notation::ChessSquares);
        (!is_own && !self.named().is_empty()).then_some("Each gives the column of every row, from the top.")
    }

    pub fn is_complete(&self) -> bool {
        self.total == Some(self.found)
    }

    /// How many are known to be missing, unless the list is one from each family.
    pub(crate) fn shortfall(&self) -> u64 {
        self.total.filter(|_| !self.is_one_per_family).map_or(0, |total| total - self.found)
    }

    pub fn sentence(&self, named: usize) -> String {
        let (side, found) = (grouped(self.side as u64), grouped(self.found));
        let Some(total) = self.total else {
            return format!(
                "Size {side}: {}. The board is too large to count them all, so the list cannot pass as complete.",
                counted(self.found, "different solution")
            );
        };
        let missing = match total - self.found {
            0 if total == 0 => return format!("Size {side}: there is no solution, so none is missing."),
            0 if self.is_beside_wrong => {
                return format!("Size {side}: {found} of {}. None is missing.", counted(total, "solution"));
            }
            0 => return format!("Size {side}: {found} of {found}. None is missing."),
            _ if self.is_one_per_family => "They are one from each family.".into(),
            1 => "This one is missing:".into(),
            count if count as usize > self.missing.len().min(named) => {
                format!("{} are missing, first these:", grouped(count))
            }
            count => format!("These {count} are missing:"),
        };
        format!("Size {side}: {found} of {}. {missing}", grouped(total))
    }

    /// The missing solutions that are worth showing.
    pub fn named(&self) -> &[Arrangement] {
        if self.is_one_per_family || self.total.is_none() { &[] } else { &self.missing }
    }
}

fn has_every(families: &Selection, seen: &Seen, cancel: &Cancel) -> Result<bool, Cancelled> {
    let mut has_every = true;
    solve::list(families, &[], Engine::default(), cancel, |columns| {
        let image =
            |symmetry: Symmetry| Arrangement::from_columns(&symmetry.of_columns(columns)[..columns.len()]);
        has_every = Symmetry::ALL.into_iter().any(|symmetry| seen.contains(&image(symmetry)));
        if has_every { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(has_every)
}
