//! What can be asked of Solutions, besides moving about in its gallery.

use crate::app::start::StartAction;
use crate::app::view::Label;
use crate::board::Arrangement;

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
            Self::Count => Label::explained(
                "Count anyway",
                "After a restart, it resumes when Solutions shows this board",
            ),
            Self::StopCounting => Label::plain("Stop counting"),
            Self::Another => Label::explained("Another", "A random solution"),
            Self::LeaveLargeBoard => Label::plain("Back to the list"),
        }
    }
}
