//! Opens the dialog on what the middle of the window shows.

use super::draft::{Material, PictureChoices, PictureDraft, Topic};
use super::tree::SearchTree;
use crate::app::dialog::Dialog;
use crate::app::settings::View;
use crate::app::solutions::Content;
use crate::app::state::App;
use crate::board::Size;
use crate::jobs::pages::Pages;
use crate::scene::Scene;

impl App {
    /// Not of a table of marks, nor of boards too large to draw square by square.
    pub(in crate::app) fn can_draw_picture(&self) -> bool {
        let is_drawable = |side| Size::new(side).is_ok();
        match self.content() {
            Some(Content::Class | Content::Large { .. }) => false,
            Some(Content::List(pages)) => {
                is_drawable(self.side())
                    && pages
                        .list()
                        .is_some_and(|list| list.boards() > 0 && list.first_side.is_some_and(is_drawable))
            }
            Some(Content::Own) | None => true,
        }
    }

    pub(in crate::app) fn open_picture(&mut self) {
        let Ok(size) = Size::new(self.side()) else { return };
        let (view, watch) = (self.view(), &self.watch);
        let is_watch = view == View::Watch;
        let shows_board = match view {
            View::Watch => !self.shows_finds(),
            View::Play => true,
            View::Solutions => self.solutions.shown().is_some(),
        };
        let search_tree = |tree, counters, is_finished| SearchTree {
            tree,
            counters,
            is_finished,
            strategy: watch.strategy,
            start: watch.search().position().clone(),
            labels: self.labels(),
        };
        let (counters, has_ended) = (watch.search().counters(), watch.search().progress().ending.is_some());
        let is_whole = has_ended && watch.whole_tree().is_some();
        let material = Material {
            size,
            chess_labels: self.settings.chess_labels,
            board: self.scene().filter(|_| shows_board).map(|scene| Scene {
                cursor: None,
                rays: Vec::new(),
                ..scene
            }),
            tree_so_far: watch.tree().filter(|_| is_watch).map(|tree| search_tree(tree, counters, is_whole)),
            finished_tree: watch
                .whole_tree()
                .map(|whole| search_tree(whole.finished(), whole.counters, true)),
            own: self.own_position().cloned(),
            opened: self.content().and(self.solutions.pages()).and_then(Pages::shared_list),
        };
        let choices = PictureChoices {
            topic: match (&material.tree_so_far, &material.board) {
                (Some(_), _) if self.shows_large_tree() => Topic::Tree,
                (_, Some(_)) => Topic::Board,
                (_, None) => Topic::Sheet,
            },
            is_finished: !watch.has_begun(),
            one_per_family: if view == View::Solutions { self.settings.one_per_family } else { shows_board },
            use_position: view != View::Play && self.uses_position(),
            style: self.settings.picture,
        };
        self.dialogs.push(Dialog::Picture(PictureDraft::new(material, choices).into()));
    }

    /// Goes on to the choice of a file, once the picture is drawn.
    pub(in crate::app) fn accept_picture(&mut self, draft: Box<PictureDraft>) {
        match draft.save() {
            Some(save) => self.files.ask_where(save),
            None => self.dialogs.push(Dialog::Picture(draft)),
        }
    }
}
