//! Watch's right panel, and what stands for it on the whole screen.

use eframe::egui::{FontId, ScrollArea, TextStyle, Ui, vec2};

use super::controls::run_buttons;
use super::finds::FindsView;
use super::strip::tour_buttons;
use super::tree::{self, TreeView};
use super::{charts, code};
use crate::app::{Action, App, Command, WatchCommand as W, WatchTab};
use crate::ui::button::Button;
use crate::ui::{controls, widgets};

/// With less room than this, the tree is left to its own tab.
const SMALLEST_TREE: f32 = 120.0;
/// With less room than this, the tree's tab does without the solutions found.
const ROOM_FOR_BOTH: f32 = 560.0;

#[derive(Default)]
pub struct Details {
    tree: TreeView,
    finds: FindsView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let tabs = [(WatchTab::Code, "Code"), (WatchTab::Tree, "Tree"), (WatchTab::Compare, "Compare")];
        if let Some(tab) = widgets::segments(ui, app.watch().tab, &tabs) {
            app.send(Action::ShowTab(tab));
        }
        ui.add_space(2.0);
        let watch = app.watch();
        let has_room = watch.tab == WatchTab::Code
            || watch.tab == WatchTab::Tree && ui.available_height() > ROOM_FOR_BOTH;
        if watch.finds.total() > 0 && !watch.shows_finds() && has_room {
            self.finds.show_at_foot(ui, app);
        }
        match watch.tab {
            WatchTab::Code => {
                if !watch.has_begun() {
                    ui.label("The goal: one queen in each row, and no two in the same column or diagonal.");
                    widgets::note(ui, watch.strategy.summary);
                }
                code::listing(ui, watch, 13.0);
                if watch.has_begun() {
                    // The calls give way to the tree, as long as that can be kept at all.
                    let spare = ui.available_height() - SMALLEST_TREE - 44.0;
                    code::calls(ui, watch, app.labels(), if spare >= 38.0 { spare } else { f32::INFINITY });
                }
                if ui.available_height() > SMALLEST_TREE {
                    widgets::heading(ui, "Search tree");
                    self.tree.show(ui, app, ui.available_height());
                }
            }
            WatchTab::Tree => {
                let chart = (ui.available_height() * 0.22).clamp(70.0, 150.0);
                self.tree.show(ui, app, ui.available_height() - chart - 144.0);
                tree::key(ui);
                controls::commands(ui, app, &[Command::Watch(W::SkipSubtree)]);
                widgets::heading(ui, "Queens placed in each row");
                charts::placements(ui, app.watch().search(), app.labels());
            }
            WatchTab::Compare => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| charts::comparison(ui, app));
            }
        }
    }
}

/// Beside the board on the whole screen: the code and the run buttons, in large type.
pub fn presenter(ui: &mut Ui, app: &App, details: &mut Details) {
    let size = (ui.available_width() / 17.0).clamp(8.0, 34.0);
    let needed = size * (1.55 * app.watch().strategy.code.len() as f32 + 10.0);
    if app.watch().finds.total() > 0 && !app.watch().shows_finds() && ui.available_height() > needed + 120.0 {
        details.finds.show_at_foot(ui, app);
    }
    ui.style_mut().text_styles.insert(TextStyle::Button, FontId::proportional(size * 0.9));
    ui.spacing_mut().item_spacing = vec2(size * 0.4, size * 0.4);
    ui.add_space(((ui.available_height() - needed) / 2.0).max(0.0));
    code::listing(ui, app.watch(), size);
    ui.add_space(size);
    match app.watch().tour {
        Some(stop) => tour_buttons(ui, app, stop),
        None => run_buttons(ui, app),
    }
    Button::new("Leave (Esc)").width(ui.available_width()).runs(ui, app, Command::Present);
}
