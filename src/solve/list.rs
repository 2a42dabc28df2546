//! Solutions in ascending order, found on all cores in bounded memory.
//!
//! The top of the tree is walked in order and cut into runs of small subtrees. Workers solve the runs,
//! and the caller's thread takes their results in the order in which the runs were cut.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};

use super::batched::{self, Batches};
use super::grid::{Columns, Grid};
use super::tightest::Tightest;
use super::{Engine, Selection};
use crate::board::Square;
use crate::cancel::{Cancel, Cancelled};

/// A subtree with this many rows left takes well under a millisecond.
const SUBTREE_ROWS: usize = batched::MOST_LISTED_ROWS - 1;
/// A run grows until it takes this many boards, which makes handing it over cheap beside solving it.
const BOARDS_PER_RUN: u64 = 200_000;
const LONGEST_RUN: usize = 256;
/// Each holds a few runs' solutions, so more would break the promise of little memory.
const MOST_WORKERS: usize = 32;

/// Visits each solution as the columns of its rows, counted from 0, leaving out those before `from`.
pub fn list(
    selection: &Selection,
    from: &[u8],
    engine: Engine,
    cancel: &Cancel,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let root = Grid::new(&selection.position);
    let mut searched = root.clone();
    if selection.one_per_family && selection.position.is_empty() {
        // With its top queen in the right half, a solution comes after its mirror image.
        searched.open[0] &= u64::MAX >> (64 - root.side.div_ceil(2));
    }
    let workers = if root.rows_left() <= SUBTREE_ROWS { 1 } else { engine.threads.get().min(MOST_WORKERS) };
    let (queue, runs) = mpsc::sync_channel(2 * workers);
    let (cutter, stop) = (Mutex::new(Cutter::new(searched, from, queue)), cancel.child());
    let keep = |columns: &[u8]| columns >= from && (!selection.one_per_family || root.leads_family(columns));
    std::thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(|| work(&cutter, engine, &stop, &keep));
        }
        let mut solutions = runs.into_iter().map_while(|run: Receiver<Vec<u8>>| run.recv().ok());
        let broke = solutions.any(|run| run.chunks_exact(root.side).try_for_each(&mut visit).is_break());
        let outcome = if broke { Ok(()) } else { cancel.check() };
        stop.raise();
        outcome
    })
}

fn work(cutter: &Mutex<Cutter>, engine: Engine, stop: &Cancel, keep: &impl Fn(&[u8]) -> bool) {
    let (mut batches, mut length) = (Batches::new(engine.backend), 1);
    loop {
        let Some((run, result)) = cutter.lock().unwrap_or_else(PoisonError::into_inner).cut(length, stop)
        else {
            return;
        };
        let (mut solutions, mut boards) = (Vec::new(), 0);
        for grid in &run {
            if stop.is_raised() {
                break;
            }
            let visit = |columns: &Columns| {
                if keep(&columns[..grid.side]) {
                    solutions.extend_from_slice(&columns[..grid.side]);
                }
            };
            boards += if grid.side <= batched::WIDEST {
                batches.list(grid, visit)
            } else {
                Tightest::new(grid, engine.backend).list(visit)
            };
        }
        length = if boards < BOARDS_PER_RUN { (length * 2).min(LONGEST_RUN) } else { length.div_ceil(2) };
        // A run that was cut short is never sent, so that the list ends before it rather than has a gap.
        if !stop.is_raised() {
            result.send(solutions).ok();
        }
    }
}

/// Walks the top of the tree.
struct Cutter {
    /// The boards on the current path, each with the squares of its top empty row yet to try.
    path: Vec<Grid>,
    /// Dropped at the end, which is how the caller's thread learns of it.
    queue: Option<SyncSender<Receiver<Vec<u8>>>>,
}

impl Cutter {
    fn new(root: Grid, from: &[u8], queue: SyncSender<Receiver<Vec<u8>>>) -> Self {
        let mut path = vec![root];
        while let Some(grid) = path.last_mut().filter(|grid| grid.rows_left() > SUBTREE_ROWS)
            && let Some(row) = grid.top_empty_row()
            && let Some(&column) = from.get(row)
        {
            let below = grid.with(Square::at(row, column.into()));
            grid.open[row] &= u64::MAX << column << 1;
            path.push(below);
        }
        Self { path, queue: Some(queue) }
    }

    /// The next `length` subtrees, or fewer, and where to send their solutions.
    fn cut(&mut self, length: usize, stop: &Cancel) -> Option<(Vec<Grid>, SyncSender<Vec<u8>>)> {
        let (sender, receiver) = mpsc::sync_channel(1);
        if self.path.is_empty() || stop.is_raised() || self.queue.as_ref()?.send(receiver).is_err() {
            self.queue = None;
            return None;
        }
        let mut run = Vec::new();
        // Bounded, since a large board can go for hours without a living subtree.
        for _ in 0..16 * LONGEST_RUN {
            let Some(grid) = self.path.last_mut().filter(|_| run.len() < length) else { break };
            match grid.top_empty_row() {
                _ if grid.is_dead() => drop(self.path.pop()),
                Some(row) if grid.rows_left() > SUBTREE_ROWS => {
                    let queen = Square::at(row, grid.open[row].trailing_zeros() as usize);
                    let below = grid.with(queen);
                    grid.open[row] &= !(1 << queen.column);
                    self.path.push(below);
                }
                _ => run.extend(self.path.pop()),
            }
        }
        Some((run, sender))
    }
}
