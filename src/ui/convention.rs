//! The choice of filling by row or by column, and of counting from 1 or from 0.

use eframe::egui::{Button, RichText, Ui};

use super::speaker::Speaker;
use super::theme::palette;
use super::widgets;
use crate::app::{App, Setting};
use crate::board::Fill;
use crate::message::{Message, message};

pub fn choices(ui: &mut Ui, app: &App) {
    let before = app.settings().convention;
    let mut convention = before;
    widgets::choose(
        ui,
        message!("choice-of-fill"),
        &mut convention.fill,
        &[(Fill::Rows, message!("convention-by-row")), (Fill::Columns, message!("convention-by-column"))],
    );
    widgets::choose(
        ui,
        message!("choice-of-first-number"),
        &mut convention.counts_from_zero,
        &[(false, message!("convention-from-1")), (true, message!("convention-from-0"))],
    );
    if convention != before {
        app.send(Setting::Convention(convention));
    }
}

/// A heading with the convention at its right, as a link that opens the choices.
pub fn heading(ui: &mut Ui, app: &App, title: Message) {
    let name =
        RichText::new(ui.say(app.settings().convention.name())).small().underline().color(palette(ui).quiet);
    let link =
        widgets::heading_beside(ui, title, name, |ui, name| ui.add(Button::new(name).small().frame(false)));
    widgets::popup(&link.on_hover_text(ui.say(message!("convention-help"))), |ui| {
        ui.set_width(220.0);
        choices(ui, app);
    });
}
