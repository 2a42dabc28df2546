//! What can be asked of Play, besides what can be asked of any board.

use crate::app::game_board::{Help, TypeAction};
use crate::app::view::Label;
use crate::board::{Layout, Size, Square};
use crate::message::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Type,
}

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Shows Play with this board in place of its own, as one step of Undo.
    Take(Box<Layout>),
    /// Shows Play with a queen on this square of a board of this size.
    PlaceQueen(Size, Square),
    /// Gives help that another view has asked for, such as a copy of the board.
    GiveHelp(Help),
    Type(TypeAction),
}

impl PlayCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Type => Label::explained(message!("play-type"), message!("play-type.help")),
        }
    }
}
