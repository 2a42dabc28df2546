//! What Check shows while nothing is open.

use eframe::egui::{Label, RichText, Ui};

use crate::app::check::CheckCommand;
use crate::app::{App, Command};
use crate::message::message;
use crate::ui::button::Button;
use crate::ui::speaker::Speaker;
use crate::ui::theme::bold;
use crate::ui::{controls, page};

const WIDTH: f32 = 460.0;

pub fn show(ui: &mut Ui, app: &App) {
    page::show(ui, WIDTH, |ui| {
        ui.add_space((ui.ctx().content_rect().height() * 0.3 - 110.0).max(0.0));
        ui.spacing_mut().item_spacing.y = 12.0;
        ui.add(Label::new(RichText::new(ui.say(message!("check-start-output"))).font(bold(24.0))).wrap());
        let invitation = ui.say(message!("check-start-output.detail"));
        ui.add(Label::new(invitation).wrap());
        controls::commands(
            ui,
            app,
            &[Command::Open, Command::Paste, Command::Check(CheckCommand::OpenExample)],
        );
        ui.add_space(16.0);
        ui.label(RichText::new(ui.say(message!("check-start-class"))).font(bold(16.0)));
        let invitation = ui.say(message!("check-start-class.detail"));
        ui.add(Label::new(invitation).wrap());
        Button::new(Command::OpenFolder.name()).runs(ui, app, Command::OpenFolder);
    });
}
