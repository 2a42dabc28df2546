//! What can be asked of Puzzles, besides what can be asked of any board.

use chrono::NaiveDate;

use crate::app::game_board::{Help, Tool, TypeAction};
use crate::app::view::Label;
use crate::board::Layout;
use crate::message::message;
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
            Self::Next => Label::explained(message!("puzzles-next"), message!("puzzles-next.help")),
            Self::OfTheDay => Label::explained(message!("puzzles-daily"), message!("puzzles-daily.help")),
            Self::Climb => Label::explained(message!("puzzles-climb"), message!("puzzles-climb.help")),
            Self::Pause => Label::explained(message!("puzzles-pause"), message!("puzzles-pause.help")),
            Self::CopyResult => {
                Label::explained(message!("puzzles-copy-result"), message!("puzzles-copy-result.help"))
            }
            Self::Restart => Label::explained(message!("puzzles-restart"), message!("puzzles-restart.help")),
            Self::FrontPage => {
                Label::explained(message!("puzzles-front-page"), message!("puzzles-front-page.help"))
            }
            Self::TypeCode => {
                Label::explained(message!("puzzles-type-code"), message!("puzzles-type-code.help"))
            }
            Self::Make => Label::explained(message!("puzzles-make"), message!("puzzles-make.help")),
            Self::EditCopy => {
                Label::explained(message!("puzzles-edit-copy"), message!("puzzles-edit-copy.help"))
            }
            Self::FinishEditing => Label::plain(message!("puzzles-finish-editing")),
        }
    }
}
