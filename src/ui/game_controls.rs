//! The controls that Play and Puzzles both have.

use eframe::egui::{
    Id, Key, KeyboardShortcut, Label, Modifiers, RichText, ScrollArea, TextEdit, TextStyle, Ui,
};

use super::speaker::Speaker;
use super::theme::palette;
use super::{controls, widgets};
use crate::app::game_board::{Aid, Help, TypeAction, Typed};
use crate::app::{App, Command, Switch};
use crate::board::Verdict;
use crate::message::{Message, message};

const LEAST_WIDTH_OF_AIDS: f32 = 220.0;

pub fn field_id() -> Id {
    Id::unique("typed board")
}

pub fn attacked_switch(ui: &mut Ui, app: &App) {
    controls::switch(
        ui,
        app,
        Switch::ShowAttacked,
        app.settings().show_attacked,
        message!("play-show-attacked"),
    );
}

/// The switches of the aids, and the ways to the other views that show an answer.
pub fn aids(ui: &mut Ui, app: &App) {
    let Some(board) = app.game_board() else { return };
    ui.set_width(width_of_aids(ui));
    widgets::note(ui, message!("aids-warning"));
    for aid in Aid::ALL {
        let command = Command::Help(Help::Aid(aid));
        if widgets::checkbox(ui, &mut board.aids.has(aid), command.name()).changed() {
            app.send(command);
        }
    }
    controls::commands(ui, app, &[Command::Help(Help::WatchItSolved)]);
    controls::commands(ui, app, &[Command::Help(Help::ShowSolutions)]);
}

/// The width at which the name of each aid keeps to one line beside its box.
fn width_of_aids(ui: &Ui) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let box_width = ui.spacing().icon_width + ui.spacing().icon_spacing;
    let width_of =
        |aid| box_width + widgets::width_of(ui, &ui.say(Command::Help(Help::Aid(aid)).name()), &font);
    Aid::ALL.into_iter().map(width_of).fold(LEAST_WIDTH_OF_AIDS, f32::max)
}

/// A field for a placement or a code, with the verdict on it. It has several lines so that a grid can be pasted.
/// Returns what the user did to it.
pub fn field(ui: &mut Ui, typed: &Typed, name: Message, example: Message) -> Option<TypeAction> {
    let mut text = typed.text.clone();
    let field = TextEdit::multiline(&mut text)
        .id(field_id())
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(7.0)
        .font(TextStyle::Monospace)
        .hint_text(ui.say(example))
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
    let area = ScrollArea::vertical().max_height(82.0).min_scrolled_height(82.0);
    let response = area.show(ui, |ui| ui.add(field)).inner.accessible_name(ui.say(name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let is_entered =
        response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
    if !typed.remark.is_none() {
        show_remark(ui, typed);
    }
    if is_entered && typed.is_readable {
        response.surrender_focus();
        return Some(TypeAction::Enter);
    }
    if response.changed() { Some(TypeAction::Edit(text)) } else { None }
}

/// What a field for a board shows while it is empty.
pub fn example_of_a_board(app: &App) -> Message {
    let placement = if app.settings().convention.counts_from_zero { "1 3 0 2" } else { "2 4 1 3" };
    message!("typed-example", placement)
}

fn show_remark(ui: &mut Ui, typed: &Typed) {
    let colour = match typed.board.as_ref().map(|board| board.position.verdict()) {
        Some(Verdict::Solution) => palette(ui).right,
        Some(Verdict::Conflict) => palette(ui).wrong,
        Some(Verdict::Partial) | None => palette(ui).quiet,
    };
    ui.add(Label::new(RichText::new(ui.say(&typed.remark)).size(12.5).color(colour)).wrap())
        .on_hover_text(ui.say(message!("typed-enter-opens")));
}
