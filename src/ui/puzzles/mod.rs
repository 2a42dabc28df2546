//! How Puzzles is laid out: its front page, or a board with the few controls of a game or of the editor.

mod editor;
mod front_page;
mod game;

use eframe::egui::Ui;

use super::menu::Menu;
use super::panels::{self, Panels};
use super::stage::Stage;
use super::view_ui::ViewUi;
use super::{controls, game_controls, legend, present};
use crate::app::game_board::{BoardCommand, Help};
use crate::app::puzzles::{Page, PuzzleCommand};
use crate::app::{App, Command, Switch};
use crate::play::Level;

const MENU: Menu = Menu {
    title: "Puzzle",
    groups: &[
        &[
            Command::Puzzles(PuzzleCommand::New(Level::Easy)),
            Command::Puzzles(PuzzleCommand::New(Level::Medium)),
            Command::Puzzles(PuzzleCommand::New(Level::Hard)),
            Command::Puzzles(PuzzleCommand::Next),
            Command::Puzzles(PuzzleCommand::OfTheDay),
        ],
        &[
            Command::Puzzles(PuzzleCommand::Restart),
            Command::Help(Help::Solve),
            Command::Board(BoardCommand::Turn),
            Command::Board(BoardCommand::Mirror),
        ],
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
}

impl ViewUi for PuzzlesUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let way_out = match app.puzzles().page() {
            Page::Front => return panels::centre(ui, |ui| front_page::show(ui, app)),
            Page::Game(_) => PuzzleCommand::FrontPage,
            Page::Editor(_) => PuzzleCommand::FinishEditing,
        };
        let mut panels = Panels::new(ui, app);
        let body = |ui: &mut Ui| {
            show_controls(ui, app);
            legend::show(ui, app);
        };
        panels.left(ui, body, |ui| controls::commands(ui, app, &[Command::Puzzles(way_out)]));
        panels.centre(ui, |ui| self.stage.show(ui, app, 0.0, |_| {}));
    }

    fn present(&mut self, ui: &mut Ui, app: &App) {
        if matches!(app.puzzles().page(), Page::Front) {
            return panels::centre(ui, |ui| front_page::show(ui, app));
        }
        let leave = |ui: &mut Ui| present::leave_button(ui, app, ui.available_width());
        present::panel_of_width(ui, app, present::NARROW_PANEL, leave, |ui| show_controls(ui, app));
        panels::centre(ui, |ui| self.stage.show(ui, app, 0.0, |_| {}));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    match app.puzzles().page() {
        Page::Front => {}
        Page::Game(game) => game::show(ui, app, game),
        Page::Editor(board) => editor::show(ui, app, board),
    }
}

fn switches(ui: &mut Ui, app: &App) {
    game_controls::attacked_switch(ui, app);
    controls::switch(ui, app, Switch::ShowClock, app.settings().show_clock, "Show the clock");
}
