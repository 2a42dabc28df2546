//! A position as the solvers see it: the squares still open in each row.

use crate::board::{Position, Size, Square, Symmetry, bits};

/// The column of each row's queen. Only as many entries count as the board has rows.
pub(super) type Columns = [u8; Size::LARGEST];

#[derive(Clone)]
pub(super) struct Grid {
    pub side: usize,
    /// For a filled row, its queen alone.
    pub open: [u64; Size::LARGEST],
    pub empty_rows: u64,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let (side, mut open) = (position.size().get(), [0; Size::LARGEST]);
        open[..side].copy_from_slice(&position.options());
        // With a conflict no row has a square, and calling them all empty lets every solver see that.
        let empty_rows =
            if open.iter().all(|&row| row == 0) { position.size().full_row() } else { position.empty_rows() };
        Self { side, open, empty_rows }
    }

    pub fn rows_left(&self) -> usize {
        self.empty_rows.count_ones() as usize
    }

    /// The square must be open, in an empty row.
    pub fn with(&self, queen: Square) -> Self {
        let mut next = self.clone();
        next.place(queen);
        next
    }

    pub fn place(&mut self, queen: Square) {
        self.empty_rows &= !(1 << queen.row);
        self.open[queen.row] = 1 << queen.column;
        for row in bits(self.empty_rows) {
            self.open[row] &= !queen.reach_in_row(row);
        }
    }

    /// Whether some empty row or free column has no square left.
    pub fn is_dead(&self) -> bool {
        let rows = &self.open[..self.side];
        rows.contains(&0) || (rows.iter().fold(0, |all, row| all | row).count_ones() as usize) < self.side
    }

    pub fn top_empty_row(&self) -> Option<usize> {
        bits(self.empty_rows).next()
    }

    pub fn tightest_row(&self) -> Option<usize> {
        bits(self.empty_rows).min_by_key(|&row| self.open[row].count_ones())
    }

    pub fn squares_of(&self, row: usize) -> impl Iterator<Item = Square> + use<> {
        bits(self.open[row]).map(move |column| Square::at(row, column))
    }

    /// Right for the filled rows.
    pub fn columns(&self) -> Columns {
        self.open.map(|open| open.trailing_zeros() as u8)
    }

    /// Whether no turned or mirrored image of this solution both comes earlier and fits this grid.
    pub fn leads_family(&self, columns: &[u8]) -> bool {
        let last = self.side as u8 - 1;
        let mut rows = [0; Size::LARGEST];
        for (row, &column) in columns.iter().enumerate() {
            rows[usize::from(column)] = row as u8;
        }
        // Each image reads the columns or the rows, from either end, counted from either side.
        (1..Symmetry::ALL.len()).all(|choice| {
            let source = if choice & 4 == 0 { columns } else { &rows[..self.side] };
            let image = |row: usize| {
                let value = source[if choice & 2 == 0 { row } else { self.side - 1 - row }];
                if choice & 1 == 0 { value } else { last - value }
            };
            let differs_at = (0..self.side).find(|&row| image(row) != columns[row]);
            let earlier = differs_at.is_some_and(|row| image(row) < columns[row]);
            !(earlier && (0..self.side).all(|row| self.open[row] >> image(row) & 1 == 1))
        })
    }
}
