//! A search for any board up to 64×64 that always fills the row or column with the fewest open squares,
//! weighed by how often that line has failed (the dom/wdeg rule of Boussemart and others, 2004).

use std::ops::ControlFlow;

use super::grid::{Columns, Grid};
use super::simd::{Backend, Kernel, Lanes};
use crate::board::{Size, Square, bits};

const SIDE: usize = Size::LARGEST;

/// What a queen in each column attacks, from 63 rows above it to 63 below.
static REACH: [[u64; 2 * SIDE]; SIDE] = {
    let mut table = [[0; 2 * SIDE]; SIDE];
    let mut entry = 0;
    while entry < SIDE * (2 * SIDE - 1) {
        let (column, row) = (entry % SIDE, entry / SIDE);
        table[column][row] = Square::at(SIDE - 1, column).reach_in_row(row);
        entry += 1;
    }
    table
};

/// How much each square is favoured. The search tries the most favoured square of a line first.
pub(super) type Favour = [[f32; SIDE]; SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Exhausted,
    /// The visitor had seen enough.
    Stopped,
    OutOfBoards,
}

/// A board on the current path. Index 0 is for rows, 1 for columns.
#[derive(Clone)]
struct Frame {
    /// Right for the empty lines only.
    open: [[u64; SIDE]; 2],
    empty: [u64; 2],
    /// The line being filled, and its squares yet to try.
    axis: usize,
    line: usize,
    untried: u64,
}

pub(super) struct Tightest {
    backend: Backend,
    frames: Vec<Frame>,
    /// How many frames are in use.
    depth: usize,
    /// Whether the root is a solution that is yet to be visited.
    solved_root: bool,
    columns: Columns,
    failures: [[f32; SIDE]; 2],
    /// One over the failures, which is what each choice needs.
    ease: [[f32; SIDE]; 2],
    favour: Option<Box<Favour>>,
    boards: u64,
}

impl Tightest {
    pub fn new(grid: &Grid, backend: Backend) -> Self {
        let mut root =
            Frame { open: [grid.open, [0; SIDE]], empty: [grid.empty_rows, 0], axis: 0, line: 0, untried: 0 };
        for square in bits(grid.empty_rows).flat_map(|row| grid.squares_of(row)) {
            root.open[1][square.column] |= 1 << square.row;
            root.empty[1] |= 1 << square.column;
        }
        let mut search = Self {
            backend,
            frames: vec![root; grid.rows_left() + 1],
            depth: 0,
            solved_root: grid.empty_rows == 0,
            columns: grid.columns(),
            failures: [[1.0; SIDE]; 2],
            ease: [[1.0; SIDE]; 2],
            favour: None,
            boards: 0,
        };
        if !search.solved_root && !grid.is_dead() {
            search.restart(None);
        }
        search
    }

    /// Starts again from the top, remembering which lines have failed. The grid must not be dead or full.
    pub fn restart(&mut self, favour: Option<Box<Favour>>) {
        let root = &mut self.frames[0];
        let lines = (0..2).flat_map(|axis| bits(root.empty[axis]).map(move |line| (axis, line)));
        let score = |&(axis, line): &(usize, usize)| {
            score(root.open[axis][line].count_ones(), self.ease[axis][line], axis, line)
        };
        let (axis, line) = lines.min_by_key(score).unwrap_or_default();
        (root.axis, root.line, root.untried) = (axis, line, root.open[axis][line]);
        (self.depth, self.favour) = (1, favour);
    }

    /// Searches on for at most this many boards.
    pub fn go_on(&mut self, boards: u64, visit: &mut dyn FnMut(&Columns) -> ControlFlow<()>) -> Outcome {
        if std::mem::take(&mut self.solved_root) && visit(&self.columns).is_break() {
            return Outcome::Stopped;
        }
        self.backend.run(Stretch { until: self.boards.saturating_add(boards), search: self, visit })
    }

    /// Visits all solutions in order, and returns how many boards that took.
    pub fn list(mut self, visit: impl FnMut(&Columns)) -> u64 {
        let mut found = Vec::new();
        self.go_on(u64::MAX, &mut |columns| {
            found.push(*columns);
            ControlFlow::Continue(())
        });
        found.sort_unstable();
        found.iter().for_each(visit);
        self.boards
    }
}

/// Lower for a line that should be filled sooner. The line is in the lowest bits, so that one minimum
/// finds both; positive floats sort as their bits do.
#[inline(always)]
fn score(open: u32, ease: f32, axis: usize, line: usize) -> u32 {
    // A line with no square scores 0, and one with a single square far less than one with two.
    let score = ((8 * open as i32 - 7).max(0) as f32 * ease).to_bits();
    score & !127 | (axis * SIDE + line) as u32
}

struct Stretch<'a> {
    search: &'a mut Tightest,
    until: u64,
    visit: &'a mut dyn FnMut(&Columns) -> ControlFlow<()>,
}

impl Kernel for Stretch<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Outcome {
        let search = self.search;
        while search.depth > 0 {
            let [frame, below, ..] = &mut search.frames[search.depth - 1..] else { unreachable!() };
            if frame.untried == 0 {
                search.depth -= 1;
                continue;
            }
            if search.boards >= self.until {
                return Outcome::OutOfBoards;
            }
            search.boards += 1;
            let queen = frame.take_square(search.favour.as_deref());
            search.columns[queen.row] = queen.column as u8;
            below.empty = [frame.empty[0] & !(1 << queen.row), frame.empty[1] & !(1 << queen.column)];
            if below.empty[0] == 0 {
                if (self.visit)(&search.columns).is_break() {
                    return Outcome::Stopped;
                }
                continue;
            }
            let mut best = u32::MAX;
            for (axis, queen) in [queen, Square::at(queen.column, queen.row)].into_iter().enumerate() {
                best = best.min(below.narrow::<L>(frame, axis, queen, &search.ease[axis]));
            }
            let (axis, line) = (best as usize / SIDE % 2, best as usize % SIDE);
            (below.axis, below.line, below.untried) = (axis, line, below.open[axis][line]);
            if below.untried == 0 {
                search.failures[axis][line] += 1.0;
                search.ease[axis][line] = search.failures[axis][line].recip();
            } else {
                search.depth += 1;
            }
        }
        Outcome::Exhausted
    }
}

impl Frame {
    /// Takes the lines of one axis from `above`, less what `queen` attacks, and returns their best score.
    /// The queen is given as seen along that axis.
    #[inline(always)]
    fn narrow<L: Lanes>(&mut self, above: &Self, axis: usize, queen: Square, ease: &[f32; SIDE]) -> u32 {
        let (before, after, empty) = (&above.open[axis], &mut self.open[axis], self.empty[axis]);
        let reach = &REACH[queen.column][SIDE - 1 - queen.row..][..SIDE];
        let mut best = u32::MAX;
        if L::WIDTH == 1 {
            for line in bits(empty) {
                after[line] = before[line] & !reach[line];
                best = best.min(score(after[line].count_ones(), ease[line], axis, line));
            }
            return best;
        }
        // With vectors it is quicker to do every line than to pick out the empty ones.
        let mut counts = [0; SIDE];
        for line in 0..SIDE {
            after[line] = before[line] & !reach[line];
            counts[line] = after[line].count_ones();
        }
        for (half, empty) in [empty as u32, (empty >> 32) as u32].into_iter().enumerate() {
            for offset in 0..32 {
                let (line, filled) = (32 * half + offset, (empty >> offset & 1).wrapping_sub(1));
                best = best.min(score(counts[line], ease[line], axis, line) | filled);
            }
        }
        best
    }

    /// The next square to try.
    #[inline(always)]
    fn take_square(&mut self, favour: Option<&Favour>) -> Square {
        let square = |across| {
            if self.axis == 0 { Square::at(self.line, across) } else { Square::at(across, self.line) }
        };
        let mut across = self.untried.trailing_zeros() as usize;
        if let Some(favour) = favour {
            let favour = |across| favour[square(across).row][square(across).column];
            across = bits(self.untried)
                .fold(across, |best, next| if favour(next) > favour(best) { next } else { best });
        }
        self.untried &= !(1 << across);
        square(across)
    }
}
