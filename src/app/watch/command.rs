//! What can be asked of Watch.

use crate::app::view::Label;
use crate::jobs::compare::RUNS;
use crate::trace::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchCommand {
    RunOrPause,
    Step,
    StepBack,
    NextSolution,
    PreviousSolution,
    SkipSubtree,
    LargeTree,
    Reset,
    Faster,
    Slower,
    Tour,
    EndTour,
    Quiz,
    ShowMove,
    EndQuiz,
    SaveTrace,
    SaveComparison,
}

#[derive(Clone, Debug)]
pub enum WatchAction {
    GoToStep(u64),
    Tune(Tuning),
    ChangeComparison(CompareChoices),
    ShowTab(WatchTab),
    /// Shows Watch, with a strategy that can start from the subject's position.
    ShowSubject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchTab {
    Code,
    Tree,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompareChoices {
    pub runs: u32,
    pub to_all: bool,
    /// The chart's smallest size and its largest.
    pub sides: [usize; 2],
}

impl Default for CompareChoices {
    fn default() -> Self {
        Self { runs: RUNS, to_all: false, sides: [4, 16] }
    }
}

impl WatchCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::RunOrPause => Label::plain("Run or pause"),
            Self::Step => Label::plain("Step"),
            Self::StepBack => Label::plain("Step back"),
            Self::NextSolution => Label::plain("Next solution"),
            Self::PreviousSolution => Label::plain("Previous solution"),
            Self::SkipSubtree => {
                Label::explained("Skip subtree", "Jump to where the latest queen is taken back")
            }
            Self::LargeTree => Label::explained("Large tree", "Swap the board and the tree"),
            Self::Reset => Label::explained("Reset", "Go back to the start"),
            Self::Faster => Label::plain("Faster"),
            Self::Slower => Label::plain("Slower"),
            Self::Tour => Label::explained("Take the tour", "The first steps of the search, explained"),
            Self::EndTour => Label::plain("End the tour"),
            Self::Quiz => Label::explained(
                "Predict the moves",
                "A quiz: the search stops before each move, and you make it",
            ),
            Self::ShowMove => Label::explained("Show me", "The search makes this move, which earns no point"),
            Self::EndQuiz => Label::explained("Finish", "Stop making the moves"),
            Self::SaveTrace => Label::explained("Save trace…", "The steps so far, a sentence to a line"),
            Self::SaveComparison => {
                Label::explained("Save as CSV…", "Every strategy at every size, for a spreadsheet")
            }
        }
    }
}
