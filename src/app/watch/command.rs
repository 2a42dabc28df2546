//! What can be asked of Watch.

use super::compare_choices::CompareChoices;
use super::settings::WatchSwitch;
use super::speed::Speed;
use crate::app::game_board::TypeAction;
use crate::app::input::Direction;
use crate::app::start::StartAction;
use crate::app::view::Label;
use crate::board::Layout;
use crate::message::message;
use crate::notation::Moment;
use crate::program::Program;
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
    SaveSteps,
    SaveComparison,
    CopyProgram,
    SaveProgram,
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
    /// `None` shows the pseudo-code.
    ShowProgram(Option<&'static Program>),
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
            Self::RunOrPause => Label::plain(message!("watch-run-or-pause")),
            Self::Step => Label::plain(message!("watch-step")),
            Self::StepBack => Label::plain(message!("watch-step-back")),
            Self::NextSolution => Label::plain(message!("watch-next-solution")),
            Self::PreviousSolution => Label::plain(message!("watch-previous-solution")),
            Self::SkipSubtree => {
                Label::explained(message!("watch-skip-subtree"), message!("watch-skip-subtree.help"))
            }
            Self::LargeTree => {
                Label::explained(message!("watch-large-tree"), message!("watch-large-tree.help"))
            }
            Self::Compare => Label::explained(message!("watch-compare"), message!("watch-compare.help")),
            Self::TypeBoard => {
                Label::explained(message!("watch-type-board"), message!("watch-type-board.help"))
            }
            Self::Reset => Label::explained(message!("watch-reset"), message!("watch-reset.help")),
            Self::Faster => Label::plain(message!("watch-faster")),
            Self::Slower => Label::plain(message!("watch-slower")),
            Self::Tour => Label::explained(message!("watch-tour"), message!("watch-tour.help")),
            Self::EndTour => Label::plain(message!("watch-end-tour")),
            Self::Quiz => Label::explained(message!("watch-quiz"), message!("watch-quiz.help")),
            Self::ShowMove => Label::explained(message!("watch-show-move"), message!("watch-show-move.help")),
            Self::EndQuiz => Label::explained(message!("watch-end-quiz"), message!("watch-end-quiz.help")),
            Self::Cursor(direction) => direction.label(),
            Self::Answer => Label::plain(message!("watch-answer")),
            Self::UsualSettings => {
                Label::explained(message!("watch-usual-settings"), message!("watch-usual-settings.help"))
            }
            Self::SaveMoment => {
                Label::explained(message!("watch-save-moment"), message!("watch-save-moment.help"))
            }
            Self::SaveTrace => {
                Label::explained(message!("watch-save-trace"), message!("watch-save-trace.help"))
            }
            Self::SaveSteps => Label::explained(message!("steps-command"), message!("steps-command.help")),
            Self::CopyProgram => Label::explained(message!("program-copy"), message!("program-copy.help")),
            Self::SaveProgram => Label::explained(message!("program-save"), message!("program-save.help")),
            Self::SaveComparison => {
                Label::explained(message!("watch-save-comparison"), message!("watch-save-comparison.help"))
            }
        }
    }
}
