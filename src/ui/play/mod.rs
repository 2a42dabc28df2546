//! How Play is laid out: its controls, the free board, and the solutions found on it.

mod found;

use eframe::egui::Ui;

use super::button::Button;
use super::gallery::Gallery;
use super::menu::Menu;
use super::panels::{self, Panels};
use super::stage::{STRIP_HEIGHT, Stage};
use super::view_ui::ViewUi;
use super::{controls, game_controls, legend, present, widgets};
use crate::app::game_board::{BoardCommand, Help};
use crate::app::play::{PlayAction, PlayCommand};
use crate::app::{Action, App, Command};

const MENU: Menu = Menu {
    title: "Board",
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
        panels.left(
            ui,
            |ui| show_controls(ui, app),
            |ui| controls::commands(ui, app, &[Command::SaveSolutions]),
        );
        panels.right(ui, |ui| found::show(ui, app, &mut self.found));
        // The strip is empty, and keeps the board where Watch has it, since a click there leads here.
        panels.centre(ui, |ui| self.stage.show(ui, app, STRIP_HEIGHT, |_| {}));
    }

    fn present(&mut self, ui: &mut Ui, app: &App) {
        let buttons = |ui: &mut Ui| {
            controls::commands(ui, app, &UNDOING);
            controls::commands(ui, app, &[Command::Help(Help::Hint), Command::Help(Help::Solve)]);
        };
        present::panel(ui, app, buttons, |ui| found::show(ui, app, &mut self.found));
        panels::centre(ui, |ui| self.stage.show(ui, app, 0.0, |_| {}));
    }

    fn menu(&self) -> Menu {
        MENU
    }
}

fn show_controls(ui: &mut Ui, app: &App) {
    controls::board_size(ui, app);
    ui.add_space(6.0);
    controls::commands(ui, app, &UNDOING);
    let third = widgets::equal_width(ui, 3);
    ui.horizontal(|ui| {
        for help in [Help::Hint, Help::Solve] {
            let command = Command::Help(help);
            Button::new(command.name()).width(third).runs(ui, app, command);
        }
        let more = Button::new("Aids…").width(third).show(ui);
        widgets::popup(&more, |ui| game_controls::aids(ui, app));
    });
    game_controls::attacked_switch(ui, app);
    widgets::heading(ui, "Test a placement");
    let example = game_controls::example_of_a_board(app);
    if let Some(typing) = game_controls::field(ui, app.play().typed(), "Placement or code", example) {
        app.send(Action::Play(PlayAction::Type(typing)));
    }
    legend::show(ui, app);
}
