//! All that can happen to the app. Each view's own actions are in its folder.

use std::path::PathBuf;
use std::time::Duration;

use resvg::tiny_skia::Pixmap;

use super::browsing::BrowseAction;
use super::check::CheckAction;
use super::command::Command;
use super::handout::HandoutChoices;
use super::input::Gesture;
use super::picture::PictureChoices;
use super::play::PlayAction;
use super::puzzles::PuzzleAction;
use super::settings::Setting;
use super::sheet::SheetChoices;
use super::solutions::SolutionsAction;
use super::watch::WatchAction;
use crate::message::Message;

#[derive(Clone)]
pub enum Action {
    // The shell sees to these.
    Run(Command),
    Set(Setting),
    /// Chooses the language with this tag.
    Speak(String),
    /// Gives the tags of the system's languages, with the user's favourite first.
    SystemSpeaks(Vec<String>),
    /// Whether the window has the focus.
    FocusChanged(bool),
    /// Several files, or a folder, are a class to mark.
    Open(Vec<PathBuf>),
    Paste(String),
    /// There are no paths if it was cancelled. `has_asked` if the dialog asks before it replaces a file.
    FilesChosen {
        paths: Vec<PathBuf>,
        has_asked: bool,
    },
    CancelSave,
    CancelOpen,
    ShowInFolder(PathBuf),
    DismissNotice,
    /// The user knows that some view's work is unsaved, and wants to quit all the same.
    QuitAnyway,
    /// Starts over from the stored state, which could not be read at first.
    ReadStateAgain,
    /// Another window owns the stored state, so this one keeps nothing.
    BecomeSecondWindow,

    // These are for the dialog on top.
    EditSheet(SheetChoices),
    EditPicture(PictureChoices),
    EditHandout(HandoutChoices),
    Accept,
    Decline,

    // These go to the view on show.
    Resize(usize),
    Gesture(Gesture),
    /// Turns down the offer to play from the board that was clicked.
    StayHere,
    Browse(BrowseAction),

    // These go to their own view, whichever is on show.
    Watch(WatchAction),
    Play(PlayAction),
    Solutions(SolutionsAction),
    Puzzles(PuzzleAction),
    Check(CheckAction),
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    CopyPicture(Pixmap),
    Paste,
    /// Has a screen reader say this.
    Announce(Message),
    /// Gives the board the focus, unless the user works with the pointer.
    FocusBoard,
    /// The user has asked for the board, or for what stands in its place.
    GoToBoard,
    FocusField,
    FocusMenus,
    FullScreen(bool),
    Quit,
    UpdateAfter(Duration),
}

impl Action {
    /// Whether it goes on to something else, so that what was said of the last thing is out of date.
    pub(super) fn outdates_notice(&self) -> bool {
        !matches!(
            self,
            Self::FocusChanged(_)
                | Self::Speak(_)
                | Self::SystemSpeaks(_)
                | Self::Run(Command::GoToBoard | Command::ReadBoard)
                | Self::Set(Setting::Window(_) | Setting::PanelWidth(..))
                | Self::Browse(BrowseAction::GalleryShows { .. })
                | Self::Watch(WatchAction::ShowTab(_))
                | Self::ShowInFolder(_)
        )
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}

impl From<WatchAction> for Action {
    fn from(action: WatchAction) -> Self {
        Self::Watch(action)
    }
}
