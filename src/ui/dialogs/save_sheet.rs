//! "Save solutions…": which solutions to save and in what format, asked before the name of the file.

use eframe::egui::{Align, Context, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::app::{Action, App, Extent, Sheet, SheetChoices, Which};
use crate::board::Position;
use crate::notation::Format;
use crate::ui::button::Button;
use crate::ui::number_field::{FieldState, NumberField};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, bold, palette};
use crate::ui::widgets;
use crate::words::grouped;

const TITLE_WIDTH: f32 = 72.0;
const FIELD_WIDTH: f32 = 84.0;
/// The room for the word "Seed", and for the gaps between the controls of its row.
const SEED_LABEL_WIDTH: f32 = 54.0;
/// A window lower than this has a shorter preview.
const LOW_WINDOW: f32 = 490.0;

pub fn show(ctx: &Context, sheet: &Sheet, app: &App) -> Option<DialogAnswer> {
    let mut choices = sheet.choices;
    let title = format!("Save solutions for {0}×{0}", grouped(sheet.export().source.side() as u64));
    modal(ctx, &title, 540.0, |ui| {
        widgets::choose(ui, &mut choices.format, &Format::ALL.map(|format| (format, sheet.name_of(format))));
        preview(ui, sheet);
        if let Some(note) = sheet.note_on_numbers() {
            widgets::note(ui, note);
        }
        if sheet.position().is_some() {
            row(ui, "Which", |ui| widgets::choose(ui, &mut choices.which, &sheet.lists()));
        }
        let mut fields = FieldState::Read;
        ui.add_enabled_ui(choices.which != Which::Found, |ui| {
            row(ui, "Limit", |ui| fields = extent(ui, sheet, &mut choices));
            if let Some(position) = sheet.position() {
                fitting_the_start(ui, position, &mut choices.use_position);
            }
        });
        summary(ui, sheet, fields);
        if sheet.suggests_columns() && Button::new("Use the smallest format").show(ui).clicked() {
            choices.format = Format::Columns;
        }
        if choices != sheet.choices {
            app.send(Action::EditSheet(choices));
        }
        Buttons {
            is_yes_enabled: fields == FieldState::Read && sheet.is_ready(),
            ..Buttons::or_cancel("Save…")
        }
    })
}

/// The choice between the solutions of the board that the view starts from and those of the empty one, if they differ.
pub fn fitting_the_start(ui: &mut Ui, position: &Position, is_on: &mut bool) {
    if !position.is_empty() {
        widgets::checkbox(ui, is_on, "Only those that fit the starting board");
    }
}

/// Shows what will be saved, or why it cannot or should not be.
fn summary(ui: &mut Ui, sheet: &Sheet, fields: FieldState) {
    let objection = if fields == FieldState::Unreadable {
        Some("Type a whole number, such as 1000.".into())
    } else {
        sheet.refusal().or_else(|| sheet.warning())
    };
    let text = match objection {
        Some(objection) => RichText::new(ui.say(objection)).color(palette(ui).wrong),
        None => RichText::new(ui.say(sheet.summary())).font(bold(14.0)),
    };
    ui.horizontal(|ui| {
        ui.set_height(CONTROL_HEIGHT);
        ui.add(Label::new(text).wrap());
    });
}

fn row(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT + 2.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let width = ui.weak(title).rect.width();
        ui.add_space(TITLE_WIDTH - width);
        contents(ui);
    });
}

/// Returns the worse state of its two fields.
fn extent(ui: &mut Ui, sheet: &Sheet, choices: &mut SheetChoices) -> FieldState {
    let field = vec2(FIELD_WIDTH, CONTROL_HEIGHT);
    let extents = &sheet.extents();
    let width = (ui.available_width() - 2.0 * field.x - SEED_LABEL_WIDTH).max(150.0);
    ui.allocate_ui(vec2(width, field.y), |ui| widgets::choose(ui, &mut choices.extent, extents));
    let limit = ui.scope(|ui| {
        ui.multiply_opacity(if choices.extent == Extent::All { 0.4 } else { 1.0 });
        NumberField::new("how-many", "How many", 1..=u64::MAX).edit(ui, &mut choices.limit, field)
    });
    if choices.limit != sheet.choices.limit && choices.extent == Extent::All {
        // Typing a limit selects the first choice that has one.
        let (limited, _) = extents[1];
        choices.extent = limited;
    }
    if choices.extent != Extent::Any {
        return limit.inner;
    }
    ui.weak("Seed");
    let seed = NumberField::new("seed-of-the-sample", "Seed of the sample", 0..=u64::MAX).edit(
        ui,
        &mut choices.seed,
        field,
    );
    limit.inner.max(seed)
}

fn preview(ui: &mut Ui, sheet: &Sheet) {
    let is_low = ui.ctx().content_rect().height() < LOW_WINDOW;
    widgets::well(ui).show(ui, |ui| {
        let size = vec2(ui.available_width(), if is_low { 84.0 } else { 150.0 });
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        if let Some(text) = sheet.preview() {
            ui.add(Label::new(RichText::new(text).monospace()).extend());
        } else if sheet.refusal().is_none() {
            widgets::note(&mut ui, "Looking for the first solution…");
        }
    });
}
