//! The choice of the board that Watch or Solutions starts from.

use eframe::egui::{self, Ui};

use super::button::Button;
use super::widgets;
use crate::app::game_board::Help;
use crate::app::play::PlayAction;
use crate::app::{Action, App, BoardOrigin, Start, StartAction};

const EMPTY: &str = "From the empty board";

fn name(origin: BoardOrigin) -> &'static str {
    match origin {
        BoardOrigin::Play => "From a copy of Play's board",
        BoardOrigin::Typed => "From the typed board",
        BoardOrigin::Textbook => "From the textbook's board",
        BoardOrigin::Puzzle => "From the puzzle's board",
        BoardOrigin::Moment => "From the file's board",
    }
}

/// Play hands its board over by way of `help`, and `more` adds the view's own choices. Returns any other choice.
pub fn chooser(
    ui: &mut Ui,
    app: &App,
    start: &Start,
    help: Help,
    more: impl FnOnce(&mut Ui),
) -> Option<StartAction> {
    let uses_given = start.in_use().is_some();
    let current = start.in_use().map_or(EMPTY, |given| name(given.origin));
    let mut chosen = None;
    let list = widgets::drop_down(ui, "start", current, |ui| {
        if ui.selectable_label(!uses_given, EMPTY).clicked() {
            chosen = Some(StartAction::UseGiven(false));
        }
        if let Some(given) = start.given()
            && ui.selectable_label(uses_given, name(given.origin)).clicked()
        {
            chosen = Some(StartAction::UseGiven(true));
        }
        ui.separator();
        let has_board = !app.play().board().layout().position.is_empty();
        let copy = ui.add_enabled(has_board, egui::Button::selectable(false, "Copy Play's board"));
        if copy.on_disabled_hover_text("Place some queens in Play first").clicked() {
            app.send(Action::Play(PlayAction::GiveHelp(help)));
        }
        more(ui);
    });
    list.accessible_name(format!("Start: {current}"));
    if uses_given && Button::new("Back to the empty board").width(ui.available_width()).show(ui).clicked() {
        chosen = Some(StartAction::UseGiven(false));
    }
    chosen
}
