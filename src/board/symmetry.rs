//! Turning and mirroring a board.

use super::{Size, Square, SquareSet};

/// One of the eight ways to turn or mirror a board. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorDiagonal,
    MirrorAntidiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorDiagonal,
        Self::MirrorAntidiagonal,
    ];

    pub(crate) fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            other => other,
        }
    }

    pub(crate) fn is_turn(self) -> bool {
        matches!(self, Self::Identity | Self::QuarterTurn | Self::HalfTurn | Self::ThreeQuarterTurn)
    }

    /// The different images of a solution, itself included, in ascending order.
    pub(crate) fn family(columns: &[u8]) -> Vec<Vec<u8>> {
        let image = |symmetry: Self| symmetry.of_columns(columns)[..columns.len()].to_vec();
        let mut family: Vec<_> = Self::ALL.into_iter().map(image).collect();
        family.sort_unstable();
        family.dedup();
        family
    }

    pub(crate) fn of_square(self, Square { row, column }: Square, side: usize) -> Square {
        let far_row = side - 1 - row;
        let far_column = side - 1 - column;
        match self {
            Self::Identity => Square::at(row, column),
            Self::QuarterTurn => Square::at(column, far_row),
            Self::HalfTurn => Square::at(far_row, far_column),
            Self::ThreeQuarterTurn => Square::at(far_column, row),
            Self::MirrorLeftRight => Square::at(row, far_column),
            Self::MirrorTopBottom => Square::at(far_row, column),
            Self::MirrorDiagonal => Square::at(column, row),
            Self::MirrorAntidiagonal => Square::at(far_column, far_row),
        }
    }

    pub(crate) fn of_set(self, squares: &SquareSet, size: Size) -> SquareSet {
        squares.iter().map(|square| self.of_square(square, size.get())).collect()
    }

    /// The image of a solution given as the column of each row. Only `columns.len()` entries count.
    pub(crate) fn of_columns(self, columns: &[u8]) -> [u8; Size::LARGEST] {
        let mut image = [0; Size::LARGEST];
        for (row, &column) in columns.iter().enumerate() {
            let square = self.of_square(Square::at(row, column.into()), columns.len());
            image[square.row] = square.column as u8;
        }
        image
    }
}
