//! What can be asked of Solutions, besides moving about in its gallery.

use crate::app::start::StartAction;
use crate::app::view::Label;
use crate::board::Arrangement;
use crate::message::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionsCommand {
    Count,
    StopCounting,
    /// Finds another solution of a board too large to list.
    Another,
    LeaveLargeBoard,
}

#[derive(Clone, Debug)]
pub enum SolutionsAction {
    /// Shows a turned or mirrored image of the chosen solution.
    ShowRelative(Arrangement),
    OnePerFamily(bool),
    Start(StartAction),
}

impl SolutionsCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Count => Label::explained(message!("solutions-count"), message!("solutions-count.help")),
            Self::StopCounting => Label::plain(message!("solutions-stop-counting")),
            Self::Another => {
                Label::explained(message!("solutions-another"), message!("solutions-another.help"))
            }
            Self::LeaveLargeBoard => Label::plain(message!("solutions-leave-large-board")),
        }
    }
}
