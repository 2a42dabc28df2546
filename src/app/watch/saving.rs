//! What Watch can save: the solutions found, the trace, the comparison and pictures.

use super::state::{Centre, Watch};
use crate::app::dialog::Dialog;
use crate::app::files::{Contents, Save};
use crate::app::picture::{PictureDraft, SearchTree, Topic};
use crate::app::shell::Shell;
use crate::message::message;

/// A trace of this many steps takes about a gigabyte.
const LONGEST_UNQUESTIONED_TRACE: u64 = 15_000_000;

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
            draft.offer_charts(self.charts_of_run());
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
