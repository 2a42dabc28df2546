//! Watch's right panel, which Present shows too.

use eframe::egui::{ScrollArea, Ui};

use super::finds::FindsView;
use super::tree::{Place, TreeView, swap_button};
use super::{charts, code, comparison};
use crate::app::{Action, App, Command, WatchCommand as W, WatchTab};
use crate::ui::{controls, widgets};

/// With less room than this, the tree is left to its own tab.
const SMALLEST_TREE: f32 = 120.0;
/// With less room than this, the tree's tab does without the solutions found.
const ROOM_FOR_BOTH: f32 = 560.0;
/// With less room than this, it does without its chart.
const ROOM_FOR_CHART: f32 = 240.0;
/// What the solutions found take at the least, where they are shown.
const FINDS_HEIGHT: f32 = 125.0;
/// What a local search has in memory takes, with its heading.
const MEMORY_HEIGHT: f32 = 90.0;

/// Code that does not fit in type of this size scrolls to its lit lines.
const SMALLEST_CODE: f32 = 11.0;
/// The least type for the back row.
const READABLE_CODE: f32 = 14.0;

#[derive(Default)]
pub struct Details {
    tree: TreeView,
    finds: FindsView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let is_local = !app.watch().strategy.is_complete();
        let tabs = [
            (WatchTab::Code, "Code"),
            (WatchTab::Tree, if is_local { "Plot" } else { "Tree" }),
            (WatchTab::Compare, "Compare"),
        ];
        if let Some(tab) = widgets::segments(ui, app.watch().tab, &tabs) {
            app.send(Action::ShowTab(tab));
        }
        ui.add_space(2.0);
        let (watch, room) = (app.watch(), ui.available_height());
        let (code_size, is_tight) =
            (if app.is_presenting() { 17.0 } else { 13.0 }, app.is_presenting() || app.shows_large_tree());
        let has_room = match watch.tab {
            WatchTab::Code => {
                !is_tight || room > 1.55 * code_size * watch.strategy.code.len() as f32 + 16.0 + FINDS_HEIGHT
            }
            WatchTab::Tree if app.shows_large_tree() => room > SMALLEST_TREE + FINDS_HEIGHT,
            WatchTab::Tree => room > ROOM_FOR_BOTH,
            WatchTab::Compare => false,
        };
        if watch.finds.total() > 0 && !is_local && watch.quiz.is_none() && !app.shows_finds() && has_room {
            self.finds.show_at_foot(ui, app);
        }
        match watch.tab {
            WatchTab::Code if is_tight => self.tight_code(ui, app, code_size),
            WatchTab::Code => self.code(ui, app),
            WatchTab::Tree if is_local => self.plot(ui, app),
            WatchTab::Tree => self.tree(ui, app),
            WatchTab::Compare => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| comparison::panel(ui, app));
            }
        }
    }

    /// In type as large as fits, up to `largest`.
    fn tight_code(&mut self, ui: &mut Ui, app: &App, largest: f32) {
        let watch = app.watch();
        let lines = 1.55 * watch.strategy.code.len() as f32;
        if !watch.strategy.is_complete() && watch.has_begun() {
            // The captions speak of the population. Of other figures, all but the first make way for the code.
            let has_room = ui.available_height() > READABLE_CODE * lines + 18.0 + MEMORY_HEIGHT;
            if has_room || watch.search().population().is_some() {
                code::calls(ui, watch, app.labels(), f32::INFINITY);
            } else if let Some((name, value)) = watch.search().memory(app.labels()).first() {
                widgets::figure(ui, name, value);
            }
        }
        let size = ((ui.available_height() - 18.0) / lines).floor().clamp(SMALLEST_CODE, largest);
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| code::listing(ui, watch, size));
        if !app.shows_large_tree() && ui.available_height() > SMALLEST_TREE {
            self.tree.show(ui, app, ui.available_height(), Place::UnderCode);
        }
    }

    fn code(&mut self, ui: &mut Ui, app: &App) {
        let watch = app.watch();
        if !watch.has_begun() {
            ui.label("A queen attacks along her row, her column and her diagonals.");
            widgets::note(ui, watch.strategy.summary);
        }
        code::listing(ui, watch, 13.0);
        if watch.has_begun() {
            // The calls give way to the tree, as long as that can be kept at all.
            let spare = ui.available_height() - SMALLEST_TREE - 44.0;
            code::calls(ui, watch, app.labels(), if spare >= 38.0 { spare } else { f32::INFINITY });
        }
        if ui.available_height() > SMALLEST_TREE {
            widgets::heading(ui, title(app));
            self.tree.show(ui, app, ui.available_height(), Place::UnderCode);
        }
    }

    fn plot(&mut self, ui: &mut Ui, app: &App) {
        if !app.is_presenting() || app.shows_large_tree() {
            code::calls(ui, app.watch(), app.labels(), f32::INFINITY);
        }
        let room = ui.available_height() - if app.is_presenting() { 30.0 } else { 68.0 };
        if !app.shows_large_tree() && room > 60.0 {
            widgets::heading(ui, title(app));
            self.tree.show(ui, app, room, Place::Tab);
        }
        if !app.shows_large_tree() && !app.is_presenting() {
            swap_button(ui, app, ui.available_width());
        }
    }

    fn tree(&mut self, ui: &mut Ui, app: &App) {
        let (room, is_here) = (ui.available_height(), !app.shows_large_tree());
        let has_chart = !is_here || room > ROOM_FOR_CHART;
        let has_buttons = !app.is_presenting();
        if is_here {
            let chart = if has_chart { (room * 0.22).clamp(68.0, 150.0) + 34.0 } else { 0.0 };
            self.tree.show(ui, app, room - chart - if has_buttons { 38.0 } else { 0.0 }, Place::Tab);
        }
        if has_buttons {
            let commands = [W::SkipSubtree, W::LargeTree].map(Command::Watch);
            controls::commands(ui, app, &commands[..1 + usize::from(is_here)]);
        }
        if has_chart {
            widgets::heading(ui, "Queens placed in each row");
            charts::placements(ui, app.watch().search(), app.labels());
        }
    }
}

/// Of the tree, or of what stands for it.
fn title(app: &App) -> &'static str {
    match app.watch().search() {
        search if search.population().is_some() => "Fewest attacking pairs of any board",
        search if search.course().is_some() => "Attacking pairs",
        _ => "Search tree",
    }
}
