//! Counts a position's families without looking at every solution.
//!
//! A solution is left out only if an image of it both fits the position and comes earlier. Where a
//! symmetry moves one of the position's queens, few solutions have such an image, so all are counted in
//! bulk and those few are listed and taken off. Where a symmetry keeps the whole position, the queen that
//! it brings to the top row decides, and only the ties are listed.

use crate::board::{Position, Square, Symmetry};
use crate::solve::grid::Grid;

pub(super) struct Images {
    root: Grid,
    /// Each symmetry but the identity, with the position whose image by it is the root.
    sources: Vec<(Symmetry, Grid)>,
}

/// The solutions to count in bulk, and for each symmetry those of them that it may leave out.
pub(super) struct Plan {
    pub counted: Grid,
    pub suspects: Vec<(Symmetry, Grid)>,
}

impl Images {
    /// `None` where a symmetry moves blocked squares alone, since most solutions are then suspects.
    pub fn new(position: &Position) -> Option<Self> {
        let source = |&symmetry: &Symmetry| {
            let source = position.image(symmetry.inverse());
            (source == *position || source.queens != position.queens).then(|| (symmetry, Grid::new(&source)))
        };
        Some(Self {
            root: Grid::new(position),
            sources: Symmetry::ALL[1..].iter().map(source).collect::<Option<_>>()?,
        })
    }

    /// For a part of the root whose top row is filled.
    pub fn plan(&self, part: &Grid) -> Plan {
        let (side, top) = (part.side, part.open[0].trailing_zeros() as usize);
        let brought_to_top =
            |symmetry: Symmetry, column| symmetry.inverse().of_square(Square::at(0, column), side);
        let forbid = |grid: &mut Grid, square: Square| grid.open[square.row] &= !(1 << square.column);
        let mut counted = part.clone();
        for (symmetry, _) in self.sources.iter().filter(|(_, source)| source.open == self.root.open) {
            (0..top).for_each(|column| forbid(&mut counted, brought_to_top(*symmetry, column)));
        }
        let suspects = self.sources.iter().filter_map(|(symmetry, source)| {
            let (mut grid, tie) = (counted.clone(), brought_to_top(*symmetry, top));
            grid.open.iter_mut().zip(source.open).for_each(|(open, allowed)| *open &= allowed);
            (top + 1..side).for_each(|column| forbid(&mut grid, brought_to_top(*symmetry, column)));
            if source.open == self.root.open {
                grid = (grid.open[tie.row] >> tie.column & 1 == 1).then(|| grid.with(tie))?;
            }
            Some((*symmetry, grid))
        });
        Plan { suspects: suspects.collect(), counted }
    }

    /// The first symmetry that leaves a solution out, so that none is taken off twice.
    pub fn first_to_exclude(&self, columns: &[u8]) -> Option<Symmetry> {
        let excludes = |(symmetry, source): &&(Symmetry, Grid)| {
            let fits = source.open.iter().zip(columns).all(|(open, column)| open >> column & 1 == 1);
            fits && symmetry.of_columns(columns)[..columns.len()] < *columns
        };
        self.sources.iter().find(excludes).map(|(symmetry, _)| *symmetry)
    }
}
