//! Writes one position as a grid for the clipboard.

use super::read::{self, LEGEND, Options};
use crate::board::{Position, Square};

/// A grid of `Q`, `.` and `#`. A legend comes first if the grid alone would be read as another position, as it would
/// if the blocked squares looked like shading.
pub fn grid_text(position: &Position) -> String {
    let side = position.size().get();
    let mut grid = String::new();
    for row in 0..side {
        for column in 0..side {
            grid.push(symbol(position, Square::at(row, column)));
            grid.push(if column + 1 < side { ' ' } else { '\n' });
        }
    }
    let read_back = read::one_layout(grid.as_bytes(), &Options::default());
    if read_back.is_ok_and(|(layout, _)| layout.position == *position) {
        grid
    } else {
        format!("{LEGEND}\n{grid}")
    }
}

fn symbol(position: &Position, square: Square) -> char {
    if position.queens.contains(square) {
        'Q'
    } else if position.blocked.contains(square) {
        '#'
    } else {
        '.'
    }
}
