//! Spreads the queens thinly over the open squares, so that each empty row and column holds one and no
//! diagonal more than one (by iterative scaling, after Sinkhorn).
//!
//! Where that works, it shows which squares a solution is likely to use. Where it cannot, the scaling
//! runs away, and the direction in which it runs is a proof that there is no solution. That settles
//! positions, such as large blocked rectangles, that fail for lack of room and that no search can finish.

use super::grid::Grid;
use super::tightest::Favour;
use crate::board::{Size, bits};

const SIDE: usize = Size::LARGEST;
/// Rows, columns, rising and falling diagonals.
const KINDS: usize = 4;
type PerLine<T> = [[T; 2 * SIDE]; KINDS];

pub(super) struct Relaxation {
    /// Each open square's four lines, row by row.
    squares: Vec<[u8; KINDS]>,
    shares: Vec<f64>,
    /// The logarithm of what each line's squares have been divided by.
    prices: PerLine<f64>,
}

impl Relaxation {
    /// The grid must not be dead.
    pub fn new(grid: &Grid) -> Self {
        let squares = bits(grid.empty_rows).flat_map(|row| grid.squares_of(row));
        let squares: Vec<_> = squares
            .map(|at| {
                [at.row, at.column, at.row + at.column, at.row + SIDE - at.column].map(|line| line as u8)
            })
            .collect();
        Self { shares: vec![1.0; squares.len()], squares, prices: [[0.0; 2 * SIDE]; KINDS] }
    }

    /// Scales on, and returns whether that has proved that there is no solution.
    pub fn refutes_within(&mut self, rounds: usize) -> bool {
        let before = self.prices;
        for _ in 0..rounds {
            (0..KINDS).rev().for_each(|kind| self.scale(kind));
        }
        let mut rises = [[0; 2 * SIDE]; KINDS];
        for kind in 0..KINDS {
            for (line, rise) in rises[kind].iter_mut().enumerate() {
                *rise = ((self.prices[kind][line] - before[kind][line]) * 1e6) as i64;
            }
        }
        self.is_refuted_by(rises)
    }

    pub fn favour(&self) -> Box<Favour> {
        let mut favour = Box::new([[0.0; SIDE]; SIDE]);
        for (&[row, column, ..], &share) in self.squares.iter().zip(&self.shares) {
            favour[usize::from(row)][usize::from(column)] = share as f32;
        }
        favour
    }

    fn scale(&mut self, kind: usize) {
        let mut factors = [0.0; 256];
        for (square, share) in self.squares.iter().zip(&self.shares) {
            factors[usize::from(square[kind])] += share;
        }
        for (factor, price) in factors.iter_mut().zip(&mut self.prices[kind]).filter(|(load, _)| **load > 0.0)
        {
            // A diagonal may stay empty, so its price never falls below nothing.
            let rise = if kind < 2 { factor.ln() } else { factor.ln().max(-*price) };
            *price += rise;
            *factor = (-rise).exp();
        }
        for (square, share) in self.squares.iter().zip(&mut self.shares) {
            *share = (*share * factors[usize::from(square[kind])]).max(1e-100);
        }
    }

    /// A solution pays for each free column once and for each diagonal at most once. So there is none if
    /// the cheapest squares of the rows already cost more. This holds for any prices, and is exact.
    fn is_refuted_by(&self, mut prices: PerLine<i64>) -> bool {
        prices[0].fill(0);
        prices[2..].iter_mut().flatten().for_each(|price| *price = (*price).max(0));
        let cost = |square: &[u8; KINDS]| {
            (0..KINDS).map(|kind| prices[kind][usize::from(square[kind])]).sum::<i64>()
        };
        let rows = self.squares.chunk_by(|first, second| first[0] == second[0]);
        rows.filter_map(|row| row.iter().map(cost).min()).sum::<i64>() > prices.iter().flatten().sum()
    }
}
