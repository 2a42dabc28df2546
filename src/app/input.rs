//! What the pointer and the arrow keys can do on a board.

use super::view::Label;
use crate::board::{Size, Square};
use crate::message::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// What the pointer did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Square),
    SecondaryClick(Square),
    /// A drag began here, and has left the square.
    BeginStroke(Square),
    Stroke(Square),
    /// A queen was dragged, and let go on a square or off the board.
    Drop {
        from: Square,
        to: Option<Square>,
    },
}

impl Direction {
    pub(super) fn label(self) -> Label {
        Label::plain(match self {
            Self::Left => message!("move-left"),
            Self::Right => message!("move-right"),
            Self::Up => message!("move-up"),
            Self::Down => message!("move-down"),
        })
    }

    /// The next square this way, or the same one at the board's edge.
    pub(super) fn step_from(self, Square { row, column }: Square, size: Size) -> Square {
        let last = size.get() - 1;
        match self {
            Self::Left => Square::at(row, column.saturating_sub(1)),
            Self::Right => Square::at(row, (column + 1).min(last)),
            Self::Up => Square::at(row.saturating_sub(1), column),
            Self::Down => Square::at((row + 1).min(last), column),
        }
    }
}

impl Gesture {
    /// The square that it acts on, which for a queen that is dragged is the one that she left.
    pub(super) fn square(self) -> Square {
        match self {
            Self::Click(square)
            | Self::SecondaryClick(square)
            | Self::BeginStroke(square)
            | Self::Stroke(square)
            | Self::Drop { from: square, .. } => square,
        }
    }
}
