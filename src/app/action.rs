//! All that can happen to the app.

use std::ops::Range;
use std::path::PathBuf;

use super::command::Command;
use super::files::{OpenOutcome, SaveOutcome};
use super::picture::PictureChoices;
use super::play::Tool;
use super::settings::Setting;
use super::sheet::SheetChoices;
use super::solutions::ListTab;
use super::store::News;
use super::watch::{CompareChoices, WatchTab};
use crate::board::{Arrangement, Square};
use crate::check::{Field, Terms};
use crate::play::Answer;
use crate::trace::Tuning;

pub enum Action {
    Run(Command),
    Set(Setting),
    Resize(usize),
    Gesture(Gesture),
    Hover(Option<Square>),
    StayHere,

    GoToStep(u64),
    Tune(Tuning),
    ChangeComparison(CompareChoices),
    ShowTab(WatchTab),
    PickTool(Tool),
    /// What Play's field holds now.
    Type(String),
    TakeTyped,
    /// Whether the window has the focus.
    Attend(bool),
    /// The board of the gallery with this index.
    Choose(u64),
    ShowRelative(Arrangement),
    ShowMissing(Arrangement),
    GalleryShows {
        columns: u64,
        indices: Range<u64>,
    },

    ShowListTab(ListTab),
    /// The line of the opened text with this index.
    ChooseLine(usize),
    /// Reads the list or the class on show again.
    ChangeTerms(Box<Terms>),
    /// By the field with this index.
    SortClass(Field),
    OpenMember(usize),

    /// Several files, or a folder, are a class to mark.
    Open(Vec<PathBuf>),
    Paste(String),
    /// None if it was cancelled. `has_asked` if the dialog asks before it replaces a file.
    FilesChosen {
        paths: Vec<PathBuf>,
        has_asked: bool,
    },
    CancelSave,
    CancelOpen,
    ShowInFolder(PathBuf),
    DismissNotice,

    // These are for the dialog on top.
    EditSheet(SheetChoices),
    EditPicture(PictureChoices),
    Accept,
    Decline,

    // These come from work in the background.
    Answered(Answer),
    Saved(SaveOutcome),
    Opened(OpenOutcome),
    Stored(News),
    Crashed(String),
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

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Paste,
    FocusBoard,
    FocusField,
    FocusMenus,
    FullScreen(bool),
    Quit,
    /// Another update, in this many seconds.
    UpdateAfter(f64),
}

impl Action {
    /// Whether it goes on to something else, so that what was said of the last thing is out of date.
    pub(super) fn outdates_notice(&self) -> bool {
        !matches!(
            self,
            Self::Hover(_)
                | Self::Attend(_)
                | Self::Set(Setting::Window(_) | Setting::PanelWidth(..))
                | Self::GalleryShows { .. }
                | Self::ShowTab(_)
                | Self::Stored(_)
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
