//! What the program is, and its version.

use eframe::egui::{Label, RichText, Sense, Ui, Vec2};

use super::modal::Buttons;
use crate::scene::Piece;
use crate::ui::paint::{self, Pose};
use crate::ui::{theme, widgets};

const QUEEN_SIDE: f32 = 88.0;

pub fn show(ui: &mut Ui) -> Buttons<'static> {
    ui.horizontal_top(|ui| {
        let (place, _) = ui.allocate_exact_size(Vec2::splat(QUEEN_SIDE), Sense::hover());
        paint::queen(ui.painter(), place, Piece::Own, Pose::STILL);
        ui.vertical(|ui| {
            ui.label(RichText::new(concat!("Version ", env!("CARGO_PKG_VERSION"))).font(theme::bold(14.0)));
            ui.add(Label::new(concat!(env!("CARGO_PKG_DESCRIPTION"), ".")).wrap());
            widgets::note(ui, "Free software, under the MIT licence.");
        });
    });
    Buttons::closing()
}
