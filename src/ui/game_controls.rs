//! The controls that Play and Puzzles both have.

use eframe::egui::{
    Id, Key, KeyboardShortcut, Label, Modifiers, RichText, ScrollArea, TextEdit, TextStyle, Ui,
};

use super::theme::palette;
use super::{controls, widgets};
use crate::app::game_board::{Aid, Help, TypeAction, Typed};
use crate::app::{App, Command, Switch};
use crate::board::Verdict;

pub fn field_id() -> Id {
    Id::unique("typed board")
}

pub fn attacked_switch(ui: &mut Ui, app: &App) {
    controls::switch(ui, app, Switch::ShowAttacked, app.settings().show_attacked, "Attacked squares");
}

/// The switches of the aids, and the ways to the other views that show an answer.
pub fn aids(ui: &mut Ui, app: &App) {
    let Some(board) = app.game_board() else { return };
    ui.set_width(220.0);
    widgets::note(ui, "These give answers away, so what you solve with them counts as aided.");
    for aid in Aid::ALL {
        let command = Command::Help(Help::Aid(aid));
        if widgets::checkbox(ui, &mut board.aids.has(aid), command.name()).changed() {
            app.send(command);
        }
    }
    controls::commands(ui, app, &[Command::Help(Help::WatchItSolved)]);
    controls::commands(ui, app, &[Command::Help(Help::ShowSolutions)]);
}

/// A field for a placement or a code, with the verdict on it. It has several lines so that a grid can be pasted.
/// Returns what the user did to it.
pub fn field(ui: &mut Ui, typed: &Typed, name: &str, example: &str) -> Option<TypeAction> {
    let mut text = typed.text.clone();
    let field = TextEdit::multiline(&mut text)
        .id(field_id())
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(7.0)
        .font(TextStyle::Monospace)
        .hint_text(example)
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
    let area = ScrollArea::vertical().max_height(82.0).min_scrolled_height(82.0);
    let response = area.show(ui, |ui| ui.add(field)).inner.accessible_name(name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let is_entered =
        response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
    if !typed.remark.is_empty() {
        show_remark(ui, typed);
    }
    if is_entered && typed.is_readable {
        response.surrender_focus();
        return Some(TypeAction::Enter);
    }
    if response.changed() { Some(TypeAction::Edit(text)) } else { None }
}

/// What a field for a board shows while it is empty.
pub fn example_of_a_board(app: &App) -> &'static str {
    if app.settings().convention.counts_from_zero { "such as 1 3 0 2" } else { "such as 2 4 1 3" }
}

fn show_remark(ui: &mut Ui, typed: &Typed) {
    let colour = match typed.board.as_ref().map(|board| board.position.verdict()) {
        Some(Verdict::Solution) => palette(ui).right,
        Some(Verdict::Conflict) => palette(ui).wrong,
        Some(Verdict::Partial) | None => palette(ui).quiet,
    };
    ui.add(Label::new(RichText::new(&typed.remark).size(12.5).color(colour)).wrap())
        .on_hover_text("Enter opens it");
}
