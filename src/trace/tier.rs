//! The rows of a search tree along the current path, as a search describes them.

use super::row_scan::RowScan;
use crate::board::{Square, bits};

/// What became of a tested square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is attacked or blocked.
    Rejected,
    /// It was found safe, and is about to get a queen.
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

/// The work that was done below a queen that has been taken back.
#[derive(Clone, Copy)]
pub(super) struct FinishedSubtree {
    pub column: usize,
    /// The steps from the placement of its queen to her take-back, both included.
    pub steps: u64,
    pub placements: u64,
    pub solutions: u64,
}

/// A tested square in a [`Tier`].
#[derive(Clone, Copy)]
pub(super) struct TierNode {
    pub square: Square,
    pub fate: Fate,
    /// The step that shows it, if that is known.
    pub step: Option<u64>,
}

/// One row on the current path.
#[derive(Default)]
pub struct Tier {
    /// The squares in the order tested.
    pub(super) nodes: Vec<TierNode>,
    /// How many of its squares the search has yet to test.
    pub(super) untested: usize,
}

impl Fate {
    /// The fate of a queen that has been taken back. The placements include her own.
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
        self.nodes
            .iter()
            .filter(|node| !matches!(node.fate, Fate::Rejected | Fate::Safe | Fate::Standing))
            .map(|node| node.square)
    }

    /// A row of a depth-first search, whose scan began after `entered_at` steps. `current_fate` is that of the square
    /// tested last, unless the search is done with that square.
    pub(super) fn of_scan(
        scan: RowScan,
        entered_at: u64,
        finished: &[FinishedSubtree],
        current_fate: Option<Fate>,
    ) -> Self {
        let mut nodes = Vec::new();
        let mut steps_so_far = entered_at;
        for column in tested_columns(scan, finished, current_fate.is_some()) {
            let subtree = finished.iter().find(|subtree| subtree.column == column);
            let fate = match (subtree, current_fate) {
                (Some(subtree), _) => Fate::of_subtree(subtree.placements, subtree.solutions),
                (None, Some(fate)) if column == scan.square().column => fate,
                (None, _) => Fate::Rejected,
            };
            // A square that got a queen is shown by her placement, which follows its test.
            let tested_at = steps_so_far + 1;
            let shown_at =
                if matches!(fate, Fate::Rejected | Fate::Safe) { tested_at } else { tested_at + 1 };
            nodes.push(TierNode { square: Square::at(scan.row, column), fate, step: Some(shown_at) });
            steps_so_far = tested_at + subtree.map_or(0, |subtree| subtree.steps);
        }
        Self { nodes, untested: scan.untested() }
    }

    /// A row of a breadth-first search, where each safe square costs one step and is left for later.
    pub(super) fn of_breadth_first_scan(
        scan: RowScan,
        entered_at: u64,
        is_last_row: bool,
        current_fate: Option<Fate>,
    ) -> Self {
        let columns_done = if current_fate.is_some() { scan.tested - 1 } else { scan.tested };
        let solutions = if is_last_row { 1 } else { 0 };
        let copies: Vec<_> = bits(scan.open)
            .filter(|&column| column < columns_done)
            .map(|column| FinishedSubtree { column, steps: 1, placements: 1, solutions })
            .collect();
        let mut tier = Self::of_scan(scan, entered_at, &copies, current_fate);
        // A copy that waits in the queue has nothing below it yet, but is no dead end.
        for node in &mut tier.nodes {
            if node.fate == Fate::DeadEnd {
                node.fate = Fate::Visited;
            }
        }
        tier
    }

    /// A row of which only the queen is known.
    pub(super) fn of_queen(queen: Square) -> Self {
        Self { nodes: vec![TierNode { square: queen, fate: Fate::Standing, step: None }], untested: 0 }
    }

    /// The same row, in a search that began this many steps earlier.
    pub(super) fn later_by(mut self, steps: u64) -> Self {
        for node in &mut self.nodes {
            node.step = node.step.map(|step| step + steps);
        }
        self
    }
}

/// The columns that a scan has tested, in that order. `has_current` says that the last is not finished yet.
fn tested_columns(scan: RowScan, finished: &[FinishedSubtree], has_current: bool) -> Vec<usize> {
    if !scan.skips {
        return (0..scan.tested).collect();
    }
    let mut columns: Vec<_> = finished.iter().map(|subtree| subtree.column).collect();
    if has_current {
        columns.push(scan.square().column);
    }
    columns
}
