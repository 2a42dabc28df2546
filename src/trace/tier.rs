//! The rows of a search tree along the current path, as a search describes them.

use super::row_scan::RowScan;
use crate::board::{Square, bits};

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

/// One row on the current path.
#[derive(Default)]
pub struct Tier {
    /// The squares in the order tested, each with the step that shows it.
    pub(super) nodes: Vec<(Square, Fate, Option<u64>)>,
    /// How many of its squares the search has yet to test.
    pub(super) untested: usize,
}

impl Fate {
    /// Of a queen that has been taken back. The placements include her own.
    pub(super) fn of_subtree(placements: u64, solutions: u64) -> Self {
        match (placements, solutions) {
            (1, 0) => Self::DeadEnd,
            (1, _) => Self::Solution,
            _ => Self::Folded { placements, solutions },
        }
    }
}

impl Tier {
    /// The squares that have had a queen, and have none now.
    pub fn tried(&self) -> impl Iterator<Item = Square> {
        let is_finished = |fate: &Fate| !matches!(fate, Fate::Rejected | Fate::Safe | Fate::Standing);
        self.nodes.iter().filter(move |(_, fate, _)| is_finished(fate)).map(|(square, ..)| *square)
    }

    /// A row of a depth-first search. `last` is the fate of the square tested last, if it is still open.
    pub(super) fn along(scan: RowScan, mut step: u64, finished: &[Branch], last: Option<Fate>) -> Self {
        let columns: Vec<usize> = if scan.skips {
            let open = last.map(|_| scan.square().column);
            finished.iter().map(|branch| branch.column).chain(open).collect()
        } else {
            (0..scan.tested).collect()
        };
        let node = |column| {
            let branch = finished.iter().find(|branch| branch.column == column);
            let fate = match (branch, last) {
                (Some(branch), _) => Fate::of_subtree(branch.placements, branch.solutions),
                (None, Some(fate)) if column == scan.square().column => fate,
                (None, _) => Fate::Rejected,
            };
            let shown_at = step + if matches!(fate, Fate::Rejected | Fate::Safe) { 1 } else { 2 };
            step += 1 + branch.map_or(0, |branch| branch.steps);
            (Square::at(scan.row, column), fate, Some(shown_at))
        };
        Self { nodes: columns.into_iter().map(node).collect(), untested: scan.untested() }
    }

    /// A row of a breadth-first search, where each safe square costs one step and is left for later.
    pub(super) fn queued(scan: RowScan, step: u64, is_last_row: bool, last: Option<Fate>) -> Self {
        let done = bits(scan.open).filter(|column| column + usize::from(last.is_some()) < scan.tested);
        let branches: Vec<_> = done
            .map(|column| Branch { column, steps: 1, placements: 1, solutions: is_last_row.into() })
            .collect();
        let mut tier = Self::along(scan, step, &branches, last);
        for (_, fate, _) in &mut tier.nodes {
            if *fate == Fate::DeadEnd {
                *fate = Fate::Visited;
            }
        }
        tier
    }

    /// A row of which only the queen is known.
    pub(super) fn through(queen: Square) -> Self {
        Self { nodes: vec![(queen, Fate::Standing, None)], untested: 0 }
    }

    /// The same row, in a search that began this many steps earlier.
    pub(super) fn later_by(mut self, steps: u64) -> Self {
        for (.., step) in &mut self.nodes {
            *step = step.map(|step| step + steps);
        }
        self
    }
}
