//! The choice of filling by row or by column, and of counting from 1 or from 0.

use eframe::egui::{Button, RichText, Ui};

use super::theme::palette;
use super::widgets;
use crate::app::{App, Setting};
use crate::board::Fill;

pub fn choices(ui: &mut Ui, app: &App) {
    let before = app.settings().convention;
    let mut convention = before;
    widgets::choose(ui, &mut convention.fill, &[(Fill::Rows, "By row"), (Fill::Columns, "By column")]);
    widgets::choose(ui, &mut convention.counts_from_zero, &[(false, "From 1"), (true, "From 0")]);
    if convention != before {
        app.send(Setting::Convention(convention));
    }
}

/// A heading with the convention at its right, as a link that opens the choices.
pub fn heading(ui: &mut Ui, app: &App, title: &str) {
    let name = RichText::new(app.settings().convention.title()).small().underline().color(palette(ui).quiet);
    let link =
        widgets::heading_beside(ui, title, name, |ui, name| ui.add(Button::new(name).small().frame(false)));
    widgets::popup(&link.on_hover_text("Fill and count as your textbook does"), |ui| {
        ui.set_width(220.0);
        choices(ui, app);
    });
}
