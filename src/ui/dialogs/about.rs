//! What the program is, and its version.

use eframe::egui::{Label, RichText, Sense, Ui, Vec2};

use super::modal::Buttons;
use crate::message::message;
use crate::scene::Piece;
use crate::ui::paint::{self, Pose};
use crate::ui::speaker::Speaker;
use crate::ui::{theme, widgets};

const QUEEN_SIDE: f32 = 88.0;

pub fn show(ui: &mut Ui) -> Buttons {
    ui.horizontal_top(|ui| {
        let (place, _) = ui.allocate_exact_size(Vec2::splat(QUEEN_SIDE), Sense::hover());
        paint::queen(ui.painter(), place, Piece::Own, Pose::STILL);
        ui.vertical(|ui| {
            let version = message!("about-version", version = env!("CARGO_PKG_VERSION"));
            ui.label(RichText::new(ui.say(version)).font(theme::bold(14.0)));
            ui.add(Label::new(ui.say(message!("about-description"))).wrap());
            widgets::note(ui, message!("about-licence"));
        });
    });
    Buttons::closing()
}
