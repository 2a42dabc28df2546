//! A search for any board up to 64×64 that always fills the row or column with the fewest open squares,
//! weighed by how often that line has failed (the dom/wdeg rule of Boussemart and others, 2004).
//!
//! Rows and columns are treated alike. Each is a *line* on one of two *axes*, with a bit mask of its open squares.

use std::ops::ControlFlow;

use super::grid::{BitGrid, QueenColumns};
use super::simd::{Backend, Kernel, Lanes};
use crate::board::{Size, Square, bits};

/// How many boards a caller should search between two checks of its cancel flag.
pub(super) const BOARDS_PER_CHECK: u64 = 1 << 14;

const SIDE: usize = Size::LARGEST;

// The axes, as indices.
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const AXES: usize = 2;

/// The low bits of a score, which say whose score it is: `axis * SIDE + line`.
const LINE_BITS: u32 = (AXES * SIDE - 1) as u32;

/// For a queen in each column, the columns that it attacks in each row from 63 above it to 63 below.
static ATTACKS: [[u64; 2 * SIDE]; SIDE] = {
    let mut table = [[0; 2 * SIDE]; SIDE];
    let mut column = 0;
    while column < SIDE {
        let mut row = 0;
        while row < 2 * SIDE - 1 {
            table[column][row] = Square::at(SIDE - 1, column).reach_in_row(row);
            row += 1;
        }
        column += 1;
    }
    table
};

/// A weight for each row and column. The search tries the heaviest square of a line first.
pub(super) type SquareWeights = [[f32; SIDE]; SIDE];

/// Why the search has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchStatus {
    /// Every solution has been visited.
    Exhausted,
    /// The visitor has seen enough.
    Stopped,
    /// The search has visited as many boards as it was allowed, and can go on.
    OutOfBoards,
}

/// A board on the current path.
#[derive(Clone)]
struct StackFrame {
    /// For each axis and line, a bit for each open square. The masks of filled lines mean nothing.
    open: [[u64; SIDE]; AXES],
    /// For each axis, a bit for each line without a queen.
    empty: [u64; AXES],
    /// The axis and number of the line being filled.
    axis: usize,
    line: usize,
    /// The squares of that line that are yet to be tried.
    untried: u64,
}

pub(super) struct TightestFirst {
    backend: Backend,
    frames: Vec<StackFrame>,
    /// How many frames are in use.
    depth: usize,
    /// Whether the root is a solution that is yet to be visited.
    solved_root: bool,
    columns: QueenColumns,
    /// For each axis and line, one more than the number of times that it has run out of squares.
    failures: [[f32; SIDE]; AXES],
    /// One over `failures`, so that scoring a line needs no division.
    inverse_failures: [[f32; SIDE]; AXES],
    /// Without weights, a line's squares are tried in order.
    weights: Option<Box<SquareWeights>>,
    boards_visited: u64,
}

impl TightestFirst {
    pub fn new(grid: &BitGrid, backend: Backend) -> Self {
        let mut search = Self {
            backend,
            frames: vec![StackFrame::root(grid); grid.rows_left() + 1],
            depth: 0,
            solved_root: grid.empty_rows == 0,
            columns: grid.columns(),
            failures: [[1.0; SIDE]; AXES],
            inverse_failures: [[1.0; SIDE]; AXES],
            weights: None,
            boards_visited: 0,
        };
        if !search.solved_root && !grid.is_dead() {
            search.restart(None);
        }
        search
    }

    /// Starts again from the top, remembering which lines have failed. The grid must not be dead or full.
    pub fn restart(&mut self, weights: Option<Box<SquareWeights>>) {
        let root = &mut self.frames[0];
        let mut best = u32::MAX;
        for axis in [ROWS, COLUMNS] {
            for line in bits(root.empty[axis]) {
                let open_squares = root.open[axis][line].count_ones();
                best = best.min(score(open_squares, self.inverse_failures[axis][line], axis, line));
            }
        }
        root.start_line(best);
        self.depth = 1;
        self.weights = weights;
    }

    /// Searches on for at most this many boards, and visits the solutions among them.
    pub fn advance(
        &mut self,
        boards: u64,
        visit: &mut dyn FnMut(&QueenColumns) -> ControlFlow<()>,
    ) -> SearchStatus {
        if std::mem::take(&mut self.solved_root) && visit(&self.columns).is_break() {
            return SearchStatus::Stopped;
        }
        let board_limit = self.boards_visited.saturating_add(boards);
        self.backend.run(TightestKernel { search: self, board_limit, visit })
    }

    /// Visits all solutions in order, and returns how many boards that took.
    pub fn list(mut self, visit: impl FnMut(&QueenColumns)) -> u64 {
        let mut found = Vec::new();
        self.advance(u64::MAX, &mut |columns| {
            found.push(*columns);
            ControlFlow::Continue(())
        });
        found.sort_unstable();
        found.iter().for_each(visit);
        self.boards_visited
    }
}

/// Scores a line, lower if it should be filled sooner.
///
/// The score is the bits of a float, since positive floats sort as their bits do. The line itself replaces
/// the lowest bits, so that one minimum finds both the best score and its line.
#[inline(always)]
fn score(open_squares: u32, inverse_failures: f32, axis: usize, line: usize) -> u32 {
    // 0, 1, 2 and 3 squares count as 0, 1, 9 and 17, so that a line with a single square goes well ahead.
    let score = ((8 * open_squares as i32 - 7).max(0) as f32 * inverse_failures).to_bits();
    score & !LINE_BITS | (axis * SIDE + line) as u32
}

/// The search's loop, which runs until `boards_visited` reaches `board_limit`.
struct TightestKernel<'a> {
    search: &'a mut TightestFirst,
    board_limit: u64,
    visit: &'a mut dyn FnMut(&QueenColumns) -> ControlFlow<()>,
}

impl Kernel for TightestKernel<'_> {
    type Output = SearchStatus;

    #[inline(always)]
    fn run<L: Lanes>(self) -> SearchStatus {
        let search = self.search;
        while search.depth > 0 {
            let [parent, child, ..] = &mut search.frames[search.depth - 1..] else { unreachable!() };
            if parent.untried == 0 {
                search.depth -= 1;
                continue;
            }
            if search.boards_visited >= self.board_limit {
                return SearchStatus::OutOfBoards;
            }
            search.boards_visited += 1;
            let queen = parent.take_square(search.weights.as_deref());
            search.columns[queen.row] = queen.column as u8;
            child.empty =
                [parent.empty[ROWS] & !(1 << queen.row), parent.empty[COLUMNS] & !(1 << queen.column)];
            if child.empty[ROWS] == 0 {
                if (self.visit)(&search.columns).is_break() {
                    return SearchStatus::Stopped;
                }
                continue;
            }
            let transposed = Square::at(queen.column, queen.row);
            let mut best = u32::MAX;
            for (axis, queen) in [queen, transposed].into_iter().enumerate() {
                best = best.min(child.narrow::<L>(parent, axis, queen, &search.inverse_failures[axis]));
            }
            child.start_line(best);
            if child.untried == 0 {
                let failures = &mut search.failures[child.axis][child.line];
                *failures += 1.0;
                search.inverse_failures[child.axis][child.line] = failures.recip();
            } else {
                search.depth += 1;
            }
        }
        SearchStatus::Exhausted
    }
}

impl StackFrame {
    fn root(grid: &BitGrid) -> Self {
        let mut root = Self {
            open: [grid.open, [0; SIDE]],
            empty: [grid.empty_rows, 0],
            axis: ROWS,
            line: 0,
            untried: 0,
        };
        for square in bits(grid.empty_rows).flat_map(|row| grid.squares_of(row)) {
            root.open[COLUMNS][square.column] |= 1 << square.row;
            root.empty[COLUMNS] |= 1 << square.column;
        }
        root
    }

    /// Makes the line that has this score the one to fill.
    #[inline(always)]
    fn start_line(&mut self, score: u32) {
        self.axis = score as usize / SIDE % AXES;
        self.line = score as usize % SIDE;
        self.untried = self.open[self.axis][self.line];
    }

    /// Takes the lines of one axis from `parent`, less what `queen` attacks, and returns their best score.
    /// For the columns, the queen must be transposed.
    #[inline(always)]
    fn narrow<L: Lanes>(
        &mut self,
        parent: &Self,
        axis: usize,
        queen: Square,
        inverse_failures: &[f32; SIDE],
    ) -> u32 {
        let before = &parent.open[axis];
        let after = &mut self.open[axis];
        let empty = self.empty[axis];
        let attacked = &ATTACKS[queen.column][SIDE - 1 - queen.row..][..SIDE];
        let mut best = u32::MAX;
        if L::WIDTH == 1 {
            for line in bits(empty) {
                after[line] = before[line] & !attacked[line];
                best = best.min(score(after[line].count_ones(), inverse_failures[line], axis, line));
            }
            return best;
        }
        // With vectors it is quicker to do every line than to pick out the empty ones.
        let mut counts = [0; SIDE];
        for line in 0..SIDE {
            after[line] = before[line] & !attacked[line];
            counts[line] = after[line].count_ones();
        }
        // The mask is taken in halves, so that this loop needs only 32-bit lanes.
        for (half, empty) in [empty as u32, (empty >> 32) as u32].into_iter().enumerate() {
            for offset in 0..32 {
                let line = 32 * half + offset;
                // This is all ones for a filled line, which gives it the worst score without a branch.
                let filled = (empty >> offset & 1).wrapping_sub(1);
                best = best.min(score(counts[line], inverse_failures[line], axis, line) | filled);
            }
        }
        best
    }

    /// Removes the next square to try from `untried`, and returns it.
    #[inline(always)]
    fn take_square(&mut self, weights: Option<&SquareWeights>) -> Square {
        let square = |bit| {
            if self.axis == ROWS { Square::at(self.line, bit) } else { Square::at(bit, self.line) }
        };
        let mut bit = self.untried.trailing_zeros() as usize;
        if let Some(weights) = weights {
            let weight = |bit| weights[square(bit).row][square(bit).column];
            bit = bits(self.untried)
                .fold(bit, |best, next| if weight(next) > weight(best) { next } else { best });
        }
        self.untried &= !(1 << bit);
        square(bit)
    }
}
