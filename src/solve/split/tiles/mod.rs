//! The join for larger boards, where few pairs of placements fit: it passes over most of them unseen, and
//! counts those that fit one by one. A task is a few sets of even and of odd rows, with every set of columns.
//!
//! A batch of listed placements is thinned out on its way down the tree of the sliced ones, and those that
//! reach a block are tested against it.

mod join;
mod sliced;

use self::join::{Join, Room, Thin, candidate};
use self::sliced::{Branch, Sliced};
use super::choice::Lines;
use super::cut::{Class, Counts, Cut, Task, pieces};
use super::listed::{Listed, with_pairs_of_rows};
use super::quarter::Quarter;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::simd::{Backend, MOST_LANES};

/// A task has this many sets of even rows, and of odd rows, so each list that it makes serves as many joins.
const TILE: usize = 8;
/// How many listed placements go down the tree together. More share a block's tables; fewer keep their
/// counts in the cache.
const BATCH: usize = 1 << 14;

pub(super) struct Tiles {
    backend: Backend,
    /// For each depth of the tree, the candidates that reach it.
    candidates: Vec<Vec<u32>>,
    room: Box<Room>,
}

struct Walk<'a> {
    listed: &'a Listed,
    /// The placement that the batch is numbered from.
    first: usize,
    sliced: &'a Sliced,
    counts: Counts<'a>,
    cancel: &'a Cancel,
}

impl Cut for Tiles {
    const NAME: &'static str = "quarter-join-2";
    const STARTS_MIDWAY: bool = true;
    type Sliced = Sliced;

    fn tasks(lines: Lines, class: &Class) -> Vec<Task> {
        // As measured, a choice's time grows with about the square root of its pairs.
        let each = class.lengths.iter().map(|(listed, sliced)| listed * sliced).sum::<f64>().sqrt();
        let mut tasks = Vec::new();
        for even_rows in pieces(class.even.len(), TILE) {
            let leader = lines.rank(class.even[even_rows.end - 1]);
            let odd_sets = class.odd.partition_point(|&set| lines.may_lead(leader, set, set));
            let leaders = class.even[even_rows.clone()].iter().filter(|&&rows| lines.rank(rows) == rows);
            let even_columns: usize = leaders.map(|&rows| class.even_columns(lines, rows).len()).sum();
            tasks.extend(pieces(odd_sets, TILE).map(|odd_rows| Task {
                cost: each * (even_columns * odd_rows.len() * odd_sets) as f64,
                even_rows: even_rows.clone(),
                odd_rows,
                odd_columns: 0..odd_sets,
            }));
        }
        tasks
    }

    fn slice(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Sliced, Cancelled> {
        Sliced::new(lines, quarter, rows, sets, cancel)
    }

    fn bytes(sliced: &Sliced) -> usize {
        sliced.bytes()
    }

    fn width(column_sets: usize) -> usize {
        column_sets
    }

    fn new(backend: Backend) -> Self {
        Self { backend, candidates: Vec::new(), room: Box::new(Room::EMPTY) }
    }

    fn join(
        &mut self,
        listed: &Listed,
        sliced: &Sliced,
        counts: Counts,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let length = listed.ends[..counts.cells.len() / counts.width].last().copied().unwrap_or(0);
        let mut walk = Walk { listed, first: 0, sliced, counts, cancel };
        // Of equal length, since a short last batch would pay for all the tables of a full one.
        for batch in pieces(length, length.div_ceil(length.div_ceil(BATCH).max(1)).max(1)) {
            self.make_room(0);
            for (number, (slot, &key)) in
                (0..).zip(self.candidates[0].iter_mut().zip(&listed.keys[batch.clone()]))
            {
                *slot = candidate(key, number);
            }
            walk.first = batch.start;
            self.descend(&mut walk, &sliced.root, 0, batch.len())?;
        }
        Ok(())
    }
}

impl Tiles {
    fn make_room(&mut self, depth: usize) {
        if self.candidates.len() == depth {
            self.candidates.push(vec![0; BATCH + MOST_LANES]);
        }
    }

    fn descend(
        &mut self,
        walk: &mut Walk,
        branch: &Branch,
        depth: usize,
        length: usize,
    ) -> Result<(), Cancelled> {
        walk.cancel.check()?;
        for block in branch.blocks.clone() {
            let (block, candidates) = (walk.sliced.block(block), &self.candidates[depth][..length]);
            let (room, listed, first) = (&mut *self.room, walk.listed, walk.first);
            let counts = Counts { cells: walk.counts.cells, width: walk.counts.width };
            with_pairs_of_rows!(listed, PAIRS => {
                self.backend.run_narrow(Join::<PAIRS> { room, listed, first, candidates, block, counts })
            });
        }
        for branch in &branch.branches {
            self.make_room(depth + 1);
            let (above, below) = self.candidates.split_at_mut(depth + 1);
            let thin = Thin { from: &above[depth][..length], to: &mut below[0], taken: branch.taken };
            match self.backend.run(thin) {
                0 => {}
                kept => self.descend(walk, branch, depth + 1, kept)?,
            }
        }
        Ok(())
    }
}
