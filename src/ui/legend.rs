//! Explains the marks on the board, each drawn by the board's own code.

use eframe::egui::{Label, RichText, Sense, Ui, Vec2};

use super::paint;
use crate::app::App;
use crate::scene::Sample;

const SWATCH: f32 = 22.0;
/// About what an entry takes in the usual type.
const ENTRY_WIDTH: f32 = 96.0;

/// Shows it in two columns of small type.
pub fn show(ui: &mut Ui, app: &App) {
    ui.add_space(8.0);
    for pair in app.legend().chunks(2) {
        ui.columns(2, |columns| {
            for (ui, entry) in columns.iter_mut().zip(pair) {
                ui.horizontal(|ui| show_entry(ui, entry.sample, RichText::new(entry.name).size(12.5).weak()));
            }
        });
    }
}

/// Shows it in as few rows as it can, and in the usual type.
pub fn in_rows(ui: &mut Ui, app: &App) {
    let per_row = ((ui.available_width() / ENTRY_WIDTH) as usize).max(1);
    for row in app.legend().chunks(per_row) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for entry in row {
                show_entry(ui, entry.sample, RichText::new(entry.name));
                ui.add_space(6.0);
            }
        });
    }
}

fn show_entry(ui: &mut Ui, sample: Sample, name: RichText) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
    paint::shapes(ui, rect.min, SWATCH, sample.scene().shapes(SWATCH));
    ui.add(Label::new(name).truncate());
}
