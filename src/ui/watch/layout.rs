//! What goes where in Watch, with the board, the tree, the solutions found or Compare's chart in the middle.

use eframe::egui::{Frame, Margin, Panel, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::details::Details;
use super::finds::FindsView;
use super::tree::{TreePlace, TreeView, swap_button};
use super::{charts, controls as watch_controls, presenter_bar, strip};
use crate::app::watch::{Centre, WatchAction, WatchCommand, WatchTab};
use crate::app::{Action, App, Command};
use crate::ui::menu::Menu;
use crate::ui::panels::{self, Panels};
use crate::ui::places::{Places, SMALL_MARGIN};
use crate::ui::stage::{self, STRIP_HEIGHT, Stage};
use crate::ui::theme::palette;
use crate::ui::view_ui::ViewUi;
use crate::ui::{controls, present};

/// In a narrower window, the large tree needs the right panel's room too.
const NARROWEST_WITH_TREE_AND_DETAILS: f32 = 1180.0;
/// A projector of 4 to 3 has the height, and not the width, for the controls to make way for the tree.
const TALL_SCREEN: f32 = 545.0;
/// The height of the sentences and the strip under the large tree, where the board is elsewhere.
const FOOT_WITHOUT_BOARD: f32 = 104.0;
const CAPTION_UNDER_CHART: f32 = 66.0;
/// A narrower stage has no room for the solutions beside the board.
const NARROWEST_WITH_TRAY: f32 = 540.0;
const SWAP_BUTTON_WIDTH: f32 = 110.0;
/// The sentences have smaller type under a tree or a chart that is narrower than this.
const NARROW_UNDER_TREE: f32 = 620.0;
const NARROW_UNDER_CHART: f32 = 480.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;

const MENU: Menu = Menu {
    title: "Search",
    groups: &[
        &[
            Command::Watch(WatchCommand::RunOrPause),
            Command::Watch(WatchCommand::Step),
            Command::Watch(WatchCommand::StepBack),
        ],
        &[
            Command::Watch(WatchCommand::NextSolution),
            Command::Watch(WatchCommand::PreviousSolution),
            Command::Watch(WatchCommand::SkipSubtree),
            Command::Watch(WatchCommand::Reset),
        ],
        &[Command::Watch(WatchCommand::Faster), Command::Watch(WatchCommand::Slower)],
        &[Command::Watch(WatchCommand::LargeTree), Command::Watch(WatchCommand::Quiz)],
        &[Command::Watch(WatchCommand::UsualSettings)],
    ],
    switches: Some(watch_controls::switches),
};

#[derive(Default)]
pub struct WatchUi {
    stage: Stage,
    details: Details,
    large_tree: TreeView,
    /// The solutions found, where they stand beside the board or in its place.
    finds: FindsView,
}

fn centre_of(app: &App) -> Centre {
    app.watch().centre()
}

impl ViewUi for WatchUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let centre = centre_of(app);
        let mut panels = Panels::new(ui, app);
        let is_wide_tree = centre == Centre::Tree && app.watch().has_wide_tree();
        let has_room_for_details = centre != Centre::Tree
            || (is_wide_tree && ui.available_width() >= NARROWEST_WITH_TREE_AND_DETAILS);
        let has_details = panels.has_details() && has_room_for_details;
        panels.left(
            ui,
            |ui| watch_controls::show(ui, app),
            |ui| controls::commands(ui, app, &[Command::SaveSolutions]),
        );
        if has_details {
            panels.right(ui, |ui| {
                if is_wide_tree {
                    self.board_in_panel(ui, app);
                }
                self.details.show(ui, app);
            });
        } else if centre == Centre::Comparison {
            // Without the tabs there would be no way back to the board.
            app.send(Action::Watch(WatchAction::ShowTab(WatchTab::Code)));
        } else if centre == Centre::Board {
            self.tray(ui, app);
        }
        if is_wide_tree {
            let foot = if has_details { FOOT_WITHOUT_BOARD } else { foot_with_board(ui) };
            self.tree_on_top(ui, app, foot);
        } else if centre == Centre::Tree {
            self.tree_beside_board(ui, app);
        }
        panels.centre(ui, |ui| self.show_centre(ui, app, !has_details));
    }

    fn present(&mut self, ui: &mut Ui, app: &App) {
        presenter_bar::show(ui, app);
        let is_tree = centre_of(app) == Centre::Tree;
        let is_wide_tree = is_tree && app.watch().has_wide_tree();
        let is_tree_on_top = is_wide_tree && ui.available_height() >= TALL_SCREEN;
        if is_tree_on_top {
            self.tree_on_top(ui, app, watch_controls::presented_height(app));
        }
        let has_details = app.settings().show_details && !is_tree_on_top;
        let is_wide = is_tree_on_top || (has_details && !is_tree);
        let width = if is_wide { present::wide_panel(ui) } else { present::NARROW_PANEL };
        present::panel_of_width(
            ui,
            app,
            width,
            |ui| watch_controls::presented(ui, app),
            |ui| {
                if has_details {
                    self.details.show(ui, app);
                }
            },
        );
        if is_tree && !is_wide_tree {
            self.tree_beside_board(ui, app);
        } else if is_tree && !is_tree_on_top {
            self.tree_on_top(ui, app, foot_with_board(ui));
        }
        panels::centre(ui, |ui| self.show_centre(ui, app, true));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl WatchUi {
    /// With `has_small_board`, the board stands beside the sentences while a wide tree has its place.
    fn show_centre(&mut self, ui: &mut Ui, app: &App, has_small_board: bool) {
        let strip_height = if app.is_presenting() { 0.0 } else { STRIP_HEIGHT };
        let strip = |ui: &mut Ui| strip::show(ui, app);
        match centre_of(app) {
            Centre::Board => self.stage.show(ui, app, strip_height, strip),
            Centre::Tree if !app.watch().has_wide_tree() => self.stage.show(ui, app, strip_height, strip),
            Centre::Tree => {
                let places = under_tree(stage::area(ui), app, has_small_board);
                if has_small_board {
                    self.stage.board(ui, app, places.board);
                }
                stage::under_board(ui, app, &places, strip);
            }
            Centre::Finds => {
                let places = stage::places(ui, app, strip_height);
                self.finds_in_place_of_board(ui, app, &places);
                stage::under_board(ui, app, &places, strip);
            }
            Centre::Comparison => comparison(ui, app),
        }
    }

    fn finds_in_place_of_board(&mut self, ui: &mut Ui, app: &App, places: &Places) {
        let area = stage::area(ui).shrink(6.0);
        let is_caption_below = places.caption.top() > places.board.bottom();
        let right = if is_caption_below { area.right() } else { places.board.right() };
        let room = Rect::from_min_max(area.min, pos2(right, places.board.bottom()));
        ui.scope_builder(UiBuilder::new().max_rect(room).id_salt("finds"), |ui| self.finds.show_all(ui, app));
        // The second click of a double-click on a thumbnail is not meant for the board.
        self.stage.ignore_clicks_until(ui.input(|input| input.time) + DOUBLE_CLICK_SECONDS);
    }

    /// Without the right panel, the solutions arrive in the room that the board leaves at its side.
    fn tray(&mut self, ui: &mut Ui, app: &App) {
        if !app.watch().strategy().is_complete() || ui.available_width() < NARROWEST_WITH_TRAY {
            return;
        }
        let board = stage::places(ui, app, STRIP_HEIGHT).board;
        let width = (ui.available_width() - board.width() - 80.0).clamp(96.0, 320.0);
        let frame = Frame::new().fill(palette(ui).stage).inner_margin(Margin { left: 0, ..Margin::same(8) });
        panels::fixed(ui, Panel::right("tray"), width, 0).frame(frame).show(ui, |ui| {
            if app.watch().has_begun() {
                self.finds.show_arriving(ui, app);
            }
        });
    }

    /// Takes the top of the room that is left, all but `foot` points.
    fn tree_on_top(&mut self, ui: &mut Ui, app: &App, foot: f32) {
        self.tree_panel(ui, app, Panel::top("wide tree"), (ui.available_height() - foot).max(70.0));
    }

    fn tree_beside_board(&mut self, ui: &mut Ui, app: &App) {
        self.tree_panel(ui, app, Panel::right("tall tree"), ui.available_width() / 2.0);
    }

    fn tree_panel(&mut self, ui: &mut Ui, app: &App, panel: Panel, size: f32) {
        let frame = Frame::new().fill(palette(ui).stage).inner_margin(6);
        panels::fixed(ui, panel, size, 0).frame(frame).show(ui, |ui| {
            if !app.is_presenting() {
                swap_button(ui, app, SWAP_BUTTON_WIDTH);
            }
            self.large_tree.show(ui, app, ui.available_height(), TreePlace::Centre);
        });
    }

    /// Shows the board at the top of a panel, while the tree has its place.
    fn board_in_panel(&mut self, ui: &mut Ui, app: &App) {
        let side = (ui.available_width() - SMALL_MARGIN).min(ui.available_height() * 0.45);
        let (_, room) = ui.allocate_space(vec2(
            ui.available_width(),
            side + SMALL_MARGIN + 4.0 + stage::room_for_numbers(app),
        ));
        let corner = pos2(room.center().x + (SMALL_MARGIN - side) / 2.0, room.top() + SMALL_MARGIN);
        self.stage.board(ui, app, Rect::from_min_size(corner, Vec2::splat(side)));
    }
}

/// The height to leave under a wide tree for the board, the sentences and the strip.
fn foot_with_board(ui: &Ui) -> f32 {
    (ui.available_height() * 0.36).clamp(118.0, 260.0)
}

/// Lays out the room under a wide tree: the board at the left if it `has_board`, and the sentences beside it.
fn under_tree(area: Rect, app: &App, has_board: bool) -> Places {
    let is_narrow = has_board && area.width() < NARROW_UNDER_TREE;
    let type_size = if app.is_presenting() {
        17.0
    } else if is_narrow {
        13.0
    } else {
        16.0
    };
    let strip_height = if app.is_presenting() { 0.0 } else { 30.0 };
    let side =
        (area.height() - SMALL_MARGIN - 4.0 - stage::room_for_numbers(app)).min(area.width() * 0.4).max(40.0);
    let board = Rect::from_min_size(area.min + Vec2::splat(SMALL_MARGIN), Vec2::splat(side));
    let beside = if has_board { area.with_min_x(board.right() + SMALL_MARGIN) } else { area };
    let beside = beside.shrink2(vec2(6.0, 2.0));
    let (caption, strip) = beside.split_top_bottom_at_y(beside.bottom() - strip_height);
    let spare = (caption.height() - 6.0 * type_size).max(0.0);
    Places { board, caption: caption.with_min_y(caption.top() + 6.0 + spare / 3.0), strip, type_size }
}

fn comparison(ui: &mut Ui, app: &App) {
    let area = stage::area(ui).shrink(6.0);
    let (chart, caption) = area.split_top_bottom_at_y(area.bottom() - CAPTION_UNDER_CHART);
    charts::comparison(&mut ui.new_child(UiBuilder::new().max_rect(chart).id_salt("comparison")), app);
    stage::sentences(
        ui,
        caption,
        &app.caption(),
        if area.width() < NARROW_UNDER_CHART { 13.0 } else { 16.0 },
    );
}
