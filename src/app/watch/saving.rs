//! What Watch can save: the solutions found, the trace, the steps, the comparison and pictures.

use super::command::WatchTab;
use super::state::{Centre, Watch};
use super::tunings::joined;
use crate::app::dialog::Dialog;
use crate::app::files::{Contents, Save};
use crate::app::handout::{Beside, HandoutDraft, StepChoices, StepSource};
use crate::app::picture::{PictureDraft, SearchTree, Topic};
use crate::app::shell::Shell;
use crate::message::message;

/// A trace of this many steps takes about a gigabyte.
const LONGEST_UNQUESTIONED_TRACE: u64 = 15_000_000;
/// On a larger board, the tests up to the first solution would make more slides than a handout may have.
const LARGEST_WITH_FEW_TESTS: usize = 7;

impl Watch {
    pub(super) fn save_trace(&self, shell: &mut Shell) {
        let start = self.run.start();
        let steps = self.run.furthest;
        let size = start.position().size();
        let name = format!("queens-{}-{}.txt", size.get(), self.run.strategy.name);
        let save = Save::new(name, Contents::Trace { start, steps, labels: shell.labels(size) });
        if steps > LONGEST_UNQUESTIONED_TRACE {
            let why = message!("save-long-trace", steps);
            shell.dialogs.push(Dialog::LongSave { why, save });
        } else {
            shell.files.ask_where(save);
        }
    }

    /// The dialog starts with what is on show beside the board.
    pub(super) fn save_steps(&mut self, shell: &mut Shell) {
        self.pause();
        let start = self.run.start();
        let side = start.position().size().get();
        let beside =
            if self.centre() == Centre::Tree || (shell.settings.show_details && self.tab == WatchTab::Tree) {
                Beside::Tree
            } else if shell.settings.show_details {
                Beside::Code
            } else {
                Beside::Nothing
            };
        let has_few_tests = side <= LARGEST_WITH_FEW_TESTS || self.strategy().is_local();
        let choices =
            StepChoices::usual(self.settings.show_tests && has_few_tests, beside, shell.settings.picture);
        let source = StepSource {
            title: joined([vec![self.title_of_run()], self.settings_of_run()].concat()),
            strategy: self.strategy(),
            code: self.code(),
            labels: shell.settings.labels(side),
            fixed: self.start.layout(shell).fixed,
            has_green_attacks: shell.settings.green_attacks,
            start,
        };
        shell.dialogs.push(Dialog::Handout(HandoutDraft::of_steps(source, choices).into()));
    }

    pub(super) fn save_comparison(&self, shell: &mut Shell) {
        let outcomes = self.comparison.table().into_iter().flatten().cloned().collect();
        shell.files.ask_where(Save::new("queens-comparison.csv", Contents::Comparison(outcomes)));
    }

    /// The dialog opens on what the middle of the window shows.
    pub(super) fn picture_draft(&self, shell: &Shell) -> PictureDraft {
        let centre = self.centre();
        let board = if centre == Centre::Finds { None } else { Some(self.board_scene(shell)) };
        let mut draft = PictureDraft::new(self.start.position_to_finish(shell), board, &shell.settings);
        if centre == Centre::Comparison {
            draft.offer_charts(vec![self.comparison.chart_to_save(&self.tunings)]);
            draft.choices.topic = Topic::Chart;
        } else if self.run.furthest > 0 {
            draft.offer_charts(self.charts_to_save());
        }
        let Some(tree) = self.tree() else {
            if centre == Centre::Tree && self.run.furthest > 0 {
                draft.choices.topic = Topic::Chart;
            }
            return draft;
        };
        let search = self.search();
        let so_far = SearchTree {
            tree,
            counters: search.counters(),
            is_finished: search.progress().ending.is_some() && self.whole_tree().is_some(),
            strategy: self.run.strategy,
            start: search.position().clone(),
            labels: shell.labels(search.position().size()).for_search(),
        };
        let finished = self.whole_tree().map(|whole| SearchTree {
            tree: whole.finished(),
            counters: whole.counters,
            is_finished: true,
            ..so_far.clone()
        });
        draft.offer_trees(so_far, finished);
        draft.choices.is_finished = !self.has_begun();
        if centre == Centre::Tree {
            draft.choices.topic = Topic::Tree;
        }
        draft
    }
}
