//! The join for boards from 21×21, where few pairs of placements fit: it skips most pairs untested, and counts
//! those that fit one by one. A task is a few masks of even and of odd rows, with every mask of columns.
//!
//! `sliced` sorts one quarter's placements into a tree by the diagonals that they take. The listed placements
//! go down that tree in batches, as *candidates*. At each branch, `candidates` drops those that clash with the
//! whole branch. `join` tests the rest against the branch's own blocks of placements.

mod candidates;
mod join;
mod sliced;

use self::candidates::{Candidate, CandidateFilter, candidate};
use self::join::{BlockJoin, JoinBuffers};
use self::sliced::{KeyBranch, SlicedTree};
use super::class::ChoiceClass;
use super::join_method::{JoinMethod, JoinTask, PairCounts, chunk_ranges};
use super::lines::{LineMask, Lines};
use super::listed::{ListedQuarter, with_row_pairs};
use super::quarter::{DiagonalKey, Quarter};
use super::symmetry;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::simd::{Backend, MOST_LANES};

/// A task has this many masks of even rows, and of odd rows, so each list that it makes serves as many joins.
const TILE: usize = 8;
/// How many listed placements go down the tree together. More share a block's tables; fewer keep their
/// counts in the cache.
const BATCH: usize = 1 << 14;

pub(super) struct Tiles {
    backend: Backend,
    /// For each depth of the tree, a buffer for the candidates that reach it.
    candidates: Vec<Vec<Candidate>>,
    buffers: Box<JoinBuffers>,
}

/// What stays the same while one batch goes down the tree.
struct BatchJoin<'a> {
    listed: &'a ListedQuarter,
    /// The index of the listed placement that is the batch's candidate 0.
    batch_start: usize,
    sliced: &'a SlicedTree,
    counts: PairCounts<'a>,
    cancel: &'a Cancel,
}

impl JoinMethod for Tiles {
    const NAME: &'static str = "quarter-join-2";
    const STARTS_MIDWAY: bool = true;
    type Sliced = SlicedTree;

    fn new(backend: Backend) -> Self {
        Self { backend, candidates: Vec::new(), buffers: Box::new(JoinBuffers::EMPTY) }
    }

    fn tasks(lines: Lines, class: &ChoiceClass) -> Vec<JoinTask> {
        // As measured, a choice's time grows with about the square root of its pairs.
        let pairs: f64 = class.typical_joins.iter().map(|join| join.listed * join.sliced).sum();
        let cost_per_choice = pairs.sqrt();
        let mut tasks = Vec::new();
        for even_rows in chunk_ranges(class.even_masks.len(), TILE) {
            // The odd masks that can go with any of these even rows are the first `odd_masks` of the class.
            let highest_rank = lines.rank(class.even_masks[even_rows.end - 1]);
            let odd_masks = class
                .odd_masks
                .partition_point(|&mask| symmetry::may_be_greatest(lines, highest_rank, mask, mask));
            let even_column_masks: usize = class.even_masks[even_rows.clone()]
                .iter()
                .filter(|&&rows| lines.rank(rows) == rows)
                .map(|&rows| class.even_columns(lines, rows).len())
                .sum();
            for odd_rows in chunk_ranges(odd_masks, TILE) {
                let cost = cost_per_choice * (even_column_masks * odd_rows.len() * odd_masks) as f64;
                tasks.push(JoinTask {
                    even_rows: even_rows.clone(),
                    odd_rows,
                    odd_columns: 0..odd_masks,
                    cost,
                });
            }
        }
        tasks
    }

    fn slice(
        lines: Lines,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<SlicedTree, Cancelled> {
        SlicedTree::new(lines, quarter, light_rows, light_columns, cancel)
    }

    fn bytes(sliced: &SlicedTree) -> usize {
        sliced.bytes()
    }

    fn counts_width(sliced_masks: usize) -> usize {
        sliced_masks
    }

    fn join(
        &mut self,
        listed: &ListedQuarter,
        sliced: &SlicedTree,
        counts: PairCounts,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let listed_masks = counts.cells.len() / counts.width;
        let placements = listed.mask_ends[..listed_masks].last().copied().unwrap_or(0);
        if placements == 0 {
            return Ok(());
        }
        // The batches are of equal length, since a short last one would pay for all the tables of a full one.
        let batch_count = placements.div_ceil(BATCH);
        let batch_length = placements.div_ceil(batch_count);
        let mut join = BatchJoin { listed, batch_start: 0, sliced, counts, cancel };
        for batch in chunk_ranges(placements, batch_length) {
            self.start_batch(&listed.keys[batch.clone()]);
            join.batch_start = batch.start;
            self.descend(&mut join, &sliced.root, 0, batch.len())?;
        }
        Ok(())
    }
}

impl Tiles {
    /// Makes the placements with these keys the candidates at the root.
    fn start_batch(&mut self, keys: &[DiagonalKey]) {
        self.ensure_buffer(0);
        for (number, (slot, &key)) in (0..).zip(self.candidates[0].iter_mut().zip(keys)) {
            *slot = candidate(key, number);
        }
    }

    fn ensure_buffer(&mut self, depth: usize) {
        if self.candidates.len() == depth {
            // A whole vector may be written past the last candidate.
            self.candidates.push(vec![0; BATCH + MOST_LANES]);
        }
    }

    /// Joins the first `length` candidates at this depth with a branch and all that is below it.
    fn descend(
        &mut self,
        join: &mut BatchJoin,
        branch: &KeyBranch,
        depth: usize,
        length: usize,
    ) -> Result<(), Cancelled> {
        join.cancel.check()?;
        for index in branch.blocks.clone() {
            with_row_pairs!(join.listed, ROW_PAIRS => {
                self.backend.run_narrow(BlockJoin::<ROW_PAIRS> {
                    buffers: &mut self.buffers,
                    listed: join.listed,
                    batch_start: join.batch_start,
                    candidates: &self.candidates[depth][..length],
                    block: join.sliced.block(index),
                    counts: PairCounts { cells: join.counts.cells, width: join.counts.width },
                })
            });
        }
        for child in &branch.children {
            self.ensure_buffer(depth + 1);
            let (above, below) = self.candidates.split_at_mut(depth + 1);
            let filter =
                CandidateFilter { from: &above[depth][..length], to: &mut below[0], taken: child.taken };
            let kept = self.backend.run(filter);
            if kept > 0 {
                self.descend(join, child, depth + 1, kept)?;
            }
        }
        Ok(())
    }
}
