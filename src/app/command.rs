//! What the menus, the buttons and the keys can ask for. Each view's own commands are in its folder.

use super::browsing::BrowseCommand;
use super::check::CheckCommand;
use super::game_board::{BoardCommand, Help};
use super::play::PlayCommand;
use super::puzzles::PuzzleCommand;
use super::solutions::SolutionsCommand;
use super::view::{Label, View};
use super::watch::WatchCommand;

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
    Quit,
    Copy,
    Paste,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Present,
    Cancel,
    Menus,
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

    pub fn name(self) -> &'static str {
        self.label().name
    }

    pub fn label(self) -> Label {
        match self {
            Self::Show(view) => view.label(),
            Self::Open => {
                Label::explained("Open…", "Open a position, check a list of boards, or mark several")
            }
            Self::OpenFolder => {
                Label::explained("Open folder…", "Mark every file in a folder and its subfolders")
            }
            Self::Save => Label::explained("Save…", "Save what this view is about"),
            Self::SaveSolutions => Label::explained("Save solutions…", "Write the solutions to a text file"),
            Self::SavePosition => Label::explained("Save position…", "Keep the board on show in a file"),
            Self::SavePicture => {
                Label::explained("Save picture…", "The board, the tree or a sheet of solutions")
            }
            Self::Quit => Label::plain("Quit"),
            Self::Copy => Label::explained("Copy board", "Copy the board as text"),
            Self::Paste => Label::explained("Paste boards", "Open the board, list or code on the clipboard"),
            Self::ZoomIn => Label::plain("Zoom in"),
            Self::ZoomOut => Label::plain("Zoom out"),
            Self::ZoomReset => Label::plain("Actual size"),
            Self::Present => Label::explained("Present", "This view on the whole screen, in large type"),
            Self::Cancel => Label::explained("Cancel", "Stop what is going on"),
            Self::Menus => Label::plain("Menus"),
            Self::Rules => Label::plain("Rules and history"),
            Self::Keys => Label::plain("Keys"),
            Self::About => Label::plain("About Queens"),
            Self::Licences => Label::plain("Licences"),
            Self::Undo => Label::plain("Undo"),
            Self::Redo => Label::plain("Redo"),
            Self::PlayFromHere => Label::explained("Play from here", "Take a copy of this board to Play"),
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
