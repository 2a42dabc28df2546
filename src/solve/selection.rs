use super::estimate;
use super::grid::Grid;
use crate::board::{Convention, Position};

const MOST_ROWS_LISTED_QUICKLY: u32 = 20;
const MOST_ROWS_IN_ORDER: u32 = 29;
const SAMPLED_BOARDS: usize = 8000;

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

    /// About how many there are, to the one digit that a moment's sampling support. `None` if the
    /// sample met none.
    pub fn estimate(&self) -> Option<f64> {
        let solutions =
            estimate::tree_with(SAMPLED_BOARDS, &Grid::new(&self.position), Grid::tightest_row).solutions;
        let family = if self.one_per_family && self.position.is_empty() { 8.0 } else { 1.0 };
        let unit = 10f64.powf((solutions / family).log10().floor().max(0.0));
        (solutions > 0.0).then(|| (solutions / family / unit).round().max(1.0) * unit)
    }
}
