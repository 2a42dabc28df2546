//! Counts a position's families without looking at every solution.
//!
//! A solution is left out only if an image of it both fits the position and comes earlier. Where a
//! symmetry moves one of the position's queens, few solutions have such an image, so all are counted in
//! bulk and those few are listed and taken off. Where a symmetry keeps the whole position, the queen that
//! it brings to the top row decides, and only the ties are listed.

use crate::board::{Position, Square, Symmetry};
use crate::solve::grid::BitGrid;

/// What each symmetry but the identity does to a position.
pub(super) struct PositionSymmetries {
    preimages: Vec<Preimage>,
}

/// The position that a symmetry maps onto ours. A solution's image fits ours exactly if the solution fits this.
struct Preimage {
    symmetry: Symmetry,
    grid: BitGrid,
    /// Whether it has the same open squares as our position.
    is_same: bool,
}

/// How to count the families of a subtree: count the solutions of one grid, and take off some of the suspects.
pub(super) struct FamilyPlan {
    pub counted: BitGrid,
    pub suspects: Vec<Suspects>,
}

/// A grid that holds all the counted solutions that this symmetry may leave out.
pub(super) struct Suspects {
    pub symmetry: Symmetry,
    pub grid: BitGrid,
}

impl PositionSymmetries {
    /// `None` where a symmetry moves blocked squares alone, since most solutions are then suspects.
    pub fn new(position: &Position) -> Option<Self> {
        let root = BitGrid::new(position);
        let mut preimages = Vec::new();
        for &symmetry in &Symmetry::ALL[1..] {
            let preimage = position.image(symmetry.inverse());
            if preimage != *position && preimage.queens == position.queens {
                return None;
            }
            let grid = BitGrid::new(&preimage);
            preimages.push(Preimage { symmetry, is_same: grid.open == root.open, grid });
        }
        Some(Self { preimages })
    }

    /// Plans the count of a subtree of the position. Its top row must be filled.
    pub fn plan(&self, subtree: &BitGrid) -> FamilyPlan {
        let top_column = subtree.open[0].trailing_zeros() as usize;
        let mut counted = subtree.clone();
        // An image that is sure to fit comes earlier if its top queen is further left.
        for preimage in self.preimages.iter().filter(|preimage| preimage.is_same) {
            for column in 0..top_column {
                counted.close(preimage.square_brought_to_top(column));
            }
        }
        let suspects =
            self.preimages.iter().filter_map(|preimage| preimage.suspects(&counted, top_column)).collect();
        FamilyPlan { counted, suspects }
    }

    /// The first symmetry that leaves a solution out. Only that one takes it off, so none is taken off twice.
    pub fn first_to_exclude(&self, columns: &[u8]) -> Option<Symmetry> {
        let preimage = self.preimages.iter().find(|preimage| preimage.excludes(columns))?;
        Some(preimage.symmetry)
    }
}

impl Preimage {
    /// The square that the symmetry moves to this column of the top row.
    fn square_brought_to_top(&self, column: usize) -> Square {
        self.symmetry.inverse().of_square(Square::at(0, column), self.grid.side)
    }

    /// Narrows `counted` to the solutions whose image fits the position, and has its top queen no further right
    /// than their own, which is in `top_column`. `None` if it is plain that there are none.
    fn suspects(&self, counted: &BitGrid, top_column: usize) -> Option<Suspects> {
        let mut grid = counted.clone();
        for (open, allowed) in grid.open.iter_mut().zip(self.grid.open) {
            *open &= allowed;
        }
        for column in top_column + 1..grid.side {
            grid.close(self.square_brought_to_top(column));
        }
        if self.is_same {
            // The squares further left are closed in `counted` already, so only a tie remains.
            let tie = self.square_brought_to_top(top_column);
            if !grid.is_open(tie) {
                return None;
            }
            grid.place(tie);
        }
        Some(Suspects { symmetry: self.symmetry, grid })
    }

    /// Whether the image of this solution fits the position and comes earlier.
    fn excludes(&self, columns: &[u8]) -> bool {
        let fits = self.grid.open.iter().zip(columns).all(|(open, column)| open >> column & 1 == 1);
        fits && self.symmetry.of_columns(columns)[..columns.len()] < *columns
    }
}
