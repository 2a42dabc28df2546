//! The placements of one quarter of the board on given rows, for many sets of columns.

use super::choice::{Lines, Parity};
use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};

/// The most lines of one parity, which lets two columns share a byte.
pub(super) const MOST_LINES: usize = 16;

/// The squares where rows of one parity cross columns of one parity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Quarter {
    rows: Parity,
    columns: Parity,
}

impl Quarter {
    pub const LIGHT_IN_EVEN_ROWS: Self = Self { rows: Parity::Even, columns: Parity::Even };
    pub const LIGHT_IN_ODD_ROWS: Self = Self { rows: Parity::Odd, columns: Parity::Odd };
    pub const DARK_IN_EVEN_ROWS: Self = Self { rows: Parity::Even, columns: Parity::Odd };
    pub const DARK_IN_ODD_ROWS: Self = Self { rows: Parity::Odd, columns: Parity::Even };

    /// The lines that this quarter's queens take, when the light queens take `light`.
    fn taken(self, lines: Lines, parity: Parity, light: u16) -> u64 {
        if self.rows == self.columns { light } else { lines.others(parity, light) }.into()
    }

    /// For each row taken and each column, one bit for each of the square's two diagonals. A colour has
    /// every second diagonal, so all of its own fit below twice the side.
    pub fn diagonals(self, lines: Lines, light_rows: u16) -> Vec<[u64; MOST_LINES]> {
        let of_row = |index| {
            let (row, mut squares) = (lines.line(self.rows, index), [0; MOST_LINES]);
            for (index, square) in squares.iter_mut().enumerate().take(lines.count(self.columns)) {
                let column = lines.line(self.columns, index);
                *square = 1 << ((row + column) / 2) | 1 << (lines.side + (row + lines.side - column) / 2);
            }
            squares
        };
        bits(self.taken(lines, self.rows, light_rows)).map(of_row).collect()
    }

    /// Visits each placement, one set of columns after another. Lines are given as the light queens take them.
    pub fn each_placement(
        self,
        lines: Lines,
        rows: u16,
        column_sets: &[u16],
        cancel: &Cancel,
        mut visit: impl FnMut(Placement),
    ) -> Result<(), Cancelled> {
        let rows = Row::all(&self.diagonals(lines, rows));
        for (set, &columns) in (0..).zip(column_sets) {
            cancel.check()?;
            let open = [self.taken(lines, self.columns, columns) as u16; MOST_LINES];
            extend(Placement { set, columns: 0, diagonals: 0 }, &rows, open, &mut visit);
        }
        Ok(())
    }

    pub fn columns(self, lines: Lines) -> usize {
        lines.count(self.columns)
    }
}

/// About how many ways this many queens fit on as many given rows and columns of a quarter.
pub(super) fn typical_length(queens: usize, side: usize) -> f64 {
    let spare = |placed: usize| (1.0 - placed as f64 / (0.75 * side as f64)).max(0.0);
    (0..queens).map(|placed| (placed + 1) as f64 * spare(placed) * spare(placed)).product()
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// Which of the sets of columns it takes.
    pub set: u16,
    /// Four bits a row, from the top.
    pub columns: u64,
    pub diagonals: u64,
}

impl Placement {
    /// Which it takes of the eight longest diagonals in each direction, where most clashes are.
    pub fn key(&self, side: usize) -> u16 {
        let first = (side / 2).saturating_sub(4);
        u16::from_le_bytes([(self.diagonals >> first) as u8, (self.diagonals >> (side + first)) as u8])
    }
}

/// For each row, a set of columns.
type Squares = [u16; MOST_LINES];

struct Row {
    diagonals: [u64; MOST_LINES],
    /// For each column, the squares that a queen there leaves open in the rows above.
    spared: [Squares; MOST_LINES],
}

impl Row {
    fn all(rows: &[[u64; MOST_LINES]]) -> Vec<Self> {
        let row = |(index, &diagonals): (usize, &[u64; MOST_LINES])| {
            let mut spared = [[0; MOST_LINES]; MOST_LINES];
            for (column, spared) in
                spared.iter_mut().enumerate().filter(|(column, _)| diagonals[*column] != 0)
            {
                for (spared, above) in spared.iter_mut().zip(&rows[..index]) {
                    let is_apart = |other: usize| above[other] & diagonals[column] == 0;
                    *spared = (0..MOST_LINES).fold(0, |all, other| all | u16::from(is_apart(other)) << other);
                    *spared &= !(1 << column);
                }
            }
            Self { diagonals, spared }
        };
        rows.iter().enumerate().map(row).collect()
    }

    fn place(&self, column: usize, below: Placement) -> Placement {
        let diagonals = below.diagonals | self.diagonals[column];
        Placement { columns: below.columns << 4 | column as u64, diagonals, ..below }
    }
}

/// Fills these rows from the bottom up.
fn extend(placement: Placement, rows: &[Row], open: Squares, visit: &mut impl FnMut(Placement)) {
    let Some((row, above)) = rows.split_last() else { return visit(placement) };
    for column in bits(open[above.len()].into()) {
        let placement = row.place(column, placement);
        let open: Squares = std::array::from_fn(|index| open[index] & row.spared[column][index]);
        match above {
            [] => visit(placement),
            // One column is left, so the deepest and most frequent call can be spared.
            [top] if open[0] != 0 => visit(top.place(open[0].trailing_zeros() as usize, placement)),
            _ if open[above.len() - 1] != 0 => extend(placement, above, open, visit),
            _ => {}
        }
    }
}
