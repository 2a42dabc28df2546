//! A choice of the rows and columns that the light queens take.

use super::lines::{LineMask, Lines, Parity};
use crate::board::bits;

/// The lines of the light queens. The dark queens take all the others.
///
/// Choices compare field by field, and that order decides which of a choice's images is counted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LineChoice {
    pub even_rows: LineMask,
    pub even_columns: LineMask,
    pub odd_rows: LineMask,
    pub odd_columns: LineMask,
}

impl LineChoice {
    /// The image in a mirror from top to bottom.
    pub fn flipped(self, lines: Lines) -> Self {
        if lines.has_even_side() {
            // Even and odd rows change places, and so do the colours.
            let complement = |mask| lines.complement(Parity::Even, mask);
            Self {
                even_rows: complement(self.odd_rows),
                odd_rows: complement(self.even_rows),
                even_columns: complement(self.even_columns),
                odd_columns: complement(self.odd_columns),
            }
        } else {
            Self {
                even_rows: lines.reversed(Parity::Even, self.even_rows),
                odd_rows: lines.reversed(Parity::Odd, self.odd_rows),
                ..self
            }
        }
    }

    /// The image in a mirror along the main diagonal.
    pub fn transposed(self) -> Self {
        Self {
            even_rows: self.even_columns,
            even_columns: self.even_rows,
            odd_rows: self.odd_columns,
            odd_columns: self.odd_rows,
        }
    }

    /// For each row of the board, a bit for each column that its queen can take under this choice.
    pub fn open_squares(self, lines: Lines) -> Vec<u64> {
        let on_board = |parity, mask: LineMask| -> u64 {
            bits(mask.into()).fold(0, |all, bit| all | 1 << lines.line(parity, bit))
        };
        let light_rows = on_board(Parity::Even, self.even_rows) | on_board(Parity::Odd, self.odd_rows);
        let open_columns = |row: usize| {
            let is_light = light_rows >> row & 1 == 1;
            let is_even = row.is_multiple_of(2);
            match (is_light, is_even) {
                (true, true) => on_board(Parity::Even, self.even_columns),
                (true, false) => on_board(Parity::Odd, self.odd_columns),
                (false, true) => on_board(Parity::Odd, lines.complement(Parity::Odd, self.odd_columns)),
                (false, false) => on_board(Parity::Even, lines.complement(Parity::Even, self.even_columns)),
            }
        };
        (0..lines.side).map(open_columns).collect()
    }
}
