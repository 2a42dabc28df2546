//! The question that comes before the first help in a puzzle.

use super::command::{Disclosure, PuzzleAction};
use crate::app::action::Action;
use crate::app::dialog::{Dialog, Offer};
use crate::app::game_board::Help;
use crate::message::message;

impl Disclosure {
    pub(super) fn question(self) -> Dialog {
        let (title, yes) = match self {
            Self::Help(Help::Hint) => (message!("ask-hint"), message!("ask-hint.yes")),
            Self::Help(_) => (message!("ask-help"), message!("ask-help.yes")),
            Self::CopyToPlay => (message!("ask-play"), message!("ask-play.yes")),
            Self::Moves(_) => (message!("ask-queens"), message!("ask-queens.yes")),
            Self::Editor => return question_on_editing(),
        };
        let text = message!("ask-cost-of-help");
        Dialog::Confirm { title, text, offer: Offer::new(yes, Action::Puzzles(PuzzleAction::TakeHelp(self))) }
    }
}

/// Solve costs more than any other help, so it asks even after that.
pub(super) fn question_on_solving(is_daily: bool) -> Dialog {
    let text = message!("ask-solve.detail", is_daily);
    let solve = PuzzleAction::TakeHelp(Disclosure::Help(Help::Solve));
    Dialog::Confirm {
        title: message!("ask-solve"),
        text,
        offer: Offer::new(message!("ask-solve.yes"), Action::Puzzles(solve)),
    }
}

fn question_on_editing() -> Dialog {
    Dialog::Confirm {
        title: message!("ask-edit"),
        text: message!("ask-edit.detail"),
        offer: Offer::new(message!("ask-edit.yes"), Action::Puzzles(PuzzleAction::EditCopy)),
    }
}
