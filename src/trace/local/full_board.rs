//! One queen in each row, with the attacking pairs kept up to date.

use crate::board::{Line, Size, Square};

const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

#[derive(Clone)]
pub(in crate::trace) struct FullBoard {
    columns: Vec<u8>,
    /// How many queens stand on each of the [`LINES`].
    held: [[u8; 2 * Size::LARGEST]; 3],
    pairs: u32,
}

impl FullBoard {
    pub fn new(columns: Vec<u8>) -> Self {
        let mut board = Self { columns, held: [[0; 2 * Size::LARGEST]; 3], pairs: 0 };
        for row in 0..board.columns.len() {
            board.pairs += board.on_lines_through(board.queen_in(row));
            board.count(board.queen_in(row), 1);
        }
        board
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Those that attack each other, a queen between them or not.
    pub fn pairs(&self) -> u32 {
        self.pairs
    }

    pub fn queen_in(&self, row: usize) -> Square {
        Square::at(row, self.columns[row].into())
    }

    /// If the queen of its row moved to this other square.
    pub fn pairs_after(&self, to: Square) -> u32 {
        let attackers = self.on_lines_through(self.queen_in(to.row)) - LINES.len() as u32;
        self.pairs - attackers + self.on_lines_through(to)
    }

    pub fn shift(&mut self, to: Square) {
        self.pairs = self.pairs_after(to);
        self.count(self.queen_in(to.row), -1);
        self.count(to, 1);
        self.columns[to.row] = to.column as u8;
    }

    fn on_lines_through(&self, square: Square) -> u32 {
        LINES
            .iter()
            .zip(&self.held)
            .map(|(line, held)| u32::from(held[line.through(square, Size::LARGEST)]))
            .sum()
    }

    fn count(&mut self, queen: Square, change: i8) {
        for (line, held) in LINES.iter().zip(&mut self.held) {
            let count = &mut held[line.through(queen, Size::LARGEST)];
            *count = count.wrapping_add_signed(change);
        }
    }
}
