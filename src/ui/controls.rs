//! Controls that are tied to the app: each shows its state, and sends an action.

use eframe::egui::{Response, Ui};

use super::button::Button;
use super::{keymap, widgets};
use crate::app::{App, Command, Setting, Switch};

impl Button<'_> {
    /// Enabled, explained and acting as the command is.
    pub fn runs(self, ui: &mut Ui, app: &App, command: Command) {
        let response = self.enabled(app.can(command)).show(ui);
        if response.clicked() {
            app.send(command);
        }
        let tip = match keymap::names(ui.ctx(), command).next() {
            Some(key) => Some(format!("{}  ({key})", command.help().unwrap_or(command.label()))),
            None => command.help().map(String::from),
        };
        if let Some(tip) = tip {
            response.on_hover_text(tip);
        }
    }
}

/// A row of equally wide buttons.
pub fn commands(ui: &mut Ui, app: &App, commands: &[Command]) {
    let width = widgets::share(ui, commands.len());
    ui.horizontal(|ui| {
        for &command in commands {
            Button::new(command.label()).width(width).runs(ui, app, command);
        }
    });
}

pub fn switch(ui: &mut Ui, app: &App, switch: Switch, mut is_on: bool, name: &str) -> Response {
    let response = widgets::check(ui, &mut is_on, name);
    if response.changed() {
        app.send(Setting::Switch(switch, is_on));
    }
    response
}

pub fn position_switch(ui: &mut Ui, app: &App) {
    if app.own_position().is_some() {
        switch(ui, app, Switch::UsePosition, app.uses_position(), &app.position_name())
            .on_hover_text("Start from the board of Play, which stays as it is");
    }
}
