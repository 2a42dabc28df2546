//! How Play is laid out: its controls, the free board, and the solutions found on it.

mod found;

use eframe::egui::Ui;

use super::button::{self, Button};
use super::gallery::Gallery;
use super::menu::Menu;
use super::panels::{self, Panels, Spread};
use super::stage::{STRIP_HEIGHT, Stage};
use super::view_ui::ViewUi;
use super::{controls, game_controls, legend, widgets};
use crate::app::game_board::{BoardCommand, Help};
use crate::app::play::{PlayAction, PlayCommand};
use crate::app::{Action, App, Command};
use crate::message::message;

const MENU: Menu = Menu {
    title: &message!("menu-board"),
    groups: &[
        &[Command::Help(Help::Hint), Command::Help(Help::Solve)],
        &[Command::Help(Help::WatchItSolved), Command::Help(Help::ShowSolutions)],
        &[
            Command::Board(BoardCommand::Clear),
            Command::Board(BoardCommand::Turn),
            Command::Board(BoardCommand::Mirror),
        ],
        &[Command::Play(PlayCommand::Type), Command::Board(BoardCommand::CopyCode)],
    ],
    switches: None,
};

const UNDOING: [Command; 3] = [Command::Undo, Command::Redo, Command::Board(BoardCommand::Clear)];

#[derive(Default)]
pub struct PlayUi {
    stage: Stage,
    found: Gallery,
}

impl ViewUi for PlayUi {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        let mut panels = Panels::new(ui, app);
        panels.left(ui, Command::SaveSolutions, |ui| show_controls(ui, app));
        if self.has_details(app) && panels::are_details_open(ui, app) {
            panels.right(ui, Spread::OwnSide, |ui| found::show(ui, app, &mut self.found));
        }
        // The strip is empty, and keeps the board where Watch has it, since a click there leads here.
        panels.centre(ui, |ui| self.stage.show(ui, app, STRIP_HEIGHT, |_| {}));
    }

    fn has_details(&self, app: &App) -> bool {
        app.play().collection().of_size(app.play().size()).next().is_some()
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    controls::board_size(ui, app);
    ui.add_space(6.0);
    controls::commands(ui, app, &UNDOING);
    let hint = Command::Help(Help::Hint);
    let solve = Command::Help(Help::Solve);
    let buttons = button::row(
        ui,
        [controls::button_for(app, hint), controls::button_for(app, solve), Button::new(message!("aids"))],
    );
    controls::act_as(hint, ui, app, buttons[0].clone());
    controls::act_as(solve, ui, app, buttons[1].clone());
    widgets::popup(&buttons[2], |ui| game_controls::aids(ui, app));
    game_controls::attacked_switch(ui, app);
    widgets::heading(ui, message!("typed-heading"));
    let example = game_controls::example_of_a_board(app);
    if let Some(typing) = game_controls::field(ui, app.play().typed(), message!("typed-field"), example) {
        app.send(Action::Play(PlayAction::Type(typing)));
    }
    legend::show(ui, app);
}
