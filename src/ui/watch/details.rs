//! Watch's right panel: the code, the tree or Compare, above the solutions found.

use eframe::egui::{Panel, ScrollArea, Ui};

use super::finds::{self, FindsView};
use super::pointing::Pointing;
use super::tree::{TreePlace, TreeView};
use super::{code, comparison};
use crate::app::App;
use crate::app::watch::{Centre, WatchAction, WatchTab};
use crate::message::message;
use crate::ui::{panels, widgets};

/// A panel this high shows the pseudo-code and the tree together.
const ROOM_FOR_BOTH: f32 = 780.0;
/// A tree or a plot with its buttons needs this much.
const ROOM_FOR_TREE: f32 = 190.0;

#[derive(Default)]
pub struct Details {
    tree: TreeView,
    finds: FindsView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &App, pointing: &mut Pointing) {
        let watch = app.watch();
        let shows_both = ui.available_height() >= ROOM_FOR_BOTH && watch.program().is_none();
        tabs(ui, app, shows_both);
        if watch.tab == WatchTab::Compare {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| comparison::panel(ui, app));
            return;
        }
        if watch.tab == WatchTab::Code
            && let Some(program) = watch.program()
        {
            return code::real_program(ui, app, program, pointing);
        }
        if shows_both || watch.tab == WatchTab::Code {
            ScrollArea::vertical()
                .min_scrolled_height(0.0)
                .show(ui, |ui| code::pseudo_code(ui, app, pointing));
            if !watch.has_begun() {
                return;
            }
        }

        // The solutions are left out while they fill the centre, and during a quiz, which they would give away.
        let has_finds =
            watch.strategy().is_complete() && watch.quiz.is_none() && watch.centre() != Centre::Finds;
        let has_tree = shows_both || watch.tab == WatchTab::Tree || !watch.strategy().is_complete();
        if has_finds && has_tree && ui.available_height() >= ROOM_FOR_TREE + finds::ONE_ROW {
            panels::fixed(Panel::bottom("finds"), finds::ONE_ROW)
                .show(ui, |ui| self.finds.show_arriving(ui, app));
        }
        if has_tree && ui.available_height() >= ROOM_FOR_TREE {
            self.tree.show(ui, app, TreePlace::Tab);
        } else if has_finds && ui.available_height() >= finds::ONE_ROW {
            self.finds.show_arriving(ui, app);
        }
    }
}

fn tabs(ui: &mut Ui, app: &App, shows_both: bool) {
    let watch = app.watch();
    let is_local = watch.strategy().is_local();
    let mut current = watch.tab;
    let mut tabs = Vec::new();
    if shows_both {
        tabs.push((
            WatchTab::Code,
            if is_local { message!("watch-tab-code-and-plot") } else { message!("watch-tab-code-and-tree") },
        ));
        if current == WatchTab::Tree {
            current = WatchTab::Code;
        }
    } else {
        tabs.push((WatchTab::Code, message!("watch-tab-code")));
        tabs.push((
            WatchTab::Tree,
            if is_local { message!("watch-tab-plot") } else { message!("watch-tab-tree") },
        ));
    }
    tabs.push((WatchTab::Compare, message!("watch-tab-compare")));
    if let Some(tab) = widgets::segments(ui, message!("choice-of-panel"), current, &tabs) {
        app.send(WatchAction::ShowTab(tab));
    }
}
