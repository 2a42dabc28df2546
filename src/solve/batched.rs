//! Backtracking without mispredicted branches, for boards of up to 32 columns.
//!
//! This is the textbook search on three bit masks, done for many boards at once. Each empty row has a *level*:
//! plain arrays of the partial boards that have reached it. One pass takes the lowest untried square of many
//! of them, a vector at a time. It keeps the boards with squares left, and appends the children that have a
//! square to try to the next level. The search goes down when that is full, and up when its own is nearly empty.

use super::grid::{BitGrid, QueenColumns};
use super::simd::{Backend, Kernel, Lanes, MOST_LANES};
use crate::board::bits;
use crate::cancel::Cancelled;

/// The widest board whose rows fit a lane.
pub(super) const WIDEST: usize = 32;
/// The most empty rows that can be listed. A board's path is two words of six columns each, and the last
/// row's column needs no room in it.
pub(super) const MOST_LISTED_ROWS: usize = 2 * COLUMNS_PER_WORD + 1;
const COLUMNS_PER_WORD: usize = 6;
const COLUMN_BITS: u32 = 5;
const COLUMN_MASK: u32 = (1 << COLUMN_BITS) - 1;

/// How many boards a pass works on at most. It is small enough for the busy levels to stay in the first cache.
const BATCH: usize = 256;
/// A level that is not yet full can gain a whole batch, and vectors are written past the last board.
const CAPACITY: usize = 2 * BATCH + 2 * MOST_LANES;
/// How many boards are visited between two reports.
const REPORT_EVERY: u64 = 1 << 20;

// The fields of a partial board, as indices. The first four are masks of columns in the level's row.
/// The safe squares that are yet to be tried.
const UNTRIED: usize = 0;
/// The columns that the queens above take.
const COLUMNS: usize = 1;
/// The squares that they attack along diagonals that run down to the left.
const LEFTWARD: usize = 2;
/// The squares that they attack along diagonals that run down to the right.
const RIGHTWARD: usize = 3;
/// The columns of the first six queens. Only a list needs the path.
const UPPER_PATH: usize = 4;
/// The columns of the next six queens.
const LOWER_PATH: usize = 5;
const FIELDS_TO_COUNT: usize = 4;
const FIELDS: usize = 6;

/// The partial boards that have reached one row, with an array for each field so that vectors can load them.
#[derive(Clone)]
#[repr(align(64))]
struct BatchLevel {
    fields: [[u32; CAPACITY]; FIELDS],
    len: usize,
}

/// A solution as a number that sorts as solutions do: the upper path, the lower path and the last row's
/// column, in 32 bits each.
type PackedSolution = u128;
const UPPER_PATH_SHIFT: u32 = 64;
const LOWER_PATH_SHIFT: u32 = 32;

/// The search's scratch space, which is kept from one grid to the next.
pub(super) struct BatchedSearch {
    backend: Backend,
    levels: Vec<BatchLevel>,
    found: Vec<PackedSolution>,
}

impl BatchedSearch {
    pub fn new(backend: Backend) -> Self {
        Self { backend, levels: Vec::new(), found: Vec::new() }
    }

    /// Counts the solutions. `report` hears how many more boards were visited, and can stop the count.
    pub fn count(
        &mut self,
        grid: &BitGrid,
        report: &mut dyn FnMut(u64) -> Result<(), Cancelled>,
    ) -> Result<u64, Cancelled> {
        self.backend.run(BatchedKernel::<false> { search: self, grid, report })
    }

    /// Visits the solutions in order, and returns how many boards that took. The grid must have at most
    /// [`MOST_LISTED_ROWS`] empty rows.
    pub fn list(&mut self, grid: &BitGrid, mut visit: impl FnMut(&QueenColumns)) -> u64 {
        let mut columns = grid.columns();
        let mut boards = 1;
        let Some(last_row) = bits(grid.empty_rows).last() else {
            visit(&columns);
            return boards;
        };
        let report = &mut |more| {
            boards += more;
            Ok(())
        };
        self.found.clear();
        // The search cannot fail, since this report never stops it.
        self.backend.run(BatchedKernel::<true> { search: self, grid, report }).ok();
        self.found.sort_unstable();
        for &solution in &self.found {
            for (depth, row) in bits(grid.empty_rows & !(1 << last_row)).enumerate() {
                let word_shift = if depth < COLUMNS_PER_WORD { UPPER_PATH_SHIFT } else { LOWER_PATH_SHIFT };
                let word = (solution >> word_shift) as u32;
                columns[row] = (word >> path_shift(depth) & COLUMN_MASK) as u8;
            }
            columns[last_row] = solution as u8;
            visit(&columns);
        }
        boards
    }
}

/// Where the column of the queen at this depth lies in its word of the path. Earlier queens are in higher bits.
fn path_shift(depth: usize) -> u32 {
    (COLUMNS_PER_WORD - 1 - depth % COLUMNS_PER_WORD) as u32 * COLUMN_BITS
}

/// The search of one grid. It returns the number of solutions, and with `LIST` it also adds them to `found`.
struct BatchedKernel<'a, const LIST: bool> {
    search: &'a mut BatchedSearch,
    grid: &'a BitGrid,
    report: &'a mut dyn FnMut(u64) -> Result<(), Cancelled>,
}

impl<const LIST: bool> Kernel for BatchedKernel<'_, LIST> {
    type Output = Result<u64, Cancelled>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self { search, grid, report } = self;
        let BatchedSearch { levels, found, .. } = search;
        let mut row_at_depth = [0; WIDEST];
        for (depth, row) in bits(grid.empty_rows).enumerate() {
            row_at_depth[depth] = row;
        }
        let Some(last) = grid.rows_left().checked_sub(1) else { return Ok(1) };
        reset_levels(levels, last, grid.open[row_at_depth[0]] as u32);

        let mut solutions = 0;
        let mut unreported_boards = 0;
        // Every level above `top` is empty for good, so `top` need not wait for a batch to fill.
        let mut top = 0;
        let mut depth = 0;
        loop {
            let len = levels[depth].len;
            if depth == last {
                solutions += take_solutions::<LIST>(&mut levels[last], found);
            } else if levels[depth + 1].len >= BATCH {
                depth += 1;
                continue;
            } else if len >= BATCH / 2 || (depth == top && len > 0) {
                let [parents, children, ..] = &mut levels[depth..] else { unreachable!() };
                let child_row = row_at_depth[depth + 1];
                let gap = (child_row - row_at_depth[depth]) as u32;
                let open = grid.open[child_row] as u32;
                unreported_boards += expand_batch::<L, LIST>(parents, children, depth, gap, open);
                if unreported_boards >= REPORT_EVERY {
                    report(std::mem::take(&mut unreported_boards))?;
                }
                continue;
            }
            // This level has too few boards for a pass.
            if depth > top {
                depth -= 1;
            } else if top < last {
                top += 1;
                depth = top;
            } else {
                report(unreported_boards)?;
                return Ok(solutions);
            }
        }
    }
}

/// Empties the levels down to `last`, and puts in the first one board, which has these squares to try.
#[inline(always)]
fn reset_levels(levels: &mut Vec<BatchLevel>, last: usize, untried: u32) {
    if levels.len() <= last {
        levels.resize(last + 1, BatchLevel { fields: [[0; CAPACITY]; FIELDS], len: 0 });
    }
    for level in levels.iter_mut() {
        level.len = 0;
    }
    let first = &mut levels[0];
    for field in &mut first.fields {
        field[0] = 0;
    }
    if untried != 0 {
        first.fields[UNTRIED][0] = untried;
        first.len = 1;
    }
}

/// Empties the last level, and returns how many boards it had. A board that reaches the last row with a
/// square left has exactly one, and so is a solution.
#[inline(always)]
fn take_solutions<const LIST: bool>(level: &mut BatchLevel, found: &mut Vec<PackedSolution>) -> u64 {
    let len = std::mem::take(&mut level.len);
    if LIST {
        let word = |field: usize, index: usize| u128::from(level.fields[field][index]);
        found.extend((0..len).map(|index| {
            word(UPPER_PATH, index) << UPPER_PATH_SHIFT
                | word(LOWER_PATH, index) << LOWER_PATH_SHIFT
                | u128::from(word(UNTRIED, index).trailing_zeros())
        }));
    }
    len as u64
}

/// Makes one pass: tries one square of each of the last [`BATCH`] parents, and returns how many those were.
/// The children's row is `gap` rows further down, and `open` has its open squares.
#[inline(always)]
fn expand_batch<L: Lanes, const LIST: bool>(
    parents: &mut BatchLevel,
    children: &mut BatchLevel,
    depth: usize,
    gap: u32,
    open: u32,
) -> u64 {
    let end = parents.len;
    let start = end.saturating_sub(BATCH);
    let mut parents_len = start;
    let mut children_len = children.len;
    let open = L::splat(open);
    let path_shift = path_shift(depth);
    // The lanes past the end get nothing to try, which keeps them out of both results.
    parents.fields[UNTRIED][end..end + L::WIDTH].fill(0);
    let mut index = start;
    while index < end {
        // These limits are never reached. They show the compiler that no access below needs a bounds check.
        index = index.min(CAPACITY - L::WIDTH);
        parents_len = parents_len.min(CAPACITY - L::WIDTH);
        children_len = children_len.min(CAPACITY - L::WIDTH);

        let mut parent = [L::splat(0); FIELDS];
        let fields = if LIST { FIELDS } else { FIELDS_TO_COUNT };
        for (value, field) in parent.iter_mut().zip(&parents.fields).take(fields) {
            *value = L::load(&field[index..]);
        }
        let queen = parent[UNTRIED].lowest_bit();
        let mut child = parent;
        child[COLUMNS] = parent[COLUMNS].or(queen);
        child[LEFTWARD] = parent[LEFTWARD].or(queen).shift_right(gap);
        child[RIGHTWARD] = parent[RIGHTWARD].or(queen).shift_left(gap);
        child[UNTRIED] = open.without(child[COLUMNS].or(child[LEFTWARD]).or(child[RIGHTWARD]));
        if LIST {
            let column = queen.bit_position().shift_left(path_shift);
            if depth < COLUMNS_PER_WORD {
                child[UPPER_PATH] = parent[UPPER_PATH].or(column);
            } else {
                child[LOWER_PATH] = parent[LOWER_PATH].or(column);
            }
        }
        parent[UNTRIED] = parent[UNTRIED].without(queen);

        // The boards with a square to try are packed side by side, in place of a branch for each. A lane past
        // the end has no queen, and a single lane is never past the end.
        let kept_parents = parent[UNTRIED].nonzero();
        let kept_children = child[UNTRIED].nonzero() & if L::WIDTH == 1 { 1 } else { queen.nonzero() };
        for field in 0..fields {
            parent[field].store_chosen(kept_parents, &mut parents.fields[field][parents_len..]);
            child[field].store_chosen(kept_children, &mut children.fields[field][children_len..]);
        }
        parents_len += kept_parents.count_ones() as usize;
        children_len += kept_children.count_ones() as usize;
        index += L::WIDTH;
    }
    parents.len = parents_len;
    children.len = children_len;
    (end - start) as u64
}
