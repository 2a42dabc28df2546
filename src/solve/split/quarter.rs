//! Finds the placements of one quarter of the board on given rows, for many masks of columns.
//!
//! Rows and columns are always given as the light queens take them. A dark quarter takes the complements.

use super::lines::{LineMask, Lines, MOST_LINES, Parity};
use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};

/// A bit for each diagonal of one colour. The low `side` bits are the rising diagonals, along which
/// row + column is constant, and the next `side` bits are the falling ones. A colour has only every second
/// diagonal, which is why they fit.
pub(super) type DiagonalMask = u64;

/// The 16 bits of a [`DiagonalMask`] for the eight longest diagonals in each direction, where most clashes are.
pub(super) type DiagonalKey = u16;

/// For each column of a quarter, the two diagonals of its square in one row.
pub(super) type RowDiagonals = [DiagonalMask; MOST_LINES];

/// The bits that a column's number takes in [`Placement::columns`].
pub(super) const COLUMN_BITS: u32 = 4;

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

    pub fn column_count(self, lines: Lines) -> usize {
        lines.count(self.columns)
    }

    /// The lines that this quarter's queens take, when the light queens take `light`.
    fn own_lines(self, lines: Lines, parity: Parity, light: LineMask) -> LineMask {
        let is_light = self.rows == self.columns;
        if is_light { light } else { lines.complement(parity, light) }
    }

    /// The diagonals of the squares in each row that this quarter's queens take.
    pub fn diagonals(self, lines: Lines, light_rows: LineMask) -> Vec<RowDiagonals> {
        let rows = self.own_lines(lines, self.rows, light_rows);
        bits(rows.into()).map(|bit| self.diagonals_in_row(lines, lines.line(self.rows, bit))).collect()
    }

    fn diagonals_in_row(self, lines: Lines, row: usize) -> RowDiagonals {
        let mut squares = [0; MOST_LINES];
        for (bit, square) in squares.iter_mut().enumerate().take(self.column_count(lines)) {
            let column = lines.line(self.columns, bit);
            let rising = (row + column) / 2;
            let falling = (row + lines.side - column) / 2;
            *square = 1 << rising | 1 << (lines.side + falling);
        }
        squares
    }

    /// Visits each placement, for one mask of columns after another.
    pub fn for_each_placement(
        self,
        lines: Lines,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
        mut visit: impl FnMut(Placement),
    ) -> Result<(), Cancelled> {
        let rows = QuarterRow::all(&self.diagonals(lines, light_rows));
        for (mask_index, &columns) in (0..).zip(light_columns) {
            cancel.check()?;
            let open = [self.own_lines(lines, self.columns, columns); MOST_LINES];
            fill_rows(Placement { mask_index, columns: 0, diagonals: 0 }, &rows, open, &mut visit);
        }
        Ok(())
    }
}

/// One queen on each of a quarter's rows and columns, with no two on a diagonal.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The index of its mask of columns, among those that were asked for.
    pub mask_index: u16,
    /// The column of each row's queen, in [`COLUMN_BITS`] bits. The first row is in the lowest bits.
    pub columns: u64,
    pub diagonals: DiagonalMask,
}

impl Placement {
    pub fn key(&self, side: usize) -> DiagonalKey {
        // The longest diagonals are the middle eight of each direction's bits.
        let first = (side / 2).saturating_sub(4);
        let rising = (self.diagonals >> first) as u8;
        let falling = (self.diagonals >> (side + first)) as u8;
        u16::from_le_bytes([rising, falling])
    }
}

/// For each row of a quarter, the columns that are still open.
type OpenColumns = [LineMask; MOST_LINES];

/// A row of a quarter, with the effect of each of its queens worked out beforehand.
struct QuarterRow {
    diagonals: RowDiagonals,
    /// For each column, the squares that a queen there leaves open in the rows above.
    left_open: [OpenColumns; MOST_LINES],
}

impl QuarterRow {
    fn all(rows: &[RowDiagonals]) -> Vec<Self> {
        (0..rows.len()).map(|index| Self::new(rows[index], &rows[..index])).collect()
    }

    fn new(diagonals: RowDiagonals, rows_above: &[RowDiagonals]) -> Self {
        let mut left_open = [[0; MOST_LINES]; MOST_LINES];
        for (column, &queen) in diagonals.iter().enumerate() {
            // A column beyond the board has no diagonals.
            if queen == 0 {
                continue;
            }
            for (open, above) in left_open[column].iter_mut().zip(rows_above) {
                *open = columns_clear_of(above, queen) & !(1 << column);
            }
        }
        Self { diagonals, left_open }
    }

    /// Adds a queen in this row to a placement of the rows below.
    fn place(&self, column: usize, below: Placement) -> Placement {
        let diagonals = below.diagonals | self.diagonals[column];
        Placement { columns: below.columns << COLUMN_BITS | column as u64, diagonals, ..below }
    }
}

/// The columns whose square in this row is on none of the `taken` diagonals.
fn columns_clear_of(row: &RowDiagonals, taken: DiagonalMask) -> LineMask {
    (0..MOST_LINES).fold(0, |clear, column| clear | LineMask::from(row[column] & taken == 0) << column)
}

/// Completes a placement in every way, by backtracking through these rows from the last one up.
fn fill_rows(
    placement: Placement,
    rows: &[QuarterRow],
    open: OpenColumns,
    visit: &mut impl FnMut(Placement),
) {
    let Some((row, above)) = rows.split_last() else { return visit(placement) };
    for column in bits(open[above.len()].into()) {
        let placement = row.place(column, placement);
        let open: OpenColumns = std::array::from_fn(|index| open[index] & row.left_open[column][index]);
        if above.is_empty() {
            visit(placement);
        } else if let [top] = above
            && open[0] != 0
        {
            // One column is left, so the deepest and most frequent call can be spared.
            visit(top.place(open[0].trailing_zeros() as usize, placement));
        } else if open[above.len() - 1] != 0 {
            fill_rows(placement, above, open, visit);
        }
    }
}
