//! One solution of an empty board of any size, in linear time.

use crate::board::Solution;
use crate::cancel::{Cancel, Cancelled};

/// The rows that are filled between two checks of the cancel flag.
const ROWS_PER_CHECK: usize = 1 << 16;
/// A row makes this many random tries for each column or row that it can pick from, up to the limits below.
const TRIES_PER_OPTION: usize = 4;
const MOST_FREE_COLUMN_TRIES: usize = 200;
const MOST_TRADE_TRIES: usize = 100_000;

/// Finds a solution by formula, or at random if there is a seed. `None` for the sizes that have no solution.
pub fn solution(side: usize, seed: Option<u64>, cancel: &Cancel) -> Result<Option<Solution>, Cancelled> {
    match seed {
        Some(seed) => at_random(side, seed, cancel),
        None => Ok(by_formula(side)),
    }
}

fn has_no_solution(side: usize) -> bool {
    matches!(side, 2 | 3)
}

/// The staircase of Hoffman, Loessi and Moore (1969): the even columns and then the odd ones, mended
/// where the size is 2 or 3 more than a multiple of 6.
fn by_formula(side: usize) -> Option<Solution> {
    if has_no_solution(side) {
        return None;
    }
    // The formula counts columns from 1, so its even columns are the odd indices.
    let mut even: Vec<u32> = (1..side as u32).step_by(2).collect();
    let mut odd: Vec<u32> = (0..side as u32).step_by(2).collect();
    if side % 6 == 2 {
        odd.swap(0, 1);
        odd[2..].rotate_left(1);
    } else if side % 6 == 3 {
        even.rotate_left(1);
        odd.rotate_left(2);
    }
    even.append(&mut odd);
    Some(Solution::from_indices(&even))
}

/// After Sosič and Gu (1994): nearly every row takes a random free column that is safe, and each of the
/// last few trades columns with a random row above. The same seed gives the same solution everywhere.
pub fn at_random(side: usize, seed: u64, cancel: &Cancel) -> Result<Option<Solution>, Cancelled> {
    if has_no_solution(side) {
        return Ok(None);
    }
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut board = PartialSolution::new(side);
        if board.try_to_fill(&mut random, cancel)? {
            return Ok(Some(Solution::from_indices(&board.columns)));
        }
    }
}

/// A board whose upper rows have queens that do not attack each other.
struct PartialSolution {
    /// The column of each filled row, and after those the free columns.
    columns: Vec<u32>,
    /// Which diagonals are taken, the rising ones first. At a bit each, a million rows fit the second cache.
    diagonals: Vec<u64>,
}

impl PartialSolution {
    fn new(side: usize) -> Self {
        Self { columns: (0..side as u32).collect(), diagonals: vec![0; (4 * side).div_ceil(64)] }
    }

    /// Fills the rows from the top, and returns false if one of them finds no place.
    fn try_to_fill(&mut self, random: &mut fastrand::Rng, cancel: &Cancel) -> Result<bool, Cancelled> {
        for row in 0..self.columns.len() {
            let is_placed = self.take_free_column(row, random) || self.trade(row, random);
            if !is_placed {
                return Ok(false);
            }
            if row.is_multiple_of(ROWS_PER_CHECK) {
                cancel.check()?;
            }
        }
        Ok(true)
    }

    /// The positions in `diagonals` of a square's two bits.
    fn diagonals_of(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.columns.len() + row - column as usize]
    }

    fn is_safe(&self, row: usize, column: u32) -> bool {
        let [rising, falling] =
            self.diagonals_of(row, column).map(|bit| self.diagonals[bit / 64] >> (bit % 64));
        (rising | falling) & 1 == 0
    }

    /// Takes a square's diagonals if they are free, and frees them if they are taken.
    fn toggle(&mut self, row: usize, column: u32) {
        for bit in self.diagonals_of(row, column) {
            self.diagonals[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Tries random free columns for this row, and returns whether one was safe.
    fn take_free_column(&mut self, row: usize, random: &mut fastrand::Rng) -> bool {
        let side = self.columns.len();
        let tries = (TRIES_PER_OPTION * (side - row)).min(MOST_FREE_COLUMN_TRIES);
        for _ in 0..tries {
            let pick = random.u32(row as u32..side as u32) as usize;
            if self.is_safe(row, self.columns[pick]) {
                self.columns.swap(row, pick);
                self.toggle(row, self.columns[row]);
                return true;
            }
        }
        false
    }

    /// Tries to give this row the column of a random row above, which gets a free column instead. Returns
    /// whether that worked.
    fn trade(&mut self, row: usize, random: &mut fastrand::Rng) -> bool {
        let tries = (TRIES_PER_OPTION * row).min(MOST_TRADE_TRIES);
        for _ in 0..tries {
            let other = random.u32(..row as u32) as usize;
            let free = self.columns[row];
            let taken = self.columns[other];
            // The two new squares share a diagonal exactly when the two old ones did.
            let apart = row - other != free.abs_diff(taken) as usize;
            if apart && self.is_safe(row, taken) && self.is_safe(other, free) {
                self.toggle(other, taken);
                self.toggle(other, free);
                self.toggle(row, taken);
                self.columns.swap(row, other);
                return true;
            }
        }
        false
    }
}
