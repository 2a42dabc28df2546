//! Explains the marks on the board, each drawn by the board's own code.

use eframe::egui::{Color32, FontId, Label, RichText, Sense, Ui, Vec2};

use super::paint;
use crate::app::App;
use crate::scene::{LegendEntry, Sample};

const SWATCH: f32 = 22.0;
/// About what an entry takes in the usual type.
const ENTRY_WIDTH: f32 = 96.0;

/// Shows it in small type, in two columns if its names have room for that.
pub fn show(ui: &mut Ui, app: &App) {
    ui.add_space(8.0);
    show_entries(ui, &app.legend());
}

/// Gives a whole sentence to each of these marks that the board has, and lists the others as usual.
pub fn with_sentences(ui: &mut Ui, app: &App, sentences: &[(Sample, &str)]) {
    ui.add_space(4.0);
    let mut legend = app.legend();
    for &(sample, sentence) in sentences {
        if let Some(index) = legend.iter().position(|entry| entry.sample == sample) {
            legend.remove(index);
            show_sentence(ui, sample, sentence);
        }
    }
    show_entries(ui, &legend);
}

fn show_entries(ui: &mut Ui, legend: &[LegendEntry]) {
    let font = FontId::proportional(12.5);
    let width_of =
        |name: &str| ui.painter().layout_no_wrap(name.into(), font.clone(), Color32::WHITE).size().x;
    let widest = legend.iter().map(|entry| width_of(entry.name)).fold(0.0, f32::max);
    let per_row = if 2.0 * (SWATCH + widest + 8.0) <= ui.available_width() { 2 } else { 1 };
    for row in legend.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, entry) in columns.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.horizontal(|ui| {
                    show_entry(ui, entry.sample, RichText::new(entry.name).font(font.clone()).weak())
                });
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

fn show_sentence(ui: &mut Ui, sample: Sample, sentence: &str) {
    ui.horizontal_top(|ui| {
        show_swatch(ui, sample);
        ui.add(Label::new(RichText::new(sentence).size(12.5)).wrap());
    });
}

fn show_swatch(ui: &mut Ui, sample: Sample) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
    paint::shapes(ui, rect.min, SWATCH, sample.scene().shapes(SWATCH));
}

fn show_entry(ui: &mut Ui, sample: Sample, name: RichText) {
    show_swatch(ui, sample);
    ui.add(Label::new(name).truncate());
}
