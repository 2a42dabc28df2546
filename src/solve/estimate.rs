//! Sizes up a search tree without searching it: a fixed population of boards goes down the tree, and
//! each level's growth is read off their children (Knuth's estimate, with resampling).

use super::grid::Grid;

/// A count is cut into tasks by estimates with this many, so its checkpoints rest on it.
const POPULATION: usize = 500;

pub(super) struct TreeSize {
    /// Those with a square to try.
    pub boards: f64,
    /// Zero when the population died out, which does not prove that there are none.
    pub solutions: f64,
}

pub(super) fn tree(root: &Grid, next_row: fn(&Grid) -> Option<usize>) -> TreeSize {
    tree_with(POPULATION, root, next_row)
}

pub(super) fn tree_with(most: usize, root: &Grid, next_row: fn(&Grid) -> Option<usize>) -> TreeSize {
    let mut random = fastrand::Rng::with_seed(0);
    let (mut population, mut level, mut boards) = (vec![root.clone()], 1.0, 1.0);
    for _ in 0..root.rows_left() {
        let mut children: Vec<_> = population
            .iter()
            .flat_map(|parent| {
                next_row(parent)
                    .into_iter()
                    .flat_map(|row| parent.squares_of(row))
                    .map(move |queen| (parent, queen))
            })
            .collect();
        level *= children.len() as f64 / population.len().max(1) as f64;
        boards += level;
        random.shuffle(&mut children);
        population = children.into_iter().take(most).map(|(parent, queen)| parent.with(queen)).collect();
    }
    TreeSize { boards, solutions: level }
}
