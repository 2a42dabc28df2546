//! What can be asked of Puzzles, besides what can be asked of any board.

use chrono::NaiveDate;

use crate::app::game_board::{Help, Tool, TypeAction};
use crate::app::view::Label;
use crate::board::Layout;
use crate::play::{KeptGame, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    New(Level),
    Next,
    OfTheDay,
    /// Opens the lowest rung that is not won.
    Climb,
    Pause,
    CopyResult,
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
    /// Forgets the moves of the game that is kept under this key.
    Discard(String),
    BringBack(KeptGame),
    OpenDay(NaiveDate),
    /// Opens the rung of the ladder with this index.
    OpenRung(usize),
    /// The player has agreed that this counts as help.
    TakeHelp(Disclosure),
    /// The player has agreed that a change to the copy would count as help.
    EditCopy,
    PickTool(Tool),
    ShowClock(bool),
    Type(TypeAction),
}

/// Every way in which a player can learn something of a puzzle's answer.
#[derive(Clone, Debug)]
pub enum Disclosure {
    Help(Help),
    /// Play has hints and aids of its own.
    CopyToPlay,
    /// A board from a file or the clipboard brings queens that the player may not have found.
    Moves(Box<Layout>),
    /// The editor counts the solutions of each change, and its user knows the puzzle from the inside.
    Editor,
}

impl PuzzleCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::New(level) => Label::explained(level.title(), level.summary()),
            Self::Next => {
                Label::explained("Next puzzle", "The next of the ladder, or a new one of this size and level")
            }
            Self::OfTheDay => Label::explained("Puzzle of the day", "The same for everyone today"),
            Self::Climb => {
                Label::explained("Climb the ladder", "The first of its puzzles that you have not won")
            }
            Self::Pause => Label::explained("Pause", "Stop the clock and hide the board, or go on"),
            Self::CopyResult => {
                Label::explained("Copy result", "Your time and the puzzle's code, with no spoiler")
            }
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
