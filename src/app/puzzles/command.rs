//! What can be asked of Puzzles, besides what can be asked of any board.

use crate::app::game_board::Tool;
use crate::app::view::Label;
use crate::board::Layout;
use crate::play::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    New(Level),
    Next,
    OfTheDay,
    Restart,
    FrontPage,
    TypeCode,
    Make,
    EditCopy,
    FinishEditing,
}

#[derive(Clone, Debug)]
pub enum PuzzleAction {
    /// Shows the game of the puzzle that has this board's clues, and adds any moves that the board has.
    Open(Box<Layout>),
    /// Shows the game that is kept under this key.
    Resume(String),
    PickTool(Tool),
}

impl PuzzleCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::New(level) => Label::explained(level.title(), level.summary()),
            Self::Next => Label::explained("Next puzzle", "A new puzzle of the same size and level"),
            Self::OfTheDay => Label::explained("Puzzle of the day", "The same for everyone today"),
            Self::Restart => Label::explained("Restart", "Back to the clues. The clock goes on"),
            Self::FrontPage => {
                Label::explained("All puzzles", "This game is kept, with its moves and its time")
            }
            Self::TypeCode => Label::explained("Type a code", "Open a puzzle that someone has given you"),
            Self::Make => Label::explained("Make a puzzle", "Block squares and fix queens on an empty board"),
            Self::EditCopy => {
                Label::explained("Edit a copy", "Once you change the copy, this game has had help")
            }
            Self::FinishEditing => Label::plain("Done editing"),
        }
    }
}
