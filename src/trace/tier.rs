//! The rows of a search tree along the current path, as a search describes them.

use super::row_scan::RowScan;
use crate::board::Square;

/// What became of a tested square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Rejected,
    /// Found safe, and about to get a queen.
    Safe,
    /// Its queen is on the board now.
    Standing,
    /// Its queen was placed, and what lies below is drawn or yet to come.
    Visited,
    /// Its queen was placed, and no other could follow.
    DeadEnd,
    Solution,
    /// Its subtree is finished, and held this much.
    Folded {
        placements: u64,
        solutions: u64,
    },
}

/// A finished subtree.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub column: usize,
    /// From the placement of its queen to the take-back, both included.
    pub steps: u64,
    pub placements: u64,
    pub solutions: u64,
}

/// The tested squares of one row on the current path, each with the step that shows it.
pub struct Tier(pub(super) Vec<(Square, Fate, Option<u64>)>);

impl Tier {
    /// The squares whose queens have been taken back, if the search is depth-first.
    pub fn tried(&self) -> impl Iterator<Item = Square> {
        let is_finished = |fate: &Fate| matches!(fate, Fate::DeadEnd | Fate::Solution | Fate::Folded { .. });
        self.0.iter().filter(move |(_, fate, _)| is_finished(fate)).map(|(square, ..)| *square)
    }

    /// A row of a depth-first search. `last` is the fate of the square tested last, if it is still open.
    pub(super) fn along(scan: RowScan, mut step: u64, finished: &[Branch], last: Option<Fate>) -> Self {
        let node = |column| {
            let branch = finished.iter().find(|branch| branch.column == column);
            let fate = match branch {
                Some(Branch { placements: 1, solutions: 0, .. }) => Fate::DeadEnd,
                Some(Branch { placements: 1, .. }) => Fate::Solution,
                Some(&Branch { placements, solutions, .. }) => Fate::Folded { placements, solutions },
                None => last.filter(|_| column + 1 == scan.tested).unwrap_or(Fate::Rejected),
            };
            let shown_at = step + if matches!(fate, Fate::Rejected | Fate::Safe) { 1 } else { 2 };
            step += 1 + branch.map_or(0, |branch| branch.steps);
            (Square::at(scan.row, column), fate, Some(shown_at))
        };
        Self(scan.columns().map(node).collect())
    }

    /// A row of a breadth-first search, where each safe square costs one step and is left for later.
    pub(super) fn queued(scan: RowScan, step: u64, is_last_row: bool, last: Option<Fate>) -> Self {
        let done =
            crate::board::bits(scan.open).filter(|column| column + usize::from(last.is_some()) < scan.tested);
        let branches: Vec<_> = done
            .map(|column| Branch { column, steps: 1, placements: 1, solutions: is_last_row.into() })
            .collect();
        let mut tier = Self::along(scan, step, &branches, last);
        tier.0
            .iter_mut()
            .filter(|(_, fate, _)| *fate == Fate::DeadEnd)
            .for_each(|(_, fate, _)| *fate = Fate::Visited);
        tier
    }

    /// A row of which only the queen is known.
    pub(super) fn through(queen: Square) -> Self {
        Self(vec![(queen, Fate::Standing, None)])
    }
}
