//! What the pointer and the arrow keys can do on a board.

use crate::board::Square;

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
