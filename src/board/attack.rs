//! Who attacks what. The whole crate asks here, except for the fast solvers, which keep masks of their own.

use super::{Size, Square, has_bit};

/// A line that a queen attacks along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    /// The diagonal that runs up to the right.
    Rising,
    /// The diagonal that runs down to the right.
    Falling,
}

/// Two queens that attack each other, with no queen between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub first: Square,
    pub second: Square,
    pub line: Line,
}

impl Line {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// Which line of this kind runs through a square: a number below twice the side.
    pub const fn through(self, Square { row, column }: Square, side: usize) -> usize {
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Rising => row + column,
            Self::Falling => side - 1 - row + column,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Rising | Self::Falling => "diagonal",
        }
    }
}

/// The columns and diagonals that some queens hold, on a board that a [`Size`] can measure.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    columns: u64,
    rising: u128,
    falling: u128,
}

impl Attacks {
    pub fn of(queens: &[Square]) -> Self {
        queens.iter().fold(Self::default(), |attacks, &queen| attacks.with(queen))
    }

    pub const fn with(self, queen: Square) -> Self {
        Self {
            columns: self.columns | 1 << queen.column,
            rising: self.rising | 1 << Line::Rising.through(queen, Size::LARGEST),
            falling: self.falling | 1 << Line::Falling.through(queen, Size::LARGEST),
        }
    }

    /// The columns attacked in a row that holds none of the queens. May hold bits off the board.
    pub const fn in_row(self, row: usize) -> u64 {
        let first = Square::at(row, 0);
        self.columns
            | (self.rising >> Line::Rising.through(first, Size::LARGEST)) as u64
            | (self.falling >> Line::Falling.through(first, Size::LARGEST)) as u64
    }
}

impl Square {
    /// The line along which queens on these two squares would attack each other.
    pub(crate) fn shared_line(self, other: Self) -> Option<Line> {
        if self == other {
            return None;
        }
        // Any board that holds both rows will do.
        let side = self.row.max(other.row) + 1;
        let is_shared = |line: &Line| line.through(self, side) == line.through(other, side);
        Line::ALL.into_iter().find(is_shared)
    }

    /// The columns that a queen here attacks or stands on in `row`. May hold bits off the board.
    pub(crate) const fn reach_in_row(self, row: usize) -> u64 {
        // The same as `Attacks` gives for one queen, but quick enough for the solvers.
        let bit = 1u64 << self.column;
        let distance = self.row.abs_diff(row);
        if distance == 0 { u64::MAX } else { bit | bit << distance | bit >> distance }
    }

    /// Whether a queen here attacks or stands on the other square.
    pub(crate) fn reaches(self, other: Self) -> bool {
        has_bit(self.reach_in_row(other.row), other.column)
    }

    /// The queen that rules this square out, and along what: the nearest, since it hides the others.
    pub(crate) fn attacker_among(self, queens: impl IntoIterator<Item = Self>) -> Option<(Self, Line)> {
        queens
            .into_iter()
            .filter_map(|queen| Some((queen, self.shared_line(queen)?)))
            .min_by_key(|(queen, _)| self.row.abs_diff(queen.row).max(self.column.abs_diff(queen.column)))
    }
}

/// The conflicts among queens that come in reading order. Only neighbours on a line are paired, so each queen has
/// at most four with earlier ones.
pub fn conflicts(queens: impl Iterator<Item = Square>, size: Size) -> Vec<Conflict> {
    let mut latest = [[None; 2 * Size::LARGEST]; Line::ALL.len()];
    let mut conflicts = Vec::new();
    for second in queens {
        for line in Line::ALL {
            let latest_on_line = &mut latest[line as usize][line.through(second, size.get())];
            if let Some(first) = latest_on_line.replace(second) {
                conflicts.push(Conflict { first, second, line });
            }
        }
    }
    conflicts
}

/// The first queen that an earlier one attacks, with that one. It needs only one bit for each line, so it suits a
/// board of any side.
pub fn first_conflict(queens: impl Iterator<Item = Square> + Clone, side: usize) -> Option<Conflict> {
    let mut held = vec![0u64; (2 * side * Line::ALL.len()).div_ceil(64)];
    for (index, second) in queens.clone().enumerate() {
        for line in Line::ALL {
            let bit = 2 * side * line as usize + line.through(second, side);
            if has_bit(held[bit / 64], bit % 64) {
                let (first, line) = second.attacker_among(queens.take(index)).unwrap_or((second, Line::Row));
                return Some(Conflict { first, second, line });
            }
            held[bit / 64] |= 1 << (bit % 64);
        }
    }
    None
}

/// How many pairs of queens share a line of each kind, in the order of [`Line::ALL`]. As in the textbooks, a
/// queen between two others does not keep them from being a pair.
pub fn attacking_pairs(queens: impl Iterator<Item = Square> + Clone, side: usize) -> [u64; 4] {
    Line::ALL.map(|line| {
        let mut held: Vec<_> = queens.clone().map(|queen| line.through(queen, side) as u32).collect();
        held.sort_unstable();
        let queens_per_line = held.chunk_by(u32::eq).map(|sharing| sharing.len() as u64);
        queens_per_line.map(|count| count * (count - 1) / 2).sum()
    })
}
