//! What can be asked of Watch.

use super::compare_choices::CompareChoices;
use super::settings::WatchSwitch;
use super::speed::Speed;
use crate::app::game_board::TypeAction;
use crate::app::input::Direction;
use crate::app::start::StartAction;
use crate::app::view::Label;
use crate::board::Layout;
use crate::notation::Moment;
use crate::trace::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchCommand {
    RunOrPause,
    Step,
    StepBack,
    NextSolution,
    PreviousSolution,
    SkipSubtree,
    LargeTree,
    Compare,
    TypeBoard,
    Reset,
    Faster,
    Slower,
    Tour,
    EndTour,
    Quiz,
    ShowMove,
    EndQuiz,
    Cursor(Direction),
    Answer,
    UsualSettings,
    SaveMoment,
    SaveTrace,
    SaveComparison,
}

#[derive(Clone, Debug)]
pub enum WatchAction {
    GoToStep(u64),
    Seed(u64),
    /// Gives a value to the setting of this name, of the strategy on show.
    Tune(&'static str, f64),
    OpenMoment {
        start: Box<Layout>,
        strategy: &'static Strategy,
        moment: Moment,
    },
    ChangeComparison(CompareChoices),
    ShowTab(WatchTab),
    Strategy(&'static Strategy),
    Speed(Speed),
    Switch(WatchSwitch, bool),
    Start(StartAction),
    Type(TypeAction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WatchTab {
    #[default]
    Code,
    Tree,
    Compare,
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
            Self::Compare => Label::explained("Compare strategies", "See which takes the least work"),
            Self::TypeBoard => Label::explained("Type a board…", "Start from a placement from paper"),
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
            Self::Cursor(direction) => direction.label(),
            Self::Answer => Label::plain("Answer with this square"),
            Self::UsualSettings => {
                Label::explained("Usual settings", "Undo your changes to this strategy's settings")
            }
            Self::SaveMoment => {
                Label::explained("Save this moment…", "A file that opens at this strategy, settings and step")
            }
            Self::SaveTrace => Label::explained("Save trace…", "The steps so far, a sentence to a line"),
            Self::SaveComparison => {
                Label::explained("Save as CSV…", "Each chosen strategy at every size, for a spreadsheet")
            }
        }
    }
}
