//! Backtracking without mispredicted branches, for boards of up to 32 columns.
//!
//! Each row has plain arrays of partial boards. One pass takes the lowest untried square of all of
//! them, a vector at a time, keeps those with squares left, and appends the living children to the next
//! row's arrays. The search goes down when those are full, and up when its own are nearly empty.

use super::grid::{Columns, Grid};
use super::simd::{Backend, Kernel, Lanes, MOST_LANES};
use crate::board::bits;
use crate::cancel::Cancelled;

pub(super) const WIDEST: usize = 32;
/// A board's path is two words of six columns each; the last row's column needs no room.
pub(super) const MOST_LISTED_ROWS: usize = 2 * COLUMNS_PER_WORD + 1;
const COLUMNS_PER_WORD: usize = 6;
const COLUMN_BITS: u32 = 5;

/// How many boards a pass works on at most. Small enough for the busy rows to stay in the first cache.
const BATCH: usize = 256;
const ROOM: usize = 2 * BATCH + 2 * MOST_LANES;
/// How many boards are visited between two reports.
const REPORT_EVERY: u64 = 1 << 20;

#[derive(Clone)]
#[repr(align(64))]
struct Level {
    /// Indexed by the constants below.
    fields: [[u32; ROOM]; 6],
    len: usize,
}

const UNTRIED: usize = 0;
const COLUMNS: usize = 1;
const LEFTWARD: usize = 2;
const RIGHTWARD: usize = 3;
const PATH: usize = 4;

/// Scratch space, kept from one search to the next.
pub(super) struct Batches {
    backend: Backend,
    levels: Vec<Level>,
    /// The solutions found, each as its path and its last column, in a number that sorts as they do.
    found: Vec<u128>,
}

impl Batches {
    pub fn new(backend: Backend) -> Self {
        Self { backend, levels: Vec::new(), found: Vec::new() }
    }

    /// `report` hears how many more boards were visited, and can stop the count.
    pub fn count(
        &mut self,
        grid: &Grid,
        report: &mut dyn FnMut(u64) -> Result<(), Cancelled>,
    ) -> Result<u64, Cancelled> {
        self.backend.run(Descent::<false> { batches: self, grid, report })
    }

    /// Visits the solutions in order, and returns how many boards that took. The grid has at most
    /// [`MOST_LISTED_ROWS`] empty rows.
    pub fn list(&mut self, grid: &Grid, mut visit: impl FnMut(&Columns)) -> u64 {
        let (mut columns, mut boards) = (grid.columns(), 1);
        let Some(last_row) = bits(grid.empty_rows).last() else {
            visit(&columns);
            return boards;
        };
        let report = &mut |more| {
            boards += more;
            Ok(())
        };
        self.found.clear();
        self.backend.run(Descent::<true> { batches: self, grid, report }).ok();
        self.found.sort_unstable();
        for &found in &self.found {
            for (depth, row) in bits(grid.empty_rows & !(1 << last_row)).enumerate() {
                let word = (found >> if depth < COLUMNS_PER_WORD { 64 } else { 32 }) as u32;
                columns[row] = (word >> path_shift(depth) & 31) as u8;
            }
            columns[last_row] = found as u8;
            visit(&columns);
        }
        boards
    }
}

fn path_shift(depth: usize) -> u32 {
    (COLUMNS_PER_WORD - 1 - depth % COLUMNS_PER_WORD) as u32 * COLUMN_BITS
}

struct Descent<'a, const LIST: bool> {
    batches: &'a mut Batches,
    grid: &'a Grid,
    report: &'a mut dyn FnMut(u64) -> Result<(), Cancelled>,
}

impl<const LIST: bool> Kernel for Descent<'_, LIST> {
    type Output = Result<u64, Cancelled>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self { batches: Batches { levels, found, .. }, grid, report } = self;
        let mut rows = [0; WIDEST];
        bits(grid.empty_rows).enumerate().for_each(|(depth, row)| rows[depth] = row);
        let Some(last) = grid.rows_left().checked_sub(1) else { return Ok(1) };
        if levels.len() <= last {
            levels.resize(last + 1, Level { fields: [[0; ROOM]; 6], len: 0 });
        }
        levels.iter_mut().for_each(|level| level.len = 0);
        levels[0].fields.iter_mut().for_each(|field| field[0] = 0);
        levels[0].fields[UNTRIED][0] = grid.open[rows[0]] as u32;
        levels[0].len = usize::from(grid.open[rows[0]] != 0);

        let (mut total, mut visited) = (0, 0);
        // Every level above `top` is empty for good, so `top` has nothing to wait for.
        let (mut top, mut depth) = (0, 0);
        loop {
            let len = levels[depth].len;
            if depth == last {
                total += harvest::<LIST>(&mut levels[last], found);
            } else if levels[depth + 1].len >= BATCH {
                depth += 1;
                continue;
            } else if len >= BATCH / 2 || (depth == top && len > 0) {
                let [parents, children, ..] = &mut levels[depth..] else { unreachable!() };
                let (gap, open) = ((rows[depth + 1] - rows[depth]) as u32, grid.open[rows[depth + 1]] as u32);
                visited += pass::<L, LIST>(parents, children, depth, gap, open);
                if visited >= REPORT_EVERY {
                    report(std::mem::take(&mut visited))?;
                }
                continue;
            }
            if depth > top {
                depth -= 1;
            } else if top < last {
                (top, depth) = (top + 1, top + 1);
            } else {
                return report(visited).map(|()| total);
            }
        }
    }
}

/// A board that reaches the last row with a square left has exactly one, and is a solution.
#[inline(always)]
fn harvest<const LIST: bool>(level: &mut Level, found: &mut Vec<u128>) -> u64 {
    let len = std::mem::take(&mut level.len);
    if LIST {
        let word = |field: usize, index: usize| u128::from(level.fields[field][index]);
        found.extend((0..len).map(|index| {
            word(PATH, index) << 64
                | word(PATH + 1, index) << 32
                | u128::from(word(UNTRIED, index).trailing_zeros())
        }));
    }
    len as u64
}

/// Tries one square of each of the last [`BATCH`] parents. `open` is the children's row, `gap` rows down.
#[inline(always)]
fn pass<L: Lanes, const LIST: bool>(
    parents: &mut Level,
    children: &mut Level,
    depth: usize,
    gap: u32,
    open: u32,
) -> u64 {
    let (end, mut born) = (parents.len, children.len);
    let start = end.saturating_sub(BATCH);
    let mut kept = start;
    let (open, path_shift) = (L::splat(open), path_shift(depth));
    // The lanes past the end get nothing to try, which keeps them out of both results.
    parents.fields[UNTRIED][end..end + L::WIDTH].fill(0);
    let mut index = start;
    while index < end {
        // These never bind. They show the compiler that no access below needs a check of its own.
        (index, kept, born) =
            (index.min(ROOM - L::WIDTH), kept.min(ROOM - L::WIDTH), born.min(ROOM - L::WIDTH));
        let mut parent = [L::splat(0); 6];
        let fields = if LIST { 6 } else { PATH };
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
                child[PATH] = parent[PATH].or(column);
            } else {
                child[PATH + 1] = parent[PATH + 1].or(column);
            }
        }
        parent[UNTRIED] = parent[UNTRIED].without(queen);
        let staying = parent[UNTRIED].nonzero();
        let living = child[UNTRIED].nonzero() & if L::WIDTH == 1 { 1 } else { queen.nonzero() };
        for field in 0..fields {
            parent[field].store_chosen(staying, &mut parents.fields[field][kept..]);
            child[field].store_chosen(living, &mut children.fields[field][born..]);
        }
        kept += staying.count_ones() as usize;
        born += living.count_ones() as usize;
        index += L::WIDTH;
    }
    (parents.len, children.len) = (kept, born);
    (end - start) as u64
}
