//! What a screen reader is told of a search: one sentence for a step, and the solutions of a run.

use std::time::Duration;

use super::state::{Centre, Watch};
use crate::app::action::Request;
use crate::app::shell::Shell;
use crate::app::view_state::ViewState;
use crate::board::Arrangement;
use crate::message::{Message, message};

/// It takes about this long to speak a solution. Those that come sooner are passed over, so that speech keeps up.
const TIME_TO_SPEAK: Duration = Duration::from_secs(3);

impl Watch {
    /// An ordinary step has only its first sentence spoken.
    pub(super) fn spoken_sentences(&self, shell: &Shell) -> Vec<Message> {
        let caption = self.caption(shell);
        let progress = self.search().progress();
        let is_in_mid_search = progress.last.is_some() && progress.ending.is_none() && !progress.solved;
        let tells_of_step = self.quiz.is_none() && self.tour.is_none() && self.centre() != Centre::Comparison;
        if is_in_mid_search && tells_of_step {
            vec![caption.headline]
        } else {
            vec![caption.headline, caption.detail]
        }
    }

    /// Announces the solution that a run has just passed. One that it stops at is told of by the caption.
    pub(super) fn announce_solution(&mut self, now: Duration, shell: &mut Shell) {
        let goes_on = self.pace.as_ref().is_some_and(|pace| pace.pause_at.is_none());
        if !goes_on || now < self.speaks_until {
            return;
        }
        let number = self.search().counters().solutions;
        let Some(index) = number.checked_sub(self.run.finds.dropped + 1) else { return };
        let Some(find) = self.run.finds.kept.get(index as usize) else { return };
        let board = shell.settings.convention.turn_board(&Arrangement::from_columns(find.columns()));
        let columns = shell.settings.labels(board.side()).numbers_of(&board);
        shell.request(Request::Announce(message!("spoken-solution", number, columns)));
        self.speaks_until = now + TIME_TO_SPEAK;
    }
}
