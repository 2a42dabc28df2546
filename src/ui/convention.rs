//! The choice of filling by row or by column, and of counting from 1 or from 0.

use eframe::egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::theme::{bold, palette};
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
    ui.add_space(6.0);
    let row = vec2(ui.available_width(), 16.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = row.y;
        let name = RichText::new(app.settings().convention.title()).size(12.5).underline();
        let link = ui.add(Button::new(name.color(palette(ui).quiet)).frame(false));
        let link = link.on_hover_text("Fill and count as your textbook does");
        widgets::popup(&link, |ui| {
            ui.set_width(220.0);
            ui.with_layout(Layout::top_down(Align::Min), |ui| choices(ui, app));
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(title).font(bold(12.5)).color(palette(ui).quiet))
        });
    });
}
