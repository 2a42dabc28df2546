//! A board with one queen in each row, which keeps its number of attacking pairs up to date.

use crate::board::{Line, Size, Square};

/// The kinds of line along which queens in different rows can attack each other.
const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

#[derive(Clone)]
pub struct FullBoard {
    columns: Vec<u8>,
    /// For each kind in [`LINES`], how many queens stand on each line of that kind.
    queens_on_line: [[u8; 2 * Size::LARGEST]; 3],
    pairs: u32,
}

impl FullBoard {
    pub fn new(columns: Vec<u8>) -> Self {
        let mut board = Self { columns, queens_on_line: [[0; 2 * Size::LARGEST]; 3], pairs: 0 };
        for row in 0..board.columns.len() {
            board.pairs += board.queens_on_lines_through(board.queen_in(row));
            board.add_to_lines(board.queen_in(row), 1);
        }
        board
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// The number of pairs that attack each other, whether or not a queen stands between them.
    pub fn pairs(&self) -> u32 {
        self.pairs
    }

    pub fn queen_in(&self, row: usize) -> Square {
        Square::at(row, self.columns[row].into())
    }

    /// The number of attacking pairs if the queen of its row moved to `to`, which must be another square than hers.
    pub fn pairs_after(&self, to: Square) -> u32 {
        // The queen herself is counted once on each of her lines.
        let attackers = self.queens_on_lines_through(self.queen_in(to.row)) - LINES.len() as u32;
        self.pairs - attackers + self.queens_on_lines_through(to)
    }

    pub fn move_queen(&mut self, to: Square) {
        self.pairs = self.pairs_after(to);
        self.add_to_lines(self.queen_in(to.row), -1);
        self.add_to_lines(to, 1);
        self.columns[to.row] = to.column as u8;
    }

    fn queens_on_lines_through(&self, square: Square) -> u32 {
        LINES
            .iter()
            .zip(&self.queens_on_line)
            .map(|(line, queens_on_line)| u32::from(queens_on_line[line.through(square, Size::LARGEST)]))
            .sum()
    }

    fn add_to_lines(&mut self, queen: Square, change: i8) {
        for (line, queens_on_line) in LINES.iter().zip(&mut self.queens_on_line) {
            let count = &mut queens_on_line[line.through(queen, Size::LARGEST)];
            *count = count.wrapping_add_signed(change);
        }
    }
}
