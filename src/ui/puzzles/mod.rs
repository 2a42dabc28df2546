//! How Puzzles is laid out: its front page, or a board with the few controls of a game or of the editor.

mod calendar;
mod editor;
mod front_page;
mod game;
mod token;

use eframe::egui::Ui;

use self::front_page::FrontPage;
use super::menu::Menu;
use super::panels::Panels;
use super::stage::Stage;
use super::view_ui::ViewUi;
use super::{game_controls, legend, widgets};
use crate::app::game_board::{BoardCommand, Help};
use crate::app::puzzles::{PuzzleAction, PuzzleCommand, PuzzlePage};
use crate::app::{Action, App, Command};
use crate::message::message;
use crate::play::Level;
use crate::ui::speaker::Speaker;

const MENU: Menu = Menu {
    title: &message!("menu-puzzle"),
    groups: &[
        &[
            Command::Puzzles(PuzzleCommand::New(Level::Easy)),
            Command::Puzzles(PuzzleCommand::New(Level::Medium)),
            Command::Puzzles(PuzzleCommand::New(Level::Hard)),
            Command::Puzzles(PuzzleCommand::Next),
            Command::Puzzles(PuzzleCommand::OfTheDay),
            Command::Puzzles(PuzzleCommand::Climb),
        ],
        &[Command::Puzzles(PuzzleCommand::Restart), Command::Help(Help::Solve)],
        &[
            Command::Board(BoardCommand::CopyCode),
            Command::Puzzles(PuzzleCommand::TypeCode),
            Command::Puzzles(PuzzleCommand::Make),
            Command::Puzzles(PuzzleCommand::EditCopy),
        ],
    ],
    switches: Some(switches),
};

#[derive(Default)]
pub struct PuzzlesUi {
    stage: Stage,
    front_page: FrontPage,
}

impl ViewUi for PuzzlesUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let mut panels = Panels::new(ui, app);
        let way_out = match app.puzzles().page() {
            PuzzlePage::Front => return panels.centre(ui, |ui| self.front_page.show(ui, app)),
            PuzzlePage::Game(_) => PuzzleCommand::FrontPage,
            PuzzlePage::Editor(_) => PuzzleCommand::FinishEditing,
        };
        panels.left(ui, Command::Puzzles(way_out), |ui| show_controls(ui, app));
        panels.centre(ui, |ui| self.board(ui, app));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

impl PuzzlesUi {
    fn board(&mut self, ui: &mut Ui, app: &App) {
        if matches!(app.puzzles().page(), PuzzlePage::Game(game) if game.is_paused()) {
            game::pause_screen(ui, app);
        } else {
            self.stage.show(ui, app, 0.0, |_| {});
        }
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    match app.puzzles().page() {
        PuzzlePage::Front => {}
        PuzzlePage::Game(game) => game::show(ui, app, game),
        PuzzlePage::Editor(board) => {
            editor::show(ui, app, board);
            legend::show(ui, app);
        }
    }
}

fn switches(ui: &mut Ui, app: &App) {
    ui.add_enabled_ui(app.can(Command::Help(Help::ShowSolutions)), |ui| {
        let name = ui.say(message!("aids"));
        ui.menu_button(&name, |ui| game_controls::aids(ui, app)).response.accessible_name(name);
    });
    game_controls::attacked_switch(ui, app);
    let mut shows_clock = app.puzzles().shows_clock;
    if widgets::checkbox(ui, &mut shows_clock, message!("puzzles-show-clock")).changed() {
        app.send(Action::Puzzles(PuzzleAction::ShowClock(shows_clock)));
    }
}
