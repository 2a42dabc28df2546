//! Spreads the queens thinly over the open squares, so that each empty row and column holds one and no
//! diagonal more than one (by iterative scaling, after Sinkhorn).
//!
//! Where that works, it shows which squares a solution is likely to use. Where it cannot, the scaling
//! runs away, and the direction in which it runs is a proof that there is no solution. That settles
//! positions, such as large blocked rectangles, that fail for lack of room and that no search can finish.

use super::grid::BitGrid;
use super::tightest::SquareWeights;
use crate::board::{Size, Square, bits};

const SIDE: usize = Size::LARGEST;

// The kinds of line, as indices.
const ROW: usize = 0;
const COLUMN: usize = 1;
const RISING: usize = 2;
const FALLING: usize = 3;
const KINDS: usize = 4;

/// A share never falls below this, so that it can grow again.
const SMALLEST_SHARE: f64 = 1e-100;
/// Prices are multiplied by this and cut to integers, so that a proof has no rounding errors.
const PRICE_SCALE: f64 = 1e6;

/// A value for each kind of line, and each line of that kind.
type PerLine<T> = [[T; 2 * SIDE]; KINDS];
/// The number of a square's line of each kind.
type SquareLines = [u8; KINDS];

pub(super) struct Relaxation {
    /// The open squares, row by row.
    squares: Vec<SquareLines>,
    /// For each open square, the fraction of a queen that stands on it.
    shares: Vec<f64>,
    /// The logarithm of what each line's shares have been divided by.
    prices: PerLine<f64>,
}

impl Relaxation {
    /// The grid must not be dead.
    pub fn new(grid: &BitGrid) -> Self {
        let squares: Vec<_> =
            bits(grid.empty_rows).flat_map(|row| grid.squares_of(row)).map(lines_of).collect();
        Self { shares: vec![1.0; squares.len()], squares, prices: [[0.0; 2 * SIDE]; KINDS] }
    }

    /// Scales for some more rounds, and returns whether they prove that there is no solution.
    pub fn refutes_within(&mut self, rounds: usize) -> bool {
        let before = self.prices;
        for _ in 0..rounds {
            for kind in [FALLING, RISING, COLUMN, ROW] {
                self.scale(kind);
            }
        }
        let mut rises = [[0; 2 * SIDE]; KINDS];
        for kind in 0..KINDS {
            for (line, rise) in rises[kind].iter_mut().enumerate() {
                *rise = ((self.prices[kind][line] - before[kind][line]) * PRICE_SCALE) as i64;
            }
        }
        self.is_refuted_by(rises)
    }

    /// The squares' shares, as weights for the search.
    pub fn weights(&self) -> Box<SquareWeights> {
        let mut weights = Box::new([[0.0; SIDE]; SIDE]);
        for (square, &share) in self.squares.iter().zip(&self.shares) {
            weights[usize::from(square[ROW])][usize::from(square[COLUMN])] = share as f32;
        }
        weights
    }

    /// Scales the shares on each line of one kind, so that they add up to one queen, or at most one on a diagonal.
    fn scale(&mut self, kind: usize) {
        // Each entry is first its line's sum of shares, and then the factor for them. With an entry for every
        // byte, a look-up needs no bounds check.
        let mut factors = [0.0f64; 256];
        for (square, share) in self.squares.iter().zip(&self.shares) {
            factors[usize::from(square[kind])] += share;
        }
        let is_diagonal = matches!(kind, RISING | FALLING);
        for (factor, price) in factors.iter_mut().zip(&mut self.prices[kind]) {
            let sum = *factor;
            if sum > 0.0 {
                // A diagonal may stay empty, so its price never falls below zero.
                let rise = if is_diagonal { sum.ln().max(-*price) } else { sum.ln() };
                *price += rise;
                *factor = (-rise).exp();
            }
        }
        for (square, share) in self.squares.iter().zip(&mut self.shares) {
            *share = (*share * factors[usize::from(square[kind])]).max(SMALLEST_SHARE);
        }
    }

    /// Whether these prices prove that there is no solution.
    ///
    /// Let a queen pay for its column and its two diagonals. A solution pays for each free column once and for
    /// each diagonal at most once. So there is none if the cheapest squares of the rows already cost more than
    /// all lines together. This holds for any prices, as long as no diagonal's is negative.
    fn is_refuted_by(&self, mut prices: PerLine<i64>) -> bool {
        prices[ROW].fill(0);
        for kind in [RISING, FALLING] {
            for price in &mut prices[kind] {
                *price = (*price).max(0);
            }
        }
        let cost = |square: &SquareLines| -> i64 {
            (0..KINDS).map(|kind| prices[kind][usize::from(square[kind])]).sum()
        };
        let rows = self.squares.chunk_by(|first, second| first[ROW] == second[ROW]);
        let least_paid: i64 = rows.filter_map(|row| row.iter().map(cost).min()).sum();
        let most_paid: i64 = prices.iter().flatten().sum();
        least_paid > most_paid
    }
}

fn lines_of(square: Square) -> SquareLines {
    let rising = square.row + square.column;
    let falling = square.row + SIDE - square.column;
    [square.row, square.column, rising, falling].map(|line| line as u8)
}
