//! What can be asked of Play, besides what can be asked of any board.

use crate::app::view::Label;
use crate::board::{Layout, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Type,
}

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Shows Play with this board in place of its own, as one step of Undo.
    Take(Box<Layout>),
    /// Places a queen on this square, unless one stands there.
    PlaceQueen(Square),
}

impl PlayCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Type => Label::explained("Type a board", "Test a placement from paper"),
        }
    }
}
