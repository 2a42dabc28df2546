//! The choices, grouped by their number of light queens.

use super::lines::{LineMask, Lines, Parity};

/// All the choices with the same number of light queens. A quarter has as many rows as columns, so rows and
/// columns draw on the same two lists of masks.
pub(super) struct ChoiceClass {
    /// The masks of even lines, by ascending rank.
    pub even_masks: Vec<LineMask>,
    /// The masks of odd lines, by ascending rank.
    pub odd_masks: Vec<LineMask>,
    /// The light join and the dark join of a typical choice. They serve only to estimate a task's cost.
    pub typical_joins: [JoinSize; 2],
}

/// About how many placements each side of a join has.
pub(super) struct JoinSize {
    pub listed: f64,
    pub sliced: f64,
}

impl ChoiceClass {
    /// The classes that are counted. On an even board a mirror swaps the colours, so only those with at least
    /// half the queens light are needed.
    pub fn all(lines: Lines) -> Vec<Self> {
        let most = lines.count(Parity::Odd);
        let fewest = if lines.has_even_side() { most.div_ceil(2) } else { 0 };
        (fewest..=most).map(|light_in_odd_rows| Self::new(lines, light_in_odd_rows)).collect()
    }

    fn new(lines: Lines, light_in_odd_rows: usize) -> Self {
        // The dark queens in even rows take the odd columns that the light queens leave. So both dark quarters
        // have this many queens, and the remaining even rows are light.
        let dark_in_a_quarter = lines.count(Parity::Odd) - light_in_odd_rows;
        let light_in_even_rows = lines.count(Parity::Even) - dark_in_a_quarter;
        let placements = |queens| typical_placements(queens, lines.side);
        Self {
            even_masks: lines.masks(Parity::Even, light_in_even_rows),
            odd_masks: lines.masks(Parity::Odd, light_in_odd_rows),
            typical_joins: [
                JoinSize { listed: placements(light_in_even_rows), sliced: placements(light_in_odd_rows) },
                JoinSize { listed: placements(dark_in_a_quarter), sliced: placements(dark_in_a_quarter) },
            ],
        }
    }

    /// The masks of even columns that can go with these even rows in a choice that is counted.
    pub fn even_columns(&self, lines: Lines, even_rows: LineMask) -> &[LineMask] {
        let end = self.even_masks.partition_point(|&columns| lines.rank(columns) <= even_rows);
        &self.even_masks[..end]
    }
}

/// About how many ways this many queens fit on as many given rows and columns of a quarter: the number of
/// permutations, times a rough chance that each queen finds both of its diagonals free.
fn typical_placements(queens: usize, side: usize) -> f64 {
    let diagonals = 0.75 * side as f64;
    let chance_free = |placed: usize| (1.0 - placed as f64 / diagonals).max(0.0);
    (0..queens).map(|placed| (placed + 1) as f64 * chance_free(placed) * chance_free(placed)).product()
}
