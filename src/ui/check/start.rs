//! What Check shows while nothing is open.

use eframe::egui::{Label, RichText, Ui};

use crate::app::{App, Command};
use crate::ui::theme::bold;
use crate::ui::{controls, widgets};

const WIDTH: f32 = 460.0;

pub fn show(ui: &mut Ui, app: &App) {
    widgets::page(ui, WIDTH, |ui| {
        ui.add_space((ui.ctx().content_rect().height() * 0.3 - 110.0).max(0.0));
        ui.spacing_mut().item_spacing.y = 12.0;
        ui.add(Label::new(RichText::new("Is your program's output right?").font(bold(24.0))).wrap());
        let invitation = "Open, paste or drop what it printed. Queens says which boards are wrong or repeated, and \
                          which solutions are missing.";
        ui.add(Label::new(invitation).wrap());
        controls::commands(ui, app, &[Command::Open, Command::Paste]);
        widgets::note(ui, "To mark a class, open several files at once, or drop their folder here.");
    });
}
