//! One solution of an empty board of any size, in linear time.

use crate::board::Solution;
use crate::cancel::{Cancel, Cancelled};

/// By formula, or at random if there is a seed. `None` for the sizes that have no solution.
pub fn solution(side: usize, seed: Option<u64>, cancel: &Cancel) -> Result<Option<Solution>, Cancelled> {
    seed.map_or_else(|| Ok(by_formula(side)), |seed| at_random(side, seed, cancel))
}

/// The staircase of Hoffman, Loessi and Moore (1969): the even columns and then the odd ones, mended
/// where the size is 2 or 3 more than a multiple of 6.
fn by_formula(side: usize) -> Option<Solution> {
    if matches!(side, 2 | 3) {
        return None;
    }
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
    if matches!(side, 2 | 3) {
        return Ok(None);
    }
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut board =
            Board { columns: (0..side as u32).collect(), diagonals: vec![0; (4 * side).div_ceil(64)] };
        let mut row = 0;
        while row < side && (board.take_free_column(row, &mut random) || board.trade(row, &mut random)) {
            if row.is_multiple_of(1 << 16) {
                cancel.check()?;
            }
            row += 1;
        }
        if row == side {
            return Ok(Some(Solution::from_indices(&board.columns)));
        }
    }
}

struct Board {
    /// Below the filled rows, the free columns.
    columns: Vec<u32>,
    /// A bit for each, which keeps a million rows' worth in the second cache.
    diagonals: Vec<u64>,
}

impl Board {
    fn diagonals_of(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.columns.len() + row - column as usize]
    }

    fn is_safe(&self, row: usize, column: u32) -> bool {
        let [rising, falling] =
            self.diagonals_of(row, column).map(|bit| self.diagonals[bit / 64] >> (bit % 64));
        (rising | falling) & 1 == 0
    }

    fn toggle(&mut self, row: usize, column: u32) {
        self.diagonals_of(row, column)
            .into_iter()
            .for_each(|bit| self.diagonals[bit / 64] ^= 1 << (bit % 64));
    }

    fn take_free_column(&mut self, row: usize, random: &mut fastrand::Rng) -> bool {
        let side = self.columns.len();
        let mut picks =
            (0..(4 * (side - row)).min(200)).map(|_| random.u32(row as u32..side as u32) as usize);
        let Some(pick) = picks.find(|&pick| self.is_safe(row, self.columns[pick])) else { return false };
        self.columns.swap(row, pick);
        self.toggle(row, self.columns[row]);
        true
    }

    fn trade(&mut self, row: usize, random: &mut fastrand::Rng) -> bool {
        for _ in 0..(4 * row).min(100_000) {
            let other = random.u32(..row as u32) as usize;
            let (free, taken) = (self.columns[row], self.columns[other]);
            // The two new squares share a diagonal exactly when the two old ones did.
            let apart = row - other != free.abs_diff(taken) as usize;
            if apart && self.is_safe(row, taken) && self.is_safe(other, free) {
                [(other, taken), (other, free), (row, taken)]
                    .into_iter()
                    .for_each(|(row, column)| self.toggle(row, column));
                self.columns.swap(row, other);
                return true;
            }
        }
        false
    }
}
