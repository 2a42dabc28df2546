//! The controls for making a puzzle.

use eframe::egui::Ui;

use crate::app::game_board::{BoardCommand, GameBoard, Tool};
use crate::app::puzzles::PuzzleAction;
use crate::app::{Action, App, Command};
use crate::ui::{controls, widgets};

pub fn show(ui: &mut Ui, app: &App, board: &GameBoard) {
    controls::board_size(ui, app);
    ui.add_space(6.0);
    controls::commands(ui, app, &[Command::Undo, Command::Redo, Command::Board(BoardCommand::Clear)]);
    widgets::heading(ui, "A click places");
    let tools = [(Some(Tool::Block), "Block"), (Some(Tool::FixedQueen), "Fixed queen")];
    if let Some(Some(tool)) = widgets::segments(ui, board.tool, &tools) {
        app.send(Action::Puzzles(PuzzleAction::PickTool(tool)));
    }
    let advice = "A good puzzle can be finished in exactly one way. Unless queens attack each other, the line under \
                  the board counts the ways.";
    widgets::note(ui, advice);
    controls::commands(ui, app, &[Command::Board(BoardCommand::CopyCode)]);
}
