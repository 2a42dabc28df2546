//! Controls that are tied to the app: each shows its state, and sends an action.

use std::ops::RangeInclusive;

use eframe::egui::{Response, Ui, vec2};

use super::button::{self, Button, Icon};
use super::number_field::NumberField;
use super::speaker::Speaker;
use super::theme::CONTROL_HEIGHT;
use super::{keymap, widgets};
use crate::app::{Action, App, Command, Setting, Switch};
use crate::board::{Arrangement, Size};
use crate::message::{Message, message};

impl Button {
    /// Shows it enabled, explained and acting as the command is.
    pub fn runs(self, ui: &mut Ui, app: &App, command: Command) {
        let response = self.enabled(app.can(command)).show(ui);
        act_as(command, ui, app, response);
    }
}

/// Makes a button that has been shown run a command, and explain it.
pub fn act_as(command: Command, ui: &Ui, app: &App, button: Response) {
    if button.clicked() {
        app.send(command);
    }
    let label = command.label();
    let tip = match key_of(ui, app, command) {
        Some(key) => Some(message!("tip-with-key", tip = label.help.unwrap_or(label.name), key)),
        None => label.help,
    };
    if let Some(tip) = tip {
        button.on_hover_text(ui.say(tip));
    }
}

/// The name of the key that runs a command in the view on show.
pub fn key_of(ui: &Ui, app: &App, command: Command) -> Option<String> {
    let command = if command == app.save_command() { Command::Save } else { command };
    keymap::names(ui.ctx(), command).next().map(|name| ui.say(name))
}

pub fn button_for(app: &App, command: Command) -> Button {
    Button::new(command.name()).enabled(app.can(command))
}

/// Buttons across the whole width.
pub fn commands(ui: &mut Ui, app: &App, commands: &[Command]) {
    let buttons = button::row(ui, commands.iter().map(|&command| button_for(app, command)));
    for (&command, button) in commands.iter().zip(buttons) {
        act_as(command, ui, app, button);
    }
}

/// A button across the whole width, for the one thing to do next.
pub fn primary(ui: &mut Ui, app: &App, command: Command) {
    Button::new(command.name()).primary(true).width(ui.available_width()).runs(ui, app, command);
}

pub fn switch(ui: &mut Ui, app: &App, switch: Switch, mut is_on: bool, name: Message) -> Response {
    let response = widgets::checkbox(ui, &mut is_on, name);
    if response.changed() {
        app.send(Setting::Switch(switch, is_on));
    }
    response
}

/// The size of a board that is drawn square by square.
pub fn board_size(ui: &mut Ui, app: &App) {
    let advice = message!("size-advice", largest = Arrangement::LARGEST);
    size_within(ui, app, 1..=Size::LARGEST, advice);
}

/// `advice` follows the complaint about a size that is too large.
pub fn size_within(ui: &mut Ui, app: &App, sides: RangeInclusive<usize>, advice: Message) {
    let sides = *sides.start() as u64..=*sides.end() as u64;
    let side = app.side() as u64;
    let largest_slid = (*sides.end()).min(Size::LARGEST as u64);
    let has_slider = side <= largest_slid;
    widgets::heading(ui, message!("board-size"));
    ui.horizontal(|ui| {
        let width = if has_slider { 48.0 } else { ui.available_width() - 2.0 * (CONTROL_HEIGHT + 4.0) };
        size_stepper(ui, app, sides.clone(), advice, width);
        if has_slider {
            ui.add_space(4.0);
            if let Some(slid) =
                widgets::slider(ui, message!("size-slider"), side, *sides.start()..=largest_slid, &[])
            {
                app.send(Action::Resize(slid as usize));
            }
        }
    });
}

/// The field for the size, of this width, between the buttons for one less and one more.
fn size_stepper(ui: &mut Ui, app: &App, sides: RangeInclusive<u64>, advice: Message, width: f32) {
    let side = app.side() as u64;
    let resize = |side: u64| app.send(Action::Resize(side as usize));
    let step = |ui: &mut Ui, icon, name, to| {
        if Button::icon(icon, name).enabled(sides.contains(&to)).show(ui).clicked() {
            resize(to);
        }
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    step(ui, Icon::Minus, message!("size-smaller"), side - 1);
    let field = NumberField { advice, ..NumberField::new("size", message!("size-field"), sides.clone()) };
    if let Some(typed) = field.show(ui, side, vec2(width, CONTROL_HEIGHT)) {
        resize(typed);
    }
    step(ui, Icon::Plus, message!("size-larger"), side + 1);
}
