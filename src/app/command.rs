//! What the menus, the buttons and the keys can ask for. Each view's own commands are in its folder.

use super::browsing::BrowseCommand;
use super::check::CheckCommand;
use super::game_board::{BoardCommand, Help};
use super::play::PlayCommand;
use super::puzzles::PuzzleCommand;
use super::solutions::SolutionsCommand;
use super::view::{Label, View};
use super::watch::WatchCommand;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // The shell sees to these.
    Show(View),
    Open,
    OpenFolder,
    /// Saves what the view on show is about.
    Save,
    SaveSolutions,
    SavePosition,
    SavePicture,
    MakeWorksheet,
    Quit,
    Copy,
    /// Copies the picture of the dialog if that is open, and otherwise the one that it would open on.
    CopyPicture,
    Paste,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Present,
    Cancel,
    Menus,
    GoToBoard,
    /// Has a screen reader name every queen.
    ReadBoard,
    Rules,
    Keys,
    About,
    Licences,

    // These go to the view on show.
    Undo,
    Redo,
    PlayFromHere,
    Board(BoardCommand),
    Help(Help),
    Browse(BrowseCommand),

    // These go to their own view, whichever is on show.
    Watch(WatchCommand),
    Play(PlayCommand),
    Solutions(SolutionsCommand),
    Puzzles(PuzzleCommand),
    Check(CheckCommand),
}

impl Command {
    /// The view that it belongs to, if it belongs to one.
    pub(super) fn owner(self) -> Option<View> {
        match self {
            Self::Watch(_) => Some(View::Watch),
            Self::Play(_) => Some(View::Play),
            Self::Solutions(_) => Some(View::Solutions),
            Self::Puzzles(_) => Some(View::Puzzles),
            Self::Check(_) => Some(View::Check),
            _ => None,
        }
    }

    pub fn name(self) -> Message {
        self.label().name
    }

    pub fn label(self) -> Label {
        match self {
            Self::Show(view) => view.label(),
            Self::Open => Label::explained(message!("command-open"), message!("command-open.help")),
            Self::OpenFolder => {
                Label::explained(message!("command-open-folder"), message!("command-open-folder.help"))
            }
            Self::Save => Label::explained(message!("command-save"), message!("command-save.help")),
            Self::SaveSolutions => {
                Label::explained(message!("command-save-solutions"), message!("command-save-solutions.help"))
            }
            Self::SavePosition => {
                Label::explained(message!("command-save-position"), message!("command-save-position.help"))
            }
            Self::SavePicture => {
                Label::explained(message!("command-save-picture"), message!("command-save-picture.help"))
            }
            Self::MakeWorksheet => {
                Label::explained(message!("worksheet-command"), message!("worksheet-command.help"))
            }
            Self::CopyPicture => Label::plain(message!("picture-copy")),
            Self::Quit => Label::plain(message!("command-quit")),
            Self::Copy => Label::explained(message!("command-copy"), message!("command-copy.help")),
            Self::Paste => Label::explained(message!("command-paste"), message!("command-paste.help")),
            Self::ZoomIn => Label::plain(message!("command-zoom-in")),
            Self::ZoomOut => Label::plain(message!("command-zoom-out")),
            Self::ZoomReset => Label::plain(message!("command-zoom-reset")),
            Self::Present => Label::explained(message!("command-present"), message!("command-present.help")),
            Self::Cancel => Label::explained(message!("command-cancel"), message!("command-cancel.help")),
            Self::Menus => Label::plain(message!("command-menus")),
            Self::GoToBoard => Label::plain(message!("command-go-to-board")),
            Self::ReadBoard => Label::plain(message!("command-read-board")),
            Self::Rules => Label::plain(message!("command-rules")),
            Self::Keys => Label::plain(message!("command-keys")),
            Self::About => Label::plain(message!("command-about")),
            Self::Licences => Label::plain(message!("command-licences")),
            Self::Undo => Label::plain(message!("command-undo")),
            Self::Redo => Label::plain(message!("command-redo")),
            Self::PlayFromHere => {
                Label::explained(message!("command-play-from-here"), message!("command-play-from-here.help"))
            }
            Self::Board(command) => command.label(),
            Self::Help(help) => help.label(),
            Self::Browse(command) => command.label(),
            Self::Watch(command) => command.label(),
            Self::Play(command) => command.label(),
            Self::Solutions(command) => command.label(),
            Self::Puzzles(command) => command.label(),
            Self::Check(command) => command.label(),
        }
    }
}
