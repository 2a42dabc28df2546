//! Which solutions a count or a list is about, and what can be told of them without a search.

use super::estimate;
use super::grid::BitGrid;
use crate::board::{Convention, Position};

const MOST_ROWS_LISTED_QUICKLY: u32 = 20;
const MOST_ROWS_IN_ORDER: u32 = 29;
/// The boards on each level of the tree that an estimate of the solutions rests on.
const SAMPLED_BOARDS: usize = 8000;
/// Nearly every family of an empty board has this many solutions.
const USUAL_FAMILY_SIZE: f64 = 8.0;

/// Which solutions are meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub position: Position,
    /// Leaves out a solution if a turned or mirrored image of it comes earlier among the position's.
    pub one_per_family: bool,
}

impl Selection {
    pub fn all(position: &Position) -> Self {
        Self { position: position.clone(), one_per_family: false }
    }

    pub fn families(position: &Position) -> Self {
        Self { position: position.clone(), one_per_family: true }
    }

    /// The selection whose list, turned back, is this one in the convention's order.
    pub(crate) fn turned(&self, convention: Convention) -> Self {
        Self { position: convention.turn(&self.position), one_per_family: self.one_per_family }
    }

    /// Whether solutions in order come so rarely that each is an event.
    pub(crate) fn is_slow_to_list(&self) -> bool {
        self.position.empty_rows().count_ones() > MOST_ROWS_LISTED_QUICKLY
    }

    /// Whether even the first solution in order may be too far off to wait for.
    pub(crate) fn is_order_out_of_reach(&self) -> bool {
        self.position.empty_rows().count_ones() > MOST_ROWS_IN_ORDER
    }

    /// About how many solutions there are, rounded to the one digit that a moment's sampling supports.
    /// `None` if the sample met no solution.
    pub fn estimate(&self) -> Option<f64> {
        let grid = BitGrid::new(&self.position);
        let mut solutions = estimate::tree_size(&grid, BitGrid::tightest_row, SAMPLED_BOARDS).solutions;
        if solutions == 0.0 {
            return None;
        }
        if self.one_per_family && self.position.is_empty() {
            solutions /= USUAL_FAMILY_SIZE;
        }
        Some(round_to_one_digit(solutions))
    }
}

/// Rounds to one significant digit, and to no less than 1.
fn round_to_one_digit(number: f64) -> f64 {
    let unit = 10f64.powf(number.log10().floor().max(0.0));
    (number / unit).round().max(1.0) * unit
}
