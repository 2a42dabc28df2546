//! What can be asked of Check, besides moving about in the boards of a text.

use std::path::PathBuf;

use crate::app::view::Label;
use crate::board::Arrangement;
use crate::check::{MarkingOptions, StudentName, TableField};
use crate::jobs::class::HandMark;
use crate::jobs::input::Input;
use crate::message::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckCommand {
    /// Unfolds the controls for the reading, or folds them away.
    ReadAs,
    ShowClass,
    /// Closes the text or the class on show.
    Close,
    SaveTable,
    SaveReport,
    SaveAllReports,
    CopyReport,
    NextFile,
    PreviousFile,
    OpenExample,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextTab {
    #[default]
    Text,
    Findings,
    Boards,
}

#[derive(Clone, Debug)]
pub enum CheckAction {
    /// Marks these files, after asking if that would lose corrections to the class that is open.
    OpenClass(Vec<PathBuf>),
    /// The same, once the user has agreed.
    ReplaceClass(Vec<PathBuf>),
    /// Closes the class, once the user has agreed.
    DiscardClass,
    /// Shows a text with the controls for its reading, even if it is one board or unreadable.
    Review(Input),
    /// Shows the open text with this index.
    ShowText(usize),
    /// Shows the file of the class with this index.
    ShowMember(usize),
    /// Passes or fails a student whatever the files say, or with `None` lets them decide again.
    MarkByHand(StudentName, Option<HandMark>),
    ShowTab(TextTab),
    /// Chooses the line of the text with this index.
    ChooseLine(usize),
    ShowMissing(Arrangement),
    /// Reads the text or the class on show again.
    ChangeMarking(Box<MarkingOptions>),
    SortClass(TableField),
    StopReading,
    /// The table was saved as it stood after this many corrections.
    TableSaved {
        corrections: u64,
    },
}

impl CheckCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::ReadAs => Label::explained(message!("read-as"), message!("check-read-as-help")),
            Self::ShowClass => Label::plain(message!("check-show-class")),
            Self::Close => Label::explained(message!("close"), message!("check-close-help")),
            Self::SaveTable => {
                Label::explained(message!("check-save-table"), message!("check-save-table.help"))
            }
            Self::SaveReport => {
                Label::explained(message!("check-save-report"), message!("check-save-report.help"))
            }
            Self::SaveAllReports => {
                Label::explained(message!("check-save-all-reports"), message!("check-save-all-reports.help"))
            }
            Self::CopyReport => {
                Label::explained(message!("check-copy-report"), message!("check-copy-report.help"))
            }
            Self::NextFile => Label::plain(message!("check-next-file")),
            Self::PreviousFile => Label::plain(message!("check-previous-file")),
            Self::OpenExample => Label::explained(message!("check-example"), message!("check-example.help")),
        }
    }
}
