//! Sizes up a search tree without searching it: a fixed population of boards goes down the tree, and
//! each level's growth is read off their children (Knuth's estimate, with resampling).

use super::grid::BitGrid;

/// Picks the row that a search fills next, or `None` if the grid is full.
pub(super) type RowPicker = fn(&BitGrid) -> Option<usize>;

pub(super) struct TreeSize {
    /// The boards on all levels of the tree.
    pub boards: f64,
    /// Zero when the population died out, which does not prove that there are none.
    pub solutions: f64,
}

/// Estimates from at most `population_limit` boards on each level. The same arguments give the same result.
pub(super) fn tree_size(root: &BitGrid, next_row: RowPicker, population_limit: usize) -> TreeSize {
    let mut random = fastrand::Rng::with_seed(0);
    let mut population = vec![root.clone()];
    let mut boards_on_level = 1.0;
    let mut boards = 1.0;
    for _ in 0..root.rows_left() {
        let mut moves = Vec::new();
        for parent in &population {
            if let Some(row) = next_row(parent) {
                moves.extend(parent.squares_of(row).map(|queen| (parent, queen)));
            }
        }
        boards_on_level *= moves.len() as f64 / population.len().max(1) as f64;
        boards += boards_on_level;
        random.shuffle(&mut moves);
        moves.truncate(population_limit);
        population = moves.into_iter().map(|(parent, queen)| parent.with(queen)).collect();
    }
    TreeSize { boards, solutions: boards_on_level }
}
