//! Watch's right panel, which Present shows too: the code, the tree or Compare, above the solutions found.

use eframe::egui::{Frame, Panel, ScrollArea, Ui};

use super::finds::{self, FindsView};
use super::tree::{TreePlace, TreeView, swap_button};
use super::{code, comparison};
use crate::app::watch::{Centre, WatchAction, WatchCommand, WatchTab};
use crate::app::{Action, App, Command};
use crate::ui::{controls, widgets};

/// With less room than this, a local search's plot is left to its own tab.
const SMALLEST_PLOT: f32 = 120.0;
/// With less room than this, the tree's tab does without its chart.
const ROOM_FOR_CHART: f32 = 520.0;
/// The tree's tab keeps at least this much for itself.
const SMALLEST_TREE: f32 = 200.0;
/// What a local search has in memory takes this much, with its heading.
const MEMORY_HEIGHT: f32 = 90.0;
const ROOM_FOR_POPULATION_AND_CODE: f32 = 290.0;
const BUTTONS_HEIGHT: f32 = 38.0;
/// With less room than this, the plot's own tab does without it.
const SMALLEST_PLOT_IN_ITS_TAB: f32 = 90.0;
/// A population takes this much. With less room under the code, it is placed first, and the code has the rest.
const POPULATION_HEIGHT: f32 = 216.0;
/// The share of the tree's tab that its chart takes.
const CHART_SHARE: f32 = 0.28;

/// These are sizes of the code's type.
const USUAL_CODE: f32 = 13.0;
const PRESENTED_CODE: f32 = 19.0;
/// Code that does not fit in type of this size scrolls to its lit lines.
const SMALLEST_CODE: f32 = 11.0;
/// The least type that the back row can read.
const READABLE_CODE: f32 = 14.0;

#[derive(Default)]
pub struct Details {
    tree: TreeView,
    finds: FindsView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let watch = app.watch();
        let is_local = watch.strategy().is_local();
        let tabs = [
            (WatchTab::Code, "Code"),
            (WatchTab::Tree, if is_local { "Plot" } else { "Tree" }),
            (WatchTab::Compare, "Compare"),
        ];
        if let Some(tab) = widgets::segments(ui, watch.tab, &tabs) {
            app.send(Action::Watch(WatchAction::ShowTab(tab)));
        }
        ui.add_space(2.0);
        match (watch.tab, is_local) {
            (WatchTab::Code, false) => self.code_and_finds(ui, app),
            (WatchTab::Code, true) => self.code_and_plot(ui, app),
            (WatchTab::Tree, false) => self.tree_and_finds(ui, app),
            (WatchTab::Tree, true) => self.plot(ui, app),
            (WatchTab::Compare, _) => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| comparison::panel(ui, app));
            }
        }
    }

    fn code_and_finds(&mut self, ui: &mut Ui, app: &App) {
        let watch = app.watch();
        // In Present the code comes first, and the solutions have whatever is left.
        let kept_free = if app.is_presenting() { 0.0 } else { finds::ONE_ROW };
        let memory = watch.search().memory(app.labels().for_search());
        if app.is_presenting()
            && ui.available_height() < code::height(watch, PRESENTED_CODE) + MEMORY_HEIGHT
            && let Some((name, value)) = memory.first()
        {
            widgets::figure(ui, name, value);
            return listing(ui, app, ui.available_height());
        }
        listing(ui, app, ui.available_height() - kept_free);
        if !watch.has_begun() {
            return introduction(ui, app);
        }
        if ui.available_height() > MEMORY_HEIGHT {
            code::memory(ui, watch, app.labels());
        }
        if has_finds_to_show(app) && ui.available_height() >= finds::ONE_ROW - 8.0 {
            self.finds.show_arriving(ui, app);
        }
    }

    fn code_and_plot(&mut self, ui: &mut Ui, app: &App) {
        let watch = app.watch();
        if !watch.has_begun() {
            listing(ui, app, ui.available_height());
            return introduction(ui, app);
        }
        // The captions speak of the population, so that is shown even where the code then has no room.
        let has_population = watch.search().population().is_some();
        if has_population && ui.available_height() < ROOM_FOR_POPULATION_AND_CODE {
            let area = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
            area.show(ui, |ui| code::memory(ui, watch, app.labels()));
            return;
        }
        let has_room_for_memory = ui.available_height() > code::height(watch, READABLE_CODE) + MEMORY_HEIGHT;
        if has_room_for_memory || has_population {
            let area = Panel::bottom("memory").frame(Frame::NONE).resizable(false).show_separator_line(false);
            let size = if app.is_presenting() { PRESENTED_CODE } else { USUAL_CODE };
            let needed = if has_population { POPULATION_HEIGHT } else { MEMORY_HEIGHT };
            if ui.available_height() < code::height(watch, size) + needed {
                area.show(ui, |ui| code::memory(ui, watch, app.labels()));
                return listing(ui, app, ui.available_height());
            }
            listing(ui, app, ui.available_height());
            code::memory(ui, watch, app.labels());
        } else {
            // All figures but the first make way for the code.
            if let Some((name, value)) = watch.search().memory(app.labels()).first() {
                widgets::figure(ui, name, value);
            }
            listing(ui, app, ui.available_height());
        }
        if !is_tree_in_centre(app) && ui.available_height() > SMALLEST_PLOT {
            self.tree.show(ui, app, ui.available_height(), TreePlace::Tab);
        }
    }

    fn plot(&mut self, ui: &mut Ui, app: &App) {
        if !app.is_presenting() || is_tree_in_centre(app) {
            code::memory(ui, app.watch(), app.labels());
        }
        if is_tree_in_centre(app) {
            return;
        }
        let room = ui.available_height() - buttons_height(app);
        if room > SMALLEST_PLOT_IN_ITS_TAB {
            self.tree.show(ui, app, room, TreePlace::Tab);
        }
        if !app.is_presenting() {
            swap_button(ui, app, ui.available_width());
        }
    }

    fn tree_and_finds(&mut self, ui: &mut Ui, app: &App) {
        if has_finds_to_show(app) && ui.available_height() > SMALLEST_TREE + finds::ONE_ROW {
            let foot = Panel::bottom("finds")
                .exact_size(finds::ONE_ROW)
                .frame(Frame::NONE)
                .show_separator_line(false);
            foot.show(ui, |ui| self.finds.show_arriving(ui, app));
        }
        let room = ui.available_height();
        let has_tree = !is_tree_in_centre(app);
        let has_chart = room > if has_tree { ROOM_FOR_CHART } else { SMALLEST_PLOT + BUTTONS_HEIGHT };
        if has_tree {
            let chart = if has_chart { (room * CHART_SHARE).clamp(130.0, 220.0) } else { 0.0 };
            self.tree.show(ui, app, room - chart - buttons_height(app), TreePlace::Tab);
        }
        if !app.is_presenting() {
            let mut commands = vec![Command::Watch(WatchCommand::SkipSubtree)];
            if has_tree {
                commands.push(Command::Watch(WatchCommand::LargeTree));
            }
            controls::commands(ui, app, &commands);
        }
    }
}

/// The room for the buttons under the tree or the plot, which Present does without.
fn buttons_height(app: &App) -> f32 {
    if app.is_presenting() { 0.0 } else { BUTTONS_HEIGHT }
}

fn is_tree_in_centre(app: &App) -> bool {
    app.watch().centre() == Centre::Tree
}

/// The panel leaves out the solutions while they fill the centre, and during a quiz, which they would give away.
fn has_finds_to_show(app: &App) -> bool {
    app.watch().quiz.is_none() && app.watch().centre() != Centre::Finds
}

/// Shows the code in type as large as fits in `room`.
fn listing(ui: &mut Ui, app: &App, room: f32) {
    let largest =
        if app.is_presenting() { PRESENTED_CODE } else { (ui.available_width() / 24.0).max(USUAL_CODE) };
    let size = code::size_that_fits(app.watch(), room).clamp(SMALLEST_CODE, largest);
    let area = ScrollArea::vertical().max_height(room.max(60.0)).min_scrolled_height(0.0);
    area.show(ui, |ui| code::listing(ui, app.watch(), app.settings().convention, size));
}

fn introduction(ui: &mut Ui, app: &App) {
    if !app.is_presenting() {
        ui.add_space(4.0);
        widgets::note(ui, "A queen attacks along her row, her column and her diagonals.");
        widgets::note(ui, app.labels().wording(app.watch().strategy().summary));
    }
}
