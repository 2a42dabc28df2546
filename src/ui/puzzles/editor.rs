//! The controls for making a puzzle.

use eframe::egui::Ui;

use crate::app::game_board::{BoardCommand, GameBoard, Tool};
use crate::app::puzzles::PuzzleAction;
use crate::app::{Action, App, Command};
use crate::message::message;
use crate::ui::{controls, widgets};

pub fn show(ui: &mut Ui, app: &App, board: &GameBoard) {
    controls::board_size(ui, app);
    ui.add_space(6.0);
    controls::commands(ui, app, &[Command::Undo, Command::Redo, Command::Board(BoardCommand::Clear)]);
    widgets::heading(ui, message!("editor-tool"));
    let tools = [
        (Some(Tool::Block), message!("editor-block")),
        (Some(Tool::FixedQueen), message!("legend-fixed-queen")),
    ];
    if let Some(Some(tool)) = widgets::segments(ui, message!("choice-of-tool"), board.tool, &tools) {
        app.send(Action::Puzzles(PuzzleAction::PickTool(tool)));
    }
    let advice = message!("editor-advice");
    widgets::note(ui, advice);
    controls::commands(ui, app, &[Command::Board(BoardCommand::CopyCode)]);
}
