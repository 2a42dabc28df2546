//! The board of Solutions, and the sentences under it.

use super::sentences::{no_solutions, quoted_columns};
use super::state::{SolutionsView, WhyShown};
use crate::app::scenes::{keeps_to, mark_fixed, scene_of, thumbnail};
use crate::app::settings::Settings;
use crate::app::shell::Shell;
use crate::board::Verdict;
use crate::jobs::listed_board::ListedBoard;
use crate::scene::Scene;
use crate::words::{Caption, counted, grouped};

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
            Some(WhyShown::Relative) => "Another of the same family.".into(),
            Some(WhyShown::Random) => "A solution, found out of order.".into(),
            None if self.pages.is_drawn() => {
                format!("Number {} of a random sample, in no order.", grouped(self.pages.chosen() + 1))
            }
            None => self.numbering(),
        };
        let labels = settings.labels(entry.board.side());
        let mut sentences = Vec::new();
        if let Some(columns) = quoted_columns(&entry.board, labels) {
            sentences.push(labels.wording(&format!("Its <columns>, from the <top>: {columns}.")));
        }
        sentences.push(match entry.family.len() {
            1 => "It stays the same however it is turned or mirrored.".into(),
            members => format!("Turned and mirrored, it makes the {members} below."),
        });
        Caption::new(headline, sentences.join(" "))
    }

    /// "Solution 7 of 92, in family 5 of 12.", or as much of that as is known.
    fn numbering(&self) -> String {
        let chosen = self.number(self.one_per_family, self.pages.chosen());
        let Some(&index) = self.cross_number.value() else { return format!("{chosen}.") };
        let other = self.number(!self.one_per_family, index);
        if self.one_per_family {
            format!("{chosen}, shown by {other}.")
        } else {
            format!("{chosen}, in {other}.")
        }
    }

    fn number(&self, of_families: bool, index: u64) -> String {
        let noun = if of_families { "family" } else { "solution" };
        let number = grouped(index + 1);
        match self.counts.totals().and_then(|totals| totals.of(of_families).known()) {
            Some(total) => format!("{noun} {number} of {}", grouped(total)),
            None => format!("{noun} {number}"),
        }
    }

    fn sentences_without_board(&self) -> Caption {
        let Some(position) = self.given() else { return Caption::new("One moment…", "") };
        if self.total() == Some(0) || position.verdict() == Verdict::Conflict {
            return no_solutions(position);
        }
        let reached = self.pages.reached();
        let is_beyond_reach = self.pages.chosen() >= reached;
        if self.pages.has_given_up && is_beyond_reach {
            let headline = if reached == 0 {
                "The first solution in order is too far off to wait for."
            } else {
                "The next solution in order is too far off to wait for."
            };
            return Caption::new(headline, "“Random” is quick on any board.");
        }
        if self.pages.is_drawn() {
            return Caption::new("Drawing solutions at random…", "");
        }
        if reached == 0 {
            return Caption::new(
                "Looking for the first solution in order…",
                "On a board this large that can take very long. “Random” is quick.",
            );
        }
        if is_beyond_reach {
            return Caption::new(
                format!("On the way to number {}…", grouped(self.pages.chosen().saturating_add(1))),
                format!("{} are numbered so far. Esc stops here.", grouped(reached)),
            );
        }
        Caption::new(self.numbering(), "")
    }
}

fn sentences_on_large_board(entry: &ListedBoard) -> Caption {
    Caption::new(
        format!("A solution for {}, found at random.", counted(entry.board.side() as u64, "queen")),
        "Each dot is a queen. Scroll to zoom, and drag to move.",
    )
}
