//! What goes where in Watch, with the board, the tree, the solutions found or Compare's chart in the middle.

use eframe::egui::{Frame, Panel, Rect, Ui, UiBuilder, pos2};

use super::details::Details;
use super::finds::FindsView;
use super::pointing::Pointing;
use super::tree::{TreePlace, TreeView};
use super::{charts, controls, strip};
use crate::app::watch::{Centre, WatchCommand};
use crate::app::{App, Command};
use crate::message::message;
use crate::ui::menu::Menu;
use crate::ui::panels::{self, Panels, Spread};
use crate::ui::places::Places;
use crate::ui::stage::{self, STRIP_HEIGHT, Stage};
use crate::ui::view_ui::ViewUi;

/// The share of the stage's height that a wide tree takes, above the board and the sentences.
const WIDE_TREE_SHARE: f32 = 0.66;
const CAPTION_UNDER_CHART: f32 = 72.0;
/// A real program has longer lines than pseudo-code.
const WIDTH_FOR_PROGRAM: f32 = 390.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.4;

const MENU: Menu = Menu {
    title: &message!("menu-search"),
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
        &[
            Command::Watch(WatchCommand::LargeTree),
            Command::Watch(WatchCommand::Compare),
            Command::Watch(WatchCommand::Quiz),
            Command::Watch(WatchCommand::UsualSettings),
        ],
        &[
            Command::Watch(WatchCommand::SaveMoment),
            Command::Watch(WatchCommand::SaveSteps),
            Command::Watch(WatchCommand::SaveTrace),
        ],
    ],
    switches: Some(controls::switches),
};

#[derive(Default)]
pub struct WatchUi {
    stage: Stage,
    details: Details,
    large_tree: TreeView,
    /// The solutions found, where they stand in place of the board.
    finds: FindsView,
}

impl ViewUi for WatchUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let centre = app.watch().centre();
        let mut pointing = Pointing::at_start_of_frame(ui, app);
        let mut panels = Panels::new(ui, app);
        panels.left(ui, Command::SaveSolutions, |ui| controls::show(ui, app));
        // Compare's table and its tabs are the way back to the board, so they are never folded away.
        if centre == Centre::Comparison || (self.has_details(app) && panels::are_details_open(ui, app)) {
            let has_program = app.watch().program().is_some();
            let spread = if has_program { Spread::AtLeast(WIDTH_FOR_PROGRAM) } else { Spread::OwnSide };
            panels.right(ui, spread, |ui| self.details.show(ui, app, &mut pointing));
        }
        panels.centre(ui, |ui| match centre {
            Centre::Board => {
                self.stage.show(ui, app, STRIP_HEIGHT, |ui| strip::show(ui, app));
                pointing.light_board(ui, app);
            }
            Centre::Tree => self.tree_and_board(ui, app),
            Centre::Finds => self.finds_in_place_of_board(ui, app),
            Centre::Comparison => comparison(ui, app),
        });
    }

    /// The large tree takes the right panel's room too.
    fn has_details(&self, app: &App) -> bool {
        matches!(app.watch().centre(), Centre::Board | Centre::Finds)
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl WatchUi {
    /// A wide tree stands above the board, and a tall one beside it.
    fn tree_and_board(&mut self, ui: &mut Ui, app: &App) {
        let is_wide = app.watch().has_wide_tree();
        let panel = if is_wide {
            panels::fixed(Panel::top("wide-tree"), ui.available_height() * WIDE_TREE_SHARE)
        } else {
            panels::fixed(Panel::right("tall-tree"), ui.available_width() / 2.0)
        };
        panel
            .frame(Frame::new().inner_margin(8))
            .show(ui, |ui| self.large_tree.show(ui, app, TreePlace::Centre));
        let places = if is_wide {
            Places::side_by_side(stage::area(ui), stage::under_board(app, STRIP_HEIGHT))
        } else {
            stage::places(ui, app, STRIP_HEIGHT)
        };
        self.stage.board(ui, app, places.board);
        stage::sentences_and_strip(ui, app, &places, |ui| strip::show(ui, app));
    }

    fn finds_in_place_of_board(&mut self, ui: &mut Ui, app: &App) {
        let places = stage::places(ui, app, STRIP_HEIGHT);
        let area = stage::area(ui).shrink(6.0);
        let room = Rect::from_min_max(area.min, pos2(area.right(), places.board.bottom()));
        self.finds.show_all(&mut ui.new_child(UiBuilder::new().max_rect(room).id_salt("finds")), app);
        stage::sentences_and_strip(ui, app, &places, |ui| strip::show(ui, app));
        // The second click of a double-click on a thumbnail is not meant for the board.
        self.stage.ignore_clicks_until(ui.input(|input| input.time) + DOUBLE_CLICK_SECONDS);
    }
}

fn comparison(ui: &mut Ui, app: &App) {
    let area = stage::area(ui).shrink(4.0);
    let (chart, caption) = area.split_top_bottom_at_y(area.bottom() - CAPTION_UNDER_CHART);
    charts::comparison(&mut ui.new_child(UiBuilder::new().max_rect(chart).id_salt("comparison")), app);
    stage::sentences(ui, caption.with_min_y(caption.top() + 8.0), &app.caption());
}
