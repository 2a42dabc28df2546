//! Explains the marks on the board, each drawn by the board's own code.

use eframe::egui::{Label, RichText, Sense, TextStyle, Ui, Vec2};

use super::speaker::Speaker;
use super::{paint, widgets};
use crate::app::App;
use crate::message::Message;
use crate::scene::{Sample, Scene};

const SWATCH: f32 = 22.0;

pub fn show(ui: &mut Ui, app: &App) {
    with_sentences(ui, app, &[]);
}

/// Gives a whole sentence to each of these marks that the board has. The others have their names, in two columns if
/// there is room for that.
pub fn with_sentences(ui: &mut Ui, app: &App, sentences: &[(Sample, Message)]) {
    let Some(board) = app.scene() else { return };
    let mut legend = app.legend(&board);
    ui.add_space(6.0);
    for &(sample, ref sentence) in sentences {
        if let Some(index) = legend.iter().position(|entry| entry.sample == sample) {
            legend.remove(index);
            show_entry(ui, &sample.scene_like(&board), RichText::new(ui.say(sentence)));
        }
    }

    let font = TextStyle::Small.resolve(ui.style());
    let widest =
        legend.iter().map(|entry| widgets::width_of(ui, &ui.say(&entry.name), &font)).fold(0.0, f32::max);
    let entry_width = SWATCH + widest + 2.0 * ui.spacing().item_spacing.x;
    let per_row = if 2.0 * entry_width <= ui.available_width() { 2 } else { 1 };
    for row in legend.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, entry) in columns.iter_mut().zip(row) {
                show_entry(ui, &entry.sample.scene_like(&board), RichText::new(ui.say(&entry.name)).weak());
            }
        });
    }
}

fn show_entry(ui: &mut Ui, mark: &Scene, text: RichText) {
    ui.horizontal(|ui| {
        let (swatch, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
        paint::scene(ui, swatch, mark);
        ui.add(Label::new(text.small()).wrap());
    });
}
