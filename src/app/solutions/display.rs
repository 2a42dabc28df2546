//! The board of Solutions, and the sentences under it.

use super::sentences::{no_solutions, quoted_columns};
use super::state::{SolutionsView, WhyShown};
use crate::app::scenes::{keeps_to, mark_fixed, scene_of, thumbnail};
use crate::app::settings::Settings;
use crate::app::shell::Shell;
use crate::board::Verdict;
use crate::jobs::listed_board::ListedBoard;
use crate::message::{Caption, Message, message};
use crate::scene::Scene;

impl SolutionsView {
    /// The solution on show, or the given position while there is none. A large board has no scene.
    pub(super) fn board_scene(&self, shell: &Shell) -> Option<Scene> {
        let given = self.given()?;
        let mut scene = match self.shown() {
            Some(entry) if keeps_to(&entry.board, given) => thumbnail(&entry.board, Some(given))?,
            // A turned or mirrored image need not have the given queens.
            Some(entry) => thumbnail(&entry.board, None)?,
            None => scene_of(given, Some(given)),
        };
        scene.labels = Some(shell.labels(scene.size));
        mark_fixed(&mut scene, &self.start.layout(shell).fixed);
        Some(scene)
    }

    pub(super) fn sentences(&self, settings: &Settings) -> Caption {
        let Some(entry) = self.shown() else { return self.sentences_without_board() };
        let reason = self.other_board.as_ref().map(|(reason, _)| *reason);
        if self.large.is_some() {
            return sentences_on_large_board(entry);
        }
        let headline = match reason {
            Some(WhyShown::Relative) => message!("solutions-relative"),
            Some(WhyShown::Random) => message!("solutions-out-of-order"),
            None if self.pages.is_drawn() => {
                message!("solutions-sampled", number = self.pages.chosen() + 1)
            }
            None => self.numbering(),
        };
        let labels = settings.labels(entry.board.side());
        let listed = quoted_columns(&entry.board, labels)
            .map(|placement| message!("solution-listed", fill = labels.fill(), placement));
        let family = message!("solutions-family", members = entry.family.len());
        Caption::new(headline, listed.unwrap_or_default().then(family))
    }

    /// "Solution 7 of 92, in family 5 of 12.", or as much of that as is known.
    fn numbering(&self) -> Message {
        let chosen = self.number(self.one_per_family, self.pages.chosen());
        let other = self.cross_number.value().map(|&index| self.number(!self.one_per_family, index));
        match (self.one_per_family, other) {
            (false, None) => message!("solutions-number", solution = chosen),
            (false, Some(family)) => message!("solutions-number-in-family", solution = chosen, family),
            (true, None) => message!("solutions-family-number", family = chosen),
            (true, Some(solution)) => message!("solutions-family-shown-by", family = chosen, solution),
        }
    }

    /// "7 of 92", or "7" while the total is not known.
    fn number(&self, of_families: bool, index: u64) -> Message {
        match self.counts.totals().and_then(|totals| totals.of(of_families).known()) {
            Some(total) => message!("part-of-whole", part = index + 1, whole = total),
            None => Message::from(index + 1),
        }
    }

    fn sentences_without_board(&self) -> Caption {
        let Some(position) = self.given() else { return Caption::brief(message!("solutions-one-moment")) };
        if self.total() == Some(0) || position.verdict() == Verdict::Conflict {
            return no_solutions(position);
        }
        let reached = self.pages.reached();
        let is_beyond_reach = self.pages.chosen() >= reached;
        if self.pages.has_given_up && is_beyond_reach {
            let headline = if reached == 0 {
                message!("solutions-first-too-far")
            } else {
                message!("solutions-next-too-far")
            };
            return Caption::new(headline, message!("solutions-try-random"));
        }
        if self.pages.is_drawn() {
            return Caption::brief(message!("solutions-drawing"));
        }
        if reached == 0 {
            return Caption::new(message!("solutions-looking"), message!("solutions-looking.detail"));
        }
        if is_beyond_reach {
            return Caption::new(
                message!("solutions-on-the-way", number = self.pages.chosen().saturating_add(1)),
                message!("solutions-on-the-way.detail", reached),
            );
        }
        Caption::brief(self.numbering())
    }
}

fn sentences_on_large_board(entry: &ListedBoard) -> Caption {
    Caption::new(message!("solutions-large", queens = entry.board.side()), message!("solutions-large.detail"))
}
