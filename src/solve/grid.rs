//! A position as the solvers see it: the squares still open in each row.

use crate::board::{Position, Size, Square, Symmetry, bits};

/// The column of each row's queen. Only as many entries count as the board has rows.
pub(super) type QueenColumns = [u8; Size::LARGEST];

#[derive(Clone)]
pub(super) struct BitGrid {
    pub side: usize,
    /// For each row, a bit for each column where its queen can stand. A filled row has its queen's bit alone.
    pub open: [u64; Size::LARGEST],
    /// A bit for each row without a queen.
    pub empty_rows: u64,
}

impl BitGrid {
    pub fn new(position: &Position) -> Self {
        let side = position.size().get();
        let mut open = [0; Size::LARGEST];
        open[..side].copy_from_slice(&position.options());
        // With a conflict no row has a square, and calling them all empty lets every solver see that.
        let has_no_square = open.iter().all(|&row| row == 0);
        let empty_rows = if has_no_square { position.size().full_row() } else { position.empty_rows() };
        Self { side, open, empty_rows }
    }

    pub fn rows_left(&self) -> usize {
        self.empty_rows.count_ones() as usize
    }

    /// A copy with one more queen. Its square must be open, and in an empty row.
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

    pub fn is_open(&self, square: Square) -> bool {
        self.open[square.row] >> square.column & 1 == 1
    }

    pub fn close(&mut self, square: Square) {
        self.open[square.row] &= !(1 << square.column);
    }

    /// Whether some empty row or free column has no square left.
    pub fn is_dead(&self) -> bool {
        let rows = &self.open[..self.side];
        if rows.contains(&0) {
            return true;
        }
        let open_columns = rows.iter().fold(0, |all, row| all | row);
        (open_columns.count_ones() as usize) < self.side
    }

    pub fn top_empty_row(&self) -> Option<usize> {
        bits(self.empty_rows).next()
    }

    /// The empty row with the fewest open squares.
    pub fn tightest_row(&self) -> Option<usize> {
        bits(self.empty_rows).min_by_key(|&row| self.open[row].count_ones())
    }

    /// The open squares of a row, from the left.
    pub fn squares_of(&self, row: usize) -> impl Iterator<Item = Square> + use<> {
        bits(self.open[row]).map(move |column| Square::at(row, column))
    }

    /// The queens' columns. The entries of empty rows mean nothing.
    pub fn columns(&self) -> QueenColumns {
        self.open.map(|open| open.trailing_zeros() as u8)
    }

    /// Whether no turned or mirrored image of this solution both comes earlier and fits this grid.
    pub fn leads_family(&self, columns: &[u8]) -> bool {
        // Each image reads the columns or the rows, from either end, counted from either side. These are the
        // bits of its number, and image 0 is the solution itself.
        const MIRRORED: usize = 1;
        const UPSIDE_DOWN: usize = 2;
        const TRANSPOSED: usize = 4;
        let last = self.side as u8 - 1;
        let mut rows = [0; Size::LARGEST];
        for (row, &column) in columns.iter().enumerate() {
            rows[usize::from(column)] = row as u8;
        }
        // An image's columns are worked out only as needed, since the first row nearly always decides.
        (1..Symmetry::ALL.len()).all(|number| {
            let source = if number & TRANSPOSED == 0 { columns } else { &rows[..self.side] };
            let image = |row: usize| {
                let value = source[if number & UPSIDE_DOWN == 0 { row } else { self.side - 1 - row }];
                if number & MIRRORED == 0 { value } else { last - value }
            };
            let differs_at = (0..self.side).find(|&row| image(row) != columns[row]);
            let is_earlier = differs_at.is_some_and(|row| image(row) < columns[row]);
            let fits = || (0..self.side).all(|row| self.open[row] >> image(row) & 1 == 1);
            !(is_earlier && fits())
        })
    }
}
