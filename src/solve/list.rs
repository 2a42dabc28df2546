//! Lists solutions in ascending order, on all cores and in bounded memory.
//!
//! The top of the tree is walked in order and cut into *runs* of small subtrees. Workers solve the runs. Each
//! run has a channel for its solutions, and the caller's thread takes those channels from a queue, in the
//! order in which the runs were cut.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};

use super::batched::{self, BatchedSearch};
use super::engine::Engine;
use super::grid::{BitGrid, QueenColumns};
use super::selection::Selection;
use super::simd::Backend;
use super::tightest::TightestFirst;
use crate::board::Square;
use crate::cancel::{Cancel, Cancelled};

/// A subtree with this many rows left takes well under a millisecond.
const SUBTREE_ROWS: usize = batched::MOST_LISTED_ROWS - 1;
/// A run grows until it takes this many boards, which makes handing it over cheap beside solving it.
const BOARDS_PER_RUN: u64 = 200_000;
/// The most subtrees in a run.
const LONGEST_RUN: usize = 256;
/// Cutting a run stops after this many steps, since a large board can go for hours without a living subtree.
const MOST_STEPS_PER_RUN: usize = 16 * LONGEST_RUN;
/// Each worker holds a few runs' solutions, so more would break the promise of little memory.
const MOST_WORKERS: usize = 32;

/// The columns of a run's solutions, one solution after another.
type RunSolutions = Vec<u8>;

/// Visits each solution as the columns of its rows, counted from 0, leaving out those before `from`.
pub fn list(
    selection: &Selection,
    from: &[u8],
    engine: Engine,
    cancel: &Cancel,
    visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let root = BitGrid::new(&selection.position);
    let mut searched = root.clone();
    if selection.one_per_family && selection.position.is_empty() {
        // With its top queen in the right half, a solution comes after its mirror image.
        let left_half = u64::MAX >> (64 - root.side.div_ceil(2));
        searched.open[0] &= left_half;
    }
    let workers = if root.rows_left() <= SUBTREE_ROWS { 1 } else { engine.threads.get().min(MOST_WORKERS) };
    let (queue, runs) = mpsc::sync_channel(2 * workers);
    let cutter = Mutex::new(RunCutter::new(searched, from, queue));
    let stop = cancel.child();
    let is_wanted =
        |columns: &[u8]| columns >= from && (!selection.one_per_family || root.leads_family(columns));
    std::thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(|| solve_runs(&cutter, engine.backend, &stop, &is_wanted));
        }
        let result = match visit_runs(&runs, root.side, visit) {
            ControlFlow::Break(()) => Ok(()),
            ControlFlow::Continue(()) => cancel.check(),
        };
        stop.raise();
        // This frees a worker that is waiting for room in the queue.
        drop(runs);
        result
    })
}

/// Visits the solutions of each run in the queue, up to the first run that was cut short.
fn visit_runs(
    runs: &Receiver<Receiver<RunSolutions>>,
    side: usize,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for run in runs {
        let Ok(solutions) = run.recv() else { break };
        for columns in solutions.chunks_exact(side) {
            visit(columns)?;
        }
    }
    ControlFlow::Continue(())
}

/// A worker's loop, which cuts a run and solves it until there are no more.
fn solve_runs(
    cutter: &Mutex<RunCutter>,
    backend: Backend,
    stop: &Cancel,
    is_wanted: &impl Fn(&[u8]) -> bool,
) {
    let mut search = BatchedSearch::new(backend);
    let mut run_length = 1;
    loop {
        let run = cutter.lock().unwrap_or_else(PoisonError::into_inner).next_run(run_length, stop);
        let Some(run) = run else { return };
        let mut solutions = RunSolutions::new();
        let mut boards = 0;
        for grid in &run.subtrees {
            if stop.is_raised() {
                break;
            }
            let visit = |columns: &QueenColumns| {
                let columns = &columns[..grid.side];
                if is_wanted(columns) {
                    solutions.extend_from_slice(columns);
                }
            };
            boards += if grid.side <= batched::WIDEST {
                search.list(grid, visit)
            } else {
                TightestFirst::new(grid, backend).list(visit)
            };
        }
        run_length =
            if boards < BOARDS_PER_RUN { (run_length * 2).min(LONGEST_RUN) } else { run_length.div_ceil(2) };
        // A run that was cut short is never sent, so that the list ends before it rather than has a gap.
        if !stop.is_raised() {
            run.result.send(solutions).ok();
        }
    }
}

/// Subtrees that follow each other in the order of solutions, and where to send their solutions.
struct SubtreeRun {
    subtrees: Vec<BitGrid>,
    result: SyncSender<RunSolutions>,
}

/// Walks the top of the tree, and cuts it into runs.
struct RunCutter {
    /// The boards on the current path. In each, the top empty row keeps only the squares yet to be tried.
    path: Vec<BitGrid>,
    /// This is dropped after the last run, which is how the caller's thread learns of the end.
    queue: Option<SyncSender<Receiver<RunSolutions>>>,
}

impl RunCutter {
    /// Starts the walk at the subtree that holds `from`.
    fn new(root: BitGrid, from: &[u8], queue: SyncSender<Receiver<RunSolutions>>) -> Self {
        let mut path = vec![root];
        while let Some(grid) = path.last_mut()
            && grid.rows_left() > SUBTREE_ROWS
            && let Some(row) = grid.top_empty_row()
            && let Some(&column) = from.get(row)
        {
            let child = grid.with(Square::at(row, column.into()));
            let columns_to_the_right = u64::MAX << column << 1;
            grid.open[row] &= columns_to_the_right;
            path.push(child);
        }
        Self { path, queue: Some(queue) }
    }

    /// Cuts a run of at most `length` subtrees, and gives it its place in the queue. Waits while that is full.
    fn next_run(&mut self, length: usize, stop: &Cancel) -> Option<SubtreeRun> {
        if self.path.is_empty() || stop.is_raised() {
            self.queue = None;
            return None;
        }
        let (result, receiver) = mpsc::sync_channel(1);
        if self.queue.as_ref()?.send(receiver).is_err() {
            self.queue = None;
            return None;
        }
        Some(SubtreeRun { subtrees: self.next_subtrees(length), result })
    }

    fn next_subtrees(&mut self, length: usize) -> Vec<BitGrid> {
        let mut subtrees = Vec::new();
        for _ in 0..MOST_STEPS_PER_RUN {
            if subtrees.len() >= length {
                break;
            }
            let Some(grid) = self.path.last_mut() else { break };
            if grid.is_dead() {
                self.path.pop();
            } else if grid.rows_left() > SUBTREE_ROWS
                && let Some(row) = grid.top_empty_row()
            {
                let queen = Square::at(row, grid.open[row].trailing_zeros() as usize);
                let child = grid.with(queen);
                grid.close(queen);
                self.path.push(child);
            } else {
                subtrees.extend(self.path.pop());
            }
        }
        subtrees
    }
}
