//! The choice of the board that Watch or Solutions starts from.

use eframe::egui::{self, Ui};

use super::button::Button;
use super::speaker::Speaker;
use super::widgets;
use crate::app::game_board::Help;
use crate::app::play::PlayAction;
use crate::app::{Action, App, BoardOrigin, Start, StartAction};
use crate::message::{Message, message};

/// What a view starts from unless it is given a board.
#[derive(Clone, Copy)]
pub enum UsualStart {
    Empty,
    Random,
}

fn name(origin: BoardOrigin) -> Message {
    match origin {
        BoardOrigin::Play => message!("start-play"),
        BoardOrigin::Typed => message!("start-typed"),
        BoardOrigin::Textbook => message!("start-textbook"),
        BoardOrigin::Puzzle => message!("start-puzzle"),
        BoardOrigin::Moment => message!("start-moment"),
    }
}

/// Play hands its board over by way of `help`, and `more` adds the view's own choices. Returns any other choice.
pub fn chooser(
    ui: &mut Ui,
    app: &App,
    start: &Start,
    usual: UsualStart,
    help: Help,
    more: impl FnOnce(&mut Ui),
) -> Option<StartAction> {
    let uses_given = start.in_use().is_some();
    let (from_usual, back_to_usual) = match usual {
        UsualStart::Empty => (message!("start-empty"), message!("start-empty.back")),
        UsualStart::Random => (message!("start-random"), message!("start-random.back")),
    };
    let current = start.in_use().map_or(from_usual.clone(), |given| name(given.origin));
    let mut chosen = None;
    let list = widgets::drop_down(ui, "start", current.clone(), |ui| {
        if ui.selectable_label(!uses_given, ui.say(from_usual)).clicked() {
            chosen = Some(StartAction::UseGiven(false));
        }
        if let Some(given) = start.given()
            && ui.selectable_label(uses_given, ui.say(name(given.origin))).clicked()
        {
            chosen = Some(StartAction::UseGiven(true));
        }
        ui.separator();
        let has_board = !app.play().board().layout().position.is_empty();
        let copy = ui.add_enabled(has_board, egui::Button::selectable(false, ui.say(message!("start-copy"))));
        if copy.on_disabled_hover_text(ui.say(message!("start-copy.help"))).clicked() {
            app.send(Action::Play(PlayAction::GiveHelp(help)));
        }
        more(ui);
    });
    list.accessible_name(ui.say(message!("start-name", current)));
    if uses_given && Button::new(back_to_usual).width(ui.available_width()).show(ui).clicked() {
        chosen = Some(StartAction::UseGiven(false));
    }
    chosen
}
