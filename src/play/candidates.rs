//! The squares that are still open, as a player sees them: by rows and by columns.

use crate::board::{Layout, Position, Square, bits};

/// A row or a column, which needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Row(usize),
    Column(usize),
}

impl Lane {
    /// Its first square and its last.
    pub(crate) fn ends(self, side: usize) -> [Square; 2] {
        match self {
            Self::Row(row) => [0, side - 1].map(|column| Square::at(row, column)),
            Self::Column(column) => [0, side - 1].map(|row| Square::at(row, column)),
        }
    }

    pub fn squares(self, side: usize) -> impl Iterator<Item = Square> + Clone {
        (0..side).map(move |index| match self {
            Self::Row(row) => Square::at(row, index),
            Self::Column(column) => Square::at(index, column),
        })
    }
}

/// The squares not yet ruled out.
#[derive(Clone)]
pub(super) struct Candidates {
    /// For each row, a bit for each of its open squares.
    open: Vec<u64>,
    empty_rows: u64,
    empty_columns: u64,
}

impl Candidates {
    pub fn new(position: &Position) -> Self {
        let empty_columns =
            position.queens().fold(position.size().full_row(), |all, queen| all & !(1 << queen.column));
        Self { open: position.options(), empty_rows: position.empty_rows(), empty_columns }
    }

    /// The candidates as the player sees them, without the squares that are crossed out.
    pub fn of_layout(layout: &Layout) -> Self {
        let mut candidates = Self::new(&layout.position);
        for square in layout.marks.iter() {
            candidates.cross(square);
        }
        candidates
    }

    pub fn cross(&mut self, square: Square) {
        self.open[square.row] &= !(1 << square.column);
    }

    pub fn squares(&self, lane: Lane) -> impl Iterator<Item = Square> + Clone + '_ {
        lane.squares(self.open.len()).filter(|&square| self.is_open(square))
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.open[square.row] >> square.column & 1 == 1
    }

    pub fn empty_lanes(&self) -> impl Iterator<Item = Lane> + use<> {
        bits(self.empty_rows).map(Lane::Row).chain(bits(self.empty_columns).map(Lane::Column))
    }

    /// The row or column with the fewest squares left, and how many. `None` on a full board.
    pub fn tightest(&self) -> Option<(Lane, usize)> {
        self.empty_lanes().map(|lane| (lane, self.squares(lane).count())).min_by_key(|(_, count)| *count)
    }

    pub fn place(&mut self, queen: Square) {
        for (row, open) in self.open.iter_mut().enumerate() {
            *open &= !queen.reach_in_row(row);
        }
        self.empty_rows &= !(1 << queen.row);
        self.empty_columns &= !(1 << queen.column);
    }

    /// The rows and columns that lack a queen and have no square left for her.
    pub fn emptied_lanes(&self) -> impl Iterator<Item = Lane> {
        self.empty_lanes().filter(|&lane| self.squares(lane).next().is_none())
    }

    /// The open squares outside a lane that attack all of `options`, which are those that it has left.
    pub fn attacking_all_of(&self, lane: Lane, options: &[Square]) -> Vec<Square> {
        let in_lane = if let Lane::Column(column) = lane { 1 << column } else { 0 };
        let mut squares = Vec::new();
        for row in bits(self.empty_rows).filter(|&row| lane != Lane::Row(row)) {
            let columns =
                options.iter().fold(self.open[row] & !in_lane, |all, option| all & option.reach_in_row(row));
            squares.extend(bits(columns).map(|column| Square::at(row, column)));
        }
        squares
    }
}

/// The rows and columns of a player's board in which every square is attacked, blocked or crossed out.
pub fn dead_ends(layout: &Layout) -> Vec<Lane> {
    Candidates::of_layout(layout).emptied_lanes().collect()
}
