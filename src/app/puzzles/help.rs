//! The question that comes before the first help in a puzzle.

use super::command::{Disclosure, PuzzleAction};
use crate::app::action::Action;
use crate::app::dialog::{Dialog, Offer};
use crate::app::game_board::Help;

impl Disclosure {
    pub(super) fn question(self) -> Dialog {
        let (title, yes) = match self {
            Self::Help(Help::Hint) => ("Take a hint?", "Take the hint"),
            Self::Help(_) => ("Take help?", "Take the help"),
            Self::CopyToPlay => ("Take this board to Play, which has hints?", "Take it to Play"),
            Self::Moves(_) => ("Take queens that you did not place?", "Take the queens"),
            Self::Editor => return question_on_editing(),
        };
        let text = "A win with help still counts, and keeps a streak going, but it sets no best time. Once you take \
                    help, this puzzle does not ask again.";
        Dialog::Confirm {
            title: title.into(),
            text: text.into(),
            offer: Offer::new(yes, Action::Puzzles(PuzzleAction::TakeHelp(self))),
        }
    }
}

/// Solve costs more than any other help, so it asks even after that.
pub(super) fn question_on_solving(is_daily: bool) -> Dialog {
    let text = if is_daily {
        "Solve shows the answer, and gives this day up: it will not count as won, or towards a streak."
    } else {
        "Solve shows the answer. That is no win, and a win in this puzzle afterwards sets no best time."
    };
    let solve = PuzzleAction::TakeHelp(Disclosure::Help(Help::Solve));
    Dialog::Confirm {
        title: "Give up?".into(),
        text: text.into(),
        offer: Offer::new("Show the answer", Action::Puzzles(solve)),
    }
}

fn question_on_editing() -> Dialog {
    Dialog::Confirm {
        title: "Edit a copy?".into(),
        text: "The editor counts the solutions after each change. So once you change the copy, a win in this game \
               counts as one with help, and sets no best time.".into(), offer: Offer::new("Edit the copy", Action::Puzzles(PuzzleAction::EditCopy)),
    }
}
