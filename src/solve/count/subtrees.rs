//! Counts any position by searching it, with one task for each way to place the next few queens.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use super::families::PositionSymmetries;
use crate::board::Square;
use crate::cancel::Cancelled;
use crate::solve::batched::{self, BatchedSearch};
use crate::solve::estimate::{self, RowPicker};
use crate::solve::grid::{BitGrid, QueenColumns};
use crate::solve::method::{CountMethod, ProgressMeter};
use crate::solve::selection::Selection;
use crate::solve::simd::Backend;
use crate::solve::tightest::{BOARDS_PER_CHECK, SearchStatus, TightestFirst};

/// The tree is cut at the first level that has this many boards, or has only [`FEWEST_ROWS`] rows left.
/// Checkpoints rest on both numbers.
const ENOUGH_TASKS: usize = 4096;
const FEWEST_ROWS: usize = 11;
/// The boards on each level of the tree that the estimate of a task's cost rests on.
const SAMPLED_BOARDS: usize = 500;

/// A queen that a task adds to the position. It is smaller than a [`Square`], since there are many tasks.
#[derive(Clone, Copy)]
struct TaskQueen {
    row: u8,
    column: u8,
}

pub(super) struct Subtrees {
    grid: BitGrid,
    one_per_family: bool,
    /// This is present if families are counted, and can be counted in bulk.
    symmetries: Option<PositionSymmetries>,
    backend: Backend,
    tasks: Vec<Vec<TaskQueen>>,
    boards_per_task: f64,
    /// The searches that no task is using, kept so that each task need not allocate its own.
    idle_searches: Mutex<Vec<BatchedSearch>>,
}

impl Subtrees {
    pub fn new(selection: &Selection, backend: Backend) -> Self {
        let grid = BitGrid::new(&selection.position);
        let next_row: RowPicker =
            if grid.side <= batched::WIDEST { BitGrid::top_empty_row } else { BitGrid::tightest_row };
        let tasks = cut_into_tasks(&grid, next_row);
        let boards_per_task = if tasks.len() > 1 {
            estimate::tree_size(&grid, next_row, SAMPLED_BOARDS).boards / tasks.len() as f64
        } else {
            1.0
        };
        let symmetries =
            if selection.one_per_family { PositionSymmetries::new(&selection.position) } else { None };
        Self {
            grid,
            one_per_family: selection.one_per_family,
            symmetries,
            backend,
            tasks,
            boards_per_task,
            idle_searches: Mutex::default(),
        }
    }

    fn is_selected(&self, columns: &QueenColumns) -> bool {
        !self.one_per_family || self.grid.leads_family(&columns[..self.grid.side])
    }

    /// Counts a subtree of a board that is too wide for the batched search.
    fn count_wide(&self, grid: &BitGrid, meter: &mut ProgressMeter) -> Result<u128, Cancelled> {
        let mut total = 0;
        let mut search = TightestFirst::new(grid, self.backend);
        loop {
            let status = search.advance(BOARDS_PER_CHECK, &mut |columns| {
                if self.is_selected(columns) {
                    total += 1;
                }
                ControlFlow::Continue(())
            });
            if status == SearchStatus::Exhausted {
                return Ok(total);
            }
            meter.add(BOARDS_PER_CHECK as f64)?;
        }
    }

    fn count_batched(
        &self,
        grid: &BitGrid,
        search: &mut BatchedSearch,
        meter: &mut ProgressMeter,
    ) -> Result<u128, Cancelled> {
        if !self.one_per_family {
            return count_in_bulk(grid, search, meter);
        }
        let is_top_row_filled = grid.empty_rows & 1 == 0;
        if let Some(symmetries) = &self.symmetries
            && is_top_row_filled
            && !grid.is_dead()
        {
            return count_families_in_bulk(grid, symmetries, search, meter);
        }
        count_matching(grid, search, meter, &|columns| self.is_selected(columns))
    }
}

impl CountMethod for Subtrees {
    fn name(&self) -> &'static str {
        "subtrees-1"
    }

    fn tasks(&self) -> usize {
        self.tasks.len()
    }

    fn cost(&self, _task: usize) -> f64 {
        self.boards_per_task
    }

    fn count(&self, task: usize, meter: &mut ProgressMeter) -> Result<u128, Cancelled> {
        let grid = with_queens(&self.grid, &self.tasks[task]);
        if grid.side > batched::WIDEST {
            return self.count_wide(&grid, meter);
        }
        let idle_searches = || self.idle_searches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut search = idle_searches().pop().unwrap_or_else(|| BatchedSearch::new(self.backend));
        let total = self.count_batched(&grid, &mut search, meter);
        idle_searches().push(search);
        total
    }
}

/// Goes down the tree a level at a time, and returns the queens that lead to each board of the last level.
fn cut_into_tasks(root: &BitGrid, next_row: RowPicker) -> Vec<Vec<TaskQueen>> {
    let mut tasks = vec![Vec::new()];
    let mut rows_left = root.rows_left();
    while rows_left > FEWEST_ROWS && tasks.len() < ENOUGH_TASKS {
        let mut children = Vec::new();
        for queens in &tasks {
            let grid = with_queens(root, queens);
            if grid.is_dead() {
                continue;
            }
            let Some(row) = next_row(&grid) else { continue };
            for square in grid.squares_of(row) {
                let queen = TaskQueen { row: square.row as u8, column: square.column as u8 };
                children.push([queens.as_slice(), &[queen]].concat());
            }
        }
        tasks = children;
        rows_left -= 1;
    }
    tasks
}

fn with_queens(grid: &BitGrid, queens: &[TaskQueen]) -> BitGrid {
    let mut grid = grid.clone();
    for queen in queens {
        grid.place(Square::at(queen.row.into(), queen.column.into()));
    }
    grid
}

/// Counts all the solutions without looking at them.
fn count_in_bulk(
    grid: &BitGrid,
    search: &mut BatchedSearch,
    meter: &mut ProgressMeter,
) -> Result<u128, Cancelled> {
    if grid.is_dead() {
        return Ok(0);
    }
    search.count(grid, &mut |boards| meter.add(boards as f64)).map(u128::from)
}

/// Counts the solutions in bulk, and takes off those that do not lead their families.
fn count_families_in_bulk(
    grid: &BitGrid,
    symmetries: &PositionSymmetries,
    search: &mut BatchedSearch,
    meter: &mut ProgressMeter,
) -> Result<u128, Cancelled> {
    let plan = symmetries.plan(grid);
    let mut total = count_in_bulk(&plan.counted, search, meter)?;
    for suspects in &plan.suspects {
        let is_left_out = |columns: &QueenColumns| {
            symmetries.first_to_exclude(&columns[..grid.side]) == Some(suspects.symmetry)
        };
        total -= count_matching(&suspects.grid, search, meter, &is_left_out)?;
    }
    Ok(total)
}

/// Looks at the solutions one by one, and counts those that match. The batched search can list only the last
/// rows, so the rows above those are filled here.
fn count_matching(
    grid: &BitGrid,
    search: &mut BatchedSearch,
    meter: &mut ProgressMeter,
    is_match: &impl Fn(&QueenColumns) -> bool,
) -> Result<u128, Cancelled> {
    if grid.is_dead() {
        return Ok(0);
    }
    let mut total = 0;
    if grid.rows_left() > batched::MOST_LISTED_ROWS
        && let Some(row) = grid.top_empty_row()
    {
        for queen in grid.squares_of(row) {
            total += count_matching(&grid.with(queen), search, meter, is_match)?;
        }
    } else {
        // Matches are hard to predict, so they are added without a branch.
        let boards = search.list(grid, |columns| total += u128::from(is_match(columns)));
        meter.add(boards as f64)?;
    }
    Ok(total)
}
